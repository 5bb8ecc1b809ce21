"""A text as it is typed, with its label, the confidence and the terms behind it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from termsift.engine.explanation import Reasons
from termsift.gui.curating import CuratingBar
from termsift.gui.session import Session
from termsift.gui.theme import GRID, series_colour
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import column, label, named, panel, row
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.highlights import highlight
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.storage.project.classes import NEUTRAL_COLOUR
from termsift.workflows.models.card import ModelCard
from termsift.workflows.models.predicting import PredictedText, predict_text

_PAUSE_MILLISECONDS = 150
_MOST_REASONS = 20


def confidence_text(confidence: float) -> str:
    """No model is certain, so it is never rounded up to 100%."""
    return f"{min(confidence, 0.999):.1%}"


class TypedText(QWidget):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__()
        self._model: tuple[Path, ModelCard] | None = None
        self._job = session.job(self, banner.fail)
        self.editor = named(QPlainTextEdit(tabChangesFocus=True), tr("Text to label"))
        self.editor.setPlaceholderText(tr("Type or paste a text"))
        self.curating = CuratingBar(session, self.editor, self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._predict)
        self.editor.textChanged.connect(self._pause.start)
        self.label, self.confidence = ElidedLabel(role="title"), label(role="figure")
        named(self.confidence, tr("Confidence"), tr("Of the labels given this confidence, about this share is right."))
        self._basis, self.reasons = label(role="muted", wrap=True), Table(tr("Terms behind the label"))
        verdict = column(row(self.label, self.confidence, stretch=self.label), self._basis, self.reasons, spacing=4)
        self.result = OrEmpty(panel(verdict))
        self.setLayout(layout := row(spacing=2 * GRID))
        for half in self.editor, self.result:
            layout.addWidget(half, 1)
        layout.setContentsMargins(0, 0, 0, GRID)

    def use_model(self, path: Path, card: ModelCard) -> None:
        self._model = path, card
        self._show_nothing()
        self._predict()

    def show_verdict(self, verdict: PredictedText) -> None:
        """One that is known already, such as a row of a batch."""
        self.editor.setPlainText(verdict.text)
        self._pause.stop()
        self._job.cancel()
        self._show(verdict)

    def _predict(self) -> None:
        text = self.editor.toPlainText()
        if self._model and text.strip():
            self._job.compute("", partial(predict_text, self._model[0], text, _MOST_REASONS), self._show)
        else:
            self._job.cancel()
            self._show_nothing()

    def _show_nothing(self) -> None:
        self.editor.setExtraSelections([])
        self.result.show_empty("", tr("The label, the confidence and the terms behind it appear here."))

    def _show(self, verdict: PredictedText) -> None:
        assert self._model
        found, card = verdict.prediction, self._model[1]
        colour = card.classes[found.labels[0]].colour if len(found.labels) == 1 else NEUTRAL_COLOUR
        self.label.setText(card.label_of(found.labels))
        self.confidence.setText(confidence_text(found.confidence))
        if found.is_blind:
            self._basis.setText(tr("The text has none of the model's terms, so this label is only a default."))
        elif found.reasons and found.rival is None:
            self._basis.setText(tr("Because of:"))
        elif found.reasons and found.rival is not None:
            rival = short(card.classes[found.rival].name, 60)
            self._basis.setText(tr("Rather than {rival}, because of:").format(rival=rival))
        elif not found.labels:
            self._basis.setText(tr("No label is likely enough."))
        else:
            self._basis.setText(tr("No term points to this label, but too few point away from it."))
        self._show_reasons(found.reasons, colour)
        self.result.show_content()
        if not self._pause.isActive():  # or the text has changed since
            highlight(self.editor, verdict.text, verdict.spans)

    def _show_reasons(self, reasons: Reasons, colour: int) -> None:
        columns = [
            Column(tr("Term"), lambda at: reasons[at][0], dot=lambda at: series_colour(colour)),
            Column(
                tr("Push"),
                lambda at: f"{reasons[at][1]:.3f}",
                130,
                True,
                tr("How far the term pushed the text towards its label."),
                bar=lambda at: reasons[at][1] / reasons[0][1],
            ),
        ]
        self.reasons.set_columns(columns, len(reasons))

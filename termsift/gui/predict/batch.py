"""A labelled batch: its class shares beside those of training, and its first documents."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from termsift.engine.explanation import because
from termsift.gui.predict.typed import confidence_text
from termsift.gui.theme import GRID, series_colour
from termsift.gui.widgets.basics import Choice, button, padded, panel, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.table import Column, Table, class_column, muted
from termsift.language import tr
from termsift.workflows.models.predicting import Batch, PredictedText

_SHOWN_CHARACTERS = 300


class BatchView(QWidget):
    verdict_chosen = Signal(PredictedText)
    text_column_chosen = Signal(str)
    reading_wanted = Signal()

    def __init__(self, *actions: QWidget) -> None:
        super().__init__()
        self.batch: Batch | None = None
        self.summary = ElidedLabel()
        self.text_column = Choice(
            tr("Text column"), tip=tr("The column that was read. Choose another to predict again.")
        )
        self.text_column.activated.connect(self._choose_column)
        tip = tr("Choose the encoding, sheet or header, and predict again.")
        self._reread = button(tr("Read it another way…"), self.reading_wanted.emit, "link", tip=tip)
        self.shares, self.documents = Table(tr("Class shares")), Table(tr("Predictions"))
        self.documents.row_chosen.connect(self._choose_row)
        self._body = OrEmpty(panel(row(self.documents, self.shares, spacing=2 * GRID, stretch=self.documents)))
        header = row(*actions, self.summary, self._reread, self.text_column, stretch=self.summary)
        self.setLayout(padded(header, self._body, stretch=self._body))
        self.clear()

    def clear(self) -> None:
        self.batch = None
        self.summary.clear()
        self.text_column.hide()
        self._reread.hide()
        advice = tr(
            "Choose or drop any file of texts. A copy is saved, with a label, a confidence and the reasons for each."
        )
        self._body.show_empty("", advice)

    def show_batch(self, batch: Batch) -> None:
        self.batch = batch
        summary = tr("Documents: {count:,}")
        if len(batch.preview) < batch.documents:
            summary = tr("The first {shown:,} of {count:,} documents")
        summary = summary.format(shown=len(batch.preview), count=batch.documents)
        self.summary.setText(f"{summary}   ·   {batch.read.summary}" if batch.read else summary)
        used = " + ".join(batch.text_columns)
        options = {used: "", **{name: name for name in batch.columns if name != used}}
        self.text_column.set_options((tr("Text: {column}").format(column=name), key) for name, key in options.items())
        self.text_column.set_value("")
        self.text_column.setVisible(len(batch.columns) > 1)
        self._reread.setVisible(batch.read is not None)
        self._show_shares(batch)
        self._show_documents(batch)
        self._body.show_content()

    def _show_shares(self, batch: Batch) -> None:
        shares = batch.shares
        columns = [
            class_column(tr("Class"), lambda at: shares[at].name, 0, lambda at: series_colour(shares[at].colour)),
            Column(
                tr("Documents"),
                lambda at: f"{shares[at].documents:,}",
                64,
                True,
                tr("Documents predicted to be in the class."),
            ),
            Column(
                tr("Share"),
                lambda at: f"{shares[at].share:.1%}",
                80,
                True,
                tr("An estimate of the true share. It allows for the model's errors, so it differs from the count."),
                bar=lambda at: shares[at].share,
            ),
            Column(
                tr("95% interval"),
                lambda at: shares[at].span,
                96,
                True,
                tr("The true figure is probably within it."),
                muted,
            ),
            Column(
                tr("In training"),
                lambda at: f"{shares[at].training_share:.1%}",
                80,
                True,
                tr(
                    "The class's share of the training documents. A large gap means that this batch is of another kind."
                ),
                bar=lambda at: shares[at].training_share,
            ),
        ]
        self.shares.set_columns(columns, len(shares))
        self.shares.setFixedWidth(45 * GRID + self.shares.width_for((each.name for each in shares), 13 * GRID))

    def _show_documents(self, batch: Batch) -> None:
        found = [each.prediction for each in batch.preview]
        card = batch.card
        width = self.documents.width_for((each.name for each in card.classes), 152 if card.multi else 104)

        def colour(at: int) -> QColor | None:
            return next((series_colour(card.classes[place].colour) for place in found[at].labels), None)

        columns = [
            Column(tr("Text"), lambda at: " ".join(batch.preview[at].text[:_SHOWN_CHARACTERS].split())),
            class_column(tr("Predicted"), lambda at: card.label_of(found[at].labels), width, colour),
            Column(
                tr("Confidence"),
                lambda at: confidence_text(found[at].confidence),
                80,
                True,
                tr("Of the labels given this confidence, about this share is right."),
            ),
        ]
        if width < 160:  # beside long names, the text needs the room; a chosen row's reasons are shown above anyway
            columns.append(Column(tr("Because"), lambda at: because(found[at].reasons), 176))
        self.documents.set_columns(columns, len(found))

    def _choose_row(self, at: int) -> None:
        if self.batch and at >= 0:
            self.verdict_chosen.emit(self.batch.preview[at])

    def _choose_column(self) -> None:
        if name := self.text_column.value():
            self.text_column_chosen.emit(name)

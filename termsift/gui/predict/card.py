"""The model in use: how good it is, and what it learned from."""

from PySide6.QtWidgets import QWidget

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import method_title
from termsift.engine.validation.measures import MEASURES
from termsift.gui.widgets.basics import column, label, panel, plain_tip, row
from termsift.gui.widgets.class_bars import ClassBars
from termsift.gui.widgets.elided import short
from termsift.language import captioned, tr, tr_later
from termsift.workflows.models.card import ModelCard, Score

_ACCURACY = tr_later(
    "The share of documents that the model guesses right. The true figure is probably within the ± margin."
)


def pipeline_title(card: ModelCard) -> str:
    method, classifier = method_title(card.method), tr(CLASSIFIERS[card.classifier].title)
    title = (
        tr("{method} and {classifier}, {size:,} terms for each label")
        if card.multi
        else tr("{method} and {classifier}, {size:,} terms")
    )
    return title.format(method=method, classifier=classifier, size=card.size)


class CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.accuracy, self.test_accuracy = _Figure(tr("This model")), _Figure(tr("On the test set"))
        self._classes = ClassBars(tr("Training documents"))
        classes = panel(column(label(tr("Training documents"), "heading"), self._classes))
        self.words = label(role="muted", wrap=True, tip=tr("The words that most often explain each label."))
        self._goes_by = panel(column(label(tr("What it goes by"), "heading"), self.words))
        self.setLayout(column(self.accuracy, self.test_accuracy, classes, self._goes_by, None))
        self.show_card(None)

    def show_card(self, card: ModelCard | None) -> None:
        self.setVisible(card is not None)
        if card:
            self.accuracy.show_score(card.score)
            self.test_accuracy.show_score(card.test_score)
            known = [each for each in card.classes if each.documents]
            self._classes.show_classes(known, [each.documents for each in known], total=card.documents)
            told = [captioned(short(each.name), " · ".join(each.words)) for each in known if each.words]
            self.words.setText("\n\n".join(told))
            self._goes_by.setVisible(bool(told))


class _Figure(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.value, self._basis = label(role="figure"), label(role="muted", wrap=True)
        self.setLayout(column(row(label(title, "heading"), None, self.value), self._basis, spacing=0))

    def show_score(self, score: Score | None) -> None:
        self.setVisible(score is not None)
        if score and score.micro_f1 is not None:
            self.value.setText(f"{score.micro_f1:.1%}")
            self.value.setToolTip(plain_tip(tr(MEASURES["micro_f1"][1])))
            self._basis.setText(score.sentence)
        elif score:
            self.value.setText(f"{score.accuracy:.1%}")
            self.value.setToolTip(plain_tip(tr(_ACCURACY)))
            self._basis.setText(score.description)

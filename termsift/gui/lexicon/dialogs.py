"""The questions that the Lexicon screen has to ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from termsift.engine.lexicon.entries import Kind
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, column, form, label, row, scrolling
from termsift.language import tr
from termsift.workflows.lexicon.exporting import LEXICON_FORMATS
from termsift.workflows.lexicon.sides import Sides, save_sides


class _Question(QDialog):
    def __init__(self, parent: QWidget, title: str, advice: str, content: QWidget | QLayout, action: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(52 * GRID)
        self.confirm = button(action, self.accept, "primary")
        self.confirm.setDefault(True)
        buttons = row(None, button(tr("Cancel"), self.reject), self.confirm)
        self.setLayout(column(label(advice, wrap=True), content, buttons, margin=2 * GRID, spacing=2 * GRID))


class SidesDialog(_Question):
    def __init__(self, session: Session, parent: QWidget, sides: Sides) -> None:
        options = (tr("Neither"), 0), (tr("Positive"), 1), (tr("Negative"), -1)
        choices = {each.name: Choice(each.name, options) for each in session.overview.classes}
        advice = tr("Say which classes are positive and which negative. The others take no part in suggestions.")
        super().__init__(parent, tr("Class polarities"), advice, scrolling(form(*choices.items())), tr("Save"))
        self.choices = choices
        for name, choice in choices.items():
            choice.set_value(sides.of_class(name))
            choice.activated.connect(self._check)
        self.accepted.connect(lambda: session.change(partial(save_sides, session.project, self._sides())))
        self._check()

    def _sides(self) -> Sides:
        return Sides(*(tuple(name for name, each in self.choices.items() if each.value() == side) for side in (1, -1)))

    def _check(self) -> None:
        self.confirm.setEnabled(bool(self._sides()))


class ListDialog(_Question):
    """For a plain list of words whose name does not say what they are."""

    def __init__(self, parent: QWidget, name: str, chosen: Callable[[int | None, Kind], object]) -> None:
        meanings = [
            (tr("Positive words"), 1, Kind.SENTIMENT),
            (tr("Negative words"), -1, Kind.SENTIMENT),
            (tr("Negators"), None, Kind.NEGATOR),
            (tr("Degree words"), None, Kind.DEGREE),
            (tr("Words to keep whole"), None, Kind.WHOLE),
        ]
        meaning = Choice(tr("What the list holds"), ((title, at) for at, (title, _, _) in enumerate(meanings)))
        advice = tr("What does {name} hold?").format(name=name)
        super().__init__(parent, tr("Import lexicon"), advice, meaning, tr("Import"))
        self.meaning = meaning
        self.accepted.connect(lambda: chosen(*meanings[meaning.currentIndex()][1:]))


class FormatDialog(_Question):
    def __init__(self, parent: QWidget, chosen: Callable[[str], object]) -> None:
        formats = Choice(tr("Format"), ((tr(title), name) for name, title in LEXICON_FORMATS.items()))
        advice = tr("A table carries everything to another project: notes, rejections, negators and degree words too.")
        super().__init__(parent, tr("Export lexicon"), advice, formats, tr("Export…"))
        self.formats = formats
        self.accepted.connect(lambda: chosen(str(formats.value())))

"""What stands beside a document only in projects that have it: everyone's answers, and the definitions."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from termsift.gui.label.controls import CLASS_KEYS, key_button
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import label, literal, named, panel
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.language import tr
from termsift.storage.project.classes import Class

_ABREAST = 5
_TALLEST = 21 * GRID


class AnswersBar(QWidget):
    """Each person's answer under their name. A click takes it."""

    def __init__(self, taken: Callable[[str], object]) -> None:
        super().__init__()
        self.answers: Mapping[str, str] = {}
        self._taken, self._grid = taken, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self.hide()

    def show_answers(self, answers: Mapping[str, str]) -> None:
        if answers == self.answers:
            return
        self.answers = answers
        for old in self.findChildren(QWidget):
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        for place, (name, answer) in enumerate(answers.items()):
            line, across = divmod(place, _ABREAST)
            take = named(key_button("", lambda answer=answer: self._taken(answer)), answer, answer)  # type: ignore[misc]
            take.setText(literal(short(answer, 90 // min(len(answers), _ABREAST))))
            take.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(ElidedLabel(name), 2 * line, across)
            self._grid.addWidget(take, 2 * line + 1, across)
        self.setVisible(bool(answers))


class Definitions(QScrollArea):
    """It takes the room that its lines need, up to a limit."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Definitions"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines: list[tuple[str, str]] = []
        self.hide()

    def show_classes(self, classes: Sequence[Class]) -> None:
        lines = [
            (f"{CLASS_KEYS[place : place + 1]}  {short(each.name, 24)}".strip(), each.definition)
            for place, each in enumerate(classes)
            if each.definition
        ]
        if lines == self.lines:
            return
        self.lines, grid = lines, QGridLayout()
        grid.setContentsMargins(0, 0, GRID, 0)
        grid.setHorizontalSpacing(2 * GRID)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for at, (name, definition) in enumerate(lines):
            grid.addWidget(label(name), at, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(definition, "muted", wrap=True), at, 1)
        self.setWidget(panel(grid))
        self.setVisible(bool(lines))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if content := self.widget():
            self.setFixedHeight(min(max(content.heightForWidth(self.width()), 0) + 2, _TALLEST))

"""The buttons for the classes, and the fields that borrow the keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from termsift.gui.theme import GRID, dot, series_colour, theme
from termsift.gui.widgets.basics import button, literal, named
from termsift.language import tr
from termsift.storage.project.classes import Class

CLASS_KEYS = "1234567890QWERTYUIOPZXCVB"
"""The middle row of letters and N are left for commands."""
_COLUMNS = 5


def key_button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    """A button that has a key of its own, and so never takes the focus from the screen."""
    made = button(text, clicked, role)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


class ClassBar(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._classes: Sequence[Class] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GRID - 2)
        theme().changed.connect(self._build)

    def show_classes(self, classes: Sequence[Class], label: str | None) -> None:
        if classes != self._classes:
            self._classes = classes
            self._build()
        for each, its_button in zip(classes, self.buttons, strict=False):
            its_button.setChecked(each.name == label)

    def _build(self) -> None:
        while self.buttons:
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        for place, (key, each) in enumerate(zip(CLASS_KEYS, self._classes, strict=False)):
            self.buttons.append(made := _ClassButton(key, each))
            made.setProperty("tall", len(self._classes) <= 2 * _COLUMNS)
            made.clicked.connect(partial(self._choose, each.name))
            self._grid.addWidget(made, *divmod(place, _COLUMNS))

    def _choose(self, name: str, _checked: bool = False) -> None:
        self.chosen.emit(name)


class _ClassButton(QPushButton):
    def __init__(self, key: str, its_class: Class) -> None:
        super().__init__(dot(series_colour(its_class.colour)), "")
        self._caption = f"{key}  {' '.join(its_class.name.split())}"
        named(self, self._caption, its_class.name)
        self.setText(literal(self._caption))
        self.setProperty("role", "class")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """It shows the label that is saved, so a click does not check it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - 6 * GRID
        self.setText(literal(self.fontMetrics().elidedText(self._caption, Qt.TextElideMode.ElideMiddle, room)))


class Field(QLineEdit):
    """Return and Escape hand the keyboard back, so that an input method cannot swallow the next label."""

    entered = Signal(str)
    escaped = Signal()

    def __init__(self, name: str, home: QWidget) -> None:
        super().__init__(placeholderText=name)
        self.setAccessibleName(name)
        self._home = home

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit(self.text().strip())
            self._home.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
            self._home.setFocus()
        else:
            super().keyPressEvent(event)
        event.accept()


class ClassField(Field):
    """For a new class, or one that has no key."""

    def __init__(self, home: QWidget) -> None:
        super().__init__(tr("Type a class (/)"), home)
        self.setAccessibleName(tr("Type a class"))
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCompleter(completer)
        self.escaped.connect(self.clear)

    def set_names(self, names: list[str]) -> None:
        if names != self._names.stringList():
            self._names.setStringList(names)

"""The buttons for the classes, and the fields that borrow the keyboard."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QPushButton, QSizePolicy, QTabBar, QWidget

from termsift.gui.theme import GRID, dot, series_colour, theme
from termsift.gui.widgets.basics import button, literal, named, widest
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.storage.project.classes import Class
from termsift.workflows.labelling.state import Question

CLASS_KEYS = "1234567890QWERTYUIOPZXCVB"
"""The middle row of letters and N are left for commands."""
_COLUMNS, _MOST_ROWS = 5, 5
_ROOM, _BESIDE_A_NAME = 104 * GRID, 9 * GRID
"""The width of the bar in the smallest window, and what a button needs for its dot, key and margins."""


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
        self._multi = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GRID - 2)
        theme().changed.connect(self._build)

    def show_classes(self, classes: Sequence[Class], checked: Collection[str], multi: bool) -> None:
        if (classes, multi) != (self._classes, self._multi):
            self._classes, self._multi = classes, multi
            self._build()
        for each, its_button in zip(classes, self.buttons, strict=False):
            its_button.setChecked(each.name in checked)

    def _build(self) -> None:
        while self.buttons:
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        named_ones = self._classes[: len(CLASS_KEYS)]
        width = widest(self, (each.name for each in named_ones)) + _BESIDE_A_NAME
        across = min(max(_ROOM // width, -(-len(named_ones) // _MOST_ROWS), 2), _COLUMNS)
        for place, (key, each) in enumerate(zip(CLASS_KEYS, self._classes, strict=False)):
            self.buttons.append(made := _ClassButton(key, each, self._multi))
            made.setProperty("tall", len(self._classes) <= 2 * across)
            made.clicked.connect(partial(self._choose, each.name))
            self._grid.addWidget(made, *divmod(place, across))

    def _choose(self, name: str, _checked: bool = False) -> None:
        self.chosen.emit(name)


class _ClassButton(QPushButton):
    def __init__(self, key: str, its_class: Class, ticks: bool) -> None:
        super().__init__(dot(series_colour(its_class.colour)), "")
        self._caption, self._ticks = f"{key}  {' '.join(its_class.name.split())}", ticks
        self.toggled.connect(self._write)
        named(self, self._caption, f"{its_class.name}\n{its_class.definition}".strip())
        self.setText(literal(self._caption))
        self.setProperty("role", "class")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """The screen says what it shows, so a click does not check it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._write()

    def _write(self) -> None:
        room, caption = self.width() - 6 * GRID, self._caption + "  ✓" * (self._ticks and self.isChecked())
        self.setText(literal(self.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideMiddle, room)))


class QuestionBar(QTabBar):
    """The label sets that a document is asked about, each with its answer. With one, it takes no room."""

    def __init__(self) -> None:
        super().__init__(expanding=False, drawBase=False, elideMode=Qt.TextElideMode.ElideRight)
        self.setAccessibleName(tr("Label set"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_questions(self, questions: Sequence[Question], asked: int) -> None:
        while self.count() > len(questions):
            self.removeTab(0)
        while self.count() < len(questions):
            self.addTab("")
        for place, each in enumerate(questions):
            answer = f"  ·  {short(each.label, 24)}" if each.label else ""
            self.setTabText(place, literal(short(each.label_set.name, 24) + answer))
        self.setCurrentIndex(asked)
        self.setVisible(len(questions) > 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The screen says which is current, once it has moved there."""
        self.tabBarClicked.emit(self.tabAt(event.position().toPoint()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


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

"""Changing the lexicon from wherever a document is being read."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QPlainTextEdit, QTextEdit, QWidget

from termsift.engine.lexicon.entries import Kind
from termsift.engine.text.characters import CHINESE
from termsift.gui.session import Session
from termsift.gui.widgets.basics import add_action, button, literal, named, row
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.elided import short
from termsift.language import listed, tr
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.categories import add_to_category, category_names

_INSIDE_CHINESE = re.compile(rf"(?<=[{CHINESE}]) (?=[{CHINESE}])")
_MARKS = ' ,.;:!?"“”‘’()，。；：！？、（）…'
CHORDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class NameDialog(Question):
    """Asks for the name of a category."""

    def __init__(self, parent: QWidget, title: str, sentence: str, name: str, chosen: Callable[[str], object]) -> None:
        field = named(QLineEdit(name, maxLength=editing.MAX_TERM_LENGTH), tr("Name of the category"))
        super().__init__(parent, title, sentence, tr("Save"), field)
        self.name = field
        self.confirm.setEnabled(bool(name))
        field.selectAll()
        field.setFocus()
        field.textChanged.connect(lambda text: self.confirm.setEnabled(bool(text.strip())))
        self.accepted.connect(lambda: chosen(field.text()))


class CategoryMenu(QMenu):
    """Asks which category some terms join. The one chosen last needs only Enter."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._owner, self._last = session, parent, ""
        self._reader = session.job(self)

    def offer(self, terms: Sequence[str], at: QPoint) -> None:
        self._reader.read(partial(category_names, self._session.project), partial(self._show, terms, at))

    def _show(self, terms: Sequence[str], at: QPoint, names: Sequence[str]) -> None:
        add, sentence = partial(self._add, terms), tr("A category is a topic, an emotion or any other group of words.")
        ask = partial(NameDialog, self._owner, tr("New category"), sentence, "", add)
        if not names:
            ask().open()
            return
        self.clear()
        actions = {name: add_action(self, literal(short(name)), partial(add, name)) for name in names}
        self.addSeparator()
        add_action(self, tr("New category…"), lambda: ask().open())
        self.popup(at)
        self.setActiveAction(actions.get(self._last, actions[names[0]]))

    def _add(self, terms: Sequence[str], name: str) -> None:
        self._last = name
        notice = tr("Added to {category}: {terms}").format(category=short(name), terms=short(listed(terms, 8)))
        _change(self._session, partial(add_to_category, self._session.project, terms, name), notice)


class CuratingBar(QFrame):
    """Appears beside the words selected in a text. While it shows, its keys come before those of the screen."""

    def __init__(self, session: Session, view: QTextEdit | QPlainTextEdit, room: QWidget) -> None:
        """`room` holds the view, and is wide enough for the bar."""
        super().__init__(room)
        self.setObjectName("curating")
        self._session, self._view, self._room = session, view, room
        self.categories = CategoryMenu(session, view)
        self._acts: dict[int, Callable[[str], None]] = {}
        buttons = []
        for key, title, act in (
            ("P", tr("Positive"), partial(self._set_polarity, 1, tr("“{term}” is now positive."))),
            ("N", tr("Negative"), partial(self._set_polarity, -1, tr("“{term}” is now negative."))),
            ("0", tr("Neutral"), partial(self._set_polarity, 0, tr("“{term}” is now neutral."))),
            ("C", tr("Category"), self._choose_category),
            ("W", tr("Keep whole"), self._keep_whole),
        ):
            self._acts[ord(key)] = act
            buttons.append(button(f"{title} ({key})" if view.isReadOnly() else title, partial(self._do, act), "link"))
            buttons[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(*buttons, margin=4))
        self.hide()
        if view.isReadOnly():
            view.setTextInteractionFlags(view.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        view.installEventFilter(self)
        view.selectionChanged.connect(self._follow)
        view.textChanged.connect(self._follow)
        view.verticalScrollBar().valueChanged.connect(self._follow)

    @property
    def term(self) -> str:
        """The selection, without the marks around it. Empty if it is too long to be meant as one."""
        selected = _INSIDE_CHINESE.sub("", " ".join(self._view.textCursor().selectedText().split()))
        is_words = sum(map(str.isalpha, selected)) > selected.isascii()  # :) and :D keep their marks
        term = selected.strip(_MARKS) if is_words else selected
        return term if len(term) <= editing.MAX_TERM_LENGTH else ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and not self.isHidden():
            self.hide()
        elif event.type() == QEvent.Type.FocusIn:
            self._follow()
        elif event.type() == QEvent.Type.KeyPress and not self.isHidden() and self._view.isReadOnly():
            assert isinstance(event, QKeyEvent)
            if event.key() == Qt.Key.Key_Escape:
                self._unselect()
                return True
            if event.key() in self._acts and not event.modifiers() & CHORDS:
                self._do(self._acts[event.key()])
                return True
        return False

    def _follow(self) -> None:
        """Under the selection, or over it where there is no room."""
        view, room, cursor = self._view, self._room, self._view.textCursor()
        if not self.term:
            self.hide()
            return
        first, last = QTextCursor(cursor), QTextCursor(cursor)
        first.setPosition(cursor.selectionStart())
        last.setPosition(cursor.selectionEnd())
        start = view.mapTo(room, view.cursorRect(first).topLeft())
        under, size = view.mapTo(room, view.cursorRect(last).bottomLeft()).y() + 4, self.sizeHint()
        top = under if under + size.height() <= room.height() else start.y() - size.height() - 2
        self.setGeometry(max(min(start.x(), room.width() - size.width()), 0), max(top, 0), size.width(), size.height())
        self.show()
        self.raise_()

    def _do(self, act: Callable[[str], None]) -> None:
        if term := self.term:
            act(term)
            self._unselect()

    def _unselect(self) -> None:
        cursor = self._view.textCursor()
        cursor.clearSelection()
        self._view.setTextCursor(cursor)

    def _set_polarity(self, polarity: int, notice: str, term: str) -> None:
        work = partial(editing.set_polarity, self._session.project, [term], polarity)
        _change(self._session, work, notice.format(term=short(term)))

    def _choose_category(self, term: str) -> None:
        self.categories.offer([term], self.mapToGlobal(QPoint()))

    def _keep_whole(self, term: str) -> None:
        notice = tr("“{term}” will no longer be cut apart.").format(term=short(term))
        _change(self._session, partial(editing.add_words, self._session.project, [term], Kind.WHOLE), notice)


def _change(session: Session, work: Callable[[], None], notice: str) -> None:
    session.change(work, lambda _: session.notified.emit(notice))

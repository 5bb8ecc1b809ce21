"""A table of lexicon entries, with the keys that edit the selected ones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QMenu, QTableView, QWidget

from termsift.engine.lexicon.entries import Entries, Entry, Kind, Status
from termsift.gui.curating import CategoryMenu
from termsift.gui.jobs.failure import Failure
from termsift.gui.lexicon.dialogs import BesideDialog
from termsift.gui.session import Session
from termsift.gui.widgets.basics import add_action, shortcuts
from termsift.gui.widgets.table import Table
from termsift.language import tr
from termsift.storage.formats.readers.lexicons.words import number_in
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.listing import Rows


class EntryTable(Table):
    term_chosen = Signal(str)
    failed = Signal(Failure)
    editing_ended = Signal()

    def __init__(self, session: Session, name: str, *, of_sentiment: bool = True, moves_on: bool = False) -> None:
        """With `moves_on`, a decision takes the selection to the next row, so that keys can follow each other fast."""
        super().__init__(name)
        self.listed = Rows.of()
        self._keys: list[str] = []
        self.session, self._moves_on = session, moves_on
        self.menu, self.categories = QMenu(self), CategoryMenu(session, self)
        if of_sentiment:
            self._offer(tr("Make positive"), partial(self.set_polarity, 1), "P", "+")
            self._offer(tr("Make negative"), partial(self.set_polarity, -1), "N", "-")
            self._offer(tr("Make neutral"), partial(self.set_polarity, 0), "0")
            self.menu.addSeparator()
            for size in range(1, 5):
                self._offer(tr("Strength {size}").format(size=size), partial(self.set_size, size), str(size))
            self.menu.addSeparator()
            self._offer(tr("Add to a category…"), self.choose_category, "C")
            self._offer(tr("Set the polarity beside a word…"), self.choose_beside, "B")
            self._offer(tr("Keep whole"), self.keep_whole, "W")
        self._offer(tr("Accept"), partial(self.decide, Status.ACCEPTED), "A")
        self._offer(tr("Reject"), partial(self.decide, Status.REJECTED), "R", "Del")
        self._offer(tr("Forget my changes"), self.revert)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(lambda at: self.menu.popup(self.viewport().mapToGlobal(at)))
        self.row_chosen.connect(lambda _: self.term_chosen.emit(self.current_term))

    @property
    def current_term(self) -> str:
        return self.listed[self.current_row].entry.term if 0 <= self.current_row < len(self.listed) else ""

    @property
    def scoped_entry(self) -> Entry | None:
        """The current entry, if it is a category's word or holds only beside a word."""
        entry = self.listed[self.current_row].entry if self.current_term else None
        return entry if entry and (entry.category or entry.beside) else None

    @property
    def selected_entries(self) -> Entries:
        return self.listed.entries.only(self.selected_rows())

    @property
    def is_editing(self) -> bool:
        return self.state() == QTableView.State.EditingState

    def show_listed(self, listed: Rows, *, from_top: bool = False) -> None:
        """The selection stays with its term, or else at its place."""
        at, keys_before, keys = self.current_row, self._keys, listed.entries.keys
        scrolled = self.verticalScrollBar().value()
        self.listed, self._keys = listed, keys
        self.set_rows(len(listed))
        if not listed:
            return
        if from_top or at < 0:
            self.choose_row(0)
        elif keys != keys_before:
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
            self.choose_row(keys.index(keys_before[at]) if keys_before[at] in keys else min(at, len(keys) - 1))
        self.term_chosen.emit(self.current_term)

    def set_polarity(self, polarity: int) -> None:
        self._change_selected(editing.set_polarity, polarity=polarity)

    def set_size(self, size: float) -> None:
        self._change_selected(editing.set_size, size=size)

    def choose_category(self) -> None:
        if terms := self._selected_terms():
            self.categories.offer(terms, self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft()))

    def choose_beside(self) -> None:
        if self.current_term:
            BesideDialog(self.session, self, self.listed[self.current_row].entry).open()

    def keep_whole(self) -> None:
        if terms := self._selected_terms():
            self.change(editing.add_words, terms, Kind.WHOLE)
            self.session.notified.emit(tr("The selected terms will no longer be cut apart."))
            self._move_on()

    def decide(self, status: Status) -> None:
        self._change_selected(editing.decide, status=status)

    def revert(self) -> None:
        self._change_selected(editing.revert)

    def edit_term(self, at: int, text: str) -> None:
        self.change(editing.rename, self.listed[at].entry, text)

    def edit_strength(self, at: int, text: str) -> None:
        entry, number = self.listed[at].entry, number_in(text)
        self.change(editing.set_strength, [entry], float("nan") if number is None else number, entry.kind)

    def edit_note(self, at: int, text: str) -> None:
        self.change(editing.set_note, self.listed[at].entry, text)

    def change(self, workflow: Callable[..., None], *arguments: object, **named: object) -> None:
        self.session.change(partial(workflow, self.session.project, *arguments, **named), failed=self.failed.emit)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self.editing_ended.emit()

    def _selected_terms(self) -> list[str]:
        return self.selected_entries.values_of("term")

    def _change_selected(self, workflow: Callable[..., None], **named: object) -> None:
        if entries := self.selected_entries:
            self.change(workflow, entries, **named)
            self._move_on()

    def _move_on(self) -> None:
        if self._moves_on and (following := int(self.selected_rows()[-1]) + 1) < self.rows:
            self.choose_row(following)

    def _offer(self, title: str, act: Callable[[], object], *keys: str) -> None:
        action = add_action(self, title, act)
        action.setShortcuts([each for key in keys for each in shortcuts(key)])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # not while a cell is being edited
        self.menu.addAction(action)

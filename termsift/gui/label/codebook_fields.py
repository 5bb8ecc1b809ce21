"""The definition and seed words of one class, and the columns that Label shows. Each is saved as it is left."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import add_action, form, literal, menu_button, named
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.workflows.labelling.codebook import (
    Code,
    Codebook,
    define_class,
    load_codebook,
    set_seed_words,
    show_columns,
)
from termsift.workflows.lexicon.editing import terms_in


class _Paragraph(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class CodebookFields(QWidget):
    def __init__(self, session: Session, commit: Callable[[Callable[[], object]], None]) -> None:
        super().__init__()
        self._session, self._commit = session, commit
        self._book, self._name = Codebook((), (), ()), ""
        self._shown: Code | None = None
        self._reader = session.job(self)
        tip = tr("What the class means, and where it ends. It is shown while labelling.")
        self.definition = named(_Paragraph(tabChangesFocus=True, placeholderText=tip), tr("Definition"), tip)
        self.definition.setFixedHeight(9 * GRID)
        tip = tr(
            "Label highlights them, and looks for documents that have them while the class is rare. "
            "They are a category of the lexicon."
        )
        self.seeds = QLineEdit(placeholderText=tr("Words that suggest the class, parted by commas"), maxLength=2**30)
        self.setLayout(form((tr("Definition"), self.definition), (tr("Seed words"), named(self.seeds, "", tip))))
        self.columns = menu_button(tr("Columns to show"))
        named(self.columns, "", tr("Shown above the text while labelling, and in a sheet that is handed out")).hide()
        self.definition.left.connect(self.save)
        self.seeds.editingFinished.connect(self.save)
        session.changed.connect(self._read)
        self._read()

    def show_class(self, name: str) -> None:
        if name != self._name:
            self.save()
            self._name = name
        self._shown = code = next((each for each in self._book.codes if each.name == name), None)
        self.setEnabled(code is not None)
        definition, seeds = (code.definition, ", ".join(code.seeds)) if code else ("", "")
        if not self.definition.document().isModified() and definition != self.definition.toPlainText():
            self.definition.setPlainText(definition)
            self.definition.document().setModified(False)
        if not self.seeds.isModified():
            self.seeds.setText(seeds)
            self.seeds.setCursorPosition(0)

    def save(self) -> None:
        project, code = self._session.project, self._shown
        if code and self.definition.document().isModified():
            self._commit(partial(define_class, project, code.name, self.definition.toPlainText()))
        if code and self.seeds.isModified():
            self._commit(partial(set_seed_words, project, code.name, terms_in(self.seeds.text())))
        self.definition.document().setModified(False)
        self.seeds.setModified(False)

    def _read(self) -> None:
        self._reader.read(partial(load_codebook, self._session.project), self._take)

    def _take(self, book: Codebook) -> None:
        self._book, menu = book, self.columns.menu()
        self.show_class(self._name)
        self.columns.setVisible(bool(book.columns))
        menu.clear()
        for name in book.columns:
            action = add_action(menu, literal(short(name)), self._choose_columns)
            action.setCheckable(True)
            action.setChecked(name in book.shown)

    def _choose_columns(self) -> None:
        ticks = zip(self._book.columns, self.columns.menu().actions(), strict=True)
        self._commit(partial(show_columns, self._session.project, [name for name, tick in ticks if tick.isChecked()]))

"""Editing a document, and editing the stop list."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from termsift.engine.text.characters import has_chinese
from termsift.gui.importing.columns import ROLE_NAMES
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, column, label, named
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.files import ask_files
from termsift.language import is_chinese, tr
from termsift.storage.project.documents import Document
from termsift.storage.project.sources import remember_sources
from termsift.workflows.corpus.editing import edit_text
from termsift.workflows.settings.stop_words import (
    STOP_LISTS,
    bundled_stop_words,
    read_stop_lists,
    save_stop_list,
    stop_list,
    tidy_words,
)

_EDITOR_SIZE = QSize(72 * GRID, 56 * GRID)


class DocumentEditor(Dialog):
    def __init__(self, session: Session, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Edit document {id}").format(id=document.id))
        self.session, self._document = session, document
        self.boxes: list[QPlainTextEdit] = []
        content = column()
        for role, text in document.fields or (("", document.text),):
            title = tr(ROLE_NAMES[role or "body"])
            self.boxes.append(box := named(QPlainTextEdit(tabChangesFocus=True), title))
            box.setPlainText(text)
            if role:
                content.addWidget(label(title, "muted"))
            content.addWidget(box)
        self.lay_out(content, confirm=button(tr("Save"), self.save, "primary"))
        self.resize(_EDITOR_SIZE)

    def save(self) -> None:
        document = self._document
        # Qt's plain text has no carriage returns or hard spaces, so a field that was not touched is taken as it was.
        parts = [
            box.toPlainText() if box.document().isModified() else text
            for box, (_, text) in zip(self.boxes, document.fields or (("", document.text),), strict=True)
        ]
        fields = tuple((role, part) for (role, _), part in zip(document.fields, parts, strict=False))
        work = partial(edit_text, self.session.project, document.id, "\n".join(parts), fields)
        self.commit(self.session, work, self.accept)


class StopListEditor(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Stop words"))
        self.session = session
        self._reader = session.job(self, self.banner.fail)
        self.words = named(QPlainTextEdit(tabChangesFocus=True), tr("Stop words"))
        self._show(stop_list(session.settings))
        self._upon = session.settings.stop_list
        tip = tr("The long list is of the kind that papers use. It also drops words such as “web”, “call” and “一般”.")
        self.bundled = Choice(tr("Bundled list"), [(tr(title), name) for name, title in STOP_LISTS.items()], tip)
        self.bundled.set_value(self._upon)
        self.bundled.activated.connect(self._change_list)
        advice = tr("One word a line. Negators, degree words and lexicon words are kept even if they are listed here.")
        extras = (
            button(
                tr("Merge lists…"), self.merge_files, tip=tr("Add the words of one or more files, such as the HIT list")
            ),
            button(
                tr("Reset"), lambda: self._show(bundled_stop_words(self._upon)), tip=tr("Go back to the bundled list")
            ),
        )
        save = button(tr("Save"), self.save, "primary")
        self.lay_out(label(advice, "muted", wrap=True), self.bundled, self.words, confirm=save, extras=extras)
        self.resize(_EDITOR_SIZE)

    def merge_files(self) -> None:
        def merge(added: frozenset[str]) -> None:
            self.banner.tell(tr("New words: {count:,}").format(count=len(added - self._typed())))
            self._show(self._typed() | added)

        if paths := ask_files(self, tr("Merge lists…"), self.session.project.path.parent):
            self._reader.read(partial(read_stop_lists, paths), merge)
            self.session.change(partial(remember_sources, self.session.project, paths))

    def save(self) -> None:
        work = partial(save_stop_list, self.session.project, self._typed(), self._upon)
        self.commit(self.session, work, self.accept)

    def _change_list(self) -> None:
        """The analyst's own additions and removals carry over."""
        typed, old, self._upon = self._typed(), bundled_stop_words(self._upon), str(self.bundled.value())
        self._show((bundled_stop_words(self._upon) | (typed - old)) - (old - typed))

    def _typed(self) -> frozenset[str]:
        return tidy_words(self.words.toPlainText().splitlines())

    def _show(self, words: frozenset[str]) -> None:
        def order(word: str) -> tuple[bool, bool, str]:
            return not word[0].isalpha(), bool(has_chinese(word)) != is_chinese(), word

        self.words.setPlainText("\n".join(sorted(words, key=order)))

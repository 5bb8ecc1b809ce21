"""A table of any number of documents, read a page at a time as they scroll into view."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from termsift.engine.arrays import Ints
from termsift.engine.text.characters import has_chinese
from termsift.gui.session import Session
from termsift.gui.theme import series_colour
from termsift.gui.widgets.table import Column, Table, class_column, muted
from termsift.language import tr, tr_later
from termsift.storage.project.documents import Document, LabelOrigin
from termsift.storage.project.file import Project
from termsift.workflows.corpus.editing import fetch_documents

ORIGINS = {
    LabelOrigin.IMPORTED: tr_later("imported"),
    LabelOrigin.MAPPED: tr_later("mapped from a rating"),
    LabelOrigin.HAND: tr_later("labelled by hand"),
    LabelOrigin.PREDICTED: tr_later("accepted guess"),
}
_PAGE = 100
_PAGES_KEPT = 30
_GLIMPSE, _LEAD, _MOST_SEARCHED = 300, 32, 20_000


class DocumentTable(Table):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(name)
        self.session = session
        self.ids: Ints = np.empty(0, np.int64)
        self.hits: re.Pattern[str] | None = None
        """What a search found. A text is shown from just before that."""
        self._documents: dict[int, Document] = {}
        self._fresh_pages: set[int] = set()
        self._reader, self._whole_reader = session.job(self), session.job(self)
        self._whole: dict[int, Document] | None = None

    def id_column(self) -> Column:
        return Column("#", lambda row: str(self.ids[row]), 72, numeric=True, colour=muted)

    def text_column(self) -> Column:
        return Column(tr("Text"), self.cells(lambda document: " ".join(document.text.split())))

    def label_column(self) -> Column:
        def text(document: Document) -> str:
            guessed = document.origin == LabelOrigin.PREDICTED
            return tr("{label} (guessed)").format(label=document.label) if guessed else document.label or ""

        def colour(row: int) -> QColor | None:
            document = self.document(row)
            found = (each for each in self.session.overview.classes if document and each.id in document.class_ids)
            return next((series_colour(each.colour) for each in found), None)

        return class_column(tr("Label"), self.cells(text), self.label_width(), colour)

    def label_width(self) -> int:
        counts = self.session.overview
        return self.width_for(counts.labels, 168 if counts.label_set.multi else 128 if counts.predicted else 96)

    def cells(self, text: Callable[[Document], str]) -> Callable[[int], str]:
        return lambda row: text(document) if (document := self.document(row)) else ""

    def show_ids(self, ids: Ints) -> None:
        """Until the documents are read again, those already on view stay as they were, so nothing flickers."""
        if not np.array_equal(ids, self.ids):
            self.clearSelection()
        self.ids = ids
        self._fresh_pages.clear()
        self._reader.cancel()
        self.set_rows(len(ids))

    def selected_ids(self) -> list[int]:
        ids: list[int] = self.ids[self.selected_rows()].tolist()
        return ids

    def document(self, row: int) -> Document | None:
        """With only the start of its text. None until it has been read."""
        if self._whole is not None:
            return self._whole.get(int(self.ids[row]))
        page = row // _PAGE
        if page not in self._fresh_pages and not self._reader.busy:
            ids = self.ids[page * _PAGE : (page + 1) * _PAGE]
            self._reader.read(partial(_glimpses, self.session.project, ids, self.hits), partial(self._take_page, page))
        return self._documents.get(int(self.ids[row]))

    def copy(self) -> None:
        rows, ids = self._rows_to_copy(), self.ids

        def copy_whole(documents: Sequence[Document]) -> None:
            if np.array_equal(ids, self.ids):
                self._copy_rows(rows, partial(self._whole_cells, {document.id: document for document in documents}))

        self._whole_reader.read(partial(fetch_documents, self.session.project, ids[rows]), copy_whole)

    def _whole_cells(self, documents: dict[int, Document], row: int) -> list[str]:
        self._whole = documents
        cells = self._cells_to_copy(row)
        self._whole = None
        return cells

    def _take_page(self, page: int, documents: Sequence[Document]) -> None:
        if len(self._documents) > _PAGE * _PAGES_KEPT:
            self._documents.clear()
            self._fresh_pages.clear()
        self._fresh_pages.add(page)
        self._documents.update((document.id, document) for document in documents)
        self.viewport().update()


def _glimpses(project: Project, ids: Ints, hits: re.Pattern[str] | None) -> list[Document]:
    def glimpse(text: str) -> str:
        first = hits.search(text, 0, _MOST_SEARCHED) if hits else None
        lead = _LEAD // 2 if has_chinese(text[:_LEAD]) else _LEAD
        start = first.start() - lead // 2 if first and first.start() > lead else 0
        return "…" * bool(start) + text[start : start + _GLIMPSE]

    return [replace(each, text=glimpse(each.text), fields=()) for each in fetch_documents(project, ids)]

"""Corpus's table: some of the imported columns, sorting by a click on a header, and the search's hits marked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import isnan

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.entries import polarity_of
from termsift.gui.session import Session
from termsift.gui.theme import GRID, hit_colour, polarity_colour
from termsift.gui.widgets.basics import widest
from termsift.gui.widgets.document_table import DocumentTable
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.table import Column, Index
from termsift.language import tr
from termsift.storage.project.documents import Document
from termsift.workflows.corpus.columns import ColumnFacts, ColumnType
from termsift.workflows.corpus.listing import SCORE, Sorting
from termsift.workflows.corpus.sentiment import DocumentScores


class _Marker(QStyledItemDelegate):
    def __init__(self, table: "CorpusTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if hits := self._table.hits:
            self.initStyleOption(option, index)
            room = self._table.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, self._table)
            room.adjust(self._table.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1, 4, -GRID, -4)
            for hit in hits.finditer(text := option.text):
                left, right = (option.fontMetrics.horizontalAdvance(text[:end]) for end in hit.span())
                painter.fillRect(room.adjusted(left, 0, right - room.width(), 0) & room, hit_colour())


class CorpusTable(DocumentTable):
    sorting_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Documents"))
        self.sorting = Sorting()
        self._shown: Sequence[ColumnFacts] = ()
        self._sorts_by: list[str | None] = []
        self._scores: DocumentScores | None = None
        self._row_scores: Floats = np.empty(0)
        self._marker = _Marker(self)
        self.header_clicked.connect(self._sort)
        self._lay_out()

    def show_hits(self, hits: re.Pattern[str] | None) -> None:
        self.hits = hits
        self.viewport().update()

    def show_ids(self, ids: Ints) -> None:
        self._row_scores = self._scores_of(ids)
        super().show_ids(ids)

    def show_scores(self, scores: DocumentScores | None) -> None:
        self._scores = scores
        self._row_scores = self._scores_of(self.ids)
        self.set_rows(self.rows)

    def show_columns(self, columns: Sequence[ColumnFacts]) -> None:
        shown = [each for each in columns if each.is_shown]
        if shown != self._shown or self.columns[1].width != self.label_width():
            self._shown = shown
            self._lay_out()
            if self.sorting.column not in self._sorts_by:
                self.sorting = Sorting()
                self.sorting_changed.emit()

    def _lay_out(self) -> None:
        listed: list[tuple[Column, str | None]] = [
            (replace(self.id_column(), width=56 + 16 * (self.session.overview.documents > 9999)), ""),
            (self.label_column(), self.session.overview.label_set.name),
            (self._score_column(), SCORE),
            (self.text_column(), None),
            *((self._imported(each), each.name) for each in self._shown),
            (Column("", self.cells(_marks), 56), None),
        ]
        self._sorts_by, current = [name for _, name in listed], self.current_row
        arrow = " ▾" if self.sorting.descending else " ▴" * bool(self.sorting.column)
        titled = [replace(each, title=each.title + arrow * (name == self.sorting.column)) for each, name in listed]
        self.set_columns(titled, self.rows)
        self._show_marks()
        self.setItemDelegateForColumn(self._sorts_by.index(None), self._marker)
        if current >= 0:
            self.choose_row(current)

    def _take_page(self, page: int, documents: Sequence[Document]) -> None:
        super()._take_page(page, documents)
        self._show_marks()

    def _show_marks(self) -> None:
        """The last column takes no room until there is something in it."""
        has_marks = self.session.overview.test or any(each.flagged for each in self._documents.values())
        for at in range(len(self.columns)):
            self.setColumnHidden(at, at == len(self.columns) - 1 and not has_marks)

    def _scores_of(self, ids: Ints) -> Floats:
        return self._scores.of(ids) if self._scores else np.full(len(ids), np.nan)

    def _score_column(self) -> Column:
        def score(at: int) -> float:
            return float(self._row_scores[at])

        def text(at: int) -> str:
            return "" if isnan(value := score(at)) else format(value, "+.1f" if value else ".1f")

        tip = tr("The lexicon's sentiment score. Between −0.5 and 0.5 is neutral. Click to sort by it.")
        return Column(tr("Score"), text, 64, True, tip, colour=lambda at: polarity_colour(polarity_of(score(at))))

    def _imported(self, facts: ColumnFacts) -> Column:
        width = min(widest(self, facts.examples) + 3 * GRID, 15 * GRID)
        text = self.cells(lambda document: document.columns.get(facts.stored_name, ""))
        tip = tr("{name}. Click to sort by it.").format(name=facts.name)
        return Column(short(facts.name, 16), text, width, facts.type is ColumnType.NUMBER, tip)

    def _sort(self, place: int) -> None:
        if (name := self._sorts_by[place]) is not None:
            self.sorting = Sorting(name, name == self.sorting.column and not self.sorting.descending)
            self._lay_out()
            self.sorting_changed.emit()


def _marks(document: Document) -> str:
    return " ".join(["⚑"] * document.flagged + [tr("test")] * document.is_test)

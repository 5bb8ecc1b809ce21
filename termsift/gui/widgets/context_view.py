"""A term in its contexts, lined up down the middle."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, series_colour
from termsift.gui.widgets.basics import Choice, button, label, padded, plain_tip, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.table import Column, Index, Table
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.concordance import Concordance, Line, find_contexts

_LEFT, _TERM, _RIGHT = 1, 2, 3
_ORDERS: dict[int, Callable[[Line], Any]] = {
    0: lambda line: (line.label, line.document_id),
    _LEFT: lambda line: line.context.left_neighbours(),
    _TERM: lambda line: line.document_id,
    _RIGHT: lambda line: line.context.right_neighbours(),
    4: lambda line: not line.context.negated,
}
"""By the column whose header asks for it."""


class _Lining(QStyledItemDelegate):
    """Keeps the words nearest the term in view on both sides."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() == _LEFT:
            option.displayAlignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            option.textElideMode = Qt.TextElideMode.ElideLeft
        elif index.column() == _TERM:
            option.displayAlignment = Qt.AlignmentFlag.AlignCenter
            font = option.font
            font.setBold(True)
            option.font = font


class ContextView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.term = ""
        self._as_entry = False
        self._found = Concordance("", (), (), is_complete=True)
        self._lines: list[Line] = []
        self._finder = session.job(self)
        self.summary = ElidedLabel()
        counted = tr("In all documents outside the test set, with or without a label. Chinese may match within a word.")
        self.summary.setToolTip(plain_tip(counted))
        orders = (
            (tr("In document order"), _TERM),
            (tr("By left neighbour"), _LEFT),
            (tr("By right neighbour"), _RIGHT),
            (tr("By label"), 0),
            (tr("Negated first"), 4),
        )
        self.order = Choice(
            tr("Order of the contexts"), orders, tr("Sorting by a neighbour brings set phrases together.")
        )
        self.order.setMinimumWidth(20 * GRID)
        self.order.activated.connect(self._arrange)
        self._open_all = button(tr("Open the documents"), self.open_documents, "link")
        self.table = Table(tr("Contexts"), self._columns())
        self.table.setItemDelegate(_Lining(self.table))
        self.table.header_clicked.connect(self._sort_by)
        self.table.row_opened.connect(lambda at: self._open(self._lines[at : at + 1]))
        self._body = OrEmpty(self.table)
        header = row(label(tr("In context"), "heading"), self.summary, self._open_all, self.order, stretch=self.summary)
        self.setLayout(padded(header, self._body, spacing=0, stretch=self._body))
        self._show(self._found)

    def show_term(self, term: str, as_entry: bool = False) -> None:
        """Any word or phrase. With `as_entry`, only where the lexicon counts it. An empty term clears the view."""
        if (term, as_entry) != (self.term, self._as_entry):
            self.term, self._as_entry = term, as_entry
            self._find()

    def refresh(self, topics: frozenset[Topic]) -> None:
        if topics & {Topic.DOCUMENTS, Topic.LABELS, Topic.LEXICON}:
            self._find()

    def open_documents(self) -> None:
        self._open(self._lines)

    def _columns(self) -> list[Column]:
        def class_name(at: int) -> str:
            place = self._lines[at].label
            return self._found.classes[place].name if place >= 0 else ""

        def class_colour(at: int) -> QColor | None:
            place = self._lines[at].label
            return series_colour(self._found.classes[place].colour) if place >= 0 else None

        return [
            Column(tr("Label"), class_name, 112, dot=class_colour),
            Column(tr("Before"), lambda at: self._lines[at].context.left),
            Column(
                tr("Term"), lambda at: self._lines[at].context.written, 96, colour=lambda _: QColor(colours().accent)
            ),
            Column(tr("After"), lambda at: self._lines[at].context.right),
            Column(tr("Negated"), lambda at: tr("negated") if self._lines[at].context.negated else "", 80),
        ]

    def _find(self) -> None:
        if self.term:
            self._finder.compute(
                "", partial(find_contexts, self.session.project, self.term, self._as_entry), self._show
            )
        else:
            self._finder.cancel()
            self._show(Concordance("", (), (), is_complete=True))

    def _show(self, found: Concordance) -> None:
        if found.term != self._found.term:
            self.table.scrollToTop()
            self.table.clearSelection()
        self._found = found
        self._arrange()
        self._open_all.setVisible(bool(found.lines))
        if not found.lines:
            nowhere = tr("No document outside the test set has “{term}”.").format(term=found.term)
            self._body.show_empty("", nowhere if found.term else tr("Choose a term to see it in its documents."))
            self.summary.clear()
            return
        self._body.show_content()
        widest = max(map(self.fontMetrics().horizontalAdvance, {line.context.written for line in found.lines}))
        self.table.setColumnWidth(_TERM, min(max(round(widest * 1.15) + 3 * GRID, 8 * GRID), 32 * GRID))
        if found.is_complete:
            summary = tr("“{term}”. Uses: {uses:,}. Documents: {documents:,}.")
        else:
            summary = tr("“{term}”. A sample of {uses:,} uses.")
        documents = len({line.document_id for line in found.lines})
        self.summary.setText(summary.format(term=found.term, uses=len(found.lines), documents=documents))

    def _sort_by(self, place: int) -> None:
        self.order.set_value(place)
        self._arrange()

    def _arrange(self) -> None:
        order = self.order.value()
        assert isinstance(order, int)
        self._lines = sorted(self._found.lines, key=_ORDERS[order])
        self.table.set_rows(len(self._lines))

    def _open(self, lines: list[Line]) -> None:
        description = tr("Documents with “{term}”").format(term=self._found.term)
        self.session.documents_wanted.emit(description, np.unique([line.document_id for line in lines]))

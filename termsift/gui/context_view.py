"""A term in its contexts, lined up down the middle."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from termsift.engine.lexicon.entries import Entry
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, series_colour
from termsift.gui.widgets.basics import Choice, button, label, padded, row, widest
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.files import ask_target, saved_notice, table_kinds
from termsift.gui.widgets.table import Column, Index, Table, class_column
from termsift.language import joined, tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.concordance import Concordance, Line, export_contexts, find_contexts, find_hits
from termsift.workflows.corpus.query import EVERYTHING, Query

_LABEL, _LEFT, _TERM, _RIGHT, _NEGATED = range(5)
_ORDERS: dict[int, Callable[[Line], Any]] = {
    _LABEL: lambda line: (line.label, line.document_id),
    _LEFT: lambda line: line.context.left_neighbours(),
    _TERM: lambda line: line.document_id,
    _RIGHT: lambda line: line.context.right_neighbours(),
    _NEGATED: lambda line: not line.context.negated,
}
"""By the column whose header asks for it."""


class _Bold(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        font = option.font
        font.setBold(True)
        option.font = font


class ContextView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.term = ""
        self._as_entry, self._is_ranked = False, False
        self._scoped: Entry | None = None
        self._query = EVERYTHING
        self._found = Concordance()
        self._lines: list[Line] = []
        self._finder = session.job(self)
        self.summary = ElidedLabel()
        orders = (
            (tr("In document order"), _TERM),
            (tr("By left neighbour"), _LEFT),
            (tr("By right neighbour"), _RIGHT),
            (tr("By label"), _LABEL),
            (tr("Negated first"), _NEGATED),
        )
        self.order = Choice(
            tr("Order of the contexts"), orders, tr("Sorting by a neighbour brings set phrases together.")
        )
        self.order.activated.connect(self._arrange)
        self._open_all = button(tr("Open the documents"), self.open_documents, "link")
        tip = tr("Show where the lexicon counts the entry. Untick it to see where a search finds the term.")
        self.hits_only = check_box(tr("Lexicon hits"), tip)
        self.hits_only.setChecked(True)
        self.hits_only.hide()
        self.hits_only.toggled.connect(lambda: self._find())
        self.table = Table(tr("Contexts"), self._columns())
        self.table.setItemDelegateForColumn(_TERM, _Bold(self.table))
        self.table.header_clicked.connect(self._sort_by)
        self.table.row_opened.connect(lambda at: self._open([self._lines[at].document_id]))
        self._body = OrEmpty(self.table)
        tip = tr("Save every use of the term, with the words around it")
        self._export = button(tr("Export…"), self.export, "link", tip=tip)
        self._writer = session.job(self)
        controls = self._open_all, self._export, self.hits_only, self.order
        header = row(label(tr("In context"), "heading"), self.summary, *controls, stretch=self.summary)
        self.setLayout(padded(header, self._body, spacing=0, stretch=self._body))
        self._show(self._found)

    def show_term(
        self, term: str, as_entry: bool = False, is_ranked: bool = False, scoped: Entry | None = None
    ) -> None:
        """With `as_entry`, the lexicon's hits; with a method, what its ranking counts. An empty term clears it."""
        if (term, as_entry, is_ranked, scoped) != (self.term, self._as_entry, self._is_ranked, self._scoped):
            self.term, self._as_entry, self._is_ranked, self._scoped = term, as_entry, is_ranked, scoped
            self.hits_only.setVisible(as_entry)
            self._find()

    @property
    def is_busy(self) -> bool:
        return self._finder.busy

    def set_query(self, query: Query) -> None:
        """The documents that a ranked term is sought in."""
        if query != self._query:
            self._query = query
            self._find()

    def refresh(self, topics: frozenset[Topic]) -> None:
        if topics & {Topic.DOCUMENTS, Topic.LABELS, Topic.LEXICON, Topic.SETTINGS}:
            self._find()

    def open_documents(self) -> None:
        """Those that the summary counts, as soon as they are known."""
        if self._finder.busy:
            self._find(then_open=True)
        else:
            self._open(self._found.ids)

    def export(self) -> None:
        def tell(path: Path, count: int) -> None:
            self.session.notified.emit(f"{saved_notice(path)}  ·  {tr('Uses: {count:,}').format(count=count)}")

        project = self.session.project
        suggestion = project.path.with_name(f"{project.name}-{tr('contexts')}")
        if path := ask_target(self, tr("Export the contexts"), suggestion, table_kinds()):
            work = partial(export_contexts, project, self._finding(), path)
            self._writer.compute(tr("Writing {name}").format(name=path.name), work, partial(tell, path))

    def _finding(self) -> Callable[..., Concordance]:
        find = (
            partial(find_hits, scoped=self._scoped)
            if self._shows_hits
            else partial(find_contexts, is_ranked=self._is_ranked, query=self._query)
        )
        return partial(find, self.session.project, self.term)

    @property
    def _shows_hits(self) -> bool:
        return self._as_entry and self.hits_only.isChecked()

    def _columns(self) -> list[Column]:
        def class_name(at: int) -> str:
            place = self._lines[at].label
            return self._found.classes[place].name if place >= 0 else ""

        def class_colour(at: int) -> QColor | None:
            place = self._lines[at].label
            return series_colour(self._found.classes[place].colour) if place >= 0 else None

        return [
            class_column(tr("Label"), class_name, 112, class_colour),
            Column(
                tr("Before"),
                lambda at: self._lines[at].context.left,
                align=Qt.AlignmentFlag.AlignRight,
                elide=Qt.TextElideMode.ElideLeft,
            ),
            Column(
                tr("Term"),
                lambda at: self._lines[at].context.written,
                96,
                colour=lambda _: QColor(colours().accent),
                align=Qt.AlignmentFlag.AlignHCenter,
            ),
            Column(tr("After"), lambda at: self._lines[at].context.right),
            Column(tr("Negated"), lambda at: tr("negated") if self._lines[at].context.negated else "", 80),
        ]

    def _find(self, then_open: bool = False) -> None:
        def done(found: Concordance) -> None:
            self._show(found)
            if then_open:
                self._open(found.ids)

        if self.term:
            self._finder.compute("", self._finding(), done, self._show)
        else:
            self._finder.cancel()
            self._show(Concordance())

    def _show(self, found: Concordance) -> None:
        if found.term != self._found.term:
            self.table.scrollToTop()
            self.table.clearSelection()
        self._found = found
        self._arrange()
        for each in self._open_all, self._export:
            each.setVisible(bool(found.ids))
        if not found.lines:
            self._body.show_empty("", self._counts() if found.term else tr("Choose a term to see it in its documents."))
            self.summary.clear()
            return
        self._body.show_content()
        term = widest(self, {line.context.written for line in found.lines})
        self.table.setColumnWidth(_TERM, min(max(round(term * 1.15) + 3 * GRID, 8 * GRID), 32 * GRID))
        self.table.setColumnWidth(_LABEL, self.table.width_for((each.name for each in found.classes), 96))
        self.table.setColumnHidden(_NEGATED, not any(line.context.negated for line in found.lines))
        sample = tr("A sample of {count:,} is shown.").format(count=len(found.lines)) * (found.uses != len(found.lines))
        self.summary.setText(joined([self._counts() * bool(found.ids), sample]))

    def _counts(self) -> str:
        if self._shows_hits:
            counts = tr("“{term}”. Documents with a lexicon hit: {documents:,}. Hits: {uses:,}.")
        elif self._is_ranked:
            counts = tr("“{term}”. Labelled training documents: {documents:,}. Uses: {uses:,}.")
        else:
            counts = tr("“{term}”. Documents: {documents:,}. Uses: {uses:,}.")
        counts = counts.format(term=self._found.term, documents=len(self._found.ids), uses=self._found.uses)
        names_test_set = bool(self.session.overview.test) and not self._is_ranked
        return joined([counts, tr("The test set is left out.") * names_test_set])

    def _sort_by(self, place: int) -> None:
        self.order.set_value(place)
        self._arrange()

    def _arrange(self) -> None:
        order = self.order.value()
        assert isinstance(order, int)
        self._lines = sorted(self._found.lines, key=_ORDERS[order])
        self.table.set_rows(len(self._lines))

    def _open(self, ids: Sequence[int]) -> None:
        self.session.documents_wanted.emit(self._counts(), np.array(ids, np.int64))

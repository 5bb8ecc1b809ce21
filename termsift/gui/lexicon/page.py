"""What the tabs that list entries have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import merge
from typing import Any

import numpy as np
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from termsift.engine.lexicon.entries import Kind
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.lexicon.columns import Columns, Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.listing import Listing
from termsift.gui.widgets.basics import Item, menu_button, padded, row
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.fields import search_box
from termsift.gui.widgets.table import Column
from termsift.language import tr
from termsift.workflows.lexicon.findings import Health
from termsift.workflows.lexicon.listing import Listed, Rows

_ARRANGED_AT_ONCE = 5000
"""So many rows take about 10 ms."""


class Page(QWidget):
    """Subclasses say which rows and columns, and what to show when there are no rows."""

    def __init__(self, table: EntryTable) -> None:
        super().__init__()
        self.table, self.body = table, OrEmpty(table)
        self.listing = Listing()
        self.health: Health | None = None
        self.make = Columns(table, None)
        self._columns: list[Sorted] = []
        self._shown_columns: list[Column] = []
        """The table reads this list. Columns that keep their titles are swapped in it, and so keep their widths."""
        self._order: tuple[str, bool] = "", False
        self._is_behind = self._from_top = False
        self._arranger = table.session.job(self, table.failed.emit)
        table.header_clicked.connect(self._sort_by)
        table.editing_ended.connect(self._catch_up)
        self.setFocusProxy(table)

    def columns(self) -> list[Sorted]:
        raise NotImplementedError

    def rows(self) -> Callable[[], Rows]:
        """What picks them and puts them in their usual order. It may run in a thread, so it must not ask a widget."""
        raise NotImplementedError

    def most_rows(self) -> int:
        return 0

    def show_nothing(self) -> None:
        raise NotImplementedError

    def lay_out(self, *controls: Item, stretch: Item = None, above: Sequence[Item] = ()) -> None:
        selection = menu_button(tr("Selection"))
        selection.setMenu(self.table.menu)
        self.setLayout(padded(*above, row(*controls, selection, stretch=stretch), self.body, stretch=self.body))

    def take(self, listing: Listing, health: Health | None) -> None:
        # The first evidence brings the order that matters, so the selection goes back to the top.
        is_first = self.health is None and health is not None and self.table.current_row <= 0
        self.listing, self.health = listing, health
        self.arrange(from_top=is_first)

    def arrange(self, *, from_top: bool = False) -> None:
        self._from_top |= from_top
        self.make = Columns(self.table, self.health)
        columns, (title, backwards) = self.columns(), self._order
        chosen = next((each.key for each in columns if each.column.title == title), None)
        work = partial(_in_order, self.rows(), chosen, backwards)
        if self.most_rows() > _ARRANGED_AT_ONCE:
            self._arranger.read(work, partial(self._show_rows, columns))
        else:
            self._arranger.cancel()
            self._show_rows(columns, work())

    def start_again(self) -> None:
        self.arrange(from_top=True)

    def _show_rows(self, columns: list[Sorted], rows: Rows) -> None:
        self._is_behind = self.table.is_editing  # rows must not move under an open cell
        if self._is_behind:
            return
        before, self._columns, from_top, self._from_top = self._columns, columns, self._from_top, False
        self._shown_columns[:] = [each.column for each in columns]
        if [each.column.title for each in before] != [each.column.title for each in columns]:
            self.table.set_columns(self._shown_columns, self.table.rows)
        self.table.show_listed(rows, from_top=from_top)
        if not rows:
            self.show_nothing()
        elif self.body.is_empty:
            self.body.show_content()
            if not isinstance(QApplication.focusWidget(), QLineEdit):
                self.table.setFocus()

    def _catch_up(self) -> None:
        if self._is_behind:
            self.arrange()

    def _sort_by(self, place: int) -> None:
        title = self._columns[place].column.title
        self._order = title, self._order == (title, False)
        self.start_again()


class SearchedPage(Page):
    """With a box that both finds a term and, if it is not there, adds it."""

    def __init__(self, table: EntryTable) -> None:
        super().__init__(table)
        self.search = search_box(tr("Find or add a term"), self.start_again)
        self.search.returnPressed.connect(table.setFocus)

    def matching(self, kind: Kind) -> Callable[[], Rows]:
        wanted, rows = key_of(self.search.text()), self.listing.of[kind]
        return lambda: rows.only(np.array([wanted in key for key in rows.entries.keys], bool)) if wanted else rows

    def add_typed(self, workflow: Callable[..., None], *arguments: object) -> None:
        if self.search.text().strip():
            self.table.change(workflow, [self.search.text()], *arguments)
            self.table.setFocus()
        else:
            self.search.setFocus()


def _in_order(pick: Callable[[], Rows], chosen: Callable[[Listed], Any] | None, backwards: bool) -> Rows:
    rows = pick()
    if not chosen:
        return rows
    # In short runs, since the window could not draw while one long sort went on.
    places, key = range(len(rows)), [chosen(each) for each in rows].__getitem__
    runs = (places[first : first + _ARRANGED_AT_ONCE] for first in places[::_ARRANGED_AT_ONCE])
    merged = merge(*(sorted(run, key=key, reverse=backwards) for run in runs), key=key, reverse=backwards)
    return rows.only(np.fromiter(merged, np.intp))

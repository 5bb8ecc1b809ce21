"""The numbers behind the chart."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal

from termsift.engine.arrays import Floats, Ints
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import widest
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import tr
from termsift.workflows.explore.breakdown import Cell
from termsift.workflows.explore.exploring import Explored
from termsift.workflows.explore.sentences import interval_of, marked_value_of
from termsift.workflows.explore.subjects import SIDES
from termsift.workflows.explore.view import MEASURES, SUBJECTS, Measure


class CellTable(Table):
    """A row for each cell of the names that the chart shows, also in the groups that it has no room for."""

    cell_chosen = Signal(Cell)

    def __init__(self) -> None:
        super().__init__(tr("Numbers"))
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # long names often differ only at the end
        self._measures: list[Measure] = []
        self._cells: Ints = np.empty((0, 3), np.int64)
        self._keys: list[Callable[[], Floats | Ints]] = []
        self._sorted_by: int | None = None
        self.row_chosen.connect(lambda at: self.cell_chosen.emit(self.cell_at(at)) if at >= 0 else None)
        self.header_clicked.connect(self._sort)

    def cell_at(self, row: int) -> Cell:
        group, name, measure = self._cells[row].tolist()
        return Cell(self._measures[measure], group, name)

    def point_to(self, cell: Cell | None) -> None:
        with QSignalBlocker(self):
            self.choose_row(self._row_of(cell))

    def bring_up(self, cell: Cell | None) -> None:
        """Scrolls to it, and chooses nothing."""
        self.updateGeometries()
        self.scrollTo(self.model().index(max(self._row_of(cell), 0), 0), self.ScrollHint.PositionAtTop)

    def show_table(self, explored: Explored) -> None:
        table, figure = explored.table, explored.figure
        view, drawn = table.view, {cell.measure for cell in figure.cells.values()}
        self._measures = list(SIDES) if drawn == SIDES.keys() else [view.measure]
        cells = np.indices((len(table.places), len(table.names), len(self._measures))).reshape(3, -1).T
        self._cells, self._sorted_by = cells if figure.name is None else cells[cells[:, 1] == figure.name], None
        at, has_names = self.cell_at, figure.name is None or len(self._measures) > 1

        def of_cells(read: Callable[[Measure], Floats | Ints]) -> Callable[[], Floats | Ints]:
            return lambda: np.stack([read(each) for each in self._measures], axis=-1)[tuple(self._cells.T)]

        def of_dimension(axis: int) -> tuple[Column, Callable[[], Ints]]:
            dimension, places = table.dimensions[axis], table.places[:, axis]
            is_narrow = dimension.unit and (has_names or not all(each.unit for each in table.dimensions))
            width = widest(self, map(dimension.title_of, (0, -1))) + 3 * GRID if is_narrow else 0
            text = Column(dimension.column, lambda row: dimension.title_of(places[at(row).group]), width)
            return text, lambda: -places[self._cells[:, 0]]

        def name(row: int) -> str:
            side = f" · {tr(MEASURES[view.of][at(row).measure])}" * (len(self._measures) > 1)
            return table.names[at(row).name].title + side

        def count(row: int) -> str:
            return f"{table.counts[at(row).measure][at(row)[1:]]:,}"

        def documents(row: int) -> str:
            return f"{table.documents[at(row).group]:,}"

        def value(row: int) -> str:
            return marked_value_of(table, explored.differences, at(row))

        def length(row: int) -> float:
            return float(np.nan_to_num(table.estimates[at(row).measure].values[at(row)[1:]]) / longest)

        listed: list[tuple[Column, Callable[[], Floats | Ints]]] = list(map(of_dimension, range(len(table.dimensions))))
        if has_names:
            listed.append((Column(tr(SUBJECTS[view.of]), name), lambda: -self._cells[:, 1]))
        counted, whole = (tr("Labelled"), tr("Documents")) if table.coverage else (tr("Documents"), tr("Out of"))
        tip = tr("The documents that were counted. Double-click a row to open them.")
        listed.append((Column(counted, count, 72, True, tip), of_cells(table.counts.__getitem__)))
        tip = tr("All the documents of the group.")
        listed.append((Column(whole, documents, 72, True, tip, muted), lambda: table.documents[self._cells[:, 0]]))
        values = of_cells(lambda measure: table.estimates[measure].values)
        longest, bar = np.nan_to_num(values()).max(initial=1e-9), None if view.measure is Measure.SCORE else length
        number = tr("Estimate") if table.coverage else tr("Number of documents")
        title = {Measure.SCORE: tr("Mean"), Measure.COUNT: number}.get(view.measure, tr("Share"))
        tip = tr("▲ and ▼ differ from the rest by more than chance, allowing for the number of comparisons.")
        listed.append((Column(title, value, 104, True, tip, bar=bar), values))
        tip = tr("The true figure is probably within it.")
        interval = Column(tr("95% interval"), lambda row: interval_of(table, at(row)), 128, True, tip, muted)
        listed.append((interval, of_cells(lambda measure: table.estimates[measure].low)))
        self._keys = [key for _, key in listed]
        with QSignalBlocker(self):
            self.set_columns([column for column, _ in listed], len(self._cells))

    def _row_of(self, cell: Cell | None) -> int:
        if cell is None or cell.measure not in self._measures:
            return -1
        is_it = (self._cells == (*cell[1:], self._measures.index(cell.measure))).all(axis=1)
        return int(is_it.argmax()) if is_it.any() else -1

    def _sort(self, place: int) -> None:
        """The largest first, and at a second click the smallest."""
        chosen, keys = self.cell_at(self.current_row) if self.current_row >= 0 else None, self._keys[place]()
        self._cells = self._cells[np.argsort(keys if place == self._sorted_by else -keys, kind="stable")]
        self._sorted_by = None if place == self._sorted_by else place
        self.point_to(chosen)
        self.scrollToTop()
        self.set_rows(self.rows)

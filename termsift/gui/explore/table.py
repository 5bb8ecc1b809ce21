"""The numbers behind the chart."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal

from termsift.engine.arrays import Floats, Ints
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
        rows = []
        if cell and cell.measure in self._measures:
            rows = np.flatnonzero((self._cells == (*cell[1:], self._measures.index(cell.measure))).all(axis=1)).tolist()
        with QSignalBlocker(self):
            self.choose_row(rows[0] if rows else -1)

    def show_table(self, explored: Explored) -> None:
        table, figure = explored.table, explored.figure
        view, drawn = table.view, {cell.measure for cell in figure.cells.values()}
        self._measures = list(SIDES) if drawn == SIDES.keys() else [view.measure]
        cells = np.indices((len(table.places), len(table.names), len(self._measures))).reshape(3, -1).T
        self._cells, self._sorted_by = cells if figure.name is None else cells[cells[:, 1] == figure.name], None
        at = self.cell_at

        def of_cells(read: Callable[[Measure], Floats | Ints]) -> Callable[[], Floats | Ints]:
            return lambda: np.stack([read(each) for each in self._measures], axis=-1)[tuple(self._cells.T)]

        def of_dimension(axis: int) -> tuple[Column, Callable[[], Ints]]:
            dimension, places = table.dimensions[axis], table.places[:, axis]
            text = Column(
                dimension.column, lambda row: dimension.title_of(places[at(row).group]), 88 * bool(dimension.unit)
            )
            return text, lambda: -places[self._cells[:, 0]]

        def name(row: int) -> str:
            side = f" · {tr(MEASURES[view.of][at(row).measure])}" * (len(self._measures) > 1)
            return table.names[at(row).name].title + side

        values = of_cells(lambda measure: table.estimates[measure].values)
        is_score, longest = view.measure is Measure.SCORE, np.nan_to_num(values()).max(initial=1e-9)
        headings = {
            Measure.SCORE: tr("Mean"),
            Measure.COUNT: tr("Estimate") if table.coverage else tr("Number of documents"),
        }
        listed = [
            *map(of_dimension, range(len(table.dimensions))),
            *[(Column(tr(SUBJECTS[view.of]), name), lambda: -self._cells[:, 1])]
            * (figure.name is None or len(self._measures) > 1),
            (
                Column(
                    tr("Labelled") if table.coverage else tr("Documents"),
                    lambda row: f"{table.counts[at(row).measure][at(row)[1:]]:,}",
                    72,
                    True,
                    tr("The documents that were counted. Double-click a row to open them."),
                ),
                of_cells(table.counts.__getitem__),
            ),
            (
                Column(
                    tr("Documents") if table.coverage else tr("Out of"),
                    lambda row: f"{table.documents[at(row).group]:,}",
                    72,
                    True,
                    tr("All the documents of the group."),
                    muted,
                ),
                lambda: table.documents[self._cells[:, 0]],
            ),
            (
                Column(
                    headings.get(view.measure, tr("Share")),
                    lambda row: marked_value_of(table, explored.differences, at(row)),
                    104,
                    True,
                    tr("▲ and ▼ differ from the rest by more than chance, allowing for the number of comparisons."),
                    bar=None
                    if is_score
                    else lambda row: float(
                        np.nan_to_num(table.estimates[at(row).measure].values[at(row)[1:]]) / longest
                    ),
                ),
                values,
            ),
            (
                Column(
                    tr("95% interval"),
                    lambda row: interval_of(table, at(row)),
                    128,
                    True,
                    tr("The true figure is probably within it."),
                    muted,
                ),
                of_cells(lambda measure: table.estimates[measure].low),
            ),
        ]
        self._keys = [key for _, key in listed]
        with QSignalBlocker(self):
            self.set_columns([column for column, _ in listed], len(self._cells))

    def _sort(self, place: int) -> None:
        """The largest first, and at a second click the smallest."""
        chosen, keys = self.cell_at(self.current_row) if self.current_row >= 0 else None, self._keys[place]()
        self._cells = self._cells[np.argsort(keys if place == self._sorted_by else -keys, kind="stable")]
        self._sorted_by = None if place == self._sorted_by else place
        self.point_to(chosen)
        self.scrollToTop()
        self.viewport().update()

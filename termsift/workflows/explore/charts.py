"""The one chart of a table: bars, lines over time or a heat map, whichever its shape calls for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from termsift.charts.description import Axis, Chart, Kind, Mark, Role, Series
from termsift.charts.lettering import SIZE, width_of
from termsift.engine.arrays import Floats, Ints
from termsift.language import joined, tr
from termsift.workflows.explore.breakdown import Breakdown, Cell
from termsift.workflows.explore.findings import Differences, Grid, usual_name
from termsift.workflows.explore.sentences import capitalised, subject_of
from termsift.workflows.explore.subjects import SIDES
from termsift.workflows.explore.view import MEASURES, SUBJECTS, Measure, Subject

_DECIMALS = {Measure.SCORE: 2, Measure.COUNT: 0}
_MOST_LINES, _MOST_SIDE_BY_SIDE, _MOST_COLUMNS, _MOST_ROWS = 5, 3, 12, 20
_LONG_NAME = 8 * SIZE


@dataclass(frozen=True)
class Figure:
    chart: Chart
    cells: Mapping[Mark, Cell]
    name: int | None
    """The one name that it shows, if it shows only one."""
    notes: Sequence[str]
    """What it leaves out."""


class _Line(NamedTuple):
    title: str
    colour: int | Role
    cells: Sequence[Cell | None]


def chart_of(table: Breakdown, differences: Differences) -> Figure:
    view, notes = table.view, list[str]()
    name = table.chosen_name
    if name is None and len(table.dimensions) == 2:
        name = differences.findings[0].name if differences.findings else usual_name(table)
    along = table.dimensions[Grid.of(table).columns] if table.dimensions else None
    is_sided = view.measure in SIDES and (not along or (len(table.dimensions) == 1 and name is not None))
    lines, categories = _by_group(table, name, is_sided, notes) if along else _by_name(table, is_sided, notes)
    if along and along.unit and len(categories) > 1:
        kind = Kind.LINES if len(lines) <= _MOST_LINES else Kind.HEAT_MAP
    elif is_sided:
        kind = Kind.DIVERGING
    elif along and len(lines) > 1:
        is_few = len(lines) <= _MOST_SIDE_BY_SIDE and len(categories) <= _MOST_COLUMNS
        kind = Kind.COLUMNS if is_few else Kind.HEAT_MAP
    else:
        kind = Kind.COLUMNS if along and along.is_ordered else Kind.BARS
    below = along.column if along and (not along.unit or _has_two_dates(table)) else ""
    if kind is Kind.HEAT_MAP:
        if (
            along
            and not along.is_ordered
            and _widest(categories) > max(_LONG_NAME, _widest(each.title for each in lines))
        ):
            lines, categories, below = _turned(lines, categories), [line.title for line in lines], ""
        if view.measure in SIDES or name is not None:
            colour = Role(view.measure) if view.measure in SIDES else table.names[name or 0].colour
            lines = [line._replace(colour=colour) for line in lines]
    measured = tr("Share of documents") if view.measure in SIDES else view.measure_title
    marked_means = (
        tr("Share differs by more than chance") if view.measure is Measure.COUNT else tr("Differs by more than chance")
    )
    chart = Chart(
        kind,
        _title(table, name if along else None, is_sided),
        [_series(table, differences, line) for line in lines],
        categories,
        Axis(below),
        Axis(measured, percent=view.measure not in _DECIMALS, decimals=_DECIMALS.get(view.measure)),
        joined([_basis(table), tr("Intervals are 95%.") * (kind is not Kind.HEAT_MAP), *notes]),
        marked_means,
    )
    cells = {Mark(row, at): cell for row, line in enumerate(lines) for at, cell in enumerate(line.cells) if cell}
    return Figure(chart, cells, name if along else None, notes)


def _has_two_dates(table: Breakdown) -> bool:
    """Then a unit, such as month, does not tell which column is meant."""
    return len({each.column for each in table.dimensions if each.unit}) > 1


def _basis(table: Breakdown) -> str:
    """What a reader needs in order to trust the numbers."""
    parts = [tr("Documents: {count:,}.").format(count=table.total)]
    if table.filter:
        parts.append(tr("Filter: {filter}.").format(filter=table.filter))
    if table.view.of is not Subject.LABELS or table.view.measure is Measure.SCORE:
        parts.append(tr("Sentiment is read by the lexicon."))
    return joined([*parts, *table.notes])


def _by_name(table: Breakdown, is_sided: bool, notes: list[str]) -> tuple[list[_Line], list[str]]:
    measure = table.view.measure
    sizes = (
        np.nan_to_num(table.overall.values[0]) if measure is not Measure.SCORE else table.counts[measure].sum(axis=0)
    )
    shown = _largest(sizes, _MOST_ROWS, notes) if len(table.places) else np.arange(0)
    if table.view.of is not Subject.SENTIMENT:
        shown = shown[np.argsort(-sizes[shown], kind="stable")]
    names = shown.tolist()
    if is_sided:
        lines = [_side(side, [Cell(side, 0, name) for name in names]) for side in SIDES]
    else:
        lines = [
            _Line(
                table.names[own].title,
                table.names[own].colour,
                [Cell(measure, 0, own) if at == own else None for at in names],
            )
            for own in names
        ]
    return lines, [table.names[name].title for name in names]


def _by_group(table: Breakdown, name: int | None, is_sided: bool, notes: list[str]) -> tuple[list[_Line], list[str]]:
    grid, measure = Grid.of(table), table.view.measure
    along, placed = table.dimensions[grid.columns], np.flatnonzero(grid.places >= 0)
    groups, sizes = np.full(grid.shape, -1), np.zeros(grid.shape)
    groups.flat[grid.places[placed]], sizes.flat[grid.places[placed]] = placed, table.documents[placed]
    if table.undated:
        notes.append(tr("Not shown, as they have no date: {count:,}.").format(count=table.undated))
    columns = np.arange(grid.shape[1]) if along.is_ordered else _largest(sizes.sum(axis=0), _MOST_ROWS, notes)

    def cells(measure: Measure, row: int, name: int) -> list[Cell | None]:
        return [Cell(measure, group, name) if group >= 0 else None for group in groups[row, columns].tolist()]

    if name is not None and grid.rows is not None:
        rows, across = _largest(sizes.sum(axis=1), _MOST_ROWS, notes).tolist(), table.dimensions[grid.rows]
        lines = [_Line(across.name_of(row), place, cells(measure, row, name)) for place, row in enumerate(rows)]
    elif name is not None and is_sided:
        lines = [_side(side, cells(side, 0, name)) for side in SIDES]
    else:
        names = [name] if name is not None else _largest(table.counts[measure].sum(axis=0), _MOST_ROWS, notes).tolist()
        lines = [_Line(table.names[at].title, table.names[at].colour, cells(measure, 0, at)) for at in names]
    return lines, [along.title_of(at) for at in columns.tolist()]


def _widest(names: Iterable[str]) -> float:
    return max((width_of(name[:200]) for name in names), default=0)


def _turned(lines: Sequence[_Line], categories: Sequence[str]) -> list[_Line]:
    """Long names have more room beside a heat map than below it."""
    return [_Line(title, Role.ACCENT, [line.cells[at] for line in lines]) for at, title in enumerate(categories)]


def _side(side: Measure, cells: Sequence[Cell | None]) -> _Line:
    return _Line(tr(MEASURES[Subject.CATEGORIES][side]), Role(side), cells)


def _largest(sizes: Floats | Ints, most: int, notes: list[str]) -> Ints:
    """Their places, in order."""
    if len(sizes) > most:
        notes.append(tr("The chart has the largest {shown} of {count:,}.").format(shown=most, count=len(sizes)))
    return np.sort(np.argsort(-sizes, kind="stable")[:most])


def _series(table: Breakdown, differences: Differences, line: _Line) -> Series:
    def read(part: str) -> list[float | None]:
        found = (getattr(table.estimates[each.measure], part)[each[1:]] if each else np.nan for each in line.cells)
        return [None if np.isnan(value) else float(value) for value in found]

    def note(cell: Cell) -> str:
        is_estimated = table.is_estimated[cell.group] and cell.measure is not Measure.SCORE
        message = tr("An estimate for {total:,} documents") if is_estimated else tr("{count:,} of {total:,} documents")
        return message.format(count=table.counts[cell.measure][cell[1:]], total=table.documents[cell.group])

    marked = [at for at, cell in enumerate(line.cells) if cell and differences.marks[cell.measure][cell[1:]]]
    notes = [note(cell) if cell else "" for cell in line.cells]
    return Series(line.title, read("values"), line.colour, read("low"), read("high"), marked=marked, notes=notes)


def _title(table: Breakdown, name: int | None, is_sided: bool) -> str:
    view = table.view
    if is_sided:
        what = tr("Complaints and praise") if name is None else tr("Complaints and praise: {name}")
        what = what.format(name=table.names[name or 0].title)
    elif name is not None and view.measure is Measure.COUNT:
        what = tr("Documents: {name}").format(name=table.names[name].title)
    elif name is not None:
        what = capitalised(subject_of(table, view.measure, name))
    elif view.measure in (Measure.SHARE, Measure.COUNT):
        what = tr(SUBJECTS[view.of])
    else:
        what = view.measure_title
    titles = [each.column if _has_two_dates(table) else each.title for each in table.dimensions]
    message = tr("{what} by {first} and {second}") if len(titles) > 1 else tr("{what} by {first}")
    return message.format(what=what, first=titles[0], second=titles[-1]) if titles else what

"""Which differences in a table are more than chance. All its comparisons are corrected together, by Holm's method."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.statistics import contrasts
from termsift.engine.statistics.contrasts import Contrasts, Pooling, contrast
from termsift.engine.statistics.significance import holm
from termsift.storage.polarity_names import polarity_named
from termsift.workflows.explore.breakdown import Breakdown
from termsift.workflows.explore.subjects import SIDES
from termsift.workflows.explore.view import Measure, Subject

_LEVEL = 0.03
"""The tests are approximate, so at 5% some kinds of table would report chance more often than once in twenty."""
_MOST_FINDINGS = 3
_MOST_WEIGHED = 200


class Against(Enum):
    THE_REST = auto()
    OTHER_TIMES = auto()
    BEFORE = auto()
    """A period and all after it, against all before."""


@dataclass(frozen=True)
class Finding:
    measure: Measure
    name: int
    against: Against
    where: Mapping[int, int]
    """A place among the values of each dimension that it names."""
    ours: float
    theirs: float


@dataclass(frozen=True)
class Differences:
    marks: Mapping[Measure, Ints]
    """groups × names: 1 where a cell is above the rest, and -1 where it is below."""
    findings: Sequence[Finding]
    """The few that are most worth telling."""
    comparisons: int


@dataclass(frozen=True)
class Grid:
    """A table's groups as rows and columns. Time, if there is any, runs along the columns."""

    rows: int | None
    columns: int
    """Places among the dimensions."""
    shape: tuple[int, int]
    places: Ints
    """For each group, counted row after row. -1 if it has no place in time."""

    @classmethod
    def of(cls, table: Breakdown) -> "Grid":
        dimensions = table.dimensions
        columns = 0 if dimensions[0].unit and not dimensions[-1].unit else len(dimensions) - 1
        rows, along = 1 - columns if len(dimensions) == 2 else None, dimensions[columns]
        width = len(along.values) - bool(along.unit and "" in along.values[-1:])
        places = table.places[:, columns] + (0 if rows is None else width * table.places[:, rows])
        height = 1 if rows is None else len(dimensions[rows].values)
        return cls(rows, columns, (height, width), np.where(table.places[:, columns] < width, places, -1))


@dataclass(frozen=True)
class _Tested:
    measure: Measure
    against: Against
    found: Contrasts


def find_differences(table: Breakdown) -> Differences:
    marks: dict[Measure, Ints] = {measure: np.zeros_like(table.counts[measure]) for measure in table.estimates}
    if len(table.places) < 2:
        return Differences(marks, (), 0)
    grid, measures = Grid.of(table), _measures(table)
    tested = [
        _Tested(measure, against, contrast(table.estimates[measure], grid.places, grid.shape, pool))
        for alike in zip(*(_comparisons(table, grid, measure) for measure in measures), strict=True)
        for measure, (against, pool) in zip(measures, alike, strict=True)
    ]
    if not tested:
        return Differences(marks, (), 0)
    p_values = np.concatenate([each.found.p_values.ravel() for each in tested])
    comparisons, low = int(np.sum(~np.isnan(p_values))), p_values[p_values <= _LEVEL]
    limit = float(low[holm(low, comparisons) <= _LEVEL].max(initial=-1)) * (1 + 1e-9)
    for each in tested[: len(measures)]:
        signs = np.where(each.found.p_values <= limit, np.sign(each.found.ours - each.found.theirs), 0)
        by_place = signs.reshape(len(table.names), -1).T.astype(np.int64)
        marks[each.measure][grid.places >= 0] = by_place[grid.places[grid.places >= 0]]
    marks[Measure.COUNT] = marks[Measure.SHARE]
    return Differences(marks, _worth_telling(table, _findings(table, grid, tested, limit)), comparisons)


def _measures(table: Breakdown) -> list[Measure]:
    if table.view.measure is Measure.SCORE:
        return [Measure.SCORE]
    return [*SIDES, Measure.SHARE] if table.view.of is Subject.CATEGORIES else [Measure.SHARE]


def _comparisons(table: Breakdown, grid: Grid, measure: Measure) -> list[tuple[Against, Pooling]]:
    """The first gives the marks. Over time, a cell is set against the other periods of its own row."""
    overlaps, is_two_way = any(each.overlaps for each in table.dimensions), min(grid.shape) > 1
    if overlaps and table.coverage and measure is not Measure.SCORE:
        return []  # the rest is the whole less the group, which takes counts, not estimates
    others = contrasts.cell_and_others(table.wholes[measure])
    if table.dimensions[grid.columns].unit and grid.shape[1] > 1:
        own = [(Against.OTHER_TIMES, contrasts.cell_and_row), (Against.BEFORE, contrasts.later_and_earlier)]
        if overlaps:  # a row lacks its undated documents, which must not pass for others
            return [*own, (Against.THE_REST, others if table.undated else lambda x: others(x.sum(-1, keepdims=True)))]
        whole = [(Against.OTHER_TIMES, contrasts.column_and_rest), (Against.BEFORE, contrasts.all_later_and_earlier)]
        return [*own, *whole, (Against.THE_REST, contrasts.row_and_rest)] if is_two_way else [*own]
    if overlaps:
        return [(Against.THE_REST, others)]
    pools = [contrasts.cell_and_rest, contrasts.row_and_rest, contrasts.column_and_rest]
    return [(Against.THE_REST, pool) for pool in pools[: None if is_two_way else 1]]


def _findings(table: Breakdown, grid: Grid, tested: Sequence[_Tested], limit: float) -> Iterator[Finding]:
    """The surest first, those of the view's own measure before others. Of equals, a change in time and a rise."""
    listed = []
    for number, each in enumerate(tested):
        p_values, is_other = each.found.p_values, each.measure is not table.view.measure
        gaps = each.found.ours - each.found.theirs
        real = np.argwhere(p_values <= limit)
        for at in map(tuple, real[np.argsort(p_values[p_values <= limit])[:_MOST_WEIGHED]]):
            sureness = round(float(np.log(max(p_values[at], 1e-300))), 6), -round(float(abs(gaps[at])), 9)
            listed.append(((is_other, sureness, each.against is not Against.BEFORE, gaps[at] < 0), number, at))
    for _, number, (name, row, column) in sorted(listed):
        each = tested[number]
        _, height, width = each.found.p_values.shape
        named = (grid.rows, row, height == grid.shape[0]), (grid.columns, column, width == grid.shape[1])
        where = {axis: int(place) for axis, place, is_named in named if is_named and axis is not None}
        ours, theirs = (float(side[name, row, column]) for side in (each.found.ours, each.found.theirs))
        values = [table.dimensions[axis].values[place] for axis, place in where.items()]
        is_circular = table.view.of is Subject.LABELS and ours == 1 and table.names[name].key in values
        if all(values) and not is_circular:
            yield Finding(each.measure, int(name), each.against, where, ours, theirs)


def _worth_telling(table: Breakdown, findings: Iterator[Finding]) -> list[Finding]:
    """Of the chosen name only. Of a few that add up to one, the usual name is told of first."""
    found, told = list(findings), list[Finding]()
    if (wanted := table.chosen_name) is not None:
        found = [each for each in found if each.name == wanted]
    elif table.is_exclusive and len(table.names) <= 3:
        found.sort(key=lambda each: each.name != usual_name(table))
    for finding in found:
        if len(told) < _MOST_FINDINGS and not any(_repeats(table, finding, each) for each in told):
            told.append(finding)
    return told


def _repeats(table: Breakdown, one: Finding, told: Finding) -> bool:
    """Whether it is only another side of what has been told."""
    if one.name != told.name:  # where one share grows, its rivals shrink
        return table.is_exclusive and (len(table.names) <= 3 or one.where == told.where)
    if one.measure is not told.measure and Measure.SHARE in (one.measure, told.measure):
        return True  # more complaints are more mentions
    ours, theirs = (
        {each for each in found.where.items() if not table.dimensions[each[0]].unit} for found in (one, told)
    )
    # One shop that is high puts all the others below their rest.
    is_opposite = one.measure is told.measure and (one.ours > one.theirs) != (told.ours > told.theirs)
    return not (ours and theirs) or bool(ours & theirs) or (is_opposite and one.against is Against.THE_REST)


def usual_name(table: Breakdown) -> int:
    """The name that an analyst would look at first: the negative one, the smaller of two, or else the largest."""
    negative = (at for at, each in enumerate(table.names) if table.is_exclusive and polarity_named(each.key) == -1)
    sizes = table.counts[table.view.measure].sum(axis=0)
    return next(negative, int(sizes.argmin() if table.is_exclusive and len(sizes) == 2 else sizes.argmax()))

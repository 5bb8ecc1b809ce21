"""Splitting documents into groups by their columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.dates import Unit, period_name, periods_of
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.label_names import class_key, none_of_these
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.columns import Column, ColumnType, natural_key
from termsift.workflows.corpus.filters import column_or_labels, with_several_labels
from termsift.workflows.explore.view import UNITS, By

_MOST_NUMBERS = 31
"""A column with more different numbers is split into ranges."""
_RANGES = 6
_MOST_GAPS = 60


@dataclass(frozen=True)
class Dimension:
    """One of the columns that a table is split by."""

    column: str
    values: Sequence[str]
    """In order. An empty one comes last, for cells that are empty or cannot be read."""
    unit: Unit | None = None
    """For dates, whose values then also have the periods without documents."""
    is_ordered: bool = False
    overlaps: bool = False
    """Whether a document may have several of the values."""

    @property
    def title(self) -> str:
        return tr(UNITS[self.unit]) if self.unit else self.column

    def place_of(self, value: str) -> int:
        keys = list(map(class_key, self.values))
        if class_key(value) not in keys:
            message = tr("The table has no {name} called “{value}”. It has: {values}.")
            raise Problem(message.format(name=self.title, value=value, values=listed(self.values, 20)))
        return keys.index(class_key(value))

    def title_of(self, place: int) -> str:
        return self.values[place] or (tr("(no date)") if self.unit else tr("(empty)"))

    def name_of(self, place: int) -> str:
        """As it can stand alone: a value such as 5, A or yes takes its column's name."""
        value = self.values[place]
        is_plain = self.unit or (len(value.encode()) > 3 and not self.is_ordered and not value.isdigit())
        return self.title_of(place) if is_plain else f"{self.column} {self.title_of(place)}"


def split_by(project: Project, by: By, ids: Ints, progress: Progress = SILENT) -> tuple[Dimension, Ints]:
    """The dimension that these documents span, and each one's place among its values."""
    column = column_or_labels(project, by.column, progress)
    codes = column.codes_of(ids)
    used = np.flatnonzero(np.bincount(codes, minlength=len(column.cells)))
    unit = (by.unit or Unit.MONTH) if column.type is ColumnType.DATE else None
    if by.unit and not unit:
        message = tr("The column {name} does not hold dates. Split by it without a unit, or change its type.")
        raise Problem(message.format(name=column.name))
    if is_ordered := column.type in (ColumnType.DATE, ColumnType.NUMBER):
        used = used[~np.isnan(column.numbers[used])]
        values, places = _periods(column, used, unit) if unit else _numbers(column, used, codes)
    else:
        used = used[column.values[0][used] > 0]
        values, places = _categories(column, used)
    of_cell = np.full(len(column.cells), len(values))
    of_cell[used] = places
    found = of_cell[codes]
    return Dimension(column.name, values + [""] * bool((found == len(values)).any()), unit, is_ordered), found


def values_by(project: Project, by: By, ids: Ints, progress: Progress = SILENT) -> tuple[Dimension, Sparse]:
    """As `split_by`, with a table of documents × values, so that several labels each get their own group."""
    if by.unit or (of_set := with_several_labels(project, by.column)) is None:
        dimension, places = split_by(project, by, ids, progress)
        marks = np.ones(len(ids), bool), places, np.arange(len(ids) + 1)
        return dimension, csr_array(marks, (len(ids), len(dimension.values)))
    corpus = load_corpus(of_set)
    names = [*(each.name for each in corpus.classes), none_of_these(), ""]
    is_unlabelled = np.arange(len(corpus.combinations) + 1) == len(corpus.combinations)
    table = np.column_stack([corpus.membership, ~corpus.membership.any(axis=1) & ~is_unlabelled, is_unlabelled])
    labels = corpus.labels.take(np.searchsorted(corpus.ids, ids), mode="clip")
    used = np.flatnonzero(table[np.unique(labels)].any(axis=0)).tolist()
    used.sort(key=lambda at: (max(at + 1 - len(corpus.classes), 0), natural_key(names[at])))
    return Dimension(by.column, [names[at] for at in used], overlaps=True), csr_array(table[:, used])[labels]


def usual_unit(column: Column) -> Unit:
    """Months, unless the dates span too few or too many."""
    days, finest = column.dates
    span = np.ptp(np.nanpercentile(days, [1, 99])) if not np.isnan(days).all() else np.inf
    if finest is Unit.DAY and span <= 45:
        return Unit.DAY if span < 28 else Unit.WEEK
    return Unit.MONTH if span <= 5 * 365 else Unit.YEAR


def _periods(column: Column, used: Ints, unit: Unit) -> tuple[list[str], Ints]:
    if unit in (Unit.DAY, Unit.WEEK) and column.dates[1] is Unit.MONTH:
        raise Problem(
            tr("The column {name} gives only months. Split by month, quarter or year.").format(name=column.name)
        )
    periods = periods_of(column.numbers[used].astype(np.int64), unit)
    listed = np.unique(periods)
    # Time must run evenly along a chart, but a stray date in 1900 must not fill it with gaps.
    runs = np.split(listed, np.flatnonzero(np.diff(listed) > _MOST_GAPS) + 1) if len(listed) else []
    listed = np.concatenate([listed[:0], *(np.arange(run[0], run[-1] + 1) for run in runs)])
    return [period_name(period, unit) for period in listed.tolist()], np.searchsorted(listed, periods)


def _numbers(column: Column, used: Ints, codes: Ints) -> tuple[list[str], Ints]:
    numbers = column.numbers[used]
    distinct, places = np.unique(numbers, return_inverse=True)
    if len(distinct) <= _MOST_NUMBERS:
        return [f"{number:.15g}" for number in distinct], places
    edges = _round_edges(column.numbers[codes], distinct)
    written = [f"{edge:.15g}" for edge in edges]
    between = (f"{low} – <{high}" for low, high in pairwise(written))
    return [f"< {written[0]}", *between, f"≥ {written[-1]}"], np.searchsorted(edges, numbers, "right")


def _round_edges(numbers: Floats, distinct: Floats) -> Floats:
    """Near those that give each range as many documents, with as few digits as keep them apart."""
    shares = np.arange(1, _RANGES) / _RANGES
    exact = np.unique(np.maximum(np.nanquantile(numbers, shares, method="lower"), distinct[1]))
    rounded = (np.unique([float(f"{edge:.{digits}g}") for edge in exact]) for digits in range(2, 15))
    return next((edges for edges in rounded if len(edges) == len(exact) and edges[0] > distinct[0]), exact)


def _categories(column: Column, used: Ints) -> tuple[list[str], Ints]:
    of_cell, names = column.values
    present, places = np.unique(of_cell[used], return_inverse=True)
    order = sorted(range(len(present)), key=lambda at: natural_key(names[present[at]]))
    return [names[present[at]] for at in order], np.argsort(order)[places]

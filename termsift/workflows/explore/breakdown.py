"""The table behind Explore: for each group of documents, how many have each name, and what share that is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.statistics.estimates import Estimates, exact_shares, means, sum_by_group
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.filters import cautions_on, describe_query
from termsift.workflows.corpus.query import EVERYTHING, select_documents
from termsift.workflows.explore.grouping import Dimension, values_by
from termsift.workflows.explore.partial_labels import Coverage, PartialLabels
from termsift.workflows.explore.subjects import SIDES, Members, Name, current_corpus, find_members, find_name
from termsift.workflows.explore.view import MEASURES, Measure, Subject, View

MOST_CELLS = 300_000


class Cell(NamedTuple):
    measure: Measure
    group: int
    name: int


class Spot(NamedTuple):
    """A cell by what it is called, which still holds when the table is made again. It may also be several cells."""

    measure: Measure
    group: tuple[str | None, ...]
    """A value of each dimension. None, or one left off the end, stands for all."""
    name: str
    onwards: int | None = None
    """The dimension whose later periods it takes in too."""

    def places_in(self, dimensions: Sequence[Dimension]) -> dict[int, int]:
        """For each dimension of which it names a value, that value's place."""
        named = enumerate(zip(dimensions, self.group, strict=False))
        return {axis: dimension.place_of(value) for axis, (dimension, value) in named if value is not None}


@dataclass(frozen=True)
class Breakdown:
    """Groups without documents are left out. Arrays of results are groups × names."""

    view: View
    dimensions: Sequence[Dimension]
    places: Ints
    """groups × dimensions: a place among that dimension's values."""
    documents: Ints
    total: int
    """Fewer than the sum of `documents` where the groups overlap."""
    undated: int
    names: Sequence[Name]
    counts: Mapping[Measure, Ints]
    """The documents that each measure counted. Of labels, only those that have a true one."""
    estimates: Mapping[Measure, Estimates]
    wholes: Mapping[Measure, Estimates]
    """Of all the documents together, as one group."""
    is_estimated: Bools
    """For each group, whether some of its documents have no true label."""
    coverage: Coverage | None
    is_exclusive: bool
    """Whether each document has just one name."""
    filter: str
    cautions: Sequence[str]

    @property
    def overall(self) -> Estimates:
        return self.wholes[Measure.SHARE if self.view.measure is Measure.COUNT else self.view.measure]

    @property
    def notes(self) -> list[str]:
        """What the reader should know of how it was counted."""
        if self.coverage and self.view.measure is Measure.SCORE:
            return [tr("Only labelled documents are counted."), *self.cautions]
        of_all = self.view.of is Subject.CATEGORIES and self.view.measure in SIDES
        base = [tr("Shares are of all documents, also those that do not mention the topic.")] * of_all
        return [*(self.coverage.notes if self.coverage else ()), *self.cautions, *base]

    def group_of(self, group: int) -> list[str]:
        return [each.values[place] for each, place in zip(self.dimensions, self.places[group], strict=True)]

    def spot_of(self, cell: Cell) -> Spot:
        return Spot(cell.measure, tuple(self.group_of(cell.group)), self.names[cell.name].key)

    def cell_of(self, spot: Spot) -> Cell | None:
        """None if it is several, or no longer there."""
        is_one = spot.onwards is None and len(spot.group) == len(self.dimensions) and None not in spot.group
        return self.first_cell_of(spot) if is_one else None

    def first_cell_of(self, spot: Spot) -> Cell | None:
        is_in = np.ones(len(self.places), bool)
        for dimension, places, value in zip(self.dimensions, self.places.T, spot.group, strict=False):
            if value is not None:
                is_in &= places == (dimension.values.index(value) if value in dimension.values else -1)
        names = (at for at, each in enumerate(self.names) if each.key == spot.name)
        return next((Cell(spot.measure, int(is_in.argmax()), name) for name in names if is_in.any()), None)

    @property
    def chosen_name(self) -> int | None:
        """The one that the view asks for, or the only one."""
        return find_name(self.names, self.view.name) if self.view.name else 0 if len(self.names) == 1 else None


@dataclass(frozen=True)
class Grouped:
    """The documents behind a table."""

    corpus: Corpus
    members: Sequence[Members]
    dimensions: Sequence[Dimension]
    places: Ints
    groups: Sparse
    """Rows of the corpus × groups. One that the filter leaves out is in none, and one may be in several."""

    @property
    def chosen(self) -> Bools:
        return self.within(np.ones(len(self.places), bool))

    def within(self, wanted: Bools) -> Bools:
        """For each row of the corpus, whether it is in any of these groups."""
        found: Bools = self.groups @ wanted
        return found

    def undated(self) -> int:
        dates = [(axis, each) for axis, each in enumerate(self.dimensions) if each.unit]
        if not dates or "" not in dates[-1][1].values[-1:]:
            return 0
        axis, dimension = dates[-1]
        return int(self.within(self.places[:, axis] == len(dimension.values) - 1).sum())


def group_documents(project: Project, view: View, progress: Progress = SILENT) -> Grouped:
    if len(view.by) > 2:
        raise Problem(tr("A table is split by at most two columns. Use a filter for the others."), choice="by")
    if len(set(view.by)) < len(view.by):
        raise Problem(tr("The two splits are the same. Leave one out."), choice="by")
    if view.measure not in MEASURES[view.of]:
        raise Problem(tr("Only categories have complaints and praise."), choice="measure")
    corpus = current_corpus(project)
    chosen = np.ones(len(corpus.ids), bool)
    if view.query != EVERYTHING:
        chosen = np.isin(corpus.ids, select_documents(project, view.query, progress.part(0, 0.3)))
    splits = [values_by(project, by, corpus.ids[chosen], progress) for by in view.by]
    members = find_members(project, corpus, view, progress.part(0.3, 1))
    shape, numbers = [len(dimension.values) for dimension, _ in splits], np.zeros(chosen.sum(), np.int64)
    among = np.arange(len(numbers))
    if prod(shape) * len(members) > MOST_CELLS:
        message = tr("That table would have over {limit:,} cells. Choose a coarser split, or filter the documents.")
        raise Problem(message.format(limit=MOST_CELLS), choice="by")
    for dimension, values in splits:
        held = values[among]
        among, numbers = (np.repeat(each, np.diff(held.indptr)) for each in (among, numbers))
        numbers = numbers * len(dimension.values) + held.indices
    is_used = np.bincount(numbers) > 0
    pairs = np.flatnonzero(chosen)[among], (np.cumsum(is_used) - 1)[numbers]
    groups = csr_array((np.ones(len(among), bool), pairs), (len(chosen), int(is_used.sum())))
    grid = np.indices(shape).reshape(len(shape), prod(shape)).T
    return Grouped(corpus, members, [dimension for dimension, _ in splits], grid[np.flatnonzero(is_used)], groups)


def break_down(project: Project, view: View, progress: Progress = SILENT) -> Breakdown:
    grouped = group_documents(project, view, progress.part(0, 0.5))
    corpus, groups, chosen = grouped.corpus, grouped.groups, grouped.chosen
    lacks_label = (corpus.truths < 0) & chosen & (view.of is Subject.LABELS)
    partial = PartialLabels.of(project, corpus, view.query, progress.part(0.5, 1)) if lacks_label.any() else None
    counts, estimates = _measure(view, grouped.members, partial, groups)
    _, wholes = _measure(view, grouped.members, partial, csr_array(chosen[:, None]))
    overlap = tr("A document with several labels is counted in the group of each.")
    cautions = cautions_on(project, [*(each.column for each in view.by), *(each.column for each in view.query.where)])
    return Breakdown(
        view,
        grouped.dimensions,
        grouped.places,
        groups.sum(axis=0),
        int(chosen.sum()),
        grouped.undated(),
        [each.name for each in grouped.members],
        counts,
        estimates,
        wholes,
        lacks_label @ groups,
        partial.coverage(chosen) if partial else None,
        view.of is Subject.SENTIMENT or (view.of is Subject.LABELS and not corpus.label_set.multi),
        describe_query(project, view.query),
        cautions + [overlap] * any(each.overlaps for each in grouped.dimensions),
    )


def _measure(
    view: View, members: Sequence[Members], partial: PartialLabels | None, groups: Sparse
) -> tuple[dict[Measure, Ints], dict[Measure, Estimates]]:
    sizes, held = sum_by_group(groups.indices, groups.shape[1]), np.diff(groups.indptr)
    overlaps, first = held.max(initial=0) > 1, np.where(held, np.append(groups.indices, -1)[groups.indptr[:-1]], -1)

    def by_group(rows: Ints, amounts: Floats | None) -> Floats:
        if not overlaps:  # far quicker than taking rows of the table
            return sum_by_group(first[rows], len(sizes), amounts)
        sums: Floats = (np.ones(len(rows)) if amounts is None else amounts) @ groups[rows]
        return sums

    def by_name(amounts: Sequence[tuple[Ints, Floats | None]]) -> Floats:
        return np.stack([by_group(*each) for each in amounts], axis=1)

    counts: dict[Measure, Ints] = {
        measure: by_name([(each.counted_by(measure), None) for each in members]).astype(np.int64)
        for measure in (Measure.SHARE, *(SIDES if view.of is Subject.CATEGORIES else ()))
    }
    estimates = {measure: exact_shares(found, sizes) for measure, found in counts.items()}
    if partial:
        estimates[Measure.SHARE] = partial.shares(groups.nonzero()[0], groups.indices, len(sizes))
    shares = estimates[Measure.SHARE]
    scaled = {name: getattr(shares, name) * sizes[:, None] for name in ("values", "low", "high")}
    estimates[Measure.COUNT] = replace(shares, **scaled)
    counts[Measure.COUNT] = counts[Measure.SCORE] = counts[Measure.SHARE]
    if scored := [(each.rows, each.scores) for each in members if each.scores is not None]:
        squares = by_name([(rows, scores**2) for rows, scores in scored])
        estimates[Measure.SCORE] = means(by_name(scored), squares, counts[Measure.SCORE].astype(float))
    return counts, estimates

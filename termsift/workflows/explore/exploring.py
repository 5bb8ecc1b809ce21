"""All that Explore shows of one view, and the view to open on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.columns import ColumnType, column_types, load_column
from termsift.workflows.corpus.filters import column_or_labels
from termsift.workflows.corpus.overview import overview
from termsift.workflows.explore.breakdown import Breakdown, Cell, Spot, break_down
from termsift.workflows.explore.charts import Figure, chart_of
from termsift.workflows.explore.findings import Differences, find_differences, usual_name
from termsift.workflows.explore.grouping import usual_unit
from termsift.workflows.explore.saved import last_view, saved_views
from termsift.workflows.explore.sentences import Sentence, tell
from termsift.workflows.explore.subjects import NothingToCount
from termsift.workflows.explore.view import MEASURES, By, Subject, View
from termsift.workflows.lexicon_state import lexicon_state

_MOST_USUAL_GROUPS = 30


@dataclass(frozen=True)
class Explored:
    table: Breakdown
    differences: Differences
    sentences: Sequence[Sentence]
    figure: Figure

    @property
    def first_spot(self) -> Spot | None:
        """The one to explain before the analyst has chosen any."""
        drawn = list(self.figure.cells.values())
        if self.sentences and self.sentences[0].spot:
            return self.sentences[0].spot
        table, name = self.table, usual_name(self.table) if drawn else 0

        def interest(cell: Cell) -> tuple[bool, bool, int]:
            count = int(table.counts[cell.measure][cell[1:]])
            return count > 0 and cell.name == name, cell.measure is table.view.measure, count

        return table.spot_of(max(drawn, key=interest)) if drawn else None


def explore(project: Project, view: View, progress: Progress = SILENT) -> Explored:
    table = break_down(project, view, progress)
    differences = find_differences(table)
    return Explored(table, differences, tell(table, differences), chart_of(table, differences))


@dataclass(frozen=True)
class Offer:
    """What the analyst can choose from."""

    columns: Mapping[str, ColumnType]
    saved: Mapping[str, View]


def what_is_offered(project: Project) -> Offer:
    sets = overview(project).sets_as_columns
    return Offer(column_types(project) | dict.fromkeys(sets, ColumnType.CATEGORY), saved_views(project))


def explore_on_screen(project: Project, view: View | None, progress: Progress = SILENT) -> Explored | Subject:
    """Dates get the unit that suits them. Gives back the subject if there is none of it to count.

    Without a view it opens the last one, or if that no longer works, the usual one.
    """
    if view is None:
        with suppress(Problem):
            if last := last_view(project):
                return explore(project, last, progress)
        view = usual_view(project)
    try:
        return explore(project, replace(view, by=tuple(_with_unit(project, by, progress) for by in view.by)), progress)
    except NothingToCount:
        return view.of


def usual_view(project: Project) -> View:
    """Sentiment over time if there are dates. Otherwise the most telling thing that can be counted in full."""
    types, counts = column_types(project), overview(project)
    for name in (name for name, kind in types.items() if kind is ColumnType.DATE):
        if not load_column(project, name).question:
            return View(Subject.SENTIMENT, (By(name),))
    of = Subject.CATEGORIES if lexicon_state(project).lexicon.categories else Subject.SENTIMENT
    if len(counts.classes) > 1 and not (counts.unlabelled or counts.predicted):
        of = Subject.LABELS
    columns = (load_column(project, name) for name, kind in types.items() if kind is ColumnType.CATEGORY)
    few = (By(each.name) for each in columns if 2 <= np.count_nonzero(each.cells) <= _MOST_USUAL_GROUPS)
    return View(of, tuple(filter(None, [next(few, None)])), next(iter(MEASURES[of])))


def _with_unit(project: Project, by: By, progress: Progress) -> By:
    column = column_or_labels(project, by.column, progress)
    return By(by.column, (by.unit or usual_unit(column)) if column.type is ColumnType.DATE else None)

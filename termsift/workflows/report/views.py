"""The report's first part, which is the saved views counted afresh, and a checksum of the data behind it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.project.documents import read_documents
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.label_sets import list_label_sets
from termsift.workflows.corpus.texts import stream
from termsift.workflows.explore.exploring import Explored, explore, usual_view
from termsift.workflows.explore.reasons import Reasons, find_reasons
from termsift.workflows.explore.saved import saved_views
from termsift.workflows.explore.sentences import interval_of, marked_value_of, title_of
from termsift.workflows.explore.view import View

_QUOTES = 3


@dataclass(frozen=True)
class ReportedView:
    name: str
    explored: Explored | None = None
    reasons: Reasons | None = None
    problem: str = ""
    """Why it can no longer be counted, as when its column has gone."""

    def rows(self) -> Iterator[Sequence[str]]:
        """For each cell of the chart: its title, its count, its group's size, its value and its interval."""
        assert self.explored
        table, differences = self.explored.table, self.explored.differences
        for cell in sorted(self.explored.figure.cells.values(), key=lambda cell: cell[1:]):
            counts = (f"{each:,}" for each in (table.counts[cell.measure][cell[1:]], table.documents[cell.group]))
            title = title_of(table.dimensions, table.names[cell.name], table.spot_of(cell))
            yield title, *counts, marked_value_of(table, differences, cell), interval_of(table, cell)


def reported_views(project: Project, shown: View | None, at_least_one: bool, progress: Progress) -> list[ReportedView]:
    """The one `shown`, then those saved in any label set. With `at_least_one`, the usual one stands in for none."""
    sets = (project.on(each.id) for each in list_label_sets(project))
    views = [(of_set, name, view) for of_set in sets for name, view in saved_views(of_set).items()]
    if shown and shown not in saved_views(project).values():
        views.insert(0, (project, "", shown))
    if at_least_one and not views:
        views = [(project, "", usual_view(project))]
    return [_reported(*each, progress.quiet()) for each in progress.over(views)]


def _reported(project: Project, name: str, view: View, progress: Progress) -> ReportedView:
    try:
        explored = explore(project, view, progress)
        spot = explored.first_spot
        reasons = find_reasons(project, view, spot, _QUOTES, progress) if spot else None
    except Problem as problem:
        return ReportedView(name, problem=problem.message)
    return ReportedView(name or explored.figure.chart.title, explored, reasons)


def checksum(project: Project, progress: Progress) -> str:
    """Equal for projects with the same texts, cells, labels and test set, in the same order."""
    digest, ids = sha256(), find_documents(project, Filter())
    for place, label_set in enumerate(progress.over(list_label_sets(project))):
        for each in stream(project.on(label_set.id), ids, read_documents, progress.quiet()):
            content = () if place else (each.text, sorted(each.columns.items()), each.is_test)
            digest.update(json.dumps([*content, each.label, each.has_true_label]).encode())
    return digest.hexdigest()[:16]

"""What a filter can choose from, and a filter in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.dates import Unit, period_name
from termsift.language import captioned, listed, tr
from termsift.progress import SILENT, Progress
from termsift.storage.label_names import none_of_these
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import Class, read_classes
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.columns import Column, ColumnType, load_column
from termsift.workflows.corpus.conditions import Condition
from termsift.workflows.corpus.label_sets import list_label_sets, on_set_of_column
from termsift.workflows.corpus.overview import overview
from termsift.workflows.corpus.query import Query

_MOST_VALUES = 5000
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠"}


@dataclass(frozen=True)
class ColumnSummary:
    type: ColumnType
    values: Sequence[tuple[str, int]] = ()
    """The commonest, each with its number of documents. The empty one stands for empty cells."""
    span: tuple[str, str] = ("", "")
    """The least and the greatest number or date."""
    caution: str = ""


def kinds_of_document(classes: Sequence[Class]) -> dict[Filter, str]:
    return {
        Filter(): tr("All documents"),
        Filter(labelled=False): tr("Unlabelled"),
        Filter(labelled=True): tr("Labelled"),
        Filter(is_test=False): tr("Training set"),
        Filter(is_test=True): tr("Test set"),
        Filter(flagged=True): tr("Flagged"),
        Filter(duplicated=True): tr("Duplicates"),
        Filter(origin=LabelOrigin.PREDICTED): tr("Accepted guesses"),
        **{Filter(class_id=each.id): tr("Label: {name}").format(name=each.name) for each in classes},
    }


def describe_query(project: Project, query: Query) -> str:
    """Empty for all documents."""
    parts = [describe_conditions(each) for each in by_column(query.where).values()]
    if query.search.strip():
        parts.append(tr("search: {words}").format(words=query.search.strip()))
    if query.among != Filter():
        with project.read() as connection:
            parts.append(kinds_of_document(read_classes(connection)).get(query.among, tr("a deleted class")))
    return tr("; ").join(parts)


def by_column(conditions: Sequence[Condition]) -> dict[str, tuple[Condition, ...]]:
    return {each.column: tuple(one for one in conditions if one.column == each.column) for each in conditions}


def describe_conditions(conditions: Sequence[Condition], most: int = 20) -> str:
    """Those on one column."""
    name, limits = conditions[0].column, {each.sign: each.values[0] for each in conditions}
    if len(conditions) == 2 and limits.keys() == {">=", "<="}:
        return captioned(name, tr("{low} to {high}").format(low=limits[">="], high=limits["<="]))
    values = ([value or tr("(empty)") for value in listed_values(each)] for each in conditions)
    tests = (
        f"{_SIGNS.get(each.sign, each.sign)} {listed(some, most)}"
        for each, some in zip(conditions, values, strict=True)
    )
    return f"{name} {', '.join(tests)}"


def listed_values(condition: Condition) -> Sequence[str]:
    """Without the whole of a typed list, which is kept only in case its commas belong to one value."""
    whole, *parts = condition.values
    return parts if parts and parts == [each for each in whole.split(",") if each.strip()] else condition.values


def column_or_labels(project: Project, name: str, progress: Progress = SILENT) -> Column:
    """A label set counts as a column, in which a document with several labels has them as one value."""
    if (of_set := on_set_of_column(project, name)) is None:
        return load_column(project, name, progress)

    def read() -> Column:
        corpus = load_corpus(of_set)
        names = ["", *map(corpus.label_text, range(len(corpus.combinations)))]
        return Column(name, ColumnType.CATEGORY, corpus.ids, corpus.labels + 1, names)

    revisions = of_set.revisions()
    return cached(f"labels as {name}", (revisions[Topic.DOCUMENTS], revisions[Topic.LABELS]), read)


def with_several_labels(project: Project, name: str) -> Project | None:
    """The project on the label set of this name, if a document may have several labels in it."""
    of_set = on_set_of_column(project, name)
    return of_set if of_set and overview(of_set).label_set.multi else None


def cautions_on(project: Project, names: Iterable[str]) -> list[str]:
    """What to tell of these columns when they are filtered or split by."""
    columns = (column_or_labels(project, name) for name in names)
    return list(dict.fromkeys(each.caution for each in columns if not each.question and each.caution))


def goes_by_labels(project: Project, query: Query) -> bool:
    """Whether labelling a document, in the project's own label set, can change whether the query chooses it."""
    own = project.label_set or list_label_sets(project)[0].id
    sets = (on_set_of_column(project, each.column) for each in query.where)
    return bool(query.among.flagged) or any(each and each.label_set in (own, project.label_set) for each in sets)


def summarise_column(project: Project, name: str, progress: Progress = SILENT) -> ColumnSummary:
    if of_set := on_set_of_column(project, name):
        counts = overview(of_set)
        others = (none_of_these(), counts.none_of_these), ("", counts.unlabelled)
        return ColumnSummary(
            ColumnType.CATEGORY, [*counts.labels.items(), *((value, size) for value, size in others if size)]
        )
    column = load_column(project, name, progress)
    summary = ColumnSummary(column.type)
    if column.type not in (ColumnType.DATE, ColumnType.NUMBER):
        of_cell, names = column.values
        sizes = np.bincount(of_cell[column.codes])
        order = np.argsort(-sizes, kind="stable")[:_MOST_VALUES].tolist()
        return replace(summary, values=[(names[at], int(sizes[at])) for at in order if sizes[at]])
    if np.isnan(column.numbers).all():
        return summary
    ends = np.nanmin(column.numbers), np.nanmax(column.numbers)
    low, high = (period_name(int(end), Unit.DAY) if column.type is ColumnType.DATE else f"{end:.15g}" for end in ends)
    return replace(summary, span=(low, high), caution=column.caution)

"""What a project holds, in counts."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from termsift.storage.project.classes import Class, Tally, read_classes, read_tallies
from termsift.storage.project.document_rows import has_fields
from termsift.storage.project.documents import LabelOrigin, column_names, count_documents
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import LabelSet, chosen_set, read_label_sets

if TYPE_CHECKING:  # an import, which ends with an overview, has no other need of numpy
    from termsift.engine.arrays import Ints


@dataclass(frozen=True)
class Overview:
    """Labels and classes are those of the chosen set."""

    documents: int = 0
    unlabelled: int = 0
    test: int = 0
    predicted: int = 0
    classes: tuple[Class, ...] = ()
    class_sizes: tuple[int, ...] = ()
    trainable_classes: int = 0
    """Different true labels outside the test set. Ranking and training need two."""
    columns: tuple[str, ...] = ()
    none_of_these: int = 0
    label_set: LabelSet = field(default_factory=LabelSet)
    label_sets: tuple[LabelSet, ...] = ()

    @property
    def set_name(self) -> str:
        """Empty where there is only one label set, which needs no mention."""
        return self.label_set.name if len(self.label_sets) > 1 else ""

    @property
    def sets_as_columns(self) -> list[str]:
        """The label sets to filter or split by: all but the chosen one, while that has no class."""
        return [each.name for each in self.label_sets if self.classes or each != self.label_set]

    @property
    def labels(self) -> dict[str, int]:
        return {each.name: size for each, size in zip(self.classes, self.class_sizes, strict=True)}


def is_in_fields(project: Project) -> bool:
    """Whether any document has fields, such as a title."""
    with project.read() as connection:
        return has_fields(connection)


def overview(project: Project, only: "Ints | None" = None) -> Overview:
    """Of all documents, or of those with the ids in `only`."""
    with project.read() as connection:
        classes, tallies, columns = read_classes(connection), read_tallies(connection), column_names(connection)
        (documents, test), chosen, sets = (
            count_documents(connection),
            chosen_set(connection),
            read_label_sets(connection),
        )
    if only is not None:
        classes, tallies, documents, test = _tally(project, only)
    sizes: Counter[int] = Counter()
    for tally in tallies:
        sizes.update(dict.fromkeys(tally.class_ids, tally.documents))
    return Overview(
        documents=documents,
        unlabelled=documents - sum(tally.documents for tally in tallies),
        test=test,
        predicted=sum(tally.documents for tally in tallies if tally.origin == LabelOrigin.PREDICTED),
        classes=tuple(classes),
        class_sizes=tuple(sizes[each.id] for each in classes),
        trainable_classes=len({tally.class_ids for tally in tallies if tally.trains}),
        columns=tuple(columns),
        none_of_these=sum(tally.documents for tally in tallies if not tally.class_ids),
        label_set=chosen,
        label_sets=tuple(sets),
    )


def overview_of_sets(project: Project, only: "Ints | None" = None) -> list[Overview]:
    """One for each label set, the chosen one first."""
    chosen = overview(project, only)
    return [chosen, *(overview(project.on(each.id), only) for each in chosen.label_sets if each != chosen.label_set)]


def _tally(project: Project, ids: "Ints") -> tuple[list[Class], list[Tally], int, int]:
    """Also how many of the documents exist, and how many are in the test set."""
    import numpy as np

    from termsift.storage.project.snapshot import read_snapshot

    corpus = read_snapshot(project)
    chosen = np.isin(corpus.ids, ids)
    class_ids = [tuple(corpus.classes[place].id for place in places) for places in corpus.combinations]
    kinds = (
        (corpus.is_predicted, LabelOrigin.PREDICTED, False),
        (~corpus.is_predicted & corpus.is_test, "", False),
        (~corpus.is_predicted & ~corpus.is_test, "", True),
    )
    tallies = [
        Tally(class_ids[label], origin, count, trains)
        for is_of_kind, origin, trains in kinds
        for label, count in enumerate(np.bincount(corpus.labels[chosen & is_of_kind & (corpus.labels >= 0)]).tolist())
        if count
    ]
    return list(corpus.classes), tallies, int(chosen.sum()), int(corpus.is_test[chosen].sum())

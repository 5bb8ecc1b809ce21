"""What a project holds, in counts."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.storage.project.classes import Class, Tally, read_classes, read_tallies
from termsift.storage.project.documents import LabelOrigin, column_names
from termsift.storage.project.file import Project
from termsift.storage.project.snapshot import read_snapshot


@dataclass(frozen=True)
class Overview:
    documents: int = 0
    unlabelled: int = 0
    test: int = 0
    predicted: int = 0
    classes: tuple[Class, ...] = ()
    class_sizes: tuple[int, ...] = ()
    trainable_classes: int = 0
    """Classes with a true label outside the test set. Ranking and training need two."""
    columns: tuple[str, ...] = ()

    @property
    def labels(self) -> dict[str, int]:
        return {each.name: size for each, size in zip(self.classes, self.class_sizes, strict=True)}


def overview(project: Project, only: Ints | None = None) -> Overview:
    """Of all documents, or of those with the ids in `only`."""
    with project.read() as connection:
        classes, tallies, columns = read_classes(connection), read_tallies(connection), column_names(connection)
    if only is not None:
        classes, tallies = _tally(project, only)
    sizes = dict.fromkeys([None, *(each.id for each in classes)], 0)
    for tally in tallies:
        sizes[tally.class_id] += tally.documents
    return Overview(
        documents=sum(sizes.values()),
        unlabelled=sizes[None],
        test=sum(tally.documents for tally in tallies if tally.is_test),
        predicted=sum(tally.documents for tally in tallies if tally.origin == LabelOrigin.PREDICTED),
        classes=tuple(classes),
        class_sizes=tuple(sizes[each.id] for each in classes),
        trainable_classes=len(
            {
                each.class_id
                for each in tallies
                if each.class_id and not each.is_test and each.origin != LabelOrigin.PREDICTED
            }
        ),
        columns=tuple(columns),
    )


def _tally(project: Project, ids: Ints) -> tuple[list[Class], list[Tally]]:
    corpus = read_snapshot(project)
    chosen, class_ids = np.isin(corpus.ids, ids), [*(each.id for each in corpus.classes), None]
    columns = (each[chosen].tolist() for each in (corpus.labels, corpus.is_test, corpus.is_predicted))
    return list(corpus.classes), [
        Tally(class_ids[label], is_test, LabelOrigin.PREDICTED if is_predicted else None, count)
        for (label, is_test, is_predicted), count in Counter(zip(*columns, strict=True)).items()
    ]

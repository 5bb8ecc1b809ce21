"""One list of terms for all classes. With several labels a document, each has its own ranking, and they take turns."""

from collections.abc import Iterator, Sequence

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.matrices import document_frequencies
from termsift.engine.selection.method import Ranking
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import Progress


class ClassCounts:
    """The terms of some documents, counted in each class that can be told from the rest. Classes keep their order."""

    training: TrainingFold
    classes: Ints
    """The dataset's number for each class here."""
    sizes: Ints
    present: Floats | Ints
    """terms × classes: documents with the term."""
    leans_to: Ints
    """For each term, the class with the largest share of it or, with several labels, that most correlated with it."""

    def __init__(self, dataset: Dataset, rows: Ints) -> None:
        self._dataset = dataset
        if dataset.membership is None:
            self.training = training = TrainingFold(dataset, rows)
            order = np.argsort(training.classes)
            self.classes, self.sizes = training.classes[order], training.class_sizes[order]
            self.present, self.leans_to = training.present[:, order], np.argsort(order)[training.leans_to]
            return
        self.training = training = TrainingFold(dataset.against_rest(0), rows)
        has = dataset.membership[dataset.labels[rows]]
        self.classes = np.flatnonzero(has.any(axis=0) & ~has.all(axis=0))
        if not len(self.classes):
            raise Problem(tr("Every training document is labelled alike. Label or import documents of a second class."))
        by_class = (document_frequencies(dataset.counts.matrix, rows[has[:, each]]) for each in self.classes)
        self.present = np.column_stack([each[training.columns] for each in by_class])
        self.sizes = has[:, self.classes].sum(axis=0)
        shares = self.sizes / len(rows)
        self.leans_to = ((self.present - np.outer(training.df, shares)) / np.sqrt(shares * (1 - shares))).argmax(axis=1)

    def against_rest(self, place: int) -> TrainingFold:
        training = self.training
        return TrainingFold(
            self._dataset.against_rest(self.classes[place]), training.rows, (training.columns, training.df)
        )

    def to_rank(self, progress: Progress) -> Iterator[tuple[TrainingFold, Progress]]:
        """All classes at once, or each of several labels, for `in_turns` to join."""
        if self._dataset.membership is None:
            yield self.training, progress
        else:
            yield from ((self.against_rest(at), progress.quiet()) for at in progress.over(range(len(self.classes))))


def in_turns(rankings: Sequence[Ranking], owners: Ints) -> Ranking:
    """The best term of each label, then the second best of each, and so on. A term is only its owner's to give."""
    if len(rankings) == 1:
        return rankings[0]
    turns, scores = np.zeros(len(owners)), np.zeros(len(owners))
    for label, ranking in enumerate(rankings):
        own = ranking.order[owners[ranking.order] == label]
        turns[own], scores[own] = np.arange(len(own)), ranking.scores[own]
    return Ranking(np.lexsort((-scores, turns)), scores)

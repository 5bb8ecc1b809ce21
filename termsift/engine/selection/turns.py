"""One list of terms for several labels, each of which has a ranking of its own."""

from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.matrices import document_frequencies
from termsift.engine.selection.method import Ranking
from termsift.language import tr
from termsift.problems import Problem


def count_by_label(dataset: Dataset, vocabulary: TrainingFold) -> tuple[Ints, Ints, Ints, Ints]:
    """The classes that some of the fold's documents have and some lack; their sizes; terms × classes, the documents
    with both; and for each term, the place of the class with which it is most correlated."""
    assert dataset.membership is not None
    rows, has = vocabulary.rows, dataset.membership[dataset.labels[vocabulary.rows]]
    classes = np.flatnonzero(has.any(axis=0) & ~has.all(axis=0))
    if not len(classes):
        raise Problem(tr("Every training document is labelled alike. Label or import documents of a second class."))
    sizes, counts = has[:, classes].sum(axis=0), dataset.counts.matrix
    present = np.column_stack(
        [document_frequencies(counts, rows[has[:, each]])[vocabulary.columns] for each in classes]
    )
    shares = sizes / len(rows)
    correlations = (present - np.outer(vocabulary.df, shares)) / np.sqrt(shares * (1 - shares))
    return classes, sizes, present, correlations.argmax(axis=1)


def in_turns(rankings: Sequence[Ranking], owners: Ints) -> Ranking:
    """The best term of each label, then the second best of each, and so on. A term is only its owner's to give."""
    turns, scores = np.zeros(len(owners)), np.zeros(len(owners))
    for label, ranking in enumerate(rankings):
        own = ranking.order[owners[ranking.order] == label]
        turns[own], scores[own] = np.arange(len(own)), ranking.scores[own]
    return Ranking(np.lexsort((-scores, turns)), scores)

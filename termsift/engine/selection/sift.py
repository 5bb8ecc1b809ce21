"""Sift: drop the terms that a linear SVM can best do without, and fit it again on the rest.

Terms that say the same thing share their weight, so some of them go; the survivors then take that weight over and
stay. That is what a score for each term alone cannot do.
"""

import numpy as np

from termsift.engine.arrays import Floats, Sparse
from termsift.engine.classifiers.table import svm
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import class_totals, take, with_values
from termsift.engine.parameters import Values
from termsift.engine.selection.method import Ranking
from termsift.engine.selection.ranking import best_first
from termsift.engine.selection.ratios import RATIO_POWER, log_ratios
from termsift.progress import Progress

_COST = 0.1
"""A smoother fit than one would predict with, so that a term earns its place from many documents."""
_TOLERANCE = 0.1
"""Only the order of the weights matters, and that settles long before the weights do."""
_CAREFUL_BELOW = 6000


def sift(training: TrainingFold, values: Values, boost: Floats, size: int, progress: Progress) -> Ranking:
    """Orders all terms, whatever `size` is."""
    if (key := ("sift", boost.tobytes())) not in training.scored:
        training.scored[key] = _scores(training, boost, progress)
    return Ranking(best_first(training.scored[key]), training.scored[key])


def _scores(training: TrainingFold, boost: Floats, progress: Progress) -> Floats:
    """A term's worth in its last round plus the bars that it cleared before, scaled so that the best has 1."""
    # As nb_ratio without IDF: rarity helps a classifier that has all terms, but a short list needs common ones.
    counts, factors = training.dataset.counts.matrix, log_ratios(training, progress) ** RATIO_POWER
    features = take(with_values(counts, np.log2(1 + counts.data)), training.rows, training.columns, factors, True)
    order, scores, bar = np.arange(len(boost)), np.zeros(len(boost)), 0.0
    pinned = np.isin(order, training.pinned)
    rounds = _rounds(len(order) - int(pinned.sum()))
    for survivors in progress.over(rounds):
        terms = order[: features.shape[1]]
        worth = _worth(features, training, progress) * boost[terms]
        # Pinned terms stay to the end, so that the others are chosen to go with them.
        best = best_first(np.where(pinned[terms], np.inf, worth))
        scores[terms] = bar + worth
        terms[:] = terms[best]
        kept = survivors + int(pinned.sum())
        if survivors:
            bar = scores[terms[kept]]
            features = take(features, None, best[:kept], normalise=True)
    return scores / (scores.max() or 1)


def _rounds(terms: int) -> list[int]:
    """How many terms survive each round: half at first, and more once every term counts."""
    survivors = []
    while terms > 4:
        terms = terms // 2 if terms > _CAREFUL_BELOW else terms * 7 // 10
        survivors.append(terms)
    return [*survivors, 0]


def _worth(features: Sparse, training: TrainingFold, progress: Progress) -> Floats:
    """How far each term moves the scores of the documents: its largest weight times the length of its column."""
    fitted = svm(features, training.labels, len(training.classes), _COST, progress, _TOLERANCE)
    squares = class_totals(with_values(features, features.data**2), None, np.zeros_like(training.labels), 1)[:, 0]
    worth: Floats = np.abs(fitted.weights).max(axis=1) * np.sqrt(squares)
    return worth

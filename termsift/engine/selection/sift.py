"""Sift: drop the terms that a linear SVM can best do without, and fit it again."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.evaluation.classifiers import svm
from termsift.engine.matrices import take
from termsift.engine.parameters import Values
from termsift.engine.selection.method import Ranking
from termsift.engine.training import Training
from termsift.engine.weighting.nb_ratio import learn_nb_ratio
from termsift.progress import Progress


def sift(training: Training, values: Values, boost: Floats, size: int, progress: Progress) -> Ranking:
    order = np.arange(len(boost))
    features = learn_nb_ratio(training, values, progress).apply(training.study.counts, training.rows, training.columns)
    while (kept := features.shape[1]) > 10:
        weights = svm(features, training.labels, len(training.classes), 0.5, progress).weights
        norms = np.sqrt(np.bincount(features.indices, features.data**2, kept))
        best = np.argsort(-np.abs(weights).max(axis=1) * norms * boost[order[:kept]], kind="stable")
        order[:kept] = order[best]
        features = take(features, None, best[: kept // 2], normalise=True)
    return Ranking(order, 1 / (1 + np.argsort(order)))

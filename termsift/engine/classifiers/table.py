"""Every classifier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.neighbours import Neighbours
from termsift.engine.classifiers.prefixes import Prefixes
from termsift.engine.classifiers.solvers import (
    TOLERANCE,
    fit_multinomial,
    fit_one_against_rest,
    fit_two_classes,
    fit_two_classes_at_sizes,
)
from termsift.engine.matrices import class_totals
from termsift.engine.parameters import Parameter, Values, resolve
from termsift.language import tr_later
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class Linear:
    weights: Floats
    """terms × classes"""
    intercepts: Floats

    @classmethod
    def of(cls, stacked: Floats) -> "Linear":
        """From weights whose last row is the intercepts. One column stands for two classes, the second of them."""
        if stacked.ndim == 1:
            stacked = np.stack([-stacked, stacked], axis=1) / np.float32(2)
        return cls(stacked[:-1], stacked[-1])

    def scores(self, features: Sparse, progress: Progress = SILENT) -> Floats:
        """documents × classes; the highest wins."""
        # scipy takes half as long over two vectors as over a matrix of two columns.
        is_pair = len(self.intercepts) == 2
        products = np.column_stack([features @ each for each in self.weights.T]) if is_pair else features @ self.weights
        scores: Floats = products + self.intercepts
        return scores

    @staticmethod
    def scores_at_sizes(fits: Sequence["Linear"], features: Sparse, prefixes: Prefixes) -> list[Floats]:
        """What `scores` gives for each fit, at its own size."""
        classes = range(len(fits[0].intercepts))
        products = [prefixes.products(features, [fit.weights[:, label] for fit in fits]) for label in classes]
        scores = np.array([each.T for each in products]).transpose(1, 2, 0)
        return [each + fit.intercepts for each, fit in zip(scores, fits, strict=True)]

    def contributions(self, features: Sparse, towards: Ints, against: Ints) -> Floats:
        """What each entry of `features` adds to the lead of one class over another. Class -1 is the average class."""
        terms, lengths = features.indices, np.diff(features.indptr)

        def weights_for(labels: Ints) -> Floats:
            of_entry = np.repeat(labels, lengths)
            weights: Floats = self.weights[terms, of_entry]
            if (is_average := of_entry < 0).any():
                weights[is_average] = self.weights.mean(axis=1)[terms[is_average]]
            return weights

        contributions: Floats = features.data * (weights_for(towards) - weights_for(against))
        return contributions


Fitted: TypeAlias = Linear | Neighbours


@dataclass(frozen=True)
class Classifier:
    name: str
    title: str
    help: str
    learn: Callable[[Sparse, Ints, int, Values, Progress], Fitted]
    parameters: tuple[Parameter, ...] = ()
    learn_at_sizes: Callable[[Sparse, Ints, Prefixes, Values, Progress], list[Linear]] | None = None

    def fit(self, features: Sparse, labels: Ints, given: Values, progress: Progress = SILENT) -> Fitted:
        """`labels` run from 0, with no class missing."""
        return self.learn(features, labels, int(labels.max()) + 1, self._values(given), progress)

    def fit_at_sizes(
        self, features: Sparse, labels: Ints, prefixes: Prefixes, given: Values, progress: Progress
    ) -> list[Linear]:
        """For two classes: what `fit` gives at each size, in a third of the time."""
        assert self.learn_at_sizes
        return self.learn_at_sizes(features, labels, prefixes, self._values(given), progress)

    def _values(self, given: Values) -> Values:
        return {"tolerance": given.get("tolerance", TOLERANCE), **resolve(self.name, self.parameters, given)}


def svm(
    features: Sparse, labels: Ints, classes: int, c: float, progress: Progress = SILENT, tolerance: float = TOLERANCE
) -> Linear:
    """Squared hinge loss, one class against the rest."""
    if classes == 2:
        return Linear.of(fit_two_classes(features, labels, c, False, tolerance, progress))
    return Linear.of(fit_one_against_rest(features, labels, classes, c, tolerance, progress))


def maxent(
    features: Sparse, labels: Ints, classes: int, c: float, progress: Progress = SILENT, tolerance: float = TOLERANCE
) -> Linear:
    """Logistic regression, multinomial for more than two classes."""
    if classes == 2:
        return Linear.of(fit_two_classes(features, labels, c, True, tolerance, progress))
    return Linear.of(fit_multinomial(features, labels, classes, c, tolerance, progress))


def _solved_at_sizes(
    logistic: bool, features: Sparse, labels: Ints, prefixes: Prefixes, values: Values, progress: Progress
) -> list[Linear]:
    loss = values["c"], logistic, values["tolerance"]
    return list(map(Linear.of, fit_two_classes_at_sizes(features, labels, prefixes, *loss, progress)))


def naive_bayes(totals: Floats, labels: Ints) -> Linear:
    """Multinomial, with add-one smoothing, from the (terms × classes) sums of the features."""
    smoothed, priors = totals.astype(float) + 1, np.bincount(labels) / len(labels)
    return Linear.of(np.log(np.vstack([smoothed / smoothed.sum(axis=0), priors])).astype(np.float32))


COST = Parameter(
    "c", "C", tr_later("How closely the classifier fits the training documents. Lower is smoother."), 1.0, 0.001, 1000
)
K = Parameter("k", tr_later("Neighbours"), tr_later("How many of the most similar documents vote."), 15, 1, 1000)

_ROWS = [
    Classifier(
        "svm",
        "SVM",
        tr_later("A linear support vector machine: usually the most accurate on text."),
        lambda x, y, classes, values, progress: svm(x, y, classes, values["c"], progress, values["tolerance"]),
        (COST,),
        partial(_solved_at_sizes, False),
    ),
    Classifier(
        "nb",
        tr_later("Naive Bayes"),
        tr_later("Multinomial naive Bayes: quick, and good with few labels."),
        lambda x, y, classes, values, progress: naive_bayes(class_totals(x, None, y, classes), y),
        learn_at_sizes=lambda x, y, prefixes, *_: [naive_bayes(each, y) for each in prefixes.class_totals(x, y)],
    ),
    Classifier(
        "maxent",
        tr_later("MaxEnt"),
        tr_later("Maximum entropy, also called logistic regression."),
        lambda x, y, classes, values, progress: maxent(x, y, classes, values["c"], progress, values["tolerance"]),
        (COST,),
        partial(_solved_at_sizes, True),
    ),
    Classifier(
        "knn",
        "kNN",
        tr_later("The most similar training documents vote. Slow on large corpora."),
        lambda x, y, classes, values, progress: Neighbours.fit(x, y, classes, values["k"]),
        (K,),
    ),
]

CLASSIFIERS = {classifier.name: classifier for classifier in _ROWS}

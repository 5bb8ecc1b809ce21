"""Every weighting."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from termsift.engine.parameters import Parameter, Values, resolve
from termsift.engine.training import Training
from termsift.engine.weighting.nb_ratio import learn_nb_ratio
from termsift.engine.weighting.weights import Weights
from termsift.language import tr_later
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class Weighting:
    name: str
    title: str
    help: str
    learn: Callable[[Training, Values, Progress], Weights]
    """Gives a factor for every term of the training documents."""
    parameters: tuple[Parameter, ...] = ()

    def fit(self, training: Training, given: Values, progress: Progress = SILENT) -> Weights:
        return self.learn(training, {**given, **resolve(self.name, self.parameters, given)}, progress)


_ROWS = [
    Weighting(
        "nb_ratio",
        tr_later("Naive Bayes ratio"),
        tr_later("Presence, scaled by how unevenly the term is spread over the classes."),
        learn_nb_ratio,
    ),
    Weighting(
        "tfidf",
        "TF-IDF",
        tr_later("The count, scaled down for terms that are in many documents."),
        lambda training, values, progress: Weights("count", training.idf),
    ),
    Weighting(
        "binary",
        tr_later("Binary"),
        tr_later("1 if the document has the term, else 0."),
        lambda training, values, progress: Weights("presence", np.ones(len(training.df)), normalise=False),
    ),
    Weighting(
        "tf",
        tr_later("Count"),
        tr_later("The number of times that the term occurs."),
        lambda training, values, progress: Weights("count", np.ones(len(training.df)), normalise=False),
    ),
]

WEIGHTINGS = {weighting.name: weighting for weighting in _ROWS}

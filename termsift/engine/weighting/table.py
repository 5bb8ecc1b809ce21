"""Every weighting."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values, resolve
from termsift.engine.selection.forest import SIGMA, TREES
from termsift.engine.selection.frequency import FIELD_WEIGHTS
from termsift.engine.weighting import nb_ratio, supervised
from termsift.engine.weighting.weights import Weights
from termsift.language import tr_later
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class Weighting:
    name: str
    title: str
    help: str
    learn: Callable[[TrainingFold, Values, Progress], Weights]
    """Gives a factor for every term of the training documents."""
    parameters: tuple[Parameter, ...] = ()

    def fit(self, training: TrainingFold, given: Values, progress: Progress = SILENT) -> Weights:
        return self.learn(training, {**given, **resolve(self.name, self.parameters, given)}, progress)


_ROWS = [
    Weighting(
        "nb_ratio",
        tr_later("Naive Bayes ratio"),
        tr_later("A damped count, scaled by how unevenly the term is spread over the classes."),
        nb_ratio.learn_nb_ratio,
        nb_ratio.PARAMETERS,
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
    Weighting("tf_chi", "TF-CHI", tr_later("The count, times the term's χ²."), supervised.tf_chi),
    Weighting("tf_ig", "TF-IG", tr_later("The count, times the term's information gain."), supervised.tf_ig),
    Weighting(
        "itd_its",
        "ITD-ITS",
        tr_later("The count against the document's highest, times a score of your choice."),
        supervised.itd_its,
        (supervised.ITS,),
    ),
    Weighting(
        "hybrid",
        tr_later("Hybrid"),
        tr_later("TF-IDF, plus counts of positive and negative lexicon hits before and after negation."),
        supervised.hybrid,
    ),
    Weighting(
        "cwstf",
        "CWSTF",
        tr_later("TF-IDF, times the term's importance to a forest of trees."),
        supervised.cwstf,
        (TREES, SIGMA),
    ),
    Weighting(
        "ntfidf",
        "NTF-IDF",
        tr_later("TF-IDF weighted by field, and raised for terms that are spread evenly through one class only."),
        supervised.ntfidf,
        FIELD_WEIGHTS,
    ),
]

WEIGHTINGS = {weighting.name: weighting for weighting in _ROWS}

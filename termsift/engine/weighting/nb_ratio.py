"""Scaling each term by how unevenly naive Bayes finds it spread over the classes."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.parameters import Values
from termsift.engine.training import Training
from termsift.engine.weighting.weights import Weights
from termsift.progress import Progress


def learn_nb_ratio(training: Training, values: Values, progress: Progress) -> Weights:
    own = training.present + 1
    rest = training.df[:, None] - training.present + 1
    ratios: Floats = np.log(own / own.sum(axis=0)) - np.log(rest / rest.sum(axis=0))
    return Weights("presence", np.abs(ratios).max(axis=1))

"""How unevenly naive Bayes finds each term spread over the classes."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.compiler import compiled
from termsift.engine.dataset import TrainingFold
from termsift.progress import Progress

RATIO_POWER = 0.75
_IMAGINED_DOCUMENTS = 4


def log_ratios(training: TrainingFold, progress: Progress) -> Floats:
    """The largest |ln| over the classes of the term's share of a class's terms against its share of the rest's.

    A few imagined documents smooth each term, split between the class and the rest in proportion to their sizes.
    """
    present, terms = training.present, len(training.df)
    if present.shape[1] == 1 or not terms:
        return np.ones(terms)
    imagined = _IMAGINED_DOCUMENTS * training.class_sizes / len(training.rows)
    own_totals = np.ones(terms) @ present + terms * imagined
    balance = (own_totals.sum() - own_totals) / own_totals
    progress.check()
    return np.log(_most_uneven(present, training.df + float(_IMAGINED_DOCUMENTS), imagined, balance))


@compiled
def _most_uneven(present: Floats, totals: Floats, imagined: Floats, balance: Floats) -> Floats:
    """For each term, the largest of the ratios and their inverses."""
    uneven = np.empty(len(totals))
    for term in range(len(totals)):
        highest = lowest = 1.0
        for label in range(len(imagined)):
            own = present[term, label] + imagined[label]
            ratio = own / (totals[term] - own) * balance[label]
            highest, lowest = max(highest, ratio), min(lowest, ratio)
        uneven[term] = max(highest, 1 / lowest)
    return uneven

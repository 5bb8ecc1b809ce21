"""How unevenly naive Bayes finds each term spread over the classes."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.dataset import TrainingFold
from termsift.progress import Progress

RATIO_POWER = 0.75
_CELLS_AT_ONCE = 1_000_000
_IMAGINED_DOCUMENTS = 4


def log_ratios(training: TrainingFold, progress: Progress) -> Floats:
    """The largest |ln| over the classes of the term's share of a class's terms against its share of the rest's.

    A few imagined documents smooth each term, split between the class and the rest in proportion to their sizes.
    """
    present, terms = training.present, len(training.df)
    if present.shape[1] == 1 or not terms:
        return np.ones(terms)
    imagined = _IMAGINED_DOCUMENTS * training.class_sizes / len(training.rows)
    own_totals = present.sum(axis=0, dtype=float) + terms * imagined
    balance = (own_totals.sum() - own_totals) / own_totals
    step, blocks = max(1, _CELLS_AT_ONCE // len(imagined)), []
    for start in range(0, terms, step):
        progress.check()
        own = present[start : start + step] + imagined
        rest = training.df[start : start + step, None] + _IMAGINED_DOCUMENTS - own
        blocks.append(np.abs(np.log(own / rest * balance)).max(axis=1))
    return np.concatenate(blocks)

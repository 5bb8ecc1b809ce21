"""Standard errors of resampled figures, and p-values that allow for many tests."""

import math

import numpy as np

from termsift.engine.arrays import Floats


def resampled_error(deviation: float, folds: int, repeats: int) -> float:
    """Of a mean over repeated folds, given the folds' standard deviation (Nadeau and Bengio, 2003).

    Folds share most of their training documents, so the second term, held over trained on, never goes away.
    """
    return deviation * math.sqrt(1 / (folds * repeats) + 1 / (folds - 1))


def jackknife_error(left_out: Floats) -> float:
    """From a figure's values with each block of documents left out in turn. One block tells nothing."""
    return math.sqrt((len(left_out) - 1) * left_out.var()) if len(left_out) > 1 else math.inf


def holm(p_values: Floats, tests: int) -> Floats:
    """Holm's adjusted p-values, for some of a family of `tests`. Those not given count as 1."""
    order, adjusted = np.argsort(p_values), np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(p_values[order] * (tests - np.arange(len(order))))
    return np.minimum(adjusted, 1)

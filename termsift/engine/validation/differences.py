"""Whether one point of a curve is really above another. Both must have been scored on the same splits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.statistics.significance import holm, jackknife_error, resampled_error
from termsift.engine.validation.curves import Point

LEVEL = 0.05


@dataclass(frozen=True)
class Difference:
    """In some measure, with a 95% interval and a two-sided p-value."""

    mean: float
    low: float
    high: float
    p: float

    @classmethod
    def of(cls, mean: float, error: float, freedom: float = math.inf) -> "Difference":
        from scipy.special import ndtri, stdtr, stdtrit

        reach = error * float(stdtrit(freedom, 1 - LEVEL / 2) if freedom < math.inf else ndtri(1 - LEVEL / 2))
        return cls(mean, max(mean - reach, -1), min(mean + reach, 1), 2 * float(stdtr(freedom, -abs(mean) / error)))

    @property
    def is_real(self) -> bool:
        return self.p < LEVEL


def paired_difference(first: Point, second: Point, measure: str = "accuracy") -> Difference:
    """`first` less `second`, allowing for the chance in which documents were scored: the test for a test set.

    For accuracy, only documents that one gets right and the other wrong count, with half a document added to each cell
    (Agresti and Min). Other measures take the jackknife's error. Documents are not independent when folds hold copies
    or groups, so where the folds disagree more than that allows, their spread sets the interval instead.

    That compares two trained models. Points that were refitted add the jackknife's error over the training documents,
    and so compare two methods. It rests on a few refits, which the degrees of freedom allow for (Satterthwaite).
    """
    documents = first.documents + 2
    if measure == "accuracy":
        ours, theirs = (np.frombuffer(point.right, np.uint8) for point in (first, second))
        wins, losses = (np.bitwise_count(only).sum() / first.repeats + 0.5 for only in (ours & ~theirs, theirs & ~ours))
        error = math.sqrt(wins + losses - (wins - losses) ** 2 / documents) / documents
    else:
        error = math.hypot(jackknife_error(first.left_out[measure] - second.left_out[measure]), 1 / documents)
    by_fold = first.outcomes.measure(measure) - second.outcomes.measure(measure)
    if first.folds > 1:
        error = max(error, float(by_fold.std(ddof=1)) / math.sqrt(first.folds))
    if not (first.refitted and second.refitted):
        return Difference.of(float(by_fold.mean()), error)
    by_refit = first.refitted[measure] - second.refitted[measure]
    of_training = jackknife_error(by_refit)
    error = math.hypot(error, of_training)
    freedom = (len(by_refit) - 1) * (error / of_training) ** 4 if of_training > error / 100 else math.inf
    return Difference.of(float(by_fold.mean()), error, freedom)


def resampled_difference(first: Point, second: Point, measure: str) -> Difference:
    """`first` less `second` by the corrected resampled t-test, which also allows for the chance in the training."""
    by_fold = first.outcomes.measure(measure) - second.outcomes.measure(measure)
    deviation, one_document = float(by_fold.std(ddof=1)), first.folds / first.documents
    if deviation < one_document / 20:  # folds that happen to agree exactly do not make a difference certain
        deviation = one_document
    error = resampled_error(deviation, first.folds, first.repeats)
    return Difference.of(float(by_fold.mean()), error, len(by_fold) - 1)


def corrected(differences: Sequence[Difference], tests: int) -> list[Difference]:
    """With p-values by Holm's method, so that 5% bounds the chance of any false finding among `tests`."""
    adjusted = holm(np.array([each.p for each in differences]), tests)
    return [replace(each, p=p) for each, p in zip(differences, adjusted.tolist(), strict=True)]

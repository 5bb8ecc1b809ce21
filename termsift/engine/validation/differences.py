"""Whether one point of a curve is really above another."""

import math
from dataclasses import dataclass

import numpy as np

from termsift.engine.statistics.intervals import Z_95
from termsift.engine.validation.curves import Point


@dataclass(frozen=True)
class Difference:
    """In accuracy, with a 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def is_real(self) -> bool:
        return self.low > 0 or self.high < 0


def paired_difference(first: Point, second: Point) -> Difference:
    """`first` less `second`, where both were scored on the same documents.

    Only documents that one gets right and the other wrong count, with half a document added to each cell (Agresti
    and Min). Documents are not independent when folds hold copies or groups, so where the folds disagree more than
    that allows, their spread sets the interval instead.
    """
    documents = int(first.outcomes.actual.sum()) + 2
    ours, theirs = (np.frombuffer(point.right, np.uint8) for point in (first, second))
    wins, losses = (int(np.bitwise_count(only).sum()) + 0.5 for only in (ours & ~theirs, theirs & ~ours))
    error = math.sqrt(wins + losses - (wins - losses) ** 2 / documents) / documents
    by_fold = first.outcomes.accuracy - second.outcomes.accuracy
    if len(by_fold) > 1:
        error = max(error, float(by_fold.std(ddof=1)) / math.sqrt(len(by_fold)))
    mean = float(by_fold.mean())
    return Difference(mean, mean - Z_95 * error, mean + Z_95 * error)

"""How few terms are enough."""

import math
from collections.abc import Sequence

from termsift.engine.statistics.intervals import standard_error
from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import Outcomes


def _standard_error(outcomes: Outcomes) -> float:
    """Of the mean accuracy: the binomial one, or the one from the spread over the folds if that is less.

    A spread over a few folds is a rough figure, and one that came out high would cost real accuracy.
    """
    accuracy = outcomes.accuracy
    binomial = standard_error(float(accuracy.mean()), int(outcomes.actual.sum()))
    return min(binomial, float(accuracy.std(ddof=1)) / math.sqrt(len(accuracy))) if len(accuracy) > 1 else binomial


def smallest_adequate(points: Sequence[Point]) -> Point:
    """The point with the fewest terms whose accuracy is within one standard error of the best."""
    by_size = sorted(points, key=lambda point: point.terms)
    best = max(by_size, key=lambda point: point.outcomes.accuracy.mean()).outcomes
    enough = best.accuracy.mean() - _standard_error(best) - 1e-12
    return next(point for point in by_size if point.outcomes.accuracy.mean() >= enough)

"""How few terms are enough."""

import math
from collections.abc import Sequence

from termsift.engine.statistics.intervals import Z_95
from termsift.engine.validation.curves import Point


def _standard_error(point: Point, measure: str) -> float:
    """The one behind the point's interval, or the one from the spread over the folds if that is less.

    A spread over a few folds is a rough figure, and one that came out high would cost real accuracy.
    """
    low, high = point.interval(measure)
    error = (high - low) / 2 / Z_95
    if point.folds == 1:
        return error
    return min(error, float(point.outcomes.measure(measure).std(ddof=1)) / math.sqrt(point.folds))


def smallest_adequate(points: Sequence[Point], measure: str = "accuracy") -> Point:
    """The point with the fewest terms that is within one standard error of the best."""
    by_size = sorted(points, key=lambda point: point.terms)
    best = max(by_size, key=lambda point: point.score(measure))
    enough = best.score(measure) - _standard_error(best, measure) - 1e-12
    return next(point for point in by_size if point.score(measure) >= enough)

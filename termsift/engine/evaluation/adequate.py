"""How few terms are enough."""

import math
from collections.abc import Sequence

from termsift.engine.evaluation.curves import Point
from termsift.engine.evaluation.measures import Outcomes


def standard_error(outcomes: Outcomes) -> float:
    """Of the mean accuracy: from the spread over the folds, or the binomial one where there is a single split."""
    accuracy = outcomes.accuracy
    if len(accuracy) > 1:
        return float(accuracy.std(ddof=1)) / math.sqrt(len(accuracy))
    return math.sqrt(accuracy[0] * (1 - accuracy[0]) / max(outcomes.actual.sum(), 1))


def smallest_adequate(points: Sequence[Point]) -> Point:
    """The point with the fewest terms whose accuracy is within one standard error of the best."""
    by_size = sorted(points, key=lambda point: point.terms)
    best = max(by_size, key=lambda point: point.outcomes.accuracy.mean()).outcomes
    enough = best.accuracy.mean() - standard_error(best) - 1e-12
    return next(point for point in by_size if point.outcomes.accuracy.mean() >= enough)

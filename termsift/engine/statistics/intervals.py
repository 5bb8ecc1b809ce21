"""The one interval for a proportion, such as an accuracy or a share."""

import math

Z_95 = 1.959964


def wilson_interval(proportion: float, count: float) -> tuple[float, float]:
    """95%. It stays within 0 to 1, and does not shrink to nothing when all or none are right."""
    imagined = Z_95**2
    centre = (proportion * count + imagined / 2) / (count + imagined)
    margin = Z_95 * math.sqrt(proportion * (1 - proportion) * count + imagined / 4) / (count + imagined)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def margin_of_error(proportion: float, count: int) -> float:
    low, high = wilson_interval(proportion, count)
    return (high - low) / 2


def standard_error(proportion: float, count: int) -> float:
    return margin_of_error(proportion, count) / Z_95

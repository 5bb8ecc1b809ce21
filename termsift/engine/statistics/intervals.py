"""The one interval for a proportion, such as an accuracy or a share."""

import numpy as np

from termsift.engine.arrays import Floats

Z_95 = 1.959964


def wilson_intervals(proportions: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """95%. It stays within 0 to 1, and does not shrink to nothing when all or none are right."""
    imagined = Z_95**2
    centre = (proportions * counts + imagined / 2) / (counts + imagined)
    margin = (
        Z_95 * np.sqrt(np.maximum(proportions * (1 - proportions), 0) * counts + imagined / 4) / (counts + imagined)
    )
    return np.clip(centre - margin, 0, proportions), np.clip(centre + margin, proportions, 1)


def wilson_interval(proportion: float, count: float) -> tuple[float, float]:
    low, high = wilson_intervals(np.array(proportion, float), np.array(count, float))
    return float(low), float(high)


def margin_of_error(proportion: float, count: int) -> float:
    low, high = wilson_interval(proportion, count)
    return (high - low) / 2


def with_margin(proportion: float, interval: tuple[float, float]) -> str:
    """For a cell of a table, such as 85.12% ± 1.6."""
    low, high = interval
    return f"{proportion:.2%} ± {100 * (high - low) / 2:.1f}"


def standard_error(proportion: float, count: int) -> float:
    return margin_of_error(proportion, count) / Z_95

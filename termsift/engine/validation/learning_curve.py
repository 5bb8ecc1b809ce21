"""The learning curve, and what it says about labelling more."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from termsift.engine.arrays import Bools, Floats

FEWEST_CHECKED = 30
"""An accuracy from fewer documents says too little to be shown."""
_SMALLEST = 10
_WORTHWHILE = 0.01
_Z = 1.28
"""Nine chances in ten, on one side."""


class Trend(StrEnum):
    RISING = "rising"
    FLAT = "flat"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class LearningCurve:
    sizes: tuple[int, ...]
    accuracies: tuple[float, ...]
    gain: float
    """What doubling the labels has lately added to the accuracy."""
    trend: Trend


def curve_sizes(labels: int) -> list[int]:
    """Steps of √2 over the last two doublings, and of 2 before them."""
    sizes = {round(labels / 2**halvings) for halvings in (0.5, 1, 1.5, 2, 3, 4, 5, 6)}
    return [*sorted(size for size in sizes if size >= _SMALLEST), labels]


def learning_curve(sizes: list[int], right: Bools) -> LearningCurve:
    """`right` is sizes × documents: whether the model of that size was right about that document."""
    gain, trend = _trend(np.log2(sizes[-5:]), right[-5:])
    return LearningCurve(tuple(sizes), tuple(right.mean(axis=1).tolist()), gain, trend)


def _trend(doublings: Floats, right: Bools) -> tuple[float, Trend]:
    if len(doublings) < 3:
        return 0.0, Trend.UNCLEAR
    # A slope for each document: the same documents are scored at every size, so their difficulty cancels out.
    offsets = doublings - doublings.mean()
    slopes = offsets @ right / (offsets @ offsets)
    gain = float(slopes.mean())
    # A few documents that never change their outcome do not prove a flat curve, so the error has a floor.
    doubt = _Z * max(float(slopes.std(ddof=1)) / np.sqrt(len(slopes)), 1 / len(slopes))
    if gain >= _WORTHWHILE and gain > doubt:
        return gain, Trend.RISING
    return gain, Trend.FLAT if gain < _WORTHWHILE and max(gain, 0) + doubt < 2 * _WORTHWHILE else Trend.UNCLEAR

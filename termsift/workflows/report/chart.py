"""The geometry of the report's line charts. The page's template turns it into SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LEFT, RIGHT, TOP, BOTTOM = 52, 740, 10, 270


@dataclass(frozen=True)
class Series:
    title: str
    terms: Sequence[int]
    percents: Sequence[float]
    ringed: int | None = None
    """The number of terms at which to draw a ring."""


@dataclass(frozen=True)
class Chart:
    series: Sequence[Series]

    def x(self, terms: int) -> float:
        fewest, most = self._sizes[0], self._sizes[-1]
        share = math.log(terms / fewest) / math.log(most / fewest) if most > fewest else 0.5
        return round(LEFT + 16 + share * (RIGHT - LEFT - 40), 1)

    def y(self, percent: float) -> float:
        low, *_, high = self.y_ticks
        return round(BOTTOM - (percent - low) / (high - low) * (BOTTOM - TOP), 1)

    @property
    def x_ticks(self) -> list[int]:
        ticks = self._sizes[:1]
        for size in self._sizes:
            if self.x(size) - self.x(ticks[-1]) > 40:
                ticks.append(size)
        return ticks

    @property
    def y_ticks(self) -> list[int]:
        percents = np.concatenate([each.percents for each in self.series])
        step = next(step for step in (1, 2, 5, 10, 20) if np.ptp(percents) <= 6 * step)
        high = max(math.ceil(percents.max() / step), 1)
        return [step * each for each in range(min(math.floor(percents.min() / step), high - 1), high + 1)]

    @property
    def _sizes(self) -> list[int]:
        return sorted({size for each in self.series for size in each.terms})

"""From values to places along an axis, and the ticks that say so."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from termsift.charts.description import Axis

Tick = tuple[float, str]
ZERO_STRIP = 26
"""The width of the strip that holds the zeros, beside a logarithmic scale."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: Sequence[Tick]
    log: bool = False
    has_zero_strip: bool = False
    start: float = 0
    end: float = 1

    def between(self, start: float, end: float) -> "Scale":
        return replace(self, start=start, end=end)

    @property
    def origin(self) -> float:
        """Where the scale itself begins."""
        return self.start + math.copysign(ZERO_STRIP, self.end - self.start) * self.has_zero_strip

    def __call__(self, value: float) -> float:
        if self.log and value <= 0:
            return (self.start + self.origin) / 2
        low, at, high = (math.log(each) if self.log else each for each in (self.low, value, self.high))
        return self.origin + (self.end - self.origin) * ((at - low) / (high - low) if high > low else 0.5)


def scale_for(axis: Axis, values: Iterable[float], most_ticks: float) -> Scale:
    """It ends on round numbers."""
    known = list(values) or [0]
    if axis.log:
        return _logarithmic(axis, known)
    low, high = min(known), max(known)
    if high - low < 1e-12:
        low, high = (low - abs(low) / 20, high) if low else (0, 1)
    rough = (high - low) / max(most_ticks - 1, 2)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough * 0.999)
    if not axis.percent and all(value == round(value) for value in known):
        step = max(step, 1)
    ticks = [step * each for each in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]
    return Scale(ticks[0], ticks[-1], [(tick, tick_text(axis, tick)) for tick in ticks])


def tick_text(axis: Axis, value: float) -> str:
    return f"{100 * value:.6g}%" if axis.percent else f"{value:,.10g}"


def value_text(axis: Axis, value: float) -> str:
    if axis.percent:
        return f"{value:.2%}" if 0 < abs(value) < 0.001 else f"{value:.1%}"
    if axis.decimals is not None:
        return f"{value:z,.{axis.decimals}f}"
    return f"{value:,.0f}" if abs(value) >= 100 or value == round(value) else f"{value:#.3g}".rstrip(".")


def _logarithmic(axis: Axis, values: Sequence[float]) -> Scale:
    positive = [value for value in values if value > 0] or [1]
    low, high = min(positive) / 1.25, max(positive) * 1.25
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    steps = (1,) if high > 1000 * low else (1, 3) if high > 30 * low else (1, 2, 5)
    ticks = [tick for power in powers for step in steps if low <= (tick := step * 10.0**power) <= high]
    zeros = [0.0] * (min(values) <= 0)
    return Scale(low, high, [(tick, tick_text(axis, tick)) for tick in (*zeros, *ticks)], True, bool(zeros))

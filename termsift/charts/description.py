"""What a chart shows, as plain data. It says nothing of size, theme or format."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

Values = Sequence[float | None]
"""`None` is a value that is not known, which is never drawn as zero."""


class Kind(Enum):
    LINES = auto()
    """A line for each series, over the categories or over its own `x`. Intervals are bands."""
    COLUMNS = auto()
    """Upright bars, grouped by category. Intervals are whiskers."""
    BARS = auto()
    """The same on their side, for long names. Series that never share a category share one row, as top terms do."""
    DIVERGING = auto()
    """Bars on their side, the first series to the left and the second to the right. Both have positive values."""
    HEAT_MAP = auto()
    """A row for each series and a column for each category. With any negative value, the colours diverge from zero."""
    SCATTER = auto()
    """Points at (`x`, `values`) on two like axes, with the diagonal."""


class Role(StrEnum):
    """The colour of a series that is not a class or a method."""

    ACCENT = "accent"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    MUTED = "muted"
    TEXT = "text"


@dataclass(frozen=True)
class Axis:
    title: str = ""
    percent: bool = False
    """The values are fractions, and are shown as percentages."""
    log: bool = False
    """Zero then has a place of its own, apart from the scale."""
    decimals: int | None = None
    """For values that are written out. By default they have three digits."""


@dataclass(frozen=True)
class Series:
    """All its sequences are empty, or run parallel to `values`. They are lists or tuples, not arrays."""

    name: str
    values: Values
    colour: int | Role = Role.ACCENT
    """A number is a place in the palette, such as `Class.colour`. It also chooses the shape of the points."""
    low: Values = ()
    high: Values = ()
    x: Sequence[float] = ()
    """Where the values lie, in a chart without categories."""
    marked: Collection[int] = ()
    """The places that stand out: ringed on a line, starred on a bar or cell, and triangles in a scatter."""
    labels: Sequence[str] = ()
    """The names of a scatter's points. Bars on their side have them after their figures, in place of a key."""
    ranks: Sequence[int] = ()
    """Which of those names to write first, lowest first, while there is room. Without ranks none is written."""
    notes: Sequence[str] = ()
    """A last line for each value's tooltip, such as "31 of 120 documents"."""
    dash: int = 0
    """0 is a solid line, and 1 to 3 are kinds of dashes."""
    faint: bool = False

    def known(self) -> list[tuple[int, float]]:
        return [(place, value) for place, value in enumerate(self.values) if value is not None]

    def interval(self, place: int) -> tuple[float, float] | None:
        low, high = (self.low[place], self.high[place]) if self.low else (None, None)
        return None if low is None or high is None else (low, high)


@dataclass(frozen=True)
class Chart:
    kind: Kind
    title: str
    series: Sequence[Series]
    categories: Sequence[str] = ()
    x: Axis = Axis()
    """The axis of the categories or of `Series.x`, whichever way the bars lie."""
    y: Axis = Axis()
    """The axis of the values."""
    caption: str = ""
    """What a reader needs in order to trust it: what was counted, the filter, and what the intervals are."""
    marked_means: str = ""
    """The key's words for `Series.marked`."""

    @property
    def shares_categories(self) -> bool:
        """Whether any category has a value in more than one series."""
        places = [place for series in self.series for place, _ in series.known()]
        return len(set(places)) < len(places)

    def extent(self) -> list[float]:
        """All that the axis of the values must reach."""
        return [
            each for series in self.series for each in (*series.values, *series.low, *series.high) if each is not None
        ]


class Mark(NamedTuple):
    """One point, bar or cell: `chart.series[series].values[place]`."""

    series: int
    place: int

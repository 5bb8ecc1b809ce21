"""Colours by role, in a light and a dark scheme, for the window and its charts."""

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass

from termsift.charts.description import Role


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    hover: str
    line: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    positive: str
    negative: str
    warning_surface: str
    error_surface: str
    series: tuple[str, ...]
    """For classes and methods. The first follow Okabe and Ito, so that colour-blind readers can tell them apart."""

    def of(self, colour: int | Role) -> str:
        """Past the palette's end, each hue is a golden angle on from the last, so that none comes round again."""
        if isinstance(colour, Role):
            return str(getattr(self, colour))
        if colour < len(self.series):
            return self.series[colour]
        vivid = _hex(colorsys.hls_to_rgb(colour * 0.381966 % 1, 0.5, 0.7))
        return blend(vivid, self.text, 0.1 + 0.15 * (colour % 3))


LIGHT = Colours(
    window="#f4f5f7",
    surface="#ffffff",
    hover="#eceef2",
    line="#e4e7ec",
    border="#cdd2db",
    text="#1c2330",
    muted="#626c7d",
    accent="#2f5fd0",
    on_accent="#ffffff",
    selection="#e0e9fc",
    positive="#0072b2",
    negative="#c24e00",
    warning_surface="#fdf3d7",
    error_surface="#fde5e1",
    series=(
        "#0072b2", "#d55e00", "#009e73", "#c0609a", "#c98a00", "#3f9fd8", "#6f4fc0", "#7d7d2a", "#8c564b", "#5b6675",
        "#c2183c", "#0b2f7a", "#5fb222", "#e83fd0", "#00b3bf", "#1c1c1c", "#7a0f62", "#f2857a", "#12572b", "#a596f2",
    ),
)  # fmt: skip
DARK = Colours(
    window="#16191e",
    surface="#1d2127",
    hover="#292e37",
    line="#2c313a",
    border="#414855",
    text="#e3e6eb",
    muted="#98a2b3",
    accent="#7aa2f7",
    on_accent="#10151f",
    selection="#293855",
    positive="#56b4e9",
    negative="#f59352",
    warning_surface="#3d351c",
    error_surface="#472624",
    series=(
        "#56b4e9", "#f08a4b", "#35c49b", "#e08fc0", "#e6b53c", "#a5d8f5", "#a892f0", "#b8b85c", "#c99a8e", "#a3adbd",
        "#f5506e", "#4f7bf5", "#8fe04d", "#f55ce0", "#2ee6f0", "#f5f5f5", "#b352a0", "#ffc7bd", "#2f9e4f", "#f5f07a",
    ),
)  # fmt: skip


def blend(one: str, other: str, share: float) -> str:
    """`one` with a share of `other`."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return _hex((first + share * (second - first)) / 255 for first, second in pairs)


def _hex(parts: Iterable[float]) -> str:
    return "#" + bytes(round(255 * part) for part in parts).hex()

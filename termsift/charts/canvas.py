"""Shapes and text, gathered as SVG. It keeps to what both browsers and Qt draw."""

import math
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from termsift.charts.description import Mark
from termsift.charts.lettering import SIZE, one_line
from termsift.charts.palette import Colours

Point = tuple[float, float]

_DASHES = (None, "7 4", "2 3", "8 3 2 3")
CIRCLE, TRIANGLE = 0, 2
_SHAPES = (
    (),
    ((1.3, 45), (1.3, 135), (1.3, 225), (1.3, 315)),
    ((1.4, 0), (1.4, 120), (1.4, 240)),
    ((1.35, 0), (1.35, 90), (1.35, 180), (1.35, 270)),
    ((1.4, 60), (1.4, 180), (1.4, 300)),
    tuple((0.65 if corner % 2 else 1.55, 36 * corner) for corner in range(10)),
    tuple((0.5 if corner % 2 else 1.6, 45 + 45 * corner) for corner in range(8)),
)
"""Corners as (radius, degrees from the top), so that colour is never the only signal."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, reach: float) -> "Box":
        return cls(x - reach, y - reach, x + reach, y + reach)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Canvas:
    def __init__(self, colours: Colours) -> None:
        self.colours = colours
        self.elements: list[str] = []
        self.marks: dict[Mark, Box] = {}
        self.key: dict[int, Box] = {}
        """Where each series is named."""

    def text(
        self, x: float, y: float, text: str, anchor: str = "start", colour: str = "", size: float = SIZE, **more: str
    ) -> None:
        """`y` is the middle of the line."""
        fill, baseline = colour or self.colours.text, y + 0.35 * size
        self._add("text", one_line(text), x=x, y=baseline, fill=fill, font_size=size, text_anchor=anchor, **more)

    def turned_text(self, x: float, y: float, text: str, anchor: str, degrees: int) -> None:
        self.text(x, y, text, anchor, transform=f"rotate({-degrees} {x:.1f} {y:.1f})")

    def line(self, points: Iterable[Point], colour: str, width: float = 1, dash: int = 0) -> None:
        dashes = _DASHES[dash % len(_DASHES)]
        self._add(
            "polyline",
            "",
            points=_listed(points),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashes,
        )

    def area(self, points: Iterable[Point], colour: str, opacity: float = 1) -> None:
        self._add("polygon", "", points=_listed(points), fill=colour, fill_opacity=opacity)

    def box(self, box: Box, colour: str) -> None:
        self._add("rect", "", x=box.left, y=box.top, width=box.width, height=box.height, fill=colour)

    def ring(self, x: float, y: float, colour: str, radius: float = 8) -> None:
        self._add("circle", "", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=1.3)

    def point(self, x: float, y: float, colour: str, shape: int, radius: float = 3.2, opacity: float = 1) -> None:
        if corners := _SHAPES[shape % len(_SHAPES)]:
            turns = [(radius * reach, math.radians(degrees)) for reach, degrees in corners]
            self.area([(x + far * math.sin(turn), y - far * math.cos(turn)) for far, turn in turns], colour, opacity)
        else:
            self._add("circle", "", cx=x, cy=y, r=radius, fill=colour, fill_opacity=opacity)

    def _add(self, tag: str, content: str, **attributes: str | float | None) -> None:
        written = " ".join(
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".5g")}"'
            for name, value in attributes.items()
            if value is not None
        )
        self.elements.append(f"<{tag} {written}>{escape(content)}</{tag}>")


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)

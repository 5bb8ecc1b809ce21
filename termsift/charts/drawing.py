"""Lays a chart out as SVG, which the window, a saved figure and the report then show alike."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from termsift.charts import bars, points
from termsift.charts.canvas import Box, Canvas
from termsift.charts.description import Chart, Kind, Mark
from termsift.charts.key import draw_key
from termsift.charts.lettering import FONTS, LINE, SIZE, one_line, wrapped
from termsift.charts.palette import LIGHT, Colours
from termsift.charts.scales import tick_text, value_text

FONT_FAMILY = ", ".join(f"'{name}'" for name in FONTS) + ", sans-serif"
_PLOTS = {
    Kind.LINES: points.draw_lines,
    Kind.COLUMNS: bars.draw_columns,
    Kind.BARS: bars.draw_bars,
    Kind.DIVERGING: bars.draw_bars,
    Kind.HEAT_MAP: bars.draw_heat_map,
    Kind.SCATTER: points.draw_scatter,
}
_MARGIN = 8
_TITLE = SIZE + 2
_CAPTION = SIZE - 1.5
_LEAST_ROOM = 70


@dataclass(frozen=True)
class Drawing:
    svg: str
    """An element for a page, with no size of its own."""
    marks: Mapping[Mark, Box]
    key: Mapping[int, Box]
    """Where each series is named."""

    def as_file(self, width: str, height: str) -> str:
        return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"{self.svg[4:]}\n'

    def mark_at(self, x: float, y: float) -> Mark | None:
        within = (mark for mark, box in self.marks.items() if box.holds(x, y))
        return min(within, key=lambda mark: math.dist((x, y), self.marks[mark].centre), default=None)


def draw(chart: Chart, width: float, height: float, colours: Colours = LIGHT, *, titled: bool = True) -> Drawing:
    """Sizes are in the units of the lettering, which is 12 high. `titled` adds the title and the caption."""
    canvas = Canvas(colours)
    canvas.box(Box(0, 0, width, height), colours.surface)
    box = Box(_MARGIN, _MARGIN, width - _MARGIN, height - _MARGIN)
    if titled:
        box = _draw_caption(canvas, _draw_title(canvas, box, chart.title), chart.caption)
    if min(box.width, box.height) >= _LEAST_ROOM:
        box = draw_key(canvas, box, chart)
        box = box._replace(top=box.top + SIZE / 2)
        _PLOTS[chart.kind](canvas, box._replace(bottom=max(box.bottom, box.top + _LEAST_ROOM)), chart)
    name, content = escape(one_line(chart.title)), "\n".join(canvas.elements)
    root = f'viewBox="0 0 {width:.1f} {height:.1f}" font-family="{FONT_FAMILY}" role="img" aria-label="{name}"'
    return Drawing(f"<svg {root}>\n{content}\n</svg>", canvas.marks, canvas.key)


def height_needed(chart: Chart) -> float:
    """For every row to keep its name, in a chart without its title."""
    if chart.kind is Kind.HEAT_MAP:
        return len(chart.series) * LINE + 8 * LINE
    if chart.kind in (Kind.BARS, Kind.DIVERGING):
        return len(chart.categories) * max(LINE, 7 * bars.lanes_of(chart)) + 5.5 * LINE
    return 0


def describe(chart: Chart, mark: Mark) -> str:
    """For a tooltip or a screen reader."""
    series, place = chart.series[mark.series], mark.place
    value, interval = series.values[place], series.interval(place)
    figure = "" if value is None else value_text(chart.y, value)
    if interval:
        figure += " ({} – {})".format(*(value_text(chart.y, end) for end in interval))
    if chart.kind is Kind.SCATTER:
        lines = [series.labels[place], f"{chart.y.title}: {figure}"]
        lines.append(f"{chart.x.title}: {value_text(chart.x, series.x[place])}")
    else:
        where = (
            chart.categories[place] if chart.categories else f"{chart.x.title}: {tick_text(chart.x, series.x[place])}"
        )
        lines = [series.name, where, figure]
    lines += [*series.notes[place : place + 1], chart.marked_means * (place in series.marked)]
    return "\n".join(filter(None, lines))


def _draw_title(canvas: Canvas, box: Box, title: str) -> Box:
    lines = wrapped(title, box.width / 1.08, 2, _TITLE)  # bold letters are wider
    for at, line in enumerate(lines):
        canvas.text(box.left, box.top + (at + 0.5) * (LINE + 2), line, size=_TITLE, font_weight="bold")
    return box._replace(top=box.top + len(lines) * (LINE + 2) + 6 * bool(lines))


def _draw_caption(canvas: Canvas, box: Box, caption: str) -> Box:
    lines = wrapped(caption, box.width, max(int(box.height / 4 / _TITLE), 1), _CAPTION)
    top = box.bottom - len(lines) * _TITLE
    for at, line in enumerate(lines):
        canvas.text(box.left, top + (at + 0.5) * _TITLE, line, colour=canvas.colours.muted, size=_CAPTION)
    return box._replace(bottom=top - 6 * bool(lines))

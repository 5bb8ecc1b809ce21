"""The key: above the plot while it is short, and beside it when it is long."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from termsift.charts.bars import STAR
from termsift.charts.canvas import CIRCLE, TRIANGLE, Box, Canvas
from termsift.charts.description import Chart, Kind
from termsift.charts.lettering import LINE, elided, name_lines, width_of
from termsift.charts.points import ink_of, shape_of
from termsift.language import tr

_GAP = 14
NARROW = 480
"""Below this width, there is no room for the key beside the plot."""


class _Entry(NamedTuple):
    name: str
    series: int | None
    """None for what the marks mean."""


def draw_key(canvas: Canvas, box: Box, chart: Chart) -> Box:
    """Gives back the room that is left."""
    entries = [_Entry(each.name, at) for at, each in enumerate(chart.series) if each.name]
    if chart.kind is Kind.HEAT_MAP or (chart.kind is Kind.BARS and _names_its_bars(chart)):
        entries = []
    if chart.marked_means and any(series.marked for series in chart.series):
        entries.append(_Entry(chart.marked_means, None))
    if not entries:
        return box
    swatch = 30 if chart.kind is Kind.LINES else 16
    widths = [swatch + width_of(elided(entry.name, box.width - swatch)) + _GAP for entry in entries]
    places = _flowing(box, widths)
    if places[-1].bottom - box.top > 2 * LINE and box.width >= NARROW:
        places = _in_columns(box, widths)
        rest = box._replace(right=places[0].left - _GAP)
    else:
        places = [place for place in places if place.top <= box.top + 0.5 * box.height]
        rest = box._replace(top=places[-1].bottom + 8)
    if len(places) < len(entries):
        last = places.pop()
        more = tr("and {count:,} more").format(count=len(entries) - len(places))
        canvas.text(last.left, last.centre[1], more, colour=canvas.colours.muted)
    for entry, place in zip(entries, places, strict=False):
        _draw_swatch(canvas, place._replace(right=place.left + swatch - 6), chart, entry.series)
        is_faint = entry.series is None or chart.series[entry.series].faint
        name = "".join(name_lines(entry.name, place.width - swatch - _GAP + 0.01, 1))
        canvas.text(place.left + swatch, place.centre[1], name, colour=canvas.colours.muted * is_faint)
        if entry.series is not None:
            canvas.key[entry.series] = place
    return rest


def _names_its_bars(chart: Chart) -> bool:
    """Whether each bar has the name of its series beside it already."""
    return all(
        each.labels or all(chart.categories[place] == each.name for place, _ in each.known()) for each in chart.series
    )


def _flowing(box: Box, widths: list[float]) -> list[Box]:
    places, x, y = [], box.left, box.top
    for width in widths:
        if x > box.left and x + width - _GAP > box.right:
            x, y = box.left, y + LINE
        places.append(Box(x, y, x + width, y + LINE))
        x += width
    return places


def _in_columns(box: Box, widths: list[float]) -> list[Box]:
    pitch = min(max(box.height / len(widths), LINE - 3), LINE + 2)
    rows = max(int(box.height / pitch + 0.01), 1)
    count = min(math.ceil(len(widths) / rows), max(int(box.width / 300), 1))
    rows = min(rows, math.ceil(len(widths) / count))
    columns = [max(widths[at : at + rows]) for at in range(0, min(len(widths), rows * count), rows)]
    shrunk = min(0.5 * box.width / sum(columns), 1)
    edges = list(accumulate((shrunk * each for each in columns), initial=box.right + _GAP - shrunk * sum(columns)))
    places = [
        Box(left, box.top + row * pitch, right, box.top + (row + 1) * pitch)
        for left, right in pairwise(edges)
        for row in range(rows)
    ]
    return places[: len(widths)]


def _draw_swatch(canvas: Canvas, box: Box, chart: Chart, index: int | None) -> None:
    x, y = box.centre
    ink = canvas.colours.muted if index is None else ink_of(chart.series[index], canvas.colours)
    if chart.kind is Kind.SCATTER:
        canvas.point(x, y, ink, TRIANGLE if index is None else CIRCLE)
    elif index is None and chart.kind is Kind.LINES:
        canvas.ring(x, y, ink, 5.5)
    elif index is None:
        canvas.text(x, y + 2, STAR, "middle")
    elif chart.kind is Kind.LINES:
        canvas.line([(box.left, y), (box.right, y)], ink, 1.8, chart.series[index].dash)
        canvas.point(x, y, ink, shape_of(chart.series[index]))
    else:
        canvas.box(Box.around(x, y, 5), ink)

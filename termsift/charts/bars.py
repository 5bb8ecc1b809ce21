"""Bars, upright or on their side, and heat maps."""

from collections.abc import Callable

from termsift.charts import axes
from termsift.charts.canvas import Box, Canvas, Point
from termsift.charts.description import Chart, Kind, Mark
from termsift.charts.lettering import LINE, SIZE, elided, name_lines, width_of
from termsift.charts.palette import Colours, blend
from termsift.charts.points import ink_of
from termsift.charts.scales import Scale, scale_for, value_text

STAR = "*"
_UNKNOWN = "–"
_SMALL = SIZE - 1.5
_THICKEST = 44
_SHADES = 24
_ROWS_IN_VIEW = 12
"""A taller heat map may have to be scrolled, so its columns are named at the top too."""


def lanes_of(chart: Chart) -> int:
    """How many bars lie side by side in a category."""
    return 1 if chart.kind is Kind.DIVERGING or not chart.shares_categories else len(chart.series)


def draw_columns(canvas: Canvas, box: Box, chart: Chart) -> None:
    box = axes.title_beside(canvas, box, chart.y.title)
    scale = scale_for(chart.y, [0, *chart.extent()], box.height / 45)
    left = box.left + axes.room_for_ticks(scale)
    plot = axes.title_below(canvas, box, chart.x.title, left)._replace(left=left, top=box.top + axes.GAP)
    plot = axes.names_below(canvas, plot, chart.categories, are_ordered=False)
    scale = scale.between(plot.bottom - SIZE * (scale.low < 0), plot.top)
    axes.ticks_beside(canvas, plot, scale)
    _draw_bars(canvas, chart, scale, plot.left, plot.right, lambda along, value: (along, value))


def draw_bars(canvas: Canvas, box: Box, chart: Chart) -> None:
    room, extent = axes.room_for_names(chart.categories, box), [0, *chart.extent()]
    plot = axes.title_below(canvas, box, chart.y.title, box.left + room)
    plot = plot._replace(left=box.left + room, bottom=plot.bottom - LINE - 2)
    if chart.kind is Kind.DIVERGING:
        reach = max(extent) or 1
        ticks = [tick for tick in scale_for(chart.y, extent, plot.width / 90).ticks if tick[0] <= reach]
        scale = Scale(-reach, reach, [*((-at, text) for at, text in ticks[:0:-1]), *ticks])
    else:
        scale = scale_for(chart.y, extent, plot.width / 70)
    figure = max(width_of(value_text(chart.y, value) + STAR, _SMALL) for value in extent) + axes.GAP
    named = axes.room_for_names(names, plot) if (names := [each for one in chart.series for each in one.labels]) else 0
    scale = scale.between(plot.left + figure * (scale.low < 0), plot.right - figure - named)
    axes.ticks_below(canvas, plot, scale)
    axes.names_beside(canvas, plot, chart.categories, room)
    _draw_bars(canvas, chart, scale, plot.top, plot.bottom, lambda along, value: (value, along))
    for (index, place), bar in canvas.marks.items():
        if labels := chart.series[index].labels:
            left = bar.right + figure + 2
            name = "".join(name_lines(labels[place], box.right - left, 1, _SMALL))
            canvas.text(left, bar.centre[1], name, colour=canvas.colours.muted, size=_SMALL)


def _draw_bars(
    canvas: Canvas, chart: Chart, scale: Scale, start: float, end: float, point: Callable[[float, float], Point]
) -> None:
    """`point` turns a place along the categories and one along the scale into x and y."""

    def spanning(along: float, half: float, ends: list[float]) -> Box:
        return Box(*point(along - half, min(ends)), *point(along + half, max(ends)))

    lanes, slot, zero = lanes_of(chart), (end - start) / max(len(chart.categories), 1), scale(0)
    lane, is_upright = min(0.76 * slot / lanes, _THICKEST), chart.kind is Kind.COLUMNS
    widest = max((width_of(value_text(chart.y, value), _SMALL) for value in chart.extent()), default=0)
    has_figures = (slot if lanes == 1 else lane) >= (widest + 2 if is_upright else _SMALL)
    for index, series in enumerate(chart.series):
        sign = -1 if chart.kind is Kind.DIVERGING and index == 0 else 1
        for place, value in enumerate(series.values):
            if value is None and lanes == 1 and (len(chart.series) > 1):
                continue
            along = start + (place + 0.5) * slot + (index % lanes - (lanes - 1) / 2) * lane
            ends = [zero, scale(sign * (value or 0))]
            canvas.box(spanning(along, 0.46 * lane, ends), ink_of(series, canvas.colours))
            if interval := series.interval(place):
                ends += (whisker := [scale(sign * each) for each in interval])
                canvas.line([point(along, each) for each in whisker], canvas.colours.text)
                for each in whisker:
                    cap = min(3, lane / 4)
                    canvas.line([point(along - cap, each), point(along + cap, each)], canvas.colours.text)
            outwards = (-1 if sign * (value or 0) < 0 or sign < 0 else 1) * (-1 if is_upright else 1)
            ends.append(zero + 6 * outwards)  # so that the shortest bar can be pointed at
            tip = max(ends) if outwards > 0 else min(ends)
            words = _UNKNOWN if value is None else value_text(chart.y, value) * has_figures
            if words := words + STAR * (place in series.marked):
                anchor = "middle" if is_upright else "start" if outwards > 0 else "end"
                canvas.text(*point(along, tip + outwards * (8 if is_upright else 4)), words, anchor, size=_SMALL)
            canvas.marks[Mark(index, place)] = spanning(along, lane / 2, ends)
    canvas.line([point(start, zero), point(end, zero)], canvas.colours.muted)


def draw_heat_map(canvas: Canvas, box: Box, chart: Chart) -> None:
    values = [value for series in chart.series for _, value in series.known()]
    high = max(map(abs, values), default=0) or 1
    low = -high if min(values, default=0) < 0 else 0
    names = [series.name for series in chart.series]
    room = axes.room_for_names(names, box)
    plot = _draw_shades(canvas, box._replace(left=box.left + room), chart, low, high)
    plot = axes.names_below(canvas, axes.title_below(canvas, plot, chart.x.title, plot.left), chart.categories, False)
    if len(names) > _ROWS_IN_VIEW:
        plot = axes.names_above(canvas, plot, chart.categories)
    axes.names_beside(canvas, plot, names, room)
    width, height = plot.width / max(len(chart.categories), 1), plot.height / max(len(names), 1)
    widest = max((width_of(value_text(chart.y, value) + STAR, _SMALL) for value in values), default=0)
    if is_brief := chart.y.percent and width < widest + 2:
        widest -= width_of(".0", _SMALL)
    has_figures, gap = width >= widest + 2 and height >= _SMALL + 1, min(1, width / 8, height / 8)
    for index, series in enumerate(chart.series):
        for place, value in enumerate(series.values):
            left, top = plot.left + place * width, plot.top + index * height
            canvas.marks[Mark(index, place)] = cell = Box(left, top, left + width - gap, top + height - gap)
            if value is None:
                canvas.text(*cell.centre, _UNKNOWN, "middle", canvas.colours.muted, _SMALL)
                continue
            canvas.box(cell, _shade(canvas.colours, chart, value / high, low < 0))
            figure = f"{value:.0%}" if is_brief else value_text(chart.y, value)
            if words := figure * has_figures + STAR * (place in series.marked):
                ink = canvas.colours.surface if abs(value) > 0.7 * high else canvas.colours.text
                canvas.text(*cell.centre, words, "middle", ink, _SMALL)


def _draw_shades(canvas: Canvas, box: Box, chart: Chart, low: float, high: float) -> Box:
    """The heat map's key, above it."""
    y, step = box.top + 2, min(5, box.width / 3 / _SHADES)
    first, last = value_text(chart.y, low), value_text(chart.y, high)
    start = box.right - width_of(last) - axes.GAP - _SHADES * step
    for at in range(_SHADES):
        shade = _shade(canvas.colours, chart, (low + (high - low) * at / (_SHADES - 1)) / high, low < 0)
        canvas.box(Box(start + at * step, y - 5, start + (at + 1) * step + 0.5, y + 5), shade)
    canvas.text(box.right, y, last, "end", canvas.colours.muted)
    canvas.text(start - axes.GAP, y, first, "end", canvas.colours.muted)
    end = start - width_of(first) - 3 * axes.GAP
    canvas.text(end, y, elided(chart.y.title, end - axes.GAP), "end")
    return box._replace(top=box.top + LINE)


def _shade(colours: Colours, chart: Chart, strength: float, diverges: bool) -> str:
    own = {each.colour for each in chart.series}
    plain = colours.of(own.pop()) if len(own) == 1 else colours.accent
    full = colours.negative if strength < 0 else colours.positive if diverges else plain
    return blend(colours.hover, full, abs(strength))

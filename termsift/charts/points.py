"""Lines and scatters."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from termsift.charts import axes
from termsift.charts.canvas import CIRCLE, TRIANGLE, Box, Canvas, Point
from termsift.charts.description import Chart, Mark, Series
from termsift.charts.lettering import LINE, SIZE, elided, width_of
from termsift.charts.palette import Colours, blend
from termsift.charts.scales import Scale, scale_for, tick_text

_INSET = 12
_REACH = 10
"""How near to a point the pointer must be."""
_MOST_POINTS_ON_A_LINE = 60
_MOST_NAMES = 150


def ink_of(series: Series, colours: Colours) -> str:
    return blend(colours.of(series.colour), colours.surface, 0.6 * series.faint)


def shape_of(series: Series) -> int:
    return series.colour if isinstance(series.colour, int) else list(type(series.colour)).index(series.colour)


def draw_lines(canvas: Canvas, box: Box, chart: Chart) -> None:
    box = axes.title_beside(canvas, box, chart.y.title)
    y = scale_for(chart.y, chart.extent(), box.height / 45)
    left = box.left + axes.room_for_ticks(y)
    plot = axes.title_below(canvas, box, chart.x.title, left)._replace(left=left)
    if chart.categories:
        plot = axes.names_below(canvas, plot, chart.categories, are_ordered=True)
        x = Scale(-0.5, len(chart.categories) - 0.5, ()).between(plot.left, plot.right)
    else:
        plot = plot._replace(bottom=plot.bottom - LINE - 2)
        places = sorted({place for series in chart.series for place in series.x}) or [1]
        x = Scale(places[0], places[-1], [(place, tick_text(chart.x, place)) for place in places], chart.x.log)
        x = x.between(plot.left + _INSET, plot.right - _INSET)
        axes.ticks_below(canvas, plot, x)
    axes.ticks_beside(canvas, plot, y := y.between(plot.bottom, plot.top))
    across = [[x(at) for at in series.x or range(len(series.values))] for series in chart.series]
    bands = sum(bool(series.low) for series in chart.series)
    for series, xs in zip(chart.series, across, strict=True):
        for lows, highs in zip(_runs(xs, series.low, y), _runs(xs, series.high, y), strict=True):
            if len(lows) == 1:
                canvas.line([*lows, *highs], ink_of(series, canvas.colours))
            else:
                for below, above in zip(_pieces(lows), _pieces(highs), strict=True):
                    canvas.area([*below, *reversed(above)], ink_of(series, canvas.colours), 0.16 / math.sqrt(bands))
    for index in sorted(range(len(across)), key=lambda index: not chart.series[index].faint):
        _draw_line(canvas, index, chart.series[index], across[index], y)


def _draw_line(canvas: Canvas, index: int, series: Series, xs: Sequence[float], y: Scale) -> None:
    ink = ink_of(series, canvas.colours)
    for run in _runs(xs, series.values, y):
        for piece in _pieces(run):
            canvas.line(piece, ink, 1.2 if series.faint else 1.8, series.dash)
        for point in run if len(run) <= _MOST_POINTS_ON_A_LINE else ():
            canvas.point(*point, ink, shape_of(series))
    for place, value in series.known():
        canvas.marks[Mark(index, place)] = Box.around(xs[place], y(value), _REACH)
        if place in series.marked:
            canvas.ring(xs[place], y(value), ink)


def _pieces(run: list[Point]) -> list[list[Point]]:
    """Qt takes a time that is the square of a jagged path's length, so a long one is drawn in short ones."""
    step = len(run) if len(run) <= _MOST_POINTS_ON_A_LINE else 12
    return [run[at : at + step + 1] for at in range(0, len(run) - 1, step)]


def _runs(xs: Sequence[float], values: Sequence[float | None], y: Scale) -> Iterator[list[Point]]:
    """The stretches between the values that are not known."""
    for _, run in groupby(zip(xs, values, strict=False), lambda pair: pair[1] is None):
        if points := [(x, y(value)) for x, value in run if value is not None]:
            yield points


def draw_scatter(canvas: Canvas, box: Box, chart: Chart) -> None:
    box = axes.title_beside(canvas, box, chart.y.title)
    scale = scale_for(chart.y, [*chart.extent(), *(x for series in chart.series for x in series.x)], box.height / 45)
    left = box.left + axes.room_for_ticks(scale)
    plot = axes.title_below(canvas, box, chart.x.title, left)
    plot = plot._replace(left=left, bottom=plot.bottom - LINE - 2)
    x, y = scale.between(plot.left, plot.right - _INSET), scale.between(plot.bottom, plot.top)
    if scale.has_zero_strip:
        canvas.box(plot._replace(right=x.origin - 3), canvas.colours.window)
        canvas.box(plot._replace(top=y.origin + 3), canvas.colours.window)
    inner = plot._replace(left=x.origin)
    axes.ticks_below(canvas, inner, x)
    axes.ticks_beside(canvas, plot, y)
    canvas.line([(x(end), y(end)) for end in (scale.low, scale.high)], canvas.colours.border, dash=1)
    names: list[tuple[int, str, Point]] = []
    for index, series in sorted(enumerate(chart.series), key=lambda pair: not pair[1].faint):
        ink, marked = ink_of(series, canvas.colours), set(series.marked)
        for place, value in series.known():
            at = x(series.x[place]), y(value)
            canvas.point(*at, ink, TRIANGLE if place in marked else CIRCLE, 2 if series.faint else 2.8, 0.8)
            canvas.marks[Mark(index, place)] = Box.around(*at, 6)
            if series.ranks:
                names.append((series.ranks[place], series.labels[place], at))
    _write_names(canvas, plot, sorted(names)[:_MOST_NAMES])


def _write_names(canvas: Canvas, plot: Box, names: Sequence[tuple[int, str, Point]]) -> None:
    """A name that has no free side of its point is left out, and none covers a point that is named."""
    taken: list[Box] = []
    size = SIZE - 1
    for _, name, (x, y) in names:
        if any(other.holds(x, y) for other in taken):
            continue
        name = elided(name, plot.width / 4, size)
        width, height = width_of(name, size) + 2, size + 2
        for left, top in (4, -height / 2), (-width - 4, -height / 2), (-width / 2, -height - 3), (-width / 2, 3):
            room = Box(x + left, y + top, x + left + width, y + top + height)
            if plot.holds(*room[:2]) and plot.holds(*room[2:]) and not any(map(room.meets, taken)):
                corners = [room[:2], (room.right, room.top), room[2:], (room.left, room.bottom)]
                canvas.area(corners, canvas.colours.surface, 0.7)
                canvas.text(*room.centre, name, "middle", size=size)
                taken += room, Box.around(x, y, 3)
                break

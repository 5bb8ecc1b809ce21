"""A chart as Excel's own, on a sheet with its numbers, so that the analyst can restyle it or paste it into slides."""

from collections.abc import Iterator, Sequence
from typing import Any

from xlsxwriter.utility import xl_range_formula

from termsift.charts.description import Axis, Chart, Kind, Series
from termsift.charts.lettering import one_line
from termsift.charts.palette import LIGHT
from termsift.charts.points import ink_of, shape_of
from termsift.charts.scales import scale_for

_MOST_SERIES = 255
_ON_THEIR_SIDE = (Kind.BARS, Kind.DIVERGING)
_DASHES = ("solid", "dash", "square_dot", "dash_dot")
_MARKERS = ("circle", "square", "triangle", "diamond", "x", "star", "plus")


def chart_rows(chart: Chart) -> Iterator[list[object]]:
    """A header, and a row for each category. Without categories, the points of one series after another.

    An interval is given as its distances below and above the value, which is what an error bar needs.
    """
    if chart.categories:
        names = [series.name or chart.y.title for series in chart.series]
        yield [chart.x.title, *names, *(f"{names[index]} {sign}" for index in _with_intervals(chart) for sign in "−+")]
        for place, name in enumerate(chart.categories):
            distances = (each for index in _with_intervals(chart) for each in _distances(chart.series[index], place))
            yield [name, *(_value(chart, index, place) for index in range(len(chart.series))), *distances]
        return
    yield ["", chart.x.title, chart.y.title, *["−", "+"] * bool(_with_intervals(chart))]
    for series in chart.series:
        for place, value in enumerate(series.values):
            more = [series.labels[place]] if series.labels else _distances(series, place)
            yield [series.name, series.x[place], value, *more]


def last_column(chart: Chart) -> int:
    return len(chart.series) + 2 * len(_with_intervals(chart)) if chart.categories else 4


def number_format(chart: Chart) -> str:
    pattern = "0.0%" if chart.y.percent else "General"
    return f"{pattern};{pattern}" if chart.kind is Kind.DIVERGING else pattern  # the left side has no minus sign


def add_chart(workbook: Any, sheet: Any, chart: Chart) -> None:
    """To a sheet that holds `chart_rows`. Excel has no heat map, so the cells themselves are shaded."""
    if chart.kind is Kind.HEAT_MAP:
        shades: dict[str, object] = {"type": "2_color_scale", "min_color": LIGHT.surface, "max_color": "#7fa0ea"}
        if min(chart.extent(), default=0) < 0:
            shades |= {"type": "3_color_scale", "min_color": "#e8a070", "mid_color": LIGHT.surface}
            shades |= {"mid_type": "num", "mid_value": 0}
        sheet.conditional_format(1, 1, len(chart.categories), len(chart.series), shades)
        return
    made = workbook.add_chart(_type_of(chart))
    for index, series in enumerate(chart.series[:_MOST_SERIES]):
        if series.values:
            made.add_series(_references(sheet.name, chart, index) | _style(chart, series))
    if not made.series:
        return
    is_on_its_side = chart.kind in _ON_THEIR_SIDE
    along = _axis(chart.x, [x for series in chart.series for x in series.x])
    values = _axis(chart.y, chart.extent()) | {"major_gridlines": {"visible": True, "line": {"color": LIGHT.line}}}
    if is_on_its_side:
        along |= {"reverse": True, "interval_unit": 1, "label_position": "low"}
        values |= {"label_position": "high", "num_format": number_format(chart).replace("0.0%", "0%")}
    elif chart.kind is Kind.LINES and not chart.y.log:
        values["min"] = scale_for(chart.y, chart.extent(), 7).low
    made.set_x_axis(values if is_on_its_side else along)
    made.set_y_axis(along if is_on_its_side else values)
    made.set_title({"name": _literal(chart.title), "name_font": {"size": 13}})
    made.set_legend({"position": "bottom"} if chart.series[0].name else {"none": True})
    rows = len(chart.categories) if is_on_its_side else len(chart.series)
    made.set_size({"width": 720, "height": max(420, 160 + 22 * rows)})
    sheet.insert_chart(1, last_column(chart) + 2, made)


def _references(sheet: str, chart: Chart, index: int) -> dict[str, object]:
    """Where in `chart_rows` a series is."""
    series = chart.series[index]
    first = 1 if chart.categories else 1 + sum(len(each.values) for each in chart.series[:index])

    def cells(column: int) -> list[object]:
        return [sheet, first, column, first + len(series.values) - 1, column]

    found: dict[str, object]
    if chart.categories:
        found = {"name": [sheet, 0, index + 1], "categories": cells(0), "values": cells(index + 1)}
    else:
        found = {"name": [sheet, first, 0], "categories": cells(1), "values": cells(2)}
    if series.low:
        below = 1 + len(chart.series) + 2 * _with_intervals(chart).index(index) if chart.categories else 3
        ends = [f"={xl_range_formula(*cells(column))}" for column in (below, below + 1)]
        minus, plus = ends[::-1] if _is_mirrored(chart, index) else ends
        bars = {"type": "custom", "minus_values": minus, "plus_values": plus, "line": {"color": LIGHT.muted}}
        found["x_error_bars" if chart.kind in _ON_THEIR_SIDE else "y_error_bars"] = bars
    return found


def _with_intervals(chart: Chart) -> list[int]:
    return [index for index, series in enumerate(chart.series) if series.low]


def _is_mirrored(chart: Chart, index: int) -> bool:
    return chart.kind is Kind.DIVERGING and index == 0


def _value(chart: Chart, index: int, place: int) -> float | None:
    value = chart.series[index].values[place]
    return -value if value and _is_mirrored(chart, index) else value


def _type_of(chart: Chart) -> dict[str, str]:
    if chart.kind is Kind.LINES:
        return {"type": "line"} if chart.categories else {"type": "scatter", "subtype": "straight_with_markers"}
    return {"type": "scatter" if chart.kind is Kind.SCATTER else "column" if chart.kind is Kind.COLUMNS else "bar"}


def _style(chart: Chart, series: Series) -> dict[str, object]:
    ink = {"color": ink_of(series, LIGHT)}
    style: dict[str, object] = {}
    if chart.kind in (Kind.LINES, Kind.SCATTER):
        shape = _MARKERS[shape_of(series) % len(_MARKERS)] if chart.kind is Kind.LINES else "circle"
        style["marker"] = {"type": shape, "size": 5, "fill": ink, "border": ink}
        if chart.kind is Kind.LINES:
            style["line"] = ink | {"width": 1.75, "dash_type": _DASHES[series.dash % len(_DASHES)]}
    else:
        is_one_lane = chart.kind is Kind.DIVERGING or not chart.shares_categories
        style |= {"fill": ink, "gap": 50, "overlap": 100 * is_one_lane}
    return style


def _distances(series: Series, place: int) -> list[float | None]:
    value, interval = series.values[place], series.interval(place)
    return [None, None] if value is None or interval is None else [value - interval[0], interval[1] - value]


def _axis(axis: Axis, values: Sequence[float]) -> dict[str, object]:
    is_log = axis.log and min(values, default=0) > 0  # Excel would leave the zeros out
    named = {"name": _literal(axis.title), "name_font": {"bold": False}, "log_base": 10 if is_log else None}
    return named | ({"num_format": "0%"} if axis.percent else {})


def _literal(title: str) -> str:
    """XlsxWriter would take a title such as Sheet1!A1 for a reference to a cell."""
    return one_line(title).replace("!", "!\u200b")

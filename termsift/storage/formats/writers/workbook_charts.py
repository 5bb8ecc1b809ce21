"""A chart as Excel's own, on a sheet with its numbers, so that the analyst can restyle it or paste it into slides."""

from collections.abc import Iterator, Sequence
from typing import Any

from termsift.charts.description import Axis, Chart, Kind, Series
from termsift.charts.lettering import one_line
from termsift.charts.palette import LIGHT
from termsift.charts.points import ink_of, shape_of

_MOST_SERIES = 255
_DASHES = ("solid", "dash", "square_dot", "dash_dot")
_MARKERS = ("circle", "square", "triangle", "diamond", "x", "star", "plus")


def chart_rows(chart: Chart) -> Iterator[list[object]]:
    """A header, and a row for each category. Without categories, the points of one series after another."""
    if chart.categories:
        yield [chart.x.title, *(series.name or chart.y.title for series in chart.series)]
        for place, name in enumerate(chart.categories):
            yield [name, *(_value(chart, index, place) for index in range(len(chart.series)))]
        return
    yield ["", chart.x.title, chart.y.title, ""]
    for series in chart.series:
        for place, value in enumerate(series.values):
            yield [series.name, series.x[place], value, *series.labels[place : place + 1]]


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
    made, first = workbook.add_chart(_type_of(chart)), 1
    for index, series in enumerate(chart.series[:_MOST_SERIES]):
        last, column = first + len(series.values) - 1, index + 1
        if chart.categories:
            cells = (0, column), (1, 0, last, 0), (1, column, last, column)
        else:
            cells, first = ((first, 0), (first, 1, last, 1), (first, 2, last, 2)), last + 1
        if series.values:
            places = {
                name: [sheet.name, *each] for name, each in zip(("name", "categories", "values"), cells, strict=True)
            }
            made.add_series(places | _style(chart, series, is_mirrored=chart.kind is Kind.DIVERGING and index == 0))
    if not made.series:
        return
    is_on_its_side = chart.kind in (Kind.BARS, Kind.DIVERGING)
    along = _axis(chart.x) | {"label_position": "low", "reverse": is_on_its_side}
    values = _axis(chart.y) | {"major_gridlines": {"visible": True, "line": {"color": LIGHT.line}}}
    values |= {"num_format": number_format(chart).replace("0.0%", "0.0%" if chart.y.log else "0%")}
    made.set_x_axis(values if is_on_its_side else along)
    made.set_y_axis(along if is_on_its_side else values)
    made.set_title({"name": _literal(chart.title), "name_font": {"size": 13}})
    made.set_legend({"position": "bottom"} if chart.series[0].name else {"none": True})
    made.set_size({"width": 720, "height": max(420, 20 * len(chart.categories) * is_on_its_side)})
    sheet.insert_chart(1, 2 + (len(chart.series) if chart.categories else 3), made)


def _value(chart: Chart, index: int, place: int) -> float | None:
    value = chart.series[index].values[place]
    return -value if value and chart.kind is Kind.DIVERGING and index == 0 else value


def _type_of(chart: Chart) -> dict[str, str]:
    if chart.kind is Kind.LINES:
        return {"type": "line"} if chart.categories else {"type": "scatter", "subtype": "straight_with_markers"}
    return {"type": "scatter" if chart.kind is Kind.SCATTER else "column" if chart.kind is Kind.COLUMNS else "bar"}


def _style(chart: Chart, series: Series, is_mirrored: bool) -> dict[str, object]:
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
    if series.low:
        minus, plus = (_distances(series, ends) for ends in (series.low, series.high))
        minus, plus = (plus, minus) if is_mirrored else (minus, plus)
        bars = {"type": "custom", "minus_values": minus, "plus_values": plus, "line": {"color": LIGHT.muted}}
        style["x_error_bars" if chart.kind in (Kind.BARS, Kind.DIVERGING) else "y_error_bars"] = bars
    return style


def _distances(series: Series, ends: Sequence[float | None]) -> list[float]:
    pairs = zip(series.values, ends, strict=True)
    return [0 if value is None or end is None else round(float(abs(end - value)), 10) for value, end in pairs]


def _axis(axis: Axis) -> dict[str, object]:
    return {"name": _literal(axis.title), "name_font": {"bold": False}, "log_base": 10 if axis.log else None}


def _literal(title: str) -> str:
    """XlsxWriter would take a title such as Sheet1!A1 for a reference to a cell."""
    return one_line(title).replace("!", "!\u200b")

import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QImage

from termsift.charts.description import Axis, Chart, Kind, Mark, Role, Series
from termsift.charts.drawing import describe, draw
from termsift.charts.lettering import width_of
from termsift.charts.palette import DARK, LIGHT
from termsift.problems import Problem
from termsift.workflows.publishing.figures import Look, save_figure

SHARES = Chart(
    Kind.COLUMNS,
    "差评 <b>& more",
    [
        Series("好评", [0.2, 0.4, None], 0, low=[0.1, 0.35, None], high=[0.25, 0.5, None], marked=[1]),
        Series("=bad", [0.8, 0.6, None], 1, notes=["8 of 10", "", ""]),
    ],
    ["北京", "Paris", "Oslo"],
    y=Axis("Share", percent=True),
    caption="Of 30 documents",
    marked_means="Differs",
)


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter() if each.tag.endswith("text")]


def test_a_figure_has_its_title_key_and_figures_as_text(tmp_path):
    save_figure(SHARES, path := tmp_path / "a.svg", Look(8.5, 9))
    root = ElementTree.parse(path).getroot()
    assert (root.get("width"), root.get("height"), root[0].get("fill")) == ("8.5cm", "9cm", "#ffffff")
    assert {SHARES.title, SHARES.caption, "好评", "=bad", "Differs", "北京", "40.0%*", "–"} <= set(
        texts(path.read_bytes())
    )
    assert "0.0%" not in texts(path.read_bytes())
    assert describe(SHARES, Mark(0, 1)) == "好评\nParis\n40.0% (35.0% – 50.0%)\nDiffers"


def test_bars_start_at_zero_and_diverge_from_it():
    plain = replace(SHARES, series=[Series("a", [0.2, 0.4, 0.1]), Series("b", [0.8, 0.6, 0.4])])
    marks = draw(plain, 600, 400).marks
    assert marks[Mark(1, 0)].height == pytest.approx(4 * marks[Mark(0, 0)].height)
    marks = draw(replace(plain, kind=Kind.DIVERGING), 600, 400).marks
    left, right = marks[Mark(0, 1)], marks[Mark(1, 2)]
    assert (left.right, left.width) == pytest.approx((right.left, right.width))


def test_bars_with_labels_need_no_colour_to_be_told_apart():
    series = [Series(name, values, labels=[name] * 2) for name, values in (("good", [2, None]), ("bad", [None, 1]))]
    drawing = draw(Chart(Kind.BARS, "", series, ["great", "awful"]), 400, 200)
    rows = {each.text: float(each.get("y")) for each in ElementTree.fromstring(drawing.svg).iter() if each.get("y")}
    assert (rows["good"], rows["bad"]) == pytest.approx((rows["great"], rows["awful"]), abs=1)
    assert not drawing.key


def test_zero_has_a_place_apart_on_a_logarithmic_axis():
    axis = Axis("Share", percent=True, log=True)
    points = Series("a", [0.1] * 4, x=[0, 0.001, 0.01, 0.1], labels=list("wxyz"), ranks=range(4))
    drawing = draw(Chart(Kind.SCATTER, "", [points], x=axis, y=axis), 600, 400)
    none, *rest = (drawing.marks[Mark(0, at)].centre[0] for at in range(4))
    zero_tick = re.search(r'<text x="([\d.]+)"[^>]*"middle">0%<', drawing.svg)
    assert float(zero_tick[1]) == pytest.approx(none, abs=0.01)
    assert rest[0] - none > 12
    assert rest[1] - rest[0] == pytest.approx(rest[2] - rest[1])


def test_eighteen_curves_differ_and_are_all_named():
    curves = [Series(f"Method number {at}", [0.5, 0.6 + at / 100], at, x=[10, 100]) for at in range(18)]
    chart = Chart(Kind.LINES, "Curves", curves)
    for drawing in draw(chart, 640, 290), Look().drawing_of(chart), Look(8.5).drawing_of(chart):
        assert len(drawing.key) == 18
    for colours in LIGHT, DARK:
        assert len({colours.of(place) for place in range(100)}) == 100


@settings(max_examples=60)
@given(st.data(), st.sampled_from(Kind), st.integers(0, 4), st.integers(0, 5), st.booleans())
def test_any_chart_is_well_formed_and_its_marks_are_on_the_page(data, kind, series, places, percent):
    def several(each):
        return data.draw(st.lists(each, min_size=places, max_size=places))

    number = st.integers(-50 * (kind is not Kind.DIVERGING), 1000).map(lambda each: each / 8)
    names = st.text(max_size=40) | st.just("很长的名字" * 20)
    made = [
        Series(data.draw(names), several(st.none() | number), Role.MUTED, labels=several(names), marked=[0])
        for _ in range(series)
    ]
    if kind is Kind.SCATTER:
        made = [replace(each, x=several(number), ranks=range(places)) for each in made]
    categories = () if kind is Kind.SCATTER else several(names)
    drawing = draw(Chart(kind, data.draw(names), made, categories, y=Axis(data.draw(names), percent)), 400, 300)
    ElementTree.fromstring(drawing.svg)
    assert {Mark(at, place) for at, each in enumerate(made) for place, _ in each.known()} <= set(drawing.marks)
    assert all(0 <= box.centre[0] <= 400 and 0 <= box.centre[1] <= 300 for box in drawing.marks.values())


def test_png_and_pdf_need_no_display(tmp_path):
    script = """
import pathlib, sys
from termsift.charts.description import *
from termsift.workflows.publishing.figures import Look, save_figure
for name in "a.png", "a.pdf":
    chart = Chart(Kind.BARS, "Terms", [Series("", [1], 1)], ["a"])
    save_figure(chart, pathlib.Path(sys.argv[1], name), Look(12.7, 7.62))
"""
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")}
    subprocess.run([sys.executable, "-c", script, tmp_path], env=bare, check=True)
    image = QImage(str(tmp_path / "a.png"))
    assert (image.width(), image.height(), round(image.dotsPerMeterX() * 0.0254)) == (1500, 900, 300)
    assert (image.pixelColor(2, 2).name(), image.pixelColor(750, 450).name()) == ("#ffffff", LIGHT.series[1])
    page = (tmp_path / "a.pdf").read_bytes()
    assert re.search(rb"/MediaBox \[0 0 360(\.0+)? 216", page)
    assert b"/FontFile" in page
    with pytest.raises(Problem, match="from 5 to 60"):
        Look(500)


def test_excel_gets_the_numbers_and_a_chart_of_its_own(tmp_path):
    save_figure(SHARES, path := tmp_path / "a.xlsx")
    (sheet,) = openpyxl.load_workbook(path)
    assert list(sheet.values) == [
        (None, "好评", "=bad", "好评 −", "好评 +"),
        pytest.approx(("北京", 0.2, 0.8, 0.1, 0.05)),
        pytest.approx(("Paris", 0.4, 0.6, 0.05, 0.1)),
        ("Oslo", None, None, None, None),
    ]
    first, second = sheet._charts[0].series
    assert (first.cat.strRef or first.cat.numRef).f == "Chart!$A$2:$A$4"
    assert second.val.numRef.f == "Chart!$C$2:$C$4"
    assert [end.numRef.f for end in (first.errBars.minus, first.errBars.plus)] == ["Chart!$D$2:$D$4", "Chart!$E$2:$E$4"]


def test_long_names_on_a_heat_map_can_be_told_apart():
    names = [f"Grand Riverside Hotel and Conference Centre, by the old railway station, no. {at}" for at in range(20)]
    chart = Chart(Kind.HEAT_MAP, "", [Series(name, [0.5] * 12, 0) for name in names], names[:12])
    written = [each.text for each in ElementTree.fromstring(draw(chart, 640, 480).svg).iter() if each.text]
    assert [sum(text.endswith(f" {at}") for text in written) for at in range(20)] == [2] * 12 + [1] * 8


def test_a_tall_heat_map_names_its_columns_at_both_ends():
    for rows, times in (12, 1), (13, 2):
        chart = Chart(Kind.HEAT_MAP, "", [Series(f"shop {at}", [0.5, 0.2]) for at in range(rows)], ["good", "bad"])
        assert texts(draw(chart, 640, 480).svg).count("bad") == times


def test_bars_that_are_named_beside_need_no_key():
    series = [Series("good", [2, None]), Series("bad", [None, 1])]
    assert not draw(Chart(Kind.BARS, "", series, ["good", "bad"]), 400, 200).key
    assert list(draw(Chart(Kind.BARS, "", series, ["great", "awful"]), 400, 200).key) == [0, 1]


def test_dates_along_an_axis_never_touch():
    for days in range(40, 70):
        chart = Chart(Kind.LINES, "", [Series("", [0.5] * days)], ["2026-05-22"] * days)
        svg = ElementTree.fromstring(draw(chart, 640, 300).svg)
        middles = [float(each.get("x")) for each in svg.iter() if each.text == "2026-05-22"]
        assert min(right - left for left, right in pairwise(middles)) > width_of("2026-05-22") + 5

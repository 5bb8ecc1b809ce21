import pytest

from termsift.charts.description import Kind, Mark
from termsift.problems import Problem
from termsift.storage.project.documents import NewDocument
from termsift.workflows.explore.exploring import explore
from termsift.workflows.explore.reasons import find_reasons
from termsift.workflows.explore.view import By, Measure, Subject, View
from tests.corpora import make_project


def test_long_names_of_groups_stand_whole_beside_a_heat_map_and_in_a_sentence(tmp_path):
    shops = [f"The Olive Tree Mediterranean Kitchen and Bar, {town}" for town in ("Bath", "Hull", "York")]
    labels = ["a" * 70 + "bcd" * 10, "abcd" * 25, "abcd" * 25]
    rows = [
        NewDocument(f"text {number}", label, columns={"shop": shop})
        for shop, own in zip(shops, labels, strict=True)
        for number, label in enumerate(own)
    ]
    explored = explore(make_project(tmp_path / "p.termsift", rows), View(Subject.LABELS, (By("shop"),)))
    chart = explored.figure.chart
    assert (chart.kind, list(chart.categories)) == (Kind.HEAT_MAP, list("abcd"))
    assert {each.name: each.values[0] for each in chart.series} == dict(zip(shops, [0.7, 0.25, 0.25], strict=True))
    assert explored.table.spot_of(explored.figure.cells[Mark(2, 1)])[1:3] == ((shops[2],), "b")
    assert explored.sentences[0].text.startswith(f"{shops[0]}:")


def test_two_classes_have_no_lowest_a_quote_has_no_time_of_day_and_no_split_is_made_twice(tmp_path):
    rows = [NewDocument(text, text, columns={"date": "2026-08-01 10:30:59"}) for text in ("good", "awful")]
    project, view = make_project(tmp_path / "p.termsift", rows), View(Subject.LABELS, measure=Measure.SCORE)
    explored = explore(project, view)
    assert explored.sentences[0].text.startswith("Mean sentiment, in 2 documents: awful (−")
    assert find_reasons(project, view, explored.first_spot).quotes[0].source.endswith(" · 2026-08-01")
    with pytest.raises(Problem, match="the same"):
        explore(project, View(by=(By("date"), By("date"))))


def test_two_dates_go_by_their_columns_names(tmp_path):
    cells = ({"ordered": f"2026-0{month}-01", "delivered": f"2026-0{month + 1}-01"} for month in (1, 2))
    project = make_project(tmp_path / "p.termsift", [NewDocument("awful", None, columns=each) for each in cells])
    chart = explore(project, View(by=(By("ordered"), By("delivered")))).figure.chart
    assert (chart.title.endswith("by ordered and delivered"), chart.x.title) == (True, "delivered")

from termsift.charts.description import Kind, Mark
from termsift.storage.project.documents import NewDocument
from termsift.workflows.explore.exploring import explore
from termsift.workflows.explore.view import By, Subject, View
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

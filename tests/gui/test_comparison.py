import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from termsift.gui.features.comparison import Comparison
from termsift.workflows.features.ranking import rank
from termsift.workflows.settings.schema import Settings, save_settings
from tests.corpora import make_project, reviews


@pytest.fixture
def comparison(app, tmp_path):
    project = make_project(tmp_path / "reviews.termsift", reviews())
    save_settings(project, top=10)
    app.open(project)
    widget = Comparison(app.session)
    widget.setParent(app.window)
    widget.resize(900, 600)
    widget.show()
    app.settle()
    return widget


def terms_of(side):
    return [side.table.cell(row, 1) for row in range(side.table.rows)]


def test_rankings_stand_side_by_side_with_their_overlap(app, comparison):
    app.choose(comparison.sides[1].choice, "df")
    methods = [side.method for side in comparison.sides]
    assert methods == ["ig_chi", "df", "tfidf"]
    expected = [[each.term for each in rank(app.session.project, Settings(method=m)).features(10)] for m in methods]
    assert [terms_of(side) for side in comparison.sides] == expected
    app.click("Overlap", comparison)
    assert comparison.overlap.isVisible()
    assert comparison.overlap.cell(1, 3) == f"{len(set(expected[1]) & set(expected[2])) * 10}%"
    assert comparison.overlap.cell(0, 2) == "0%"  # the commonest words are the neutral ones

    chosen, table = [], comparison.sides[1].table
    comparison.term_chosen.connect(chosen.append)
    shared = next(term for term in expected[1] if term in expected[2])
    cell = table.visualRect(table.model().index(expected[1].index(shared), 1))
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    assert chosen == [shared]
    assert [side.table.current_row for side in comparison.sides] == [-1, *(e.index(shared) for e in expected[1:])]
    assert "IG-CHI –" in comparison.detail.text()
    assert [table.columns[1].bar(row) for row in range(10)] == [term not in expected[2] for term in expected[1]]

    app.session.update_settings(top=4)
    app.settle()
    assert [terms_of(side) for side in comparison.sides] == [terms[:4] for terms in expected]


def test_there_are_two_to_five_rankings_and_a_problem_shows_inline(app, comparison):
    for _ in range(2):
        app.click("Add a ranking", comparison)
    assert [side.table.rows for side in comparison.sides] == [10] * 5
    assert not comparison.add.isEnabled()
    for _ in range(3):
        app.click("✕", comparison.sides[0])
    assert comparison.overlap.rows == 2
    assert not any(side.remove.isVisible() for side in comparison.sides)

    app.session.update_parameters({"vectors": str(app.folder / "missing.txt")})
    app.choose(comparison.sides[1].choice, "drdc")
    assert "missing.txt" in comparison.banner.message.text()
    assert [side.table.rows for side in comparison.sides] == [10, 0]

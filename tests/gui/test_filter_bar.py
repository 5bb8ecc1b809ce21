"""Filtering, sorting and searching Corpus by typed columns."""

import pytest
from PySide6.QtWidgets import QApplication

from termsift.storage.project.file import Project
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.settings.schema import save_settings
from tests.corpora import write_csv
from tests.gui.driver import listed

ROWS = [
    ("Slow films, smart start", "bad", "3/8/2026", "North", "20"),
    ("a fine film", "good", "2/9/2026", "South", "100"),
    ("art and more art", "good", "1/10/2026", "north", "3"),
    ("no date here", "bad", "", "East", ""),
]


@pytest.fixture
def screen(app, tmp_path):
    source = write_csv(tmp_path / "f.csv", ROWS, ("text", "label", "date", "shop", "price"))
    import_files(tmp_path / "p.termsift", [Source(source)])
    save_settings(Project(tmp_path / "p.termsift"), forms="stem")
    return app.open(Project(tmp_path / "p.termsift"))


def edit(app, column):
    menu = app.window.page.show_screen("corpus").filters._add.menu()
    menu.aboutToShow.emit()
    app.pick("Filter", f"{column}…")
    return QApplication.activeModalWidget()


def test_ambiguous_dates_are_asked_about_and_chips_add_up(app, screen):
    assert "“3/8/2026” can be read as more than one date" in app.messages()[0]
    app.click("Choose…")
    app.choose(QApplication.activeModalWidget().types["date"], "day-first")
    app.click("Save")
    assert app.messages() == []

    dialog = edit(app, "date")
    assert (dialog.low.placeholderText(), dialog.high.placeholderText()) == ("2026-08-03", "2026-10-01")
    dialog.low.setText("soon")
    app.click("Apply")
    assert app.messages() == ["“soon” cannot be read."]
    dialog.low.setText("2026-09")
    app.click("Apply")
    assert screen.table.ids.tolist() == [2, 3]

    dialog = edit(app, "shop")
    assert (dialog.values.cell(0, 0), dialog.values.cell(0, 1)) == ("North", "2")
    dialog.values.columns[0].tick(0, True)
    app.click("Apply")
    assert screen.table.ids.tolist() == [3]
    app.click("✕", screen.filters.chips.items[0])
    assert screen.table.ids.tolist() == [1, 3]


def test_features_ranks_and_opens_only_the_filtered_documents(app, tmp_path):
    rows = [("fine art", "a", "N"), ("modern art", "b", "N"), ("art again", "a", "S"), ("again", "b", "S")]
    import_files(tmp_path / "p.termsift", [Source(write_csv(tmp_path / "f.csv", rows, ("text", "label", "shop")))])
    screen = app.open(Project(tmp_path / "p.termsift"), "features")
    screen.filters.set_conditions("shop", [parse_condition("shop=N")])
    app.settle()
    assert listed(screen.table, "Term") == ["art"]
    screen.table.row_opened.emit(0)
    app.settle()
    assert app.go("corpus").table.ids.tolist() == [1, 2]


def test_a_header_sorts_by_the_type_and_hits_are_marked(app, screen):
    place = [column.title for column in screen.table.columns].index("price")
    for title, cells in ("price ▴", ["3", "20", "100", ""]), ("price ▾", ["100", "20", "3", ""]):
        screen.table.header_clicked.emit(place)
        app.settle()
        assert listed(screen.table, title) == cells
    screen.filters.search.setText("film OR art -zebra")
    app.settle()
    assert [screen.table.hits.findall(row[0]) for row in ROWS] == [["films"], ["film"], ["art", "art"], []]

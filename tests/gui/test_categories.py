import csv
from itertools import product

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from termsift.workflows.lexicon_state import kept_whole, lexicon_state
from tests.corpora import make_project
from tests.gui.driver import listed

NOISE, FOOD = ("noise", "traffic", "neighbours"), ("breakfast", "coffee", "toast")
ROWS = [
    *((f"awful {one} and {other} all night", "A") for one, other in product(NOISE, repeat=2)),
    *((f"great {one} and {other} each morning", "B") for one, other in product(FOOD, repeat=2)),
    ("😀 a blorfy, 云帆科技 stay", None),
]


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "p.termsift", ROWS)


def select(app, view, words):
    view.setFocus()
    view.moveCursor(QTextCursor.MoveOperation.Start)
    assert view.find(words)
    app.settle()


def test_a_category_grows_from_a_seed_and_is_applied(app, project, tmp_path):
    screen = app.open(project, "lexicon")
    screen.tabs.setCurrentWidget(page := screen.categories)
    app.click("New category…")
    dialog = QApplication.activeModalWidget()
    dialog.name.setText("Sound")
    dialog.words.setText("noise, din")
    app.click("Save")
    proposed = listed(page.table, "Term")[:-2]
    assert {"traffic", "neighbours"} <= set(proposed[:3])
    assert "breakfast" not in proposed[:4]
    assert [listed(page.categories, title) for title in ("Words", "Documents", "Negative")] == [["2"], ["5"], ["5"]]
    page.table.choose_row(proposed.index("traffic"))
    app.settle()
    assert screen.context.table.rows == 6
    app.press("A")
    assert listed(page.categories, "Documents") == ["8"]

    app.answer_file_dialog(tmp_path / "scores.csv")
    app.pick("Apply", "Score this project's documents…")
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        assert sum(int(row["count:Sound"]) for row in csv.DictReader(file)) == 12

    app.pick("Category", "Open the documents")
    table = app.go("corpus").table
    assert table.rows == 8
    assert set(listed(table, "Score")) == {"-3.0"}


def test_an_entry_takes_another_polarity_beside_a_word(app, project):
    screen = app.open(project, "lexicon")
    table = screen.entries.table
    table.choose_row(listed(table, "Term").index("great"))
    app.press("B")
    QApplication.activeModalWidget().word.setText("coffee")
    app.click("Save")
    row = listed(table, "Beside").index("coffee")
    table.choose_row(row)
    app.press("4")
    assert screen.context.table.rows == 3
    assert lexicon_state(project).matcher.usage(["great coffee", "great"]).scores().tolist() == [-6, 3.1]


def test_words_are_curated_while_reading_and_corpus_sorts_by_the_score(app, project):
    corpus = app.open(project)
    corpus.table.choose_row(len(ROWS) - 1)
    app.settle()
    select(app, corpus.detail.text, " blorfy,")
    app.press("P")
    select(app, corpus.detail.text, "云帆科技")
    app.click("Keep whole (W)")
    assert kept_whole(project) == ("云帆科技",)
    assert lexicon_state(project).entry_stack("blorfy").in_use.strength == 2
    place = [column.title for column in corpus.table.columns].index("Score")
    for title, first in ("Score ▴", 1), ("Score ▾", len(ROWS)):
        corpus.table.header_clicked.emit(place)
        app.settle()
        scores = list(map(float, listed(corpus.table, title)))
        assert (corpus.table.ids[0], scores) == (first, sorted(scores, reverse=first > 1))

    sheet = app.go("label").sheet
    select(app, sheet.reader, "blorfy")
    app.press("N")
    assert lexicon_state(project).entry_stack("blorfy").in_use.strength == -2
    assert not sheet.note.isVisible()
    select(app, sheet.reader, "stay")
    app.press("C")
    QApplication.activeModalWidget().name.setText("Visit")
    app.click("Save")
    assert [(entry.term, entry.category) for entry in lexicon_state(project).lexicon.category_words] == [
        ("stay", "Visit")
    ]
    assert sheet.curating.isHidden()

import csv
import os
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication

from termsift.storage.project.file import Project
from termsift.storage.project.settings import write_bookmark
from termsift.workflows.corpus.deleting import remove_documents
from termsift.workflows.corpus.importing import Source, import_files
from tests.gui.driver import Driver

ORDERS = "text,label,order\nzebediah rang,bad,A\nfine lamp,good,B\nfine lamp,good,B\nfine lamp,good,C\ndim lamp,bad,D\n"


@pytest.fixture
def project(tmp_path, save):
    import_files(path := tmp_path / "p.termsift", [Source(save("orders.csv", ORDERS))])
    return Project(path)


def test_a_delete_outlasts_another_window_but_not_its_own(app, project, tmp_path):
    screen = app.open(project)
    screen.delete()
    app.settle()
    assert QApplication.activeModalWidget().table.ids.tolist() == [1]
    app.click("Delete")
    other = Driver(app.runner, tmp_path)
    other.open(project)
    other.close()
    app.window.set_language("en")
    app.settle()
    app.session.undo()
    app.settle()
    assert app.session.overview.documents == 5
    app.session.redo()
    app.window.close()
    app.settle()
    assert b"zebediah" not in project.path.read_bytes()
    assert [each.name for each in tmp_path.glob("p.*")] == ["p.termsift"]


def test_changes_in_bulk_are_made_in_a_worker_and_keep_their_order(app, project, monkeypatch):
    monkeypatch.setattr("termsift.gui.session._MOST_IN_A_THREAD", 4)
    screen = app.open(project)
    assert app.session.in_bulk(partial(os.getpid), 4)() == os.getpid() != app.session.in_bulk(partial(os.getpid))()
    screen.table.selectAll()
    screen.label_selection("new")
    screen.table.choose_row(0)
    screen.label_selection("bad")
    app.settle()
    assert app.session.overview.labels == {"bad": 1, "good": 0, "new": 4}

    screen.table.selectAll()
    screen.label_selection(" ")
    app.settle()
    assert app.messages() == ["A class needs a name. Type one."]


def test_the_next_window_purges_after_a_crash_and_asks_about_old_deletes(app, project):
    remove_documents(project, [5])
    write_bookmark(project, "deletions", {})
    remove_documents(project, [1], "crashed")
    app.open(project)
    assert (b"zebediah" in project.path.read_bytes(), b"dim lamp" in project.path.read_bytes()) == (False, True)
    app.click("Purge…")
    app.click("Purge")
    assert b"dim lamp" not in project.path.read_bytes()


def test_dropping_duplicates_shows_what_will_go(app, project):
    screen = app.open(project)
    app.click("Drop duplicates…")
    dialog = QApplication.activeModalWidget()
    assert (dialog.table.ids.tolist(), "another column: 1." in dialog.kept.text()) == ([3], True)
    app.click("Also drop copies that differ in another column")
    assert (dialog.table.ids.tolist(), app.session.overview.documents) == ([3, 4], 5)
    app.click("Delete")
    assert screen.table.ids.tolist() == [1, 2, 5]
    app.click("Drop duplicates…")
    assert QApplication.activeModalWidget().summary.text() == "There are no duplicates."


def test_the_bars_and_the_export_follow_the_filter(app, project, tmp_path):
    screen = app.open(project)
    screen.filters.search.setText("lamp")
    app.settle()
    assert screen.sidebar.bars.accessibleDescription() == "bad 1, good 3"
    app.answer_file_dialog(out := tmp_path / "shown.csv")
    app.click("Export…")
    assert [row["id"] for row in csv.DictReader(out.read_text("utf-8-sig").splitlines())] == ["2", "3", "4", "5"]
    assert "4 of 5" in app.messages()[0]


def test_every_context_of_a_term_is_exported(app, project, tmp_path):
    screen = app.open(project, "features")
    screen.context.show_term("lamp")
    app.settle()
    app.answer_file_dialog(out := tmp_path / "contexts.csv")
    app.click("Export…")
    rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [(row["id"], row["label"], row["before"].strip(), row["term"]) for row in rows] == [
        *((key, "good", "fine", "lamp") for key in "234"),
        ("5", "bad", "dim", "lamp"),
    ]

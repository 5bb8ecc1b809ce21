"""Choosing files in the real dialog."""

import subprocess
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QListView

from termsift.gui.widgets.files import ask_file, ask_files, ask_folder, ask_target
from termsift.storage.project.file import Project

TRY_TO_WRITE = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"


def test_each_dialog_gives_what_was_chosen(app, tmp_path):
    (folder := tmp_path / "评论").mkdir()
    (file := folder / "a.csv").touch()
    app.answer_file_dialog(file)
    assert ask_file(app.window, "", tmp_path) == file
    app.answer_file_dialog(file)
    assert ask_files(app.window, "", tmp_path, "CSV (*.csv)") == [file]
    app.answer_file_dialog(folder)
    assert ask_folder(app.window, "", tmp_path) == folder
    app.answer_file_dialog(folder / "b")
    assert ask_target(app.window, "", tmp_path / "terms", {"csv": "CSV"}) == folder / "b.csv"


def test_a_change_keeps_its_lock_while_a_dialog_lists_the_project(app, tmp_path):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    (folder := tmp_path / "projects").mkdir()
    project = Project.open(folder / "p.termsift", create=True)

    def close_once_listed():
        dialog = QApplication.activeModalWidget()
        files = dialog.findChild(QListView, "listView")
        app.until(lambda: files.model().rowCount(files.rootIndex()) >= 1)
        dialog.reject()

    with project.write():
        QTimer.singleShot(0, close_once_listed)
        assert ask_file(app.window, "", folder) is None
        other = subprocess.run([sys.executable, "-c", TRY_TO_WRITE, project.path], capture_output=True, check=False)
    assert b"database is locked" in other.stderr

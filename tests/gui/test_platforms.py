"""What differs between systems, and the manual in the window."""

import subprocess
import sys
from functools import partial

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QInputMethodQueryEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from termsift.gui.jobs.failure import Failed
from termsift.gui.jobs.worker import Worker
from termsift.gui.manual import Manual
from termsift.gui.widgets.basics import shortcuts
from termsift.gui.widgets.table import Column, Table
from termsift.progress import SILENT


@pytest.fixture
def table(qtbot):
    cells = ["old"]
    made = Table("terms")
    made.set_columns([Column("Count", str), Column("Term", cells.__getitem__, edit=cells.__setitem__)], rows=1)
    qtbot.addWidget(made)
    made.show()
    made.choose_row(0)
    return made


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_F2])
def test_either_edit_key_edits_the_nearest_cell_that_can_be_edited(qtbot, table, key):
    qtbot.keyClick(table, key)
    editor = table.indexWidget(table.currentIndex())
    qtbot.keyClicks(editor, "new")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: table.cell(0, 1) == "new")
    assert table.state() != Table.State.EditingState


def test_an_editable_cell_leaves_the_input_method_off(table):
    table.setCurrentIndex(table.currentIndex().siblingAtColumn(1))
    QApplication.sendEvent(table, query := QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled))
    assert query.value(Qt.InputMethodQuery.ImEnabled) is False


@pytest.mark.parametrize("keys", ["Del", QKeySequence.StandardKey.Delete])
@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_backspace_deletes_only_on_a_mac(qapp, monkeypatch, platform, keys):
    monkeypatch.setattr(sys, "platform", platform)
    assert (QKeySequence("Backspace") in shortcuts(keys)) == (platform == "darwin")


@pytest.mark.parametrize(("platform", "remedy"), [("linux", "apt"), ("darwin", "macOS"), ("win32", "Visual C++")])
def test_a_qt_that_does_not_load_gets_the_remedy_of_its_system(platform, remedy):
    script = (
        "import sys; from termsift.gui.launch import launch;"
        f"sys.modules['PySide6'] = None; sys.platform = {platform!r}; print(launch([]))"
    )
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert [word for word in ("apt", "macOS", "Visual C++") if word in said] == [remedy]


def test_a_worker_that_dies_as_it_starts_is_not_waited_for():
    worker = Worker()
    worker.process.kill()
    with pytest.raises(Failed) as failed:
        worker.run(partial(print, "more than a pipe holds" * 10**5), SILENT)
    assert "stopped unexpectedly" in failed.value.failure.message


def test_the_manual_opens_on_the_tutorial_and_follows_links_to_a_heading(app):
    app.window.show_manual()
    manual = app.window.findChild(Manual)
    assert manual.text.toPlainText().startswith("Termsift in ten minutes")
    manual.text.anchorClicked.emit(QUrl("command-line.md#settings"))
    assert manual.pages[manual.contents.currentRow()].name == "command-line.md"
    assert manual.text.verticalScrollBar().value() > 0
    manual.search.setText("exit status")
    manual.search.returnPressed.emit()
    assert manual.text.textCursor().selectedText() == "Exit status"

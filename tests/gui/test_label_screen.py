import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from termsift.gui.label import navigator
from termsift.storage.project.file import Project
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.overview import overview
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.labelling.state import resume_labelling
from tests.corpora import make_project, reviews, write_csv

ROWS = reviews(120, noise=0)
TEXTS = [(text,) for text, _ in ROWS]


@pytest.fixture(autouse=True)
def prompt_curve(monkeypatch):
    monkeypatch.setattr("termsift.gui.label.adviser._CURVE_MILLISECONDS", 0)


def start(app, rows=TEXTS, classes=("positive", "negative"), queue=Queue.FILE):
    project = make_project(app.folder / "p.termsift", rows)
    if classes:
        add_classes(project, *classes)
    screen = app.open(project, "label")
    app.choose(screen.queue, queue)
    return project, screen


def shown(screen):
    return screen.navigator.card and screen.navigator.card.document.id


def labels(project, count):
    return [each.label for each in fetch_documents(project, range(1, count + 1))]


def type_keys(app, *keys):
    """All at once, before the window can answer the first."""
    for key in keys:
        app.press(key, settle=False)
    app.settle()


def test_from_no_classes_and_no_labels(app):
    project, screen = start(app, classes=(), queue=Queue.INFORMATIVE)
    first = shown(screen)
    type_keys(app, "1", "/", "x", "Return")
    second = shown(screen)
    type_keys(app, "1")
    assert [each.label for each in fetch_documents(project, [first, second])] == ["x", "x"]
    assert overview(project).unlabelled == len(ROWS) - 2
    assert not screen.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    assert QApplication.focusWidget() is screen


def test_fast_keys_each_meet_their_own_document(app):
    project, screen = start(app)
    type_keys(app, "1", "2", "Space", "F", "N", "f", "1", "Return", "2", "1", "Left", "2", "1")
    assert labels(project, 7) == ["positive", "negative", None, "negative", "negative", "positive", None]
    assert [(each.id, each.note) for each in fetch_documents(project, range(1, 8)) if each.flagged] == [(4, "f1")]
    assert screen.saved.text().endswith("document 6 is positive")
    QApplication.sendEvent(
        screen, QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", True)
    )
    app.settle()
    assert shown(screen) == 7
    app.choose(screen.queue, Queue.SKIPPED)
    assert shown(screen) == 3


def test_a_key_repeated_while_saving_stalls_does_not_label_the_next_document(app, monkeypatch):
    project, screen = start(app)
    monkeypatch.setattr(navigator, "_STALLED_SECONDS", 0.01)
    with project.write():
        app.press("1", settle=False)
        app.wait(30)
        app.press("1", settle=False)
        assert (shown(screen), screen.saved.text()) == (1, "")
    app.settle()
    assert labels(project, 2) == ["positive", None]


def test_reopening_returns_to_the_document_and_undo_walks_back(app):
    project, screen = start(app)
    type_keys(app, "1", "2", "1")
    app.window.close_project()
    screen = app.open(project, "label")
    assert (shown(screen), screen.queue.value()) == (4, Queue.FILE)
    type_keys(app, "Ctrl+Z", "Ctrl+Z")
    assert (shown(screen), labels(project, 3)) == (2, ["positive", None, None])
    app.session.redo()
    app.settle()
    assert shown(screen) == 3
    type_keys(app, "2")
    assert (shown(screen), labels(project, 3)) == (4, ["positive", "negative", "negative"])


def test_more_classes_than_keys(app):
    project, _ = start(app, classes=[f"c{number}" for number in range(1, 31)])
    type_keys(app, "0", "Q", "B", "/")
    QTest.keyClicks(QApplication.focusWidget(), "C30")
    QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget(), Qt.Key.Key_Return)
    app.settle()
    assert labels(project, 5) == ["c10", "c11", "c25", "c30", None]


def test_hits_are_coloured_after_emoji_and_rare_characters_and_markup_stays_text(app):
    text = "🚚🚚𠮷𩸽 <x>很失望</x> but great"
    _, screen = start(app, [(text,)])
    reader = screen.sheet.reader
    assert reader.toPlainText() == text
    pieces = [(each.fragment().text(), each.fragment().charFormat()) for each in reader.document().begin()]
    coloured = [(piece, style.fontUnderline()) for piece, style in pieces if style.background().style().value]
    assert coloured == [("很失望", True), ("great", False)]


def test_the_guess_is_hidden_until_asked_for_and_can_be_accepted_in_bulk(app):
    project, screen = start(app, ROWS[:60] + TEXTS[60:], ())
    assert not screen.sheet.opinion.isVisible()
    type_keys(app, "G")
    assert "The model says positive" in screen.sheet.opinion.text()
    type_keys(app, "A")
    assert not screen.sheet.opinion.isVisible()
    app.click("Accept guesses…")
    QApplication.activeModalWidget().confidence.setValue(50)
    app.click("Accept")
    assert labels(project, 120) == [label for _, label in ROWS]
    assert overview(project).predicted == 59
    assert screen.sheet.about.text() == "Document 62"


def test_mistakes_take_one_key_and_the_curve_is_drawn(app):
    rows = [(text, "negative" if at in (4, 50) else label) for at, (text, label) in enumerate(ROWS)]
    project, screen = start(app, rows, (), Queue.MISTAKES)
    assert screen.sidebar.plot.chart.series[0].x[-1] == 120
    assert "Because of" in screen.sheet.opinion.text()
    kept = shown(screen)
    type_keys(app, "Return", "1")
    assert [each.label for each in fetch_documents(project, [kept, 56 - kept])] == ["negative", "positive"]
    app.choose(screen.queue, Queue.MISTAKES)
    assert screen.page.title.text() == "The model disputes no more labels"


def test_merging_and_settling_disagreements(app):
    project, screen = start(app, ROWS[:4] + TEXTS[4:], ())
    theirs = [(text, label) for (text, _), label in zip(ROWS, ["mixed", "positive", "positive"], strict=False)]
    app.answer_file_dialog(write_csv(app.folder / "theirs.csv", theirs))
    app.pick("Team", "Merge labels…")
    app.click("Merge")
    assert "agree on 1 of the 3" in app.messages()[0]
    app.click("Settle the disagreements")
    assert screen.sheet.answers.answers == {"imported": "positive", "theirs": "mixed"}
    type_keys(app, "A", "Return")
    assert (labels(project, 2), shown(screen)) == (["mixed", "negative"], None)


def test_the_search_queue(app):
    _, screen = start(app, [("red apple",), ("green pear",), ("Green apple",)])
    type_keys(app, "Ctrl+F")
    QTest.keyClicks(screen.search, "green apple")
    type_keys(app, "Return")
    assert shown(screen) == 3


def test_the_classes_dialog(app):
    project, screen = start(app, [("a", "x"), ("b", "y"), ("c",)], ())
    app.click("Classes…")
    dialog = QApplication.activeModalWidget()
    for name, action in ("z", "Add"), ("Y", "Rename"):
        dialog.name.setText(name)
        app.click(action)
    assert "already a class called y" in dialog.banner.message.text()
    dialog.name.setText("w & v")
    app.click("Rename")
    dialog.colour.menu().actions()[5].trigger()
    dialog.list.setCurrentItem(dialog.list.topLevelItem(1))
    dialog.merge.menu().aboutToShow.emit()
    dialog.merge.menu().actions()[0].trigger()
    app.settle()
    app.click("Delete")
    assert [(each.name, each.colour) for each in overview(project).classes] == [("w & v", 5)]
    assert labels(project, 2) == ["w & v", "w & v"]
    assert [each.text() for each in screen.sheet.classes.buttons] == ["1  w && v"]


def test_every_confirmed_label_survives_a_kill(tmp_path):
    project = make_project(tmp_path / "p.termsift", [(text,) for text, _ in reviews(400)])
    add_classes(project, "positive", "negative")
    command = [sys.executable, "-m", "tests.gui.fast_labeller", str(project.path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        lines = [process.stdout.readline() for _ in range(25)]
        process.kill()
        lines += process.stdout.readlines()
    confirmed = {int(key): name for key, name in map(str.split, lines)}
    project = Project.open(project.path)
    assert len(confirmed) >= 25
    assert {each.id: each.label for each in fetch_documents(project, confirmed)} == confirmed
    state = resume_labelling(project)
    assert (state.card.document.label, state.place.at) == (None, 400 - overview(project).unlabelled)

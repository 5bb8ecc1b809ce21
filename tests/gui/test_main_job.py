"""From a dropped file to exported features, in the real window."""

import csv
import time
from functools import partial

import psutil
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from scipy.stats import binomtest

from termsift.charts.description import Mark
from termsift.storage.project.file import Project
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.publishing.figures import Look
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews, write_csv
from tests.gui import slow_jobs
from tests.gui.driver import choose_term, listed


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "reviews.termsift", reviews(), reviews(40, seed=1))


def test_from_a_dropped_file_to_an_export_and_back(app, tmp_path):
    rows = [(text + "，泡面" * (at % 6 == 1), label) for at, (text, label) in enumerate(reviews(240, "zh"))]
    app.drop(write_csv(tmp_path / "评论 一.csv", rows, ("评论", "标签")))
    app.click("Import")
    assert app.session.overview.labels == {"好评": 120, "差评": 120}

    app.click("Features")
    features = app.go("features")
    table = features.table
    before = listed(table, "Term").index("泡面")
    choose_term(table, "泡面")
    app.press("Space", settle=False)
    risen = listed(table, "Term").index("泡面")
    assert table.current_row == risen < before
    app.settle()
    assert listed(table, "Term").index("泡面") == risen
    assert listed(table, "Sentiment")[risen] == "negative"

    app.click("Evaluate")
    curves = app.go("evaluate")
    drawn = listed(curves.table, "100")
    assert [line.name for line in curves.chart.chart.series] == ["IG-CHI"]
    assert float(drawn[0].split()[0]) > 80

    app.session.update_settings(methods=("cwstf", "sift"), folds=100)
    app.click("Draw curves", settle=False)
    app.click("Cancel")
    assert listed(curves.table, "100") == drawn
    assert app.messages() == ["These curves were drawn with other settings."]

    app.go("features").controls.top.setValue(10)
    app.answer_file_dialog(tmp_path / "terms.csv")
    app.press("Ctrl+E")
    with (tmp_path / "terms.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["term"] for row in csv.DictReader(file)] == listed(table, "Term")[:10]

    app.window.close_project()
    features = app.open(Project(tmp_path / "评论 一.termsift"), "features")
    assert (listed(features.table, "Term").index("泡面"), features.controls.top.value()) == (risen, 10)
    curves = app.go("evaluate")
    assert (listed(curves.table, "100"), curves.runs.table.rows) == (drawn, 1)


def test_the_window_gives_the_workflows_numbers(app, project):
    screen = app.open(project, "evaluate")
    (point, *_) = evaluate(project, Settings()).points
    accuracy = point.outcomes.accuracy.mean()
    low, high = binomtest(round(200 * accuracy), 200).proportion_ci(method="wilson")
    assert listed(screen.table, "100") == [f"{100 * accuracy:.1f} ±{50 * (high - low):.1f}"]


def test_dragging_beta_reranks_at_once_and_is_one_step_of_undo(app, project):
    screen = app.open(project, "features")
    before = listed(screen.table, "Term")
    slider = screen.controls.parameters.controls["ig_chi.beta"].slider
    for steps in 30, 10, 0:
        slider.setValue(steps)
    assert not app.runner.activities
    assert listed(screen.table, "Sentiment")[0] == ""
    assert listed(screen.table, "β moves")[0].startswith("▲")
    app.settle()
    app.press("Ctrl+Z")
    assert (listed(screen.table, "Term"), slider.value()) == (before, 40)


def test_pinning_banning_finding_and_copying_terms(app, project):
    screen = app.open(project, "features")
    table = screen.table
    choose_term(table, "phone")
    app.press("P")
    assert listed(table, "Term")[0] == "phone  (pinned)"
    choose_term(table, "great")
    app.press("Del")
    assert "great" not in listed(table, "Term")
    screen.controls.stability.click()
    screen.search.setText("PHON")
    app.settle()
    assert listed(table, "Folds") == ["100%"]
    table.setFocus()
    app.press("Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines()[1].startswith("1\tphone")
    app.press("Return")
    texts = listed(app.go("corpus").table, "Text")[:10]
    assert all("phone" in text for text in texts)


def test_another_method_is_shown_from_its_top(app, project):
    screen = app.open(project, "features")
    screen.table.choose_row(5)
    app.choose(screen.controls.method, "df")
    assert (screen.table.current_row, screen.context.term) == (0, screen.table.term_at(0))


def test_a_bar_or_a_point_of_the_map_shows_its_term_in_context(app, project):
    screen = app.open(project, "features")
    best = listed(screen.table, "Term")[: screen.bars.count.value()]
    screen.tabs.setCurrentWidget(screen.bars)
    view = screen.bars.view
    assert view.chart.categories == best
    mark = next(mark for mark in view.drawing.marks if mark.place == 1)
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.centre_of(mark))
    assert screen.context.term == best[1]
    QTest.keyClick(view, Qt.Key.Key_Down)
    assert screen.context.term == best[2]
    screen.tabs.setCurrentWidget(screen.map)
    view = screen.map.view
    assert f">{best[0]}<" in view.drawing.svg
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.centre_of(Mark(0, 0)))
    assert screen.context.term == view.chart.series[0].labels[0]


def test_a_point_of_a_curve_opens_its_errors(app, project):
    app.open(project).session.update_settings(sizes=(10, 100))
    screen = app.go("evaluate")
    point = screen.evaluation.points[0]
    QTest.mouseClick(screen.chart, Qt.MouseButton.LeftButton, pos=screen.chart.centre_of(Mark(0, 0)))
    app.settle()
    errors = screen.errors
    assert errors.documents.rows == 200 - point.outcomes.right.sum()
    cell = errors.matrix.visualRect(errors.matrix.model().index(0, 2)).topLeft() + QPoint(5, 5)
    QTest.mouseClick(errors.matrix.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert listed(errors.documents, "Guess") == ["negative"] * int(errors.matrix.cell(0, 2))
    ids = errors.documents.ids.tolist()
    app.click("Open the documents")
    assert app.go("corpus").table.ids.tolist() == ids


def test_runs_are_overlaid_renamed_rerun_and_marked_out_of_date(app, project, tmp_path):
    screen = app.open(project, "evaluate")
    screen.controls.methods["df"].setCheckState(Qt.CheckState.Checked)
    app.press("Ctrl+R")
    screen.show_page(screen.differences)
    assert listed(screen.differences.table, "Verdict") == ["The best", "Could be chance"]
    screen.show_page(screen.runs)
    screen.runs.table.columns[1].edit(1, "<b>first")
    screen.runs.table.columns[0].tick(1, True)
    app.settle()
    assert [line.name for line in screen.chart.chart.series] == ["IG-CHI", "Document frequency", "IG-CHI (<b>first)"]
    app.pick("Export", "Figure…")
    dialog = QApplication.activeModalWidget()
    app.choose(dialog.use, Look(25.4, 14.3))
    app.answer_file_dialog(tmp_path / "curves.png")
    app.click("Save…")
    assert QImage(str(tmp_path / "curves.png")).width() == 3000

    label_documents(project, [1], "negative")  # as another program would
    app.until(lambda: any("out of date" in message for message in app.messages()))
    screen.runs.table.choose_row(1)
    app.settle()
    app.click("Run again")
    assert (screen.runs.table.rows, app.session.settings.methods) == (3, ("ig_chi",))
    assert not any("out of date" in message for message in app.messages())


def test_searching_labelling_editing_and_deleting_documents(app, tmp_path):
    rows = [("<b>The</b> best", "<i>a"), ("=1+1 worst", None), ("worst of all", None), ("worst of all", None)]
    screen = app.open(make_project(tmp_path / "p.termsift", rows))
    assert [(piece.text, piece.kept, piece.polarity) for piece in screen.detail.pieces] == [
        ("the", False, 0),
        ("best", True, 1),
    ]
    showing = [each for each in screen.findChildren(QLabel) if "<i>a" in each.text()]
    assert {each.textFormat() for each in showing} == {Qt.TextFormat.PlainText}

    app.click("Drop duplicates…")
    app.click("Delete")
    screen.filters.search.setText("WORST")
    app.settle()
    screen.table.setFocus()
    app.press("Ctrl+A")
    screen.label_selection("<i>a")
    app.press("Ctrl+C")
    assert app.session.overview.labels == {"<i>a": 3}
    assert "\t'=1+1 worst\t" in QGuiApplication.clipboard().text()

    screen.table.choose_row(1)
    app.press("Return")
    QTest.keyClicks(QApplication.activeModalWidget().boxes[0], "the ")
    app.click("Save")
    assert listed(screen.table, "Text") == ["=1+1 worst", "the worst of all"]
    screen.delete()
    app.settle()
    app.click("Delete")
    assert screen.table.rows == 1
    app.press("Ctrl+Z")
    assert screen.table.rows == 2


def test_an_empty_screen_says_what_to_do(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", [("one class only", "a")]), "features")
    assert (screen.body.is_empty, screen.body.action.text()) == (True, "Import…")
    label_documents(app.session.project, [1], None)
    app.session.refresh()
    app.settle()
    app.click("Label documents")
    assert app.window.page.current == "label"


def test_a_file_that_is_not_a_project_is_refused_inline(app, tmp_path):
    (tmp_path / "x.termsift").write_text("text,label\n" * 100)
    app.drop(tmp_path / "x.termsift")
    assert app.session is None
    assert "not a Termsift project" in app.messages()[0]


def test_a_killed_or_failing_worker_leaves_a_message_a_log_and_a_working_window(app, project):
    screen = app.open(project)
    job = app.session.job(screen, screen.banner.fail)
    job.compute("Working", slow_jobs.deaf, print, partial=lambda pid: psutil.Process(pid).kill())
    app.settle()
    assert "stopped unexpectedly" in app.messages()[0]
    job.compute("Working", slow_jobs.faulty, print)
    app.until(lambda: not job.busy)
    app.click("Copy the log", settle=False)
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    screen.banner.dismiss()
    assert app.go("features").table.rows == 26


def test_a_job_that_ignores_cancel_is_ended_and_only_the_latest_request_answers(app, project):
    screen, pids, answers = app.open(project), [], []
    job = app.session.job(screen)
    job.compute("Working", slow_jobs.deaf, answers.append, partial=pids.append)
    app.until(lambda: pids)
    job.read(partial(time.sleep, 0.05), answers.append)
    job.read(lambda: "latest", answers.append)
    app.settle()
    assert answers == ["latest"]
    assert not psutil.pid_exists(pids[0])


def test_the_wheel_changes_a_setting_only_when_it_has_the_focus(app, project):
    top = app.open(project, "features").controls.top
    for expected in 500, 550:
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(top, QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, 120), *keys))
        assert app.session.settings.top == expected
        top.setFocus()
        app.press("Home")

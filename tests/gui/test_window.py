"""What the window keeps, and where it sends dropped files."""

from PySide6.QtWidgets import QApplication

from termsift.workflows.lexicon_state import matcher_in_use
from termsift.workflows.models.kept import kept_path
from tests.corpora import make_project, reviews, write_csv
from tests.gui import slow_jobs


def test_a_trained_model_outlasts_an_import_and_a_closed_project(app, tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(60, noise=0))
    screen = app.open(project, "predict")
    app.click("Train")
    accuracy = screen.card.accuracy.value.text()
    app.go("corpus")
    app.drop(write_csv(tmp_path / "more.csv", reviews(10, seed=1)))
    app.click("Import")
    assert (app.session.overview.documents, app.go("predict")) == (70, screen)
    assert "out of date" in app.messages()[0]

    app.window.close_project()
    screen = app.open(project, "predict")
    assert (screen.card.accuracy.value.text(), "out of date" in app.messages()[0]) == (accuracy, True)
    app.press("Ctrl+1")
    app.press("Ctrl+Z")
    app.go("predict")
    assert app.messages() == []

    app.window.close_project()
    app.drop(kept_path(project))
    assert "Open any project" in app.messages()[0]
    app.open(make_project(tmp_path / "other.termsift", [("no label", None)]))
    app.drop(kept_path(project))
    app.answer_file_dialog(tmp_path / "out.csv")
    app.drop(tmp_path / "more.csv")
    assert app.go("predict").batch.batch.documents == 10


def test_a_sample_opens_on_explore(app, tmp_path, monkeypatch):
    monkeypatch.setattr("termsift.gui.window._samples_folder", lambda: tmp_path)
    app.click("English reviews")
    assert (app.window.workspace.current, app.go("explore").body.is_empty) == ("explore", False)


def test_a_dropped_file_can_be_a_lexicon_or_a_new_project(app, tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(20))
    for name, word in ("positive.txt", "zebra"), ("negative.txt", "yak"):
        (tmp_path / name).write_text(f"{word}\n")
    app.open(project)
    app.drop(tmp_path / "positive.txt")
    app.click("Import as a lexicon")
    app.click("Import")
    assert app.window.page.current == "lexicon"
    app.drop(tmp_path / "negative.txt")
    app.click("Import")
    assert matcher_in_use(project).flags(["zebra", "yak"]).tolist() == [1, -1]

    app.go("corpus")
    app.drop(write_csv(tmp_path / "next.csv", reviews(6)))
    app.click("Make a new project")
    app.click("Import")
    assert (app.session.project.name, app.session.overview.documents) == ("next", 6)


def test_closing_asks_before_it_stops_an_export(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", reviews(20)))
    screen.export(tmp_path / "slow.csv", slow_jobs.deaf)
    app.window.close()
    app.click("Cancel", QApplication.activeModalWidget(), settle=False)
    assert (app.window.isVisible(), screen.has_unfinished_work) == (True, True)
    app.window.close()
    app.click("Stop the work")
    assert not app.window.isVisible()


def test_ticking_methods_moves_nothing_under_the_pointer(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", reviews(20)), "evaluate")
    screen.banner.dismiss()
    app.settle()
    before = screen.controls.geometry()
    app.session.update_settings(methods=("chi",))
    app.settle()
    assert (screen.banner.isVisible(), screen.controls.geometry()) == (True, before)


def test_a_change_of_theme_reaches_the_screens_that_were_out_of_sight(app, tmp_path):
    def lightnesses():
        search = app.window.page.show_screen("corpus").filters.search
        parts = search, app.window.status, app.window.menus, app.window.page.buttons["corpus"]
        return [each.grab().toImage().pixelColor(each.width() - 12, 4).lightnessF() for each in parts]

    app.open(make_project(tmp_path / "p.termsift", reviews(4)))
    assert min(lightnesses()) > 0.7
    app.go("label")
    app.window.set_theme("dark")
    assert max(lightnesses()) < 0.3

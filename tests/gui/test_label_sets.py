from PySide6.QtWidgets import QApplication, QMenu

from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.label_sets import new_label_set
from termsift.workflows.corpus.overview import overview
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.draws import load_sample
from termsift.workflows.labelling.queues import Queue
from tests.corpora import make_project, reviews, write_csv
from tests.gui.test_label_screen import labels


def type_keys(app, keys):
    for key in keys.split():
        app.press(key, settle=False)
    app.settle()


def edit_menu(app, title):
    (edit,) = (each for each in app.window.menus.findChildren(QMenu) if each.title() == "&Edit")
    next(each for each in edit.actions() if each.text() == title).trigger()
    app.settle()
    return QApplication.activeModalWidget()


def test_one_pass_through_every_set_by_keyboard(app):
    project = make_project(app.folder / "p.termsift", [(text,) for text, _ in reviews(20)])
    add_classes(project, "good", "bad")
    screen = app.open(project, "label")
    assert not any(each.isVisible() for each in (screen.label_sets, screen.every_set, screen.sheet.questions))
    topics = project.on(new_label_set(project, "topics", multi=True).id)
    add_classes(topics, "room", "food", "price")
    app.session.refresh()
    app.choose(screen.queue, Queue.FILE)
    app.click("Ask every label set")
    type_keys(app, "1 3 2 1 2 Return  2 Return  Space  Return / w Return 2 Return  1")
    assert labels(project, 5) == ["good", "bad", None, None, "good"]
    assert labels(topics, 5) == ["room;price", "(none)", None, "food;w", None]
    app.press("Ctrl+Z")
    app.press("Ctrl+Z")
    assert (screen.navigator.card.document.id, screen.navigator.state.asked.name) == (4, "topics")
    type_keys(app, "Left Left Left Left Left Left")
    assert [each.isChecked() for each in screen.sheet.classes.buttons] == [True, False, True, False]
    type_keys(app, "1 Return")
    assert labels(topics, 1) == ["price"]


def test_one_pass_over_a_random_sample_is_a_sample_of_each_set(app):
    project = make_project(app.folder / "p.termsift", [(text,) for text, _ in reviews(200)])
    add_classes(project, "good", "bad")
    other = project.on(new_label_set(project, "other", multi=False).id)
    add_classes(other, "yes", "no")
    app.choose(app.open(project, "label").queue, Queue.RANDOM)
    app.click("Ask every label set")
    type_keys(app, "1 2 " * 12)
    assert [load_sample(each, load_corpus(each)).answered.sum() for each in (project, other)] == [12, 12]


def test_a_column_becomes_a_set_that_the_window_follows(app):
    rows = [(f"text {n}", "ab"[n % 2], "x;y" if n < 3 else "y") for n in range(8)]
    app.drop(write_csv(app.folder / "a.csv", rows, ("text", "label", "topics")))
    assert not QApplication.activeModalWidget().columns.multi.isVisible()
    app.click("Import")
    dialog = edit_menu(app, "New label set…")
    app.choose(dialog.source, "topics")
    dialog.multi.click()
    app.click("Add")
    assert app.session.overview.labels == {"x": 3, "y": 8}
    app.choose(app.go("features").label_sets.choice, 1)
    assert (app.window.workspace.current, app.session.overview.labels) == ("features", {"a": 4, "b": 4})
    app.choose(app.go("corpus").label_sets.choice, 2)
    project = app.session.project
    app.window.close_project()
    app.open(project)
    assert app.session.overview.label_set.name == "topics"
    edit_menu(app, "Rename or delete the label set…")
    app.click("Delete")
    assert [each.name for each in app.session.overview.label_sets] == ["label"]
    app.press("Ctrl+Z")
    assert overview(project).labels == {"x": 3, "y": 8}


def test_the_import_dialog_offers_several_labels_where_it_sees_them(app):
    app.drop(write_csv(app.folder / "a.csv", [("one", "房间;服务"), ("two", "服务"), ("three", "")]))
    app.click("A document may have several labels")
    app.click("Import")
    counts = app.session.overview
    assert (counts.label_set.multi, counts.labels, counts.unlabelled) == (True, {"房间": 1, "服务": 2}, 1)

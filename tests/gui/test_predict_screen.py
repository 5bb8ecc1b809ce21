import csv

from PySide6.QtWidgets import QApplication

from termsift.gui.predict import screen as predict_screen
from termsift.storage.project.additions import add_documents
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import NewDocument
from termsift.workflows.settings.schema import load_settings
from tests.cli.test_train_and_predict import VERSION_1
from tests.corpora import make_project, reviews, write_csv
from tests.storage.test_reading_workbooks import workbook_of


def column_of(path, name):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[name] for row in csv.DictReader(file)]


def type_text(app, screen, text):
    screen.typed.editor.setPlainText(text)
    app.settle()
    return screen.typed.label.text()


def test_train_type_save_and_go_out_of_date(app, tmp_path):
    rows = [(text, f"<b>{label}") for text, label in reviews(60, "zh", noise=0)]
    project = make_project(tmp_path / "p.termsift", [*rows, ("非常失望", None), ("很满意", None)])
    screen = app.open(project, "predict")
    app.click("Find the best settings and train")
    assert screen.card.accuracy.value.text() == f"{screen.trained.card.score.accuracy:.1%}"
    assert screen.search.trials.rows == len(screen.trained.choice.trials) > 8
    assert type_text(app, screen, "这个真垃圾") == "<b>差评"
    assert screen.typed.reasons.cell(0, 0) == "真垃圾"
    assert [each.cursor.selectedText() for each in screen.typed.editor.extraSelections()] == ["真垃圾"]

    app.answer_file_dialog(tmp_path / "rest.csv")
    app.click("Predict the unlabelled documents…")
    assert column_of(tmp_path / "rest.csv", "predicted") == ["<b>差评", "<b>好评"]
    assert column_of(tmp_path / "rest.csv", "id") == ["61", "62"]
    assert app.session.overview.unlabelled == 2
    app.answer_file_dialog(tmp_path / "kept.model")
    app.click("Save as…")
    assert (tmp_path / "kept.model").read_bytes() == screen.model.read_bytes()

    with project.change("Import", Topic.DOCUMENTS, Topic.LABELS) as change:
        add_documents(change, [NewDocument("后悔了", "<b>差评")], name="more")
    app.session.refresh()
    app.settle()
    assert "out of date" in app.messages()[0]
    app.click("Train again")
    assert (screen.trained.card.documents, app.messages()) == (61, [])
    folder = screen.model.parent
    assert list(folder.iterdir()) == [screen.model]
    app.window.close_project()
    app.wait(20)
    assert not folder.exists()


def test_an_opened_model_needs_no_labels(app, tmp_path, monkeypatch):
    screen = app.open(make_project(tmp_path / "p.termsift", [("no label", None)]), "predict")
    rows = [("awful", "love this great phone"), ("awful", "sturdy and crisp"), ("great", "terrible, it broke")]
    source = write_csv(tmp_path / "new.csv", rows, ("remark", "text"))
    app.answer_file_dialog(source)
    app.click("Open…")
    assert "not a Termsift model" in app.messages()[0]
    app.answer_file_dialog(VERSION_1)
    app.click("Open…")
    assert type_text(app, screen, "awful") == "negative"

    monkeypatch.setattr(predict_screen, "ask_file", lambda *_: source)
    app.answer_file_dialog(tmp_path / "out.csv")
    app.click("Predict a file…")
    assert column_of(tmp_path / "out.csv", "predicted") == ["positive", "positive", "negative"]
    assert [screen.batch.shares.cell(0, at) for at in (0, 1, 3, 4)] == ["positive", "2", "", "50.0%"]
    screen.batch.documents.choose_row(1)
    assert (screen.typed.editor.toPlainText(), screen.typed.label.text()) == ("sturdy and crisp", "positive")
    app.choose(screen.batch.text_column, "remark")
    assert column_of(tmp_path / "out.csv", "predicted") == ["negative", "negative", "positive"]


def test_a_file_is_predicted_in_the_encoding_and_from_the_sheet_that_are_chosen(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", [("no label", None)]), "predict")
    app.drop(VERSION_1)
    (source := tmp_path / "new.csv").write_bytes("text\nОчень плохой чайник awful\n".encode("cp1251"))
    app.answer_file_dialog(tmp_path / "out.csv")
    app.drop(source)
    assert "encoding of new.csv cannot be told" in app.messages()[0]
    app.click("Read it another way…")
    app.choose(QApplication.activeModalWidget().reading.encoding, "cp1251")
    app.click("Predict")
    assert column_of(tmp_path / "out.csv", "text") == ["Очень плохой чайник awful"]
    assert screen.batch.summary.text().endswith("csv, cp1251")

    workbook_of(June=[["text"], ["awful"]], July=[["text"], ["great"]]).save(source := tmp_path / "new.xlsx")
    app.answer_file_dialog(tmp_path / "both.csv")
    app.drop(source)
    assert column_of(tmp_path / "both.csv", "sheet") == ["June", "July"]
    app.click("Read it another way…")
    app.choose(QApplication.activeModalWidget().reading.sheet, "July")
    app.click("Predict")
    assert column_of(tmp_path / "both.csv", "predicted") == ["positive"]


def test_the_best_settings_can_be_applied_and_undone(app, tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(60))
    app.open(project, "evaluate")
    app.click("Find the best settings…", settle=False)
    QApplication.activeModalWidget().close()  # in the middle of the search
    app.settle()
    before = load_settings(project)
    app.click("Find the best settings…")
    dialog = QApplication.activeModalWidget()
    winner = dialog.trained.choice.winner
    assert dialog.search.trials.cell(0, 0) == "Sift"
    app.click("Use these settings")
    saved = load_settings(project)
    assert (saved.method, saved.parameters, saved.methods) == ("sift", winner.parameters, ("sift", "ig_chi"))
    app.session.undo()
    app.settle()
    assert load_settings(project) == before

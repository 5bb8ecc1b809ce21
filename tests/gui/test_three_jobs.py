"""Three whole jobs of an analyst, done in the window alone."""

import csv
import random

import openpyxl
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from sklearn.datasets import load_svmlight_file

from termsift.workflows.lexicon_state import matcher_in_use
from tests.corpora import reviews, write_csv
from tests.gui.driver import listed


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_unlabelled_chinese_reviews_are_labelled_ranked_and_predicted(app, tmp_path, monkeypatch):
    monkeypatch.setattr("termsift.gui.label.navigator._STALLED_SECONDS", 60)
    rows = [
        (f"{text}，{'很糯' if label == '好评' else '很拉胯'}，{at}号", "positive" if label == "好评" else "negative")
        for at, (text, label) in enumerate(reviews(200, "zh", noise=0))
    ]
    workbook = openpyxl.Workbook()
    for text in "评论", *(text for text, _ in rows):
        workbook.active.append([text])
    workbook.save(tmp_path / "外卖.xlsx")
    app.drop(tmp_path / "外卖.xlsx")
    app.click("Import")
    app.click("Label documents")
    app.click("Use positive and negative")
    navigator = app.go("label").navigator
    for _ in range(30):
        app.press("1" if rows[navigator.card.document.id - 1][1] == "positive" else "2", settle=False)
        app.until(lambda: not navigator.is_moving and navigator.card)

    lexicon = app.go("lexicon")
    assert app.session.overview.unlabelled == 170
    app.click("Suggest")
    suggested = listed(lexicon.suggestions.table, "Term")[0]
    app.press("A")
    assert matcher_in_use(app.session.project).flags([suggested])[0] != 0
    lexicon.tabs.setCurrentWidget(lexicon.verdict)
    app.press("Ctrl+R")
    app.choose(lexicon.verdict.beta, 4.0)
    app.click("Use this β")

    features = app.go("features")
    assert features.controls.parameters.controls["ig_chi.beta"].field.value() == 4
    frequent = features.table.rows
    app.click("Count rare terms too")
    app.answer_file_dialog(tmp_path / "terms.csv")
    app.pick("Export", "Selected terms…")
    assert [row["term"] for row in rows_of(tmp_path / "terms.csv")] == listed(features.table, "Term")
    assert features.table.rows > frequent

    app.go("predict")
    app.click("Train")
    app.answer_file_dialog(tmp_path / "rest.csv")
    app.click("Predict the unlabelled documents…")
    rest = rows_of(tmp_path / "rest.csv")
    assert len(rest) == 170
    assert all(row["predicted"] == rows[int(row["id"]) - 1][1] for row in rest)


def test_six_methods_are_compared_and_the_report_is_written(app, tmp_path):
    app.drop(write_csv(tmp_path / "films.csv", reviews(200)))
    app.click("Import")
    screen = app.go("evaluate")
    for name in "sift", "chi", "ig", "dfs", "df":
        screen.controls.methods[name].setCheckState(Qt.CheckState.Checked)
    screen.controls.sizes.setText("2, 12, all")
    screen.controls.sizes.setModified(True)
    app.click("Draw curves")
    assert len(listed(screen.table, "Method")) == 6
    enough = screen.evaluation.recommended()
    assert enough.terms == 12  # the corpus has twelve telling words

    screen.show_page(screen.errors)
    app.settle()
    documents = screen.errors.documents
    assert documents.rows == 200 - enough.outcomes.right.sum() > 0
    assert all(map(str.__ne__, listed(documents, "Label"), listed(documents, "Guess")))
    second = listed(documents, "Text")[1]
    documents.setFocus()
    documents.choose_row(1)
    app.press("Return")
    assert app.go("corpus").detail.text.toPlainText() == second
    app.click("Back")

    app.answer_file_dialog(tmp_path / "report.html")
    app.pick("Export", "Report…")
    assert screen.verdict.text() in (tmp_path / "report.html").read_text(encoding="utf-8")
    screen.show_page(screen.table)
    app.click("Select these terms")
    assert (app.window.page.current, app.session.settings.top) == ("features", 12)


def test_papers_with_fields_give_terms_for_each_class_and_a_matrix(app, tmp_path):
    chance, letters = random.Random(0), "bcdfghjklmnpq"
    common = ["method", "result", "study", "model", "data", "analysis"]
    rows = [
        (f"head{letter}o", chance.choice(common), f"body{letter}o {' '.join(chance.sample(common, 3))}", letter)
        for size, letter in enumerate(letters, 4)
        for _ in range(size)
    ]
    app.drop(write_csv(tmp_path / "papers.csv", rows, ("title", "keywords", "abstract", "label")))
    assert QApplication.activeModalWidget().columns.in_fields.isChecked()
    app.click("Import")
    app.click("Rank the terms")
    screen = app.go("features")
    app.choose(screen.controls.method, "ntfidf")
    app.choose(screen.controls.only_class, "d")
    assert listed(screen.table, "Term")[:2] == ["headdo", "bodydo"]
    screen.controls.parameters.controls["ntfidf.abstract_weight"].field.setValue(9)
    app.settle()
    assert listed(screen.table, "Term")[:2] == ["bodydo", "headdo"]

    app.answer_file_dialog(tmp_path / "classes.csv")
    app.pick("Export", "Terms of each class…")
    best = {row["label"]: row["term"] for row in rows_of(tmp_path / "classes.csv") if row["rank"] == "1"}
    assert best == {letter: f"body{letter}o" for letter in letters}

    app.choose(screen.controls.only_class, "")
    (folder := tmp_path / "out").mkdir()
    app.answer_file_dialog(folder / "matrix.svmlight")
    app.pick("Export", "Weighted matrix…")
    matrix, labels = load_svmlight_file(folder / "matrix.svmlight")
    assert (matrix.shape, len(set(labels))) == ((len(rows), screen.table.rows), 13)
    assert all(path.name in app.messages()[0] for path in folder.iterdir())

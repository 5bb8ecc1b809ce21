import openpyxl
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from termsift.workflows.corpus.overview import overview
from termsift.workflows.corpus.star_ratings import polarities_of_stars
from tests.corpora import every_document, reviews, write_csv


def drop(app, *paths):
    app.drop(*paths)
    return QApplication.activeModalWidget()


def test_one_click_accepts_the_guesses_and_a_second_drop_adds_nothing(app, tmp_path):
    path = write_csv(tmp_path / "评论 三月.csv", [*reviews(20, "zh"), ("", "好评")], ("评论", "标签"))
    dialog = drop(app, path)
    assert (dialog.columns.text.value(), dialog.columns.label.value()) == ("评论", "标签")
    assert dialog.view.totals.text().split("   ·   ") == ["Documents: 20", "Rows skipped: 1"]
    assert [dialog.view.skipped.cell(0, column) for column in (0, 1)] == ["22", "It has no text."]
    app.click("Import")
    assert app.session.project.path == tmp_path / "评论 三月.termsift"
    assert overview(app.session.project).labels == {"好评": 10, "差评": 10}
    assert app.messages() == ["Documents imported: 20. Rows skipped: 1. Encoding: utf-8."]

    assert "already in the project" in drop(app, path).banner.message.text()
    app.click("Import")
    assert overview(app.session.project).documents == 20
    drop(app, path)
    app.click("Add it again")
    app.click("Import")
    assert overview(app.session.project).documents == 40


def test_stars_become_classes_and_a_share_is_held_out(app, tmp_path):
    rows = [(f"review number {number}", number % 5 + 1) for number in range(40)]
    dialog = drop(app, write_csv(tmp_path / "stars.csv", rows, ("review", "stars")))
    app.click("Turn ratings into negative and positive")
    assert dialog.view.classes.text().split("   ·   ") == ["negative (16)", "positive (16)", "Unlabelled (8)"]
    (box := dialog.columns.mapping.classes["3"]).setFocus()
    QTest.keyClicks(box, "neutral\r")
    app.click("Hold out a share of each class")
    assert dialog.view.rows.cell(2, 1) == "neutral"
    app.click("Import")
    counts = overview(app.session.project)
    assert (counts.labels, counts.test) == ({"negative": 16, "neutral": 8, "positive": 16}, 10)


def test_next_months_file_is_previewed_like_the_last(app, tmp_path):
    def month(name, stars):
        return write_csv(tmp_path / name, [(f"{name} review {each}", each) for each in stars], ("review", "stars"))

    dialog = drop(app, month("june.csv", [1, 3, 5]), month("july.csv", [1, 5, 5]))
    app.click("Turn ratings into negative and positive")
    dialog.files.setCurrentIndex(1)
    app.settle()
    assert dialog.view.classes.text().split("   ·   ") == ["positive (2)", "negative (1)"]
    app.click("Import")
    assert overview(app.session.project).labels == {"negative": 2, "positive": 3}

    dialog = drop(app, month("august.csv", [1, 2, 5]))
    assert "Read like july.csv" in dialog.banner.message.text()
    assert dialog.view.notes.text() == "Left unlabelled, as the mapping has no class for them: 2 (1)."
    app.click("Start afresh")
    assert dialog.view.classes.text().split("   ·   ") == ["1 (1)", "2 (1)", "5 (1)"]


def test_several_files_each_have_their_own_choices(app, tmp_path):
    train = write_csv(tmp_path / "papers.train.csv", [("Short", "A longer text", "a")], ("title", "text", "label"))
    (test := tmp_path / "papers.test.txt").write_text("One line\nAnother line\n", encoding="utf-8")
    dialog = drop(app, train, test)
    app.click("The text is in several columns")
    app.choose(dialog.columns.roles["title"], "title")
    dialog.files.setCurrentIndex(1)
    app.settle()
    assert (dialog.is_test.isChecked(), dialog.hold_out.isEnabled()) == (True, False)
    app.choose(dialog.columns.label, 1)
    assert dialog.view.classes.text() == "papers.test (2)"
    app.click("Import")
    first, second, _ = every_document(app.session.project)
    assert (first.fields, first.is_test) == ((("title", "Short"), ("body", "A longer text")), False)
    assert (second.text, second.label, second.is_test) == ("One line", "papers.test", True)


def test_a_wrong_guess_is_put_right_in_place(app, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("text,label\nCrème brûlée,<b>good</b>\n".encode("mac-roman"))
    dialog = drop(app, path)
    app.choose(dialog.reading.encoding, "utf-8")
    assert ("Line 2" in app.messages()[0], dialog.import_button.isEnabled()) == (True, False)
    app.choose(dialog.reading.encoding, "mac-roman")
    assert (dialog.view.rows.cell(0, 2), app.messages()) == ("Crème brûlée", [])
    dialog.reading.header_row.setValue(0)
    app.settle()
    assert dialog.view.rows.rows == 2
    app.click("Cancel")
    assert not path.with_suffix(".termsift").exists()


def test_another_sheet_can_be_chosen(app, tmp_path):
    workbook = openpyxl.Workbook()
    for sheet, count in (workbook.active, 30), (workbook.create_sheet("April"), 4):
        for row in ("text", "label"), *reviews(count):
            sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    dialog = drop(app, tmp_path / "a.xlsx")
    app.choose(dialog.reading.sheet, "April")
    app.click("Import")
    assert overview(app.session.project).documents == 4


def test_a_failure_in_a_file_not_looked_at_stays_in_the_dialog(app, tmp_path):
    (broken := tmp_path / "b.csv").write_text('text,label\n"Open,a\n', encoding="utf-8")
    dialog = drop(app, write_csv(tmp_path / "a.csv", reviews(4)), broken)
    app.click("Import")
    assert (dialog.isVisible(), "Line 2 of b.csv" in app.messages()[0]) == (True, True)
    assert not (tmp_path / "a.termsift").exists()


@pytest.mark.parametrize(
    ("values", "sides"),
    [
        (["1", "3", "5"], {"1": "negative", "5": "positive"}),
        (["2星", "4星"], {"2星": "negative", "4星": "positive"}),
        (["4", "5", "7", "10"], {"4": "negative", "7": "positive", "10": "positive"}),
        (["0", "2", "4"], {}),
        (["1", "2"], {}),
    ],
)
def test_ratings_are_told_from_numbered_classes(values, sides):
    assert dict(polarities_of_stars(values)) == sides

import openpyxl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from termsift.gui.widgets.basics import Choice
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.codebook import Code, load_codebook
from termsift.workflows.labelling.queues import Queue
from tests.corpora import write_csv
from tests.gui.driver import listed
from tests.gui.test_label_screen import labels, start, type_keys


def send_back(app, name, answers, **meant):
    book = openpyxl.load_workbook(app.folder / "sample.xlsx")
    for row in book.active.iter_rows(min_row=2):
        row[2].value = answers[row[0].value - 1]
    book.save(app.folder / "back.xlsx")
    app.answer_file_dialog(app.folder / "back.xlsx")
    app.pick("Team", "Merge labels…")
    dialog = QApplication.activeModalWidget()
    dialog.annotator.setText(name)
    for theirs, ours in meant.items():
        app.choose(dialog.meanings[theirs], ours)
    app.click("Merge")


def test_three_people_label_a_sample_and_settle_it(app):
    project, screen = start(app, [("one text",), ("another text",), ("a third",)])
    app.pick("Team", "Hand out a sample…")
    app.answer_file_dialog(app.folder / "sample.xlsx")
    app.click("Save…")
    send_back(app, "Li", ["好评", "差评", "awful"], awful="negative")
    send_back(app, "Wnag", ["positive", "positive", "mixed"])
    app.choose(screen.queue, Queue.TEAM)
    assert (any(each.isChecked() for each in screen.sheet.classes.buttons), screen.sheet.answers.isVisible()) == (
        False,
        False,
    )
    type_keys(app, "1", "1", "1")
    app.pick("Team", "Agreement…")
    dialog = QApplication.activeModalWidget()
    app.click("Rename a colleague…")
    question = QApplication.activeModalWidget()
    app.choose(question.findChild(Choice), "Wnag")
    question.findChild(QLineEdit).setText("Wang")
    app.click("Rename")
    assert list(dialog.people) == ["analyst", "Li", "Wang"]
    assert listed(dialog.pairs, "Agreed") == ["33.3%", "66.7%", "33.3%"]
    app.answer_file_dialog(page := app.folder / "agreement.html")
    app.click("Export…")
    assert "Li – Wang" in page.read_text(encoding="utf-8")
    app.click("Accept the majority (1)")
    app.click("Settle one by one (1)")
    assert screen.sheet.answers.answers == {"analyst": "positive", "Li": "negative", "Wang": "mixed"}
    app.click("mixed")
    assert labels(project, 3) == ["positive", "positive", "mixed"]


def test_what_is_typed_into_the_codebook_shows_while_labelling(app):
    source = write_csv(app.folder / "r.csv", [("😀 no <b>refund</b> yet", "North")], ("text", "shop"))
    import_files(path := app.folder / "p.termsift", [Source(source)])
    add_classes(project := Project(path), "money", "other")
    sheet = app.open(project, "label").sheet
    assert (sheet.definitions.isVisible(), sheet.columns.isVisible()) == (False, False)
    app.click("Classes…")
    dialog = QApplication.activeModalWidget()
    QTest.keyClicks(dialog.codebook.seeds, "refund*, cash")
    dialog.list.setCurrentItem(dialog.list.topLevelItem(1))
    QTest.keyClicks(dialog.codebook.definition, "<i>All</i> else")
    app.pick("Columns to show", "shop")
    app.click("Close")
    assert load_codebook(project).codes == (
        Code("money", "", ("refund*", "cash")),
        Code("other", "<i>All</i> else", ()),
    )
    assert (sheet.definitions.lines, sheet.columns.text()) == ([("2  other", "<i>All</i> else")], "shop: North")
    found = sheet.reader.document().find("refund")
    assert (sheet.reader.toPlainText(), found.charFormat().font().bold()) == ("😀 no refund yet", True)

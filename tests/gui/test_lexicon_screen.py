from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from termsift.workflows.lexicon.findings import Evidence, Fault
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons
from termsift.workflows.lexicon_state import kept_whole, matcher_in_use
from tests.corpora import make_project

ROWS = [
    *((f"{number} so snappy and great", "A") for number in range(30)),
    *((f"{number} very janky, awful <b", "B") for number in range(30)),
    ("zebra, not great at all", "B"),
    ("a great zoo", "A"),
]


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "p.termsift", ROWS)


def shown(table, at=None):
    at = table.current_row if at is None else at
    return {column.title: table.cell(at, place) for place, column in enumerate(table.columns)}


def test_entries_show_evidence_and_contexts_and_are_edited_by_key(app, project):
    screen = app.open(project, "lexicon")
    table, context = screen.entries.table, screen.context
    assert shown(table).items() >= {"Term": "great", "Hit in": "32", "A": "31", "B": "1", "Negated": "3%"}.items()
    context.table.header_clicked.emit(1)
    assert [shown(context.table, at)["Before"] for at in (0, 31)] == ["a ", "zebra, not "]
    assert shown(context.table, 31)["Negated"] == "negated"
    app.choose(context.order, 3)
    assert [shown(context.table, at)["After"] for at in (0, 1)] == [" at all", " zoo"]

    app.press("N", settle=False)
    app.press("2")
    assert shown(table).items() >= {"Term": "great", "Strength": "-2.0", "Source": "You"}.items()
    app.press("Ctrl+Z")
    assert shown(table)["Strength"] == "-3.1"

    table.setCurrentIndex(table.model().index(0, len(table.columns) - 1))
    app.press("F2", settle=False)
    QTest.keyClicks(QApplication.focusWidget(), "<b>pran 12")
    app.press("Return")
    assert shown(table).items() >= {"Note": "<b>pran 12", "Strength": "-3.1"}.items()

    app.press("Ctrl+F", settle=False)
    QTest.keyClicks(screen.entries.search, "so snappy")
    app.click("Add as positive")
    app.press("W")
    assert (shown(table)["Hit in"], kept_whole(project)) == ("30", ("so snappy",))
    app.click("Open the documents")
    assert app.window.page.current == "corpus"


def test_suggestions_need_sides_and_are_decided_by_key(app, project):
    screen = app.open(project, "lexicon")
    app.press("Ctrl+R")
    assert "Class polarities…" in app.messages()[0]
    app.click("Class polarities…")
    for name, side in ("A", 1), ("B", -1):
        app.choose(QApplication.activeModalWidget().choices[name], side)
    app.click("Save")
    app.click("Suggest")
    table = screen.suggestions.table
    first, second = (shown(table, at)["Term"] for at in (0, 1))
    assert {first, second} == {"snappy", "janky"}
    assert (screen.context.term, screen.context.table.rows > 0) == (first, True)
    app.press("A", settle=False)
    app.press("R")
    assert (matcher_in_use(project).flags([first, second]) != 0).tolist() == [True, False]
    assert "Balanced accuracy" in screen.subtitle.text()
    app.press("Ctrl+R")
    assert not {first, second} & {each.entry.term for each in table.listed}

    screen.tabs.setCurrentWidget(screen.verdict)
    app.click("Find out")
    assert screen.verdict.sentence.text().startswith("β = 2")
    assert not screen.verdict.banner.isVisible()


def test_import_settle_and_export(app, project, tmp_path):
    screen = app.open(project, "lexicon")
    for name in "positive.txt", "words.txt":
        (tmp_path / name).write_text("zebra\n")
        app.answer_file_dialog(tmp_path / name)
        app.click("Import…", screen)
        if not (dialog := QApplication.activeModalWidget()).confirm.isEnabled():
            app.choose(dialog.holds, (-1, "sentiment"))
            assert shown(dialog.rows, 0).items() >= {"Read as": "Negative", "Will not count": "In conflict"}.items()
        app.click("Import")
    app.click("Settle conflicts")
    assert shown(screen.findings.table)["Why"] == "Positive in positive.txt; negative in words.txt."
    app.press("N")
    assert screen.findings.body.is_empty

    app.click("Export…", screen)
    dialog = QApplication.activeModalWidget()
    app.choose(dialog.formats, "lists")
    app.answer_file_dialog(tmp_path / "out.txt")
    app.click("Export…", dialog)
    assert "zebra" in (tmp_path / "out-negative.txt").read_text("utf-8").split()


def test_a_table_is_described_previewed_and_its_source_switched_off(app, project, tmp_path):
    screen = app.open(project, "lexicon")
    (tmp_path / "norms.csv").write_text("Mot,n,V\nzebra,3,8\nzoo,9,2\nthe,5,6\n")
    app.drop(tmp_path / "norms.csv")
    dialog = QApplication.activeModalWidget()
    assert shown(dialog.rows, 0) == {"Mot": "zebra", "n": "3", "V": "8"}
    app.choose(dialog.score, "3")
    assert "from 2 to 8" in dialog.banner.message.text()
    QTest.keyClicks(dialog.neutral_at, "5")
    app.settle()
    assert [shown(dialog.rows, at)["Strength"] for at in (0, 1)] == ["+3.0", "-3.0"]
    assert matcher_in_use(project).flags(["zoo"]).tolist() == [0]
    app.click("Import")
    app.click("Review them")
    assert [each.entry.term for each in screen.entries.table.listed] == ["the"]

    app.click("Sources…")
    table = QApplication.activeModalWidget().table
    table.choose_row(table.rows - 1)
    for expected in 0, -1:
        QTest.keyClick(table, " ")
        app.settle()
        assert matcher_in_use(project).flags(["zoo"]).tolist() == [expected]
    app.click("Remove…")
    app.click("Remove")
    assert "norms.csv" not in [table.cell(at, 0) for at in range(table.rows)]


def test_unused_imports_are_listed_and_the_old_columns_outlast_their_classes(app, project, tmp_path):
    (tmp_path / "positive.txt").write_text("zorble\nzebra\nblorf\n")
    import_lexicons(project, [LexiconFile(tmp_path / "positive.txt")])
    screen = app.open(project, "lexicon")
    page, health = screen.entries, screen.entries.health
    page.take(page.listing, replace(health, classes=(), evidence={"great": Evidence(32, (), 32, 1, 0)}))
    assert shown(page.table)["B"] == "1"  # the rows are still being sorted
    screen.tabs.setCurrentWidget(screen.findings)
    app.choose(screen.findings.fault, Fault.NEVER_OCCURS)
    assert screen.findings.fault.currentText() == "Never occurs (2)"
    assert [(shown(screen.findings.table, at)["Term"], shown(screen.findings.table, at)["Why"]) for at in (0, 1)] == [
        ("zorble", "No document has it."),
        ("blorf", "No document has it."),
    ]

from PySide6.QtWidgets import QApplication

from termsift.workflows.labelling.queues import Queue
from tests.corpora import make_project, reviews


def test_a_pattern_is_previewed_as_it_is_typed_and_then_cut(app, tmp_path):
    rows = [("<i>Clean</i> room. Reply: thanks <3", "a"), ("dirty", "b")]
    screen = app.open(make_project(tmp_path / "p.termsift", rows))
    app.click("Cut text…")
    editor = QApplication.activeModalWidget()
    editor.patterns.setPlainText("*")
    app.settle()
    assert "would cut everything" in editor.outcome.text()
    editor.patterns.setPlainText("reply:*")
    app.settle()
    assert editor.outcome.text() == "Text is cut from 1 of 2 documents."
    assert editor.examples.toPlainText().strip() == "Clean room. Reply: thanks <3"
    app.click("Save")
    assert app.session.settings.cut == ("reply:*",)
    assert [piece.text for piece in screen.detail.pieces] == ["clean", "room"]


def test_the_stop_list_changes_under_the_analysts_own_words(app, tmp_path):
    app.open(make_project(tmp_path / "p.termsift", [("kettle", "a")])).sidebar.edit_stop_words()
    editor = QApplication.activeModalWidget()
    editor.words.appendPlainText("kettle")
    app.choose(editor.bundled, "long")
    assert {"kettle", "web"} <= set(editor.words.toPlainText().split())
    app.click("Save")
    assert (app.session.settings.stop_list, app.session.settings.added_stop_words) == ("long", ("kettle",))


def test_parts_of_speech_are_ticked_in_a_menu(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", [("米饭，好吃，喜欢", "a")]))
    app.pick("All", "Adjectives")
    app.pick("Adjectives", "Nouns")
    assert [piece.text for piece in screen.detail.pieces if piece.kept] == ["米饭", "好吃"]
    app.press("Ctrl+Z")
    assert screen.sidebar.parts_of_speech.text() == "Adjectives"


def test_no_line_of_terms_breaks_inside_a_word(app, tmp_path):
    terms = app.open(make_project(tmp_path / "p.termsift", [("发动机，米饭，" * 40, "a")])).detail.terms
    assert set(terms.toPlainText().split()) == {"发动机", "米饭"}
    assert terms.document().lineCount() == terms.blockCount() > 3


def test_label_and_errors_highlight_the_words_behind_a_guess(app, tmp_path):
    def highlighted(box):
        return [each.cursor.selectedText() for each in box.extraSelections()]

    rows = [*reviews(60, "zh", noise=0), ("😀\r\n" + "…" * 400 + "這是垃圾", "好评")]
    screen = app.open(make_project(tmp_path / "p.termsift", rows), "label")
    app.choose(screen.queue, Queue.MISTAKES)
    assert highlighted(screen.sheet.reader) == ["垃圾"]
    screen = app.go("evaluate")
    screen.run()
    app.settle()
    screen.show_page(screen.errors)
    app.settle()
    screen.errors.documents.choose_row(screen.errors.documents.ids.tolist().index(61))
    app.settle()
    assert highlighted(screen.errors.text) == ["垃圾"]

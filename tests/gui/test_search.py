"""Each count in the window opens exactly the documents that it counted."""

from tests.corpora import make_project

TEXTS = [("fine art", "a"), ("modern art", "b"), ("a smart start", "a"), ("art again", None), ("有辣椒", "b")]


def test_a_ranked_term_opens_the_documents_that_it_counted(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", TEXTS), "features")
    app.settle()
    assert screen.context.summary.text() == "“art”. Labelled training documents: 2. Uses: 2."
    screen.table.row_opened.emit(0)
    app.settle()
    assert app.go("corpus").table.ids.tolist() == [1, 2]


def test_part_of_a_chinese_word_is_one_click_away(app, tmp_path):
    screen = app.open(make_project(tmp_path / "p.termsift", TEXTS), "corpus")
    screen.filters.search.setText("辣")
    app.settle()
    assert screen.table.rows == 0
    app.click("Show them")
    assert (screen.filters.search.text(), screen.table.ids.tolist()) == ("*辣*", [5])

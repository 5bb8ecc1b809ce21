from termsift.engine.lexicon.entries import Entry, Origin
from termsift.workflows.lexicon.editing import drafting
from termsift.workflows.lexicon_state import kept_whole, matcher_in_use
from tests.corpora import make_project, reviews
from tests.gui.driver import listed


def test_broken_words_are_kept_whole_or_hidden_by_key(app, tmp_path):
    extras = ["我在蜜雪冰城排队", "蜜雪冰城的柠檬水", "去蜜雪冰城了", "a sci-fi film", "sci-fi again", *[""] * 5]
    rows = [(f"{text}，{extras[at % 10]}", label) for at, (text, label) in enumerate(reviews(100))]
    project = make_project(tmp_path / "p.termsift", rows)
    screen = app.open(project, "lexicon")
    screen.tabs.setCurrentWidget(page := screen.discover)
    app.settle()
    assert (listed(page.table, "Word"), listed(page.table, "Documents")) == (["蜜雪冰城", "sci-fi"], ["30", "20"])
    assert screen.context.summary.text() == "“蜜雪冰城”. Documents: 30. Uses: 30."
    app.press("W")
    app.press("R")
    app.click("Look again", page.body)
    assert (kept_whole(project), page.body.is_empty) == (("蜜雪冰城",), True)


def test_health_offers_to_review_old_suggestions(app, tmp_path):
    project = make_project(tmp_path / "p.termsift", [*reviews(60), ("the phone", "neutral"), ("a box", "neutral")])
    with drafting(project, "Accept suggestions") as draft:
        for term, strength in ("phone", 6.0), ("manual", -0.1), ("zebra", 1.0):
            draft.put(Entry(term, strength, origin=Origin.CORPUS))
    screen = app.open(project, "lexicon")
    screen.tabs.setCurrentWidget(page := screen.findings)
    app.click("Review")
    assert listed(page.table, "Term") == ["phone", "manual", "zebra"]
    assert "Three-way accuracy" in screen.subtitle.text()
    app.press("A")
    app.until(lambda: page.table.rows == 2)
    app.click("Withdraw all")
    assert matcher_in_use(project).flags(["phone", "manual", "zebra"]).tolist() == [1, 0, 0]
    app.until(lambda: not page.offer.isVisible())

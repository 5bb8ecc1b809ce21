"""Explore, as an analyst uses it."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from termsift.charts.description import Chart, Kind, Mark, Role, Series
from termsift.storage.project.file import Project
from termsift.workflows.explore.saved import saved_views
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.start.samples import sample_project
from tests.corpora import make_project, reviews, write_csv
from tests.gui.driver import listed


def sentences(screen):
    return [line.sentence.text for line in screen.headlines.lines]


def test_sentiment_by_month_is_two_clicks_from_a_dropped_file_and_leads_back_to_text(app, tmp_path):
    texts = ["great breakfast", "awful roadworks outside", "awful bed"]
    rows = [(f"{texts[at]} {n}", f"2026/{month}/1") for month in (8, 9, 10) for n, at in enumerate([0] * 30 + [2] * 5)]
    rows += [(f"{texts[1]} {n}", "2026/10/2") for n in range(35)]
    app.drop(write_csv(tmp_path / "reviews.csv", rows, ("review", "date")))
    app.click("Import")
    app.click("Explore")
    screen = app.go("explore")
    assert (screen.chart.chart.title, screen.chart.chart.kind) == ("Sentiment by month", Kind.LINES)
    assert sentences(screen)[0] == "The share of negative documents rose to 57% in October 2026, from 14% before."
    assert listed(screen.table, "Share")[-3:] == ["▼ 42.9%", "0.0%", "▲ 57.1%"]

    app.click("roadworks outside  35", screen.reasons)
    assert app.go("corpus").table.ids.tolist() == list(range(106, 141))
    app.click("Back")
    QTest.mouseClick(screen.chart, Qt.MouseButton.LeftButton, pos=screen.chart.centre_of(Mark(2, 1)))
    app.settle()
    assert screen.reasons.title.text() == "Negative · 2026-09"
    screen.reasons.quotes.anchorClicked.emit(QUrl(f"document:{screen.reasons.reasons.quotes[0].id}"))
    app.settle()
    assert app.go("corpus").table.ids.tolist() == [screen.reasons.reasons.quotes[0].id]
    app.go("explore").table.row_opened.emit(screen.table.current_row)
    app.settle()
    assert app.go("corpus").table.ids.tolist() == list(range(66, 71))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_samples_have_something_to_show_and_a_view_is_kept(app, tmp_path, language):
    screen = app.open(project := Project(sample_project(language, tmp_path)), "explore")
    assert "before May 2026" in sentences(screen)[0]
    assert screen.table.cell(screen.table.rowAt(0), 0) == "2026-05"
    app.click("Topics")
    app.choose(screen.controls.columns[0], {"en": "shop", "zh": "门店"}[language])
    assert sentences(screen)[0].startswith({"en": "Leeds", "zh": "深圳店"}[language])
    screen.save_view()
    app.click("Save", QApplication.activeModalWidget())
    assert list(saved_views(project).values()) == [screen.view]
    app.choose(screen.controls.columns[0], "")
    assert screen.chart.chart.kind is Kind.DIVERGING
    screen.filters.search.setText("zebra")
    app.settle()
    app.click("Show all")
    assert screen.subtitle.text().endswith("Documents: 432")


def test_chosen_labels_lead_to_the_random_sample(app, tmp_path):
    project = make_project(tmp_path / "p.termsift", [(text,) for text, _ in reviews(60)])
    label_documents(project, [1, 3], "good")
    screen = app.open(project, "explore")
    app.click("Labels")
    assert (listed(screen.table, "Labelled"), listed(screen.table, "Share")) == (["2"], ["–"])
    app.click("Label a random sample")
    assert app.go("label").navigator.place.queue is Queue.RANDOM
    app.go("explore")
    app.click("Count only the labelled documents")
    assert listed(screen.table, "Share") == ["100.0%"]


def test_a_report_has_the_view_on_show_though_it_was_never_saved(app, tmp_path):
    screen = app.open(Project(sample_project("en", tmp_path)), "explore")
    app.click("Topics")
    app.choose(screen.controls.columns[0], "shop")
    app.answer_file_dialog(page := tmp_path / "report.html")
    app.pick("Export", "Report…")
    assert screen.chart.chart.title in page.read_text("utf-8")


def test_a_large_chart_is_drawn_whole_in_the_background(app, tmp_path):
    view = app.open(Project(sample_project("en", tmp_path)), "explore").chart
    rows = [Series(f"shop {at}", [0.5] * 400, Role.NEGATIVE) for at in range(5)]
    view.show_chart(Chart(Kind.HEAT_MAP, "", rows, list(map(str, range(400)))))
    assert not view.drawing.marks
    app.settle()
    assert len(view.drawing.marks) == 2000
    image = view.grab().toImage()
    for mark in Mark(0, 10), Mark(4, 390):
        colour = image.pixelColor(view.centre_of(mark))
        assert colour.red() > colour.green() + 40


def test_a_word_is_curated_in_a_quote_and_a_bare_negator_is_no_sentiment_word(app, tmp_path):
    rows = [(f"Awful room {number}, blorfy bed. No towels.",) for number in range(20)]
    reasons = app.open(make_project(tmp_path / "p.termsift", rows), "explore").reasons
    assert [word.text for word in reasons.reasons.words] == ["awful"]
    reasons.quotes.setFocus()
    assert reasons.quotes.find("blorfy")
    app.press("N")
    app.settle()
    assert {word.text for word in reasons.reasons.words} == {"awful", "blorfy"}

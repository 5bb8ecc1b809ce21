"""The random sample, and the shares that rest on it."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

from termsift.engine.statistics.random_order import text_keys
from termsift.storage.project.additions import add_documents
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import NewDocument, fingerprint
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.label_sets import new_label_set
from termsift.workflows.corpus.query import Query
from termsift.workflows.explore.exploring import explore
from termsift.workflows.explore.exporting import rows_of
from termsift.workflows.explore.view import By, Subject, View
from termsift.workflows.labelling import editing
from termsift.workflows.labelling.draws import draw_documents, load_sample
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.labelling.sampling import validation_set
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews


class Study:
    """A project whose true labels are known to the test."""

    def __init__(self, path):
        self.project, self.truths = Project.open(path, create=True), [None]

    def add(self, rows, shop="A", labelled=False, is_test=False):
        self.truths += [label for _, label in rows]
        new = [
            NewDocument(text, label if labelled else None, columns={"shop": shop}, is_test=is_test)
            for text, label in rows
        ]
        with self.project.change("Import", Topic.DOCUMENTS, Topic.LABELS) as change:
            add_documents(change, new, name=shop, columns=["shop"])

    def draw(self, count, queue=Queue.RANDOM, where=(), seed=0):
        query = Query(where=tuple(map(parse_condition, where)))
        return next_documents(self.project, Settings(seed=seed), queue, count, query, listing=True).ids

    def answer(self, ids):
        editing.assign_labels(self.project, {key: self.truths[key] for key in ids}, copies=False)

    def rows(self, *by):
        explored = explore(self.project, View(Subject.LABELS, tuple(map(By, by))))
        self.coverage = explored.table.coverage
        return [row for row in rows_of(explored) if row["name"] == "negative"]

    def covers(self, row):
        return row["low"] < self.truths.count("negative") / (len(self.truths) - 1) < row["high"]


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path / "p.termsift")


def test_a_stock_text_is_drawn_as_often_as_it_occurs(study):
    study.add([("default praise", "positive")] * 600 + reviews(400))
    drawn = study.draw(150)
    assert 75 < sum(key <= 600 for key in drawn) < 105
    study.answer(drawn)
    (row,) = study.rows()
    assert (row["estimated"], study.coverage.sampled, row["share"]) == (True, 150, pytest.approx(0.2, abs=0.04))
    assert study.covers(row)
    checked = validation_set(study.project, load_corpus(study.project), Settings()).rows
    assert (len(checked), sum(checked < 600)) in [(sum(key > 600 for key in drawn) + once, once) for once in (0, 1)]


def test_chosen_labels_give_no_share_and_are_then_counted_exactly(study):
    study.add(reviews(500))
    study.answer(range(2, 401, 2))
    (row,) = study.rows()
    assert (row["count"], row["share"], row["low"], row["estimated"]) == (200, None, None, True)
    study.answer(drawn := study.draw(20))
    hits = sum(study.truths[key] == "negative" for key in drawn)
    (row,), own = study.rows(), binomtest(hits, 20).proportion_ci(method="wilson")
    assert (row["share"], row["high"]) == pytest.approx(((200 + 300 * hits / 20) / 500, (200 + 300 * own.high) / 500))


def test_a_later_import_has_no_estimate_until_the_sample_reaches_it(study):
    study.add(reviews(400))
    study.answer(study.draw(60))
    (before,) = study.rows()
    study.add([(text, "negative") for text, _ in reviews(200, seed=1)], "B")
    first, later = study.rows("shop")
    assert (first["share"], later["share"]) == (pytest.approx(before["share"], abs=0.03), None)
    assert (study.rows()[0]["share"], study.coverage.unreached) == (None, 200)
    drawn = study.draw(15)
    assert min(drawn) > 400
    study.answer(drawn)
    assert study.rows()[0]["share"] == pytest.approx((2 * first["share"] + 1) / 3, abs=0.02)


def test_a_filter_on_the_labels_themselves_leaves_no_sample(study):
    study.add(reviews(300))
    study.answer(study.draw(25))
    view = View(Subject.LABELS, query=Query(where=(parse_condition("label!=positive"),)))
    assert {row["share"] for row in rows_of(explore(study.project, view))} == {None}


def test_a_sample_of_one_shop_speaks_only_for_it(study):
    study.add(reviews(300))
    study.add(reviews(300, seed=1), "B")
    study.answer(study.draw(25, where=["shop=B"]))
    assert [row["share"] is None for row in study.rows("shop")] == [True, False]
    assert len(validation_set(study.project, load_corpus(study.project), Settings()).rows) < 10


def test_what_is_skipped_or_not_returned_widens_the_interval(study):
    study.add(reviews(600))
    drawn = draw_documents(study.project, load_corpus(study.project), 0, 100, handing_out=True).tolist()
    own = study.draw(20)
    assert not {*own} & {*drawn}
    study.answer(own)
    study.rows()
    assert (study.coverage.sampled, study.coverage.waiting) == (20, 100)
    kept_back = [key for key in drawn if study.truths[key] == "negative"][:30]
    study.answer({*drawn} - {*kept_back[10:]} - {*kept_back[:10]})
    editing.skip_documents(study.project, kept_back[:10])
    (row,) = study.rows()
    assert (study.coverage.sampled, study.coverage.unanswered, study.coverage.waiting) == (90, 30, 0)
    assert row["high"] - row["low"] > 0.25
    assert study.covers(row)


def test_labels_from_elsewhere_do_not_stretch_the_sample(study):
    study.add(reviews(600))
    drawn = study.draw(200, seed=7)
    study.answer([*drawn[:20], drawn[150]])
    assert study.draw(5) == drawn[20:25]
    study.rows()
    assert (study.coverage.sampled, study.coverage.unanswered) == (20, 0)


def test_the_test_set_needs_its_own_sample_and_lends_its_labels_to_copies(study):
    study.add(reviews(200) + [("stock", "negative")] * 200)
    study.add([("stock", "negative")], labelled=True, is_test=True)
    study.add(reviews(100, seed=1), is_test=True)
    study.answer(drawn := study.draw(25))
    assert max(drawn) <= 200
    assert (study.rows()[0]["share"], study.coverage.only_tests_unreached) == (None, True)
    study.answer(study.draw(15, Queue.TEST))
    assert study.covers(study.rows()[0])


@pytest.mark.parametrize("stock", [0, 300])
def test_an_old_sample_of_texts_is_kept_only_where_it_is_one_of_documents(tmp_path, stock):
    path = Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / "version-1.termsift", tmp_path))
    texts = [f"text {random.Random(number).random()}" for number in range(200)] + ["stock"] * stock
    prints = np.array(list(map(fingerprint, texts)))
    labelled = set(np.argsort(text_keys(prints[:201], 0))[:50].tolist())
    with closing(sqlite3.connect(path)) as database, database:
        for at, text in enumerate(texts):
            label = (1, "hand", 1) if at in labelled else (None, None, 0)
            columns = "id, import_id, fingerprint, class_id, origin, sampled"
            database.execute(
                f"INSERT INTO documents ({columns}) VALUES (?, 9, ?, ?, ?, ?)", (at + 10, int(prints[at]), *label)
            )
            database.execute("INSERT INTO contents (id, text) VALUES (?, ?)", (at + 10, text))
    project = Project.open(path)
    corpus = load_corpus(project)
    assert load_sample(project, corpus).answered[corpus.ids >= 10].sum() == (0 if stock else 50)
    assert sum(corpus.ids[validation_set(project, corpus, Settings()).rows] >= 10) == 50


def test_several_labels_a_document_are_estimated_each_on_its_own(tmp_path):
    project = make_project(tmp_path / "p.termsift", [(text,) for text, _ in reviews(400)])
    project = project.on(new_label_set(project, "parts", multi=True).id)
    parts = [[word for word in ("screen", "price") if word in text] for text, _ in reviews(400)]
    drawn = next_documents(project, Settings(), Queue.RANDOM, 80).ids
    editing.assign_labels(project, {key: ";".join(parts[key - 1]) or "(none)" for key in drawn}, copies=False)
    for row in rows_of(explore(project, View(Subject.LABELS))):
        assert row["low"] < np.mean([row["name"] in each for each in parts]) < row["high"] < row["low"] + 0.2


def test_a_fully_labelled_project_draws_nothing(tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(40))
    assert next_documents(project, Settings(), Queue.RANDOM, 5).ids == ()
    assert len(validation_set(project, load_corpus(project), Settings()).rows) == 40

import sqlite3
import sys
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.storage.project.additions import add_documents
from termsift.storage.project.annotations import set_flagged, set_labels
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import find_or_add_class
from termsift.storage.project.documents import LabelOrigin, NewDocument, delete_documents, read_documents, replace_text
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, column_values, find_documents
from termsift.storage.project.settings import read_bookmark, read_settings, write_bookmark, write_settings
from termsift.storage.project.snapshot import read_snapshot
from termsift.workflows.corpus.overview import overview
from tests.corpora import every_document, make_project

REVIEWS = [
    NewDocument("Crème brûlée, 100% good", "Positive ", columns={'a "b".c': "x"}),
    NewDocument("很差", "negative", LabelOrigin.PREDICTED, is_test=True),
    NewDocument("Title\nBody", "positive", fields=(("title", "Title"), ("body", "Body"))),
    NewDocument("很差 ", "positive"),
    NewDocument("no label", " "),
]


@pytest.fixture
def reviews(tmp_path):
    special_in_a_uri = "#%" if sys.platform == "win32" else "?#%"
    return make_project(tmp_path / f"评论 1{special_in_a_uri}.termsift", REVIEWS)


def state(project):
    with closing(sqlite3.connect(project.path)) as database:
        tables = ["classes", "labels", "documents", "contents", "label_history", "settings", "revisions", "imports"]
        return {table: sorted(database.execute(f"SELECT * FROM {table}")) for table in tables}


def test_labels_become_classes_spelled_the_commonest_way(reviews):
    counts = overview(reviews)
    assert (counts.labels, counts.unlabelled, counts.test) == ({"positive": 3, "negative": 1}, 1, 1)


def test_documents_come_back_whole_and_in_the_order_asked(reviews):
    with reviews.read() as connection:
        fielded, first = read_documents(connection, [3, 99, 1])
    assert fielded.fields == (("title", "Title"), ("body", "Body"))
    assert (first.text, first.label, first.columns) == (REVIEWS[0].text, "positive", {'a "b".c': "x"})


def test_cells_that_look_like_json_come_back_as_they_were(tmp_path):
    cells = [{"a": '"},{"', "}\n": "}\n{\0"}, {}, {"{}": "\\", "店": "{}"}]
    project = make_project(tmp_path / "p.termsift", [NewDocument("text", columns=each) for each in cells])
    assert [each.columns for each in every_document(project)] == cells


def test_snapshot(reviews):
    snapshot = read_snapshot(reviews)
    assert snapshot.labels.tolist() == [0, 1, 0, 0, -1]
    assert snapshot.is_test.tolist() == snapshot.is_predicted.tolist() == [False, True, False, False, False]
    assert snapshot.fingerprints[1] == snapshot.fingerprints[3] != snapshot.fingerprints[0]


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        (Filter(), [1, 2, 3, 4, 5]),
        (Filter(is_test=False), [1, 3, 4, 5]),
        (Filter(labelled=False), [5]),
        (Filter(duplicated=True), [2, 4]),
    ],
)
def test_filters(reviews, wanted, ids):
    assert find_documents(reviews, wanted).tolist() == ids


def test_column_values(reviews):
    with reviews.read() as connection:
        assert column_values(connection, 'a "b".c') == {1: "x"}


def test_a_failed_change_leaves_nothing(reviews):
    def fail():
        with reviews.change("Delete", Topic.DOCUMENTS) as change:
            delete_documents(change, [1, 2])
            raise KeyError

    before = state(reviews)
    with pytest.raises(KeyError):
        fail()
    assert state(reviews) == before


def test_a_failed_read_leaves_no_lock_even_while_its_error_is_kept(reviews):
    def fail():
        with reviews.read() as connection, connection.stream("SELECT id FROM documents") as rows:
            raise LookupError(next(rows))

    with pytest.raises(LookupError) as kept:
        fail()
    with reviews.write(patience=0) as connection:
        assert connection.run("DELETE FROM documents WHERE id = ?", *kept.value.args[0]) == 1


def test_numpy_numbers_are_stored_as_numbers_and_marks_come_back_as_bools(reviews):
    with reviews.change("Edit", Topic.DOCUMENTS) as change:
        replace_text(change, np.int64(2), "new")
        set_flagged(change, np.array([2]), np.True_)
    _, second, *_ = every_document(reviews)
    assert (second.text, repr(second.flagged), repr(second.is_test)) == ("new", "True", "True")


@pytest.mark.parametrize("value", [None, 0, 7, 0.1, True, "7", "null", "'; --", [], {"店": [1, None]}], ids=repr)
def test_json_values_come_back_as_they_were(reviews, value):
    with reviews.change("Set", Topic.SETTINGS) as change:
        write_settings(change, {"it's 😀": "earlier"})
        write_settings(change, {"it's 😀": value})
    write_bookmark(reviews, "key", value)
    assert repr([read_settings(reviews), read_bookmark(reviews, "key")]) == repr([{"it's 😀": value}, value])


ACTIONS = {
    "label": lambda change, n: set_labels(change, [n, n + 1], [find_or_add_class(change, f"c{n}")], LabelOrigin.HAND),
    "unlabel": lambda change, n: set_labels(change, [n], None, LabelOrigin.HAND),
    "edit": lambda change, n: replace_text(change, n, f"text {n}"),
    "delete": lambda change, n: delete_documents(change, [n]),
    "import": lambda change, n: add_documents(change, REVIEWS[:n], name="more"),
    "set": lambda change, n: write_settings(change, {"beta": n}),
}


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from([*ACTIONS, "undo", "undo", "redo"]), st.integers(1, 6)), max_size=12))
def test_undo_and_redo_retrace_every_state(tmp_path_factory, actions):
    project = make_project(tmp_path_factory.mktemp("undo") / "p.termsift", REVIEWS)
    states, at = [state(project)], 0
    for action, n in actions:
        project = Project.open(project.path)
        if action == "undo" and at:
            project.undo()
            at -= 1
        elif action == "redo":
            at += project.redo() is not None
        elif action in ACTIONS:
            with project.change(action, Topic.LABELS) as change:
                ACTIONS[action](change, n)
            at += 1
            states[at:] = [state(project)]
        assert state(project) == states[at]

"""Near copies are one text for folds, hold-outs and queues, and for nothing else."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termsift.storage.project.file import Project
from termsift.storage.project.fingerprints import near_fingerprint, near_fingerprints
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.editing import edit_text
from termsift.workflows.corpus.holdout import hold_out, move_documents
from termsift.workflows.dataset import splits_of
from termsift.workflows.labelling.editing import assign_labels
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.settings.schema import Settings, load_settings
from termsift.workflows.settings.stop_words import stop_list
from tests.corpora import every_document, make_project, reviews

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.termsift"


@pytest.mark.parametrize(
    "texts",
    [
        ["don't buy it", "Don’t  buy\nit!!", "RT @ann: DONT BUY IT... http://t.co/x", "don&#39;t<br />buy\u200b it"],
        [
            "很好吃，送得快",
            "很好吃 送得快。。。",
            "//@小明:“很好吃”～送得快！",
            "转发微博//@a: //@b:很好吃送得快 t.cn/x",
        ],
        ["好用", "转发：好用", "【转】好用", "RT 好用", "Fwd: 好用", "QT @ann: 好用 amzn.to/3x"],
        ["café", "Cafe\u0301", "“cafe\u200b\u0301”\x85", "caf\0é"],
        ["@Ann", "@ann "],
        ["5 stars :)", "５ Stars：）", "5 stars. :)"],
    ],
)
def test_these_are_near_copies(texts):
    assert len(set(map(near_fingerprint, texts))) == 1


def test_numbers_faces_and_bare_links_tell_texts_apart():
    endings = ["", ":)", ":(", ";)", ":/", "):", "(:", ":D", "-_-", "^_^", "<3", "😀", "😡", "👍🏻", "[泪]"]
    endings += ["15", "1.5", "1 5", "1/5", "-15", "15%", "$15", "16"]
    texts = [f"fine {ending}" for ending in endings] + [
        "http://t.co/a",
        "http://t.co/b",
        "@ann",
        "@bob",
        "!",
        "?",
        ":)",
    ]
    assert len(set(map(near_fingerprint, texts))) == len(texts)


@given(st.text(st.characters() | st.sampled_from("aB 好:)-1@&;")))
def test_copies_are_near_copies(text):
    assert near_fingerprint(f" {text.lower()}\n") == near_fingerprint(text)


@given(st.lists(st.lists(st.sampled_from([*"a 好，:)-1@&;\0\u0301é【转】", "rt ", "<br>", "t.co/"])).map("".join)))
def test_a_text_is_not_swayed_by_those_around_it(texts):
    assert near_fingerprints(texts) == list(map(near_fingerprint, texts))


def test_near_copies_stay_on_one_side(tmp_path):
    rows = reviews(40)
    project = make_project(tmp_path / "p.termsift", rows + [(f"RT @ann: {text}!", label) for text, label in rows])
    for split in splits_of(project, load_corpus(project), Settings()):
        assert not np.isin(split.train % 40, split.held % 40).any()
    hold_out(project, 0.25, seed=0)
    move_documents(project, [1], to_test=not load_corpus(project).is_test[0])
    is_test = load_corpus(project).is_test
    assert is_test.any()
    assert is_test[:40].tolist() == is_test[40:].tolist()


def test_a_queue_offers_one_near_copy_and_its_label_goes_to_no_other(tmp_path):
    project = make_project(tmp_path / "p.termsift", [("good",), ("good!",), ("bad",), ("held out.",)], [("held out",)])
    assert next_documents(project, Settings(), Queue.FILE, 9).ids == (1, 3)
    assign_labels(project, {1: "a"}, copies=True)
    assert [each.label for each in every_document(project)] == ["a", None, None, None, None]
    edit_text(project, 2, "good :(")
    assert next_documents(project, Settings(), Queue.FILE, 9).ids == (2, 3)


def test_a_project_of_format_1_knows_its_near_copies_at_every_undo_step(tmp_path):
    project = Project.open(shutil.copy(VERSION_1, tmp_path / "p.termsift"))
    while True:
        expected = [near_fingerprint(each.text) for each in every_document(project)]
        assert load_corpus(project).near_fingerprints.tolist() == expected
        if not project.undo():
            break


@pytest.mark.parametrize(("added", "drops_web"), [('["kettle"]', True), ("[]", False)])
def test_a_project_of_format_1_keeps_a_stop_list_that_was_edited(tmp_path, added, drops_web):
    path = shutil.copy(VERSION_1, tmp_path / "p.termsift")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "REPLACE INTO settings VALUES ('added_stop_words', ?), ('removed_stop_words', '[]')", [added]
        )
    assert ("web" in stop_list(load_settings(Project.open(path)))) == drops_web

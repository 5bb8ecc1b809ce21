import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from termsift.storage.project.annotations import read_history
from termsift.storage.project.answers import read_answers
from termsift.storage.project.documents import LabelOrigin, read_documents
from termsift.storage.project.draws import read_draws
from termsift.storage.project.file import Project
from termsift.storage.project.migrations import MIGRATIONS
from termsift.storage.project.runs import list_runs
from termsift.storage.project.schema import UNDOABLE
from termsift.workflows.corpus.column_roles import load_roles
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.overview import overview, overview_of_sets
from termsift.workflows.evaluation.runs import load_run
from termsift.workflows.explore.saved import saved_views
from termsift.workflows.explore.view import By, Subject
from termsift.workflows.features.ranking import rank
from termsift.workflows.labelling.codebook import load_codebook
from termsift.workflows.lexicon.categories import documents_about
from termsift.workflows.settings.schema import load_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def version_1(tmp_path):
    return Path(shutil.copy(FIXTURES / "version-1.termsift", tmp_path / "old.termsift"))


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def test_every_version_has_a_fixture():
    versions = [query(path, "PRAGMA user_version")[0][0] for path in FIXTURES.glob("version-*.termsift")]
    assert set(versions) >= set(range(1, len(MIGRATIONS) + 1))


def test_each_shadow_has_the_columns_and_key_of_its_table_in_the_same_order(tmp_path):
    path = Project.open(tmp_path / "new.termsift", create=True).path
    shadowed = query(path, "SELECT substr(name, 6) FROM sqlite_master WHERE name GLOB 'undo_*'")
    assert sorted(shadowed) == sorted(zip(UNDOABLE))
    for table in UNDOABLE:
        ours, shadow = (
            query(path, f"SELECT name, type, pk > 0 FROM pragma_table_info('{name}')")
            for name in (table, f"undo_{table}")
        )
        assert shadow == [("step", "INTEGER", 1), ("existed", "BOOLEAN", 0), *ours]


def test_a_version_1_project_opens_whole(version_1):
    project = Project.open(version_1)
    first, second, third, fourth, fifth = fetch_documents(project, range(1, 6))
    assert (first.text, first.source_id, first.columns) == ("屏幕很好 good screen", "a1", {"shop": "north"})
    assert (second.origin, second.flagged, second.note) == (LabelOrigin.MAPPED, True, "check")
    assert third.fields == (("title", "Good"), ("body", "good battery"))
    assert (fourth.label, fourth.origin, fifth.is_test) == ("negative", LabelOrigin.HAND, True)
    settings = load_settings(project)
    assert (settings.sizes, settings.parameters) == ((2, "all"), {"ig_chi.beta": 3})
    assert {each.term: each.sentiment for each in rank(project, settings).features()}["battery"] == "negative"
    (run,) = list_runs(project)
    assert (run.name, [point.size for point in load_run(project, run.id).points]) == ("first", [2, "all"])
    for _ in range(6):
        project.undo()
    assert fetch_documents(project, [4])[0].label is None


@pytest.fixture
def version_2(tmp_path):
    """28 model-written reviews: 12 good, 12 bad, and 4 of three stars, two of which were handed out."""
    return Project.open(Path(shutil.copy(FIXTURES / "version-2.termsift", tmp_path)))


def test_a_version_2_project_opens_whole(version_2):
    sentiment, topic = overview_of_sets(version_2)
    assert (sentiment.labels, sentiment.unlabelled) == ({"positive": 13, "negative": 12}, 3)
    assert (topic.label_set.multi, topic.labels, topic.none_of_these) == (True, {"room": 12, "food": 12}, 4)
    (fifth,) = fetch_documents(version_2.on(topic.label_set.id), [5])
    assert (fifth.text, fifth.label, fifth.columns["shop"]) == ("great room and great breakfast", "room;food", "north")
    with version_2.read() as connection:
        theirs = [each for each in read_answers(connection) if each.annotator == "Li"]
        (draw,) = read_draws(connection)
    said = [(each.document_id, *each.names, each.disputed) for each in theirs]
    assert said == [(1, "negative", True), (2, "positive", False), (27, "positive", False)]
    assert (draw.handed_out, draw.reaches(np.arange(24, 29)).tolist()) == ((27, 26), [False, True, True, True, True])
    assert load_codebook(version_2).codes[0].definition == "Would come again."
    assert load_roles(version_2)[0].label_map == (("1", "negative"), ("5", "positive"))
    assert documents_about(version_2, "food", None).tolist() == [2, 4, 5, 8, 10, 11, 14, 16, 17, 20, 22, 23, 26, 28]
    view = saved_views(version_2)["By shop"]
    assert (view.of, view.by, view.query.where) == (Subject.LABELS, (By("shop"),), (parse_condition("stars!=3"),))
    (run,) = list_runs(version_2)
    assert (run.name, [point.size for point in load_run(version_2, run.id).points]) == ("first", [2, "all"])


def test_the_steps_of_a_version_2_project_redo_and_undo(version_2):
    assert version_2.redo().description == "Label as negative"
    assert overview(version_2).labels == {"positive": 12, "negative": 13}
    while version_2.undo():
        pass
    assert [each.documents for each in overview_of_sets(version_2)] == [0]
    while version_2.redo():
        pass
    assert [list(each.labels.values()) for each in overview_of_sets(version_2)] == [[12, 13], [12, 12]]


def labelling_of(project):
    with project.read() as connection:
        return [
            [
                each.label,
                each.origin,
                [record.label for record in read_history(connection, each.id)],
                next(
                    ([*one.names, one.annotator] for one in read_answers(connection, [each.id]) if one.disputed), None
                ),
            ]
            for each in read_documents(connection, range(1, 7))
        ]


def own_answers(project):
    with project.read() as connection:
        return {each.document_id: each.names[0] for each in read_answers(connection) if not each.annotator}


def test_every_undo_and_redo_step_of_version_1_gives_what_it_gave_there(tmp_path):
    """The JSON is what release 0.1.0 shows after redoing all, and then after each undo."""
    expected = json.loads((FIXTURES / "version-1-labelled.json").read_text())
    project = Project.open(Path(shutil.copy(FIXTURES / "version-1-labelled.termsift", tmp_path)))
    assert labelling_of(project) == expected[3]
    assert own_answers(project) == {5: "poor", 6: "good"}
    while project.redo():
        pass
    for state in expected:
        assert labelling_of(project) == state
        assert own_answers(project) == {key: each[0] for key, each in enumerate(state, 1) if each[1] == "hand"}
        project.undo()
    for state in reversed(expected):
        assert labelling_of(project) == state
        project.redo()


KILLED_AT = """
import os, sys
from pathlib import Path
from termsift.storage.project.file import Connection, Project

def run_and_die(connection, statement, *parameters, run=Connection.run):
    run(connection, statement, *parameters)
    run(connection, "PRAGMA cache_size = 1")  # so that the file itself is half written
    if sys.argv[2] in statement:
        os._exit(9)

Connection.run = run_and_die
Project.open(Path(sys.argv[1]))
"""


def test_a_kill_during_the_migration_loses_nothing(tmp_path):
    path = Path(shutil.copy(FIXTURES / "version-1-labelled.termsift", tmp_path / "old.termsift"))
    before = query(path, "SELECT * FROM documents")
    for statement in "VACUUM INTO", "DROP TABLE old_documents", "user_version = 2":
        assert subprocess.run([sys.executable, "-c", KILLED_AT, path, statement], check=False).returncode == 9
        assert query(path, "SELECT * FROM documents") == before
    assert labelling_of(Project.open(path)) == json.loads((FIXTURES / "version-1-labelled.json").read_text())[3]
    assert sorted(each.name for each in tmp_path.iterdir()) == ["old.termsift", "old.version-1.termsift"]
    assert query(tmp_path / "old.version-1.termsift", "SELECT * FROM documents") == before


def test_the_migration_takes_steps_in_proportion_to_the_documents(tmp_path, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting_steps(*arguments, **options):
        (database := connect(*arguments, **options)).set_progress_handler(partial(steps.append, 1), 1000)
        return database

    def steps_for(documents):
        path = Path(shutil.copy(FIXTURES / "version-1.termsift", tmp_path / f"{documents}.termsift"))
        numbers = f"WITH n(i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < {documents})"
        with closing(sqlite3.connect(path)) as database:
            database.executescript(f"""
                {numbers} INSERT INTO documents SELECT i, 1, i, 1, 'hand', 0, 0, 0, 0 FROM n;
                {numbers} INSERT INTO contents (id, text) SELECT i, 'text ' || i FROM n;
                {numbers} INSERT INTO undo_documents SELECT 1, 1, i, 1, i, 1, 'hand', 0, 0, 0, 0 FROM n;
                {numbers} INSERT INTO disagreements SELECT i, 'x', 'ann' FROM n;
                {numbers} INSERT INTO undo_disagreements SELECT 1, 1, i, 'y', 'bo' FROM n;
            """)
        steps.clear()
        Project.open(path)
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting_steps)
    assert steps_for(2000) < 5 * steps_for(500)


def test_the_steps_run_in_one_transaction_after_a_backup(version_1, monkeypatch):
    def add_table(connection):
        connection.run("CREATE TABLE later (id)")

    def fail(connection):
        raise RuntimeError

    monkeypatch.setattr("termsift.storage.project.file.MIGRATIONS", [MIGRATIONS[0], add_table, fail])
    with pytest.raises(RuntimeError):
        Project.open(version_1)
    assert query(version_1, "PRAGMA user_version") == [(1,)]
    assert query(version_1, "SELECT name FROM sqlite_master WHERE name = 'later'") == []
    backup = version_1.with_name("old.version-1.termsift")
    assert (query(backup, "PRAGMA user_version"), query(backup, "SELECT count(*) FROM contents")) == ([(1,)], [(5,)])

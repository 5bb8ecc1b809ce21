import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.migrations import MIGRATIONS
from termsift.storage.project.runs import list_runs
from termsift.storage.project.schema import metadata
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.evaluation.runs import load_run
from termsift.workflows.features.ranking import rank
from termsift.workflows.settings.schema import load_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def version_1(tmp_path):
    return Path(shutil.copy(FIXTURES / "version-1.termsift", tmp_path / "old.termsift"))


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def test_every_earlier_version_has_a_fixture():
    versions = [query(path, "PRAGMA user_version")[0][0] for path in FIXTURES.glob("version-*.termsift")]
    assert set(versions) >= set(range(1, len(MIGRATIONS)))


def test_the_migrations_build_the_tables_that_the_code_expects(tmp_path):
    Project.open(tmp_path / "migrated", create=True)
    engine = create_engine(f"sqlite:///{tmp_path / 'declared'}")
    metadata.create_all(engine)
    engine.dispose()
    columns = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY 1, 2"
    assert query(tmp_path / "migrated", columns) == query(tmp_path / "declared", columns)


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


def test_a_step_runs_in_one_transaction_after_a_backup(version_1, monkeypatch):
    def add_table(connection):
        connection.exec_driver_sql("CREATE TABLE later (id)")

    def fail(connection):
        connection.exec_driver_sql("DROP TABLE later")
        raise RuntimeError

    monkeypatch.setattr("termsift.storage.project.file.MIGRATIONS", [MIGRATIONS[0], add_table, fail])
    with pytest.raises(RuntimeError):
        Project.open(version_1)
    assert (query(version_1, "PRAGMA user_version"), query(version_1, "SELECT * FROM later")) == ([(2,)], [])
    backup = version_1.with_name("old.version-1.termsift")
    assert (query(backup, "PRAGMA user_version"), query(backup, "SELECT count(*) FROM contents")) == ([(1,)], [(5,)])

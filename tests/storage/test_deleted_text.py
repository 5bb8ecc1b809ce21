import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from termsift.problems import Problem
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.token_cache import cache_tokens, read_cached_tokens
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.deleting import other_places, purge_closed, purge_deleted, remove_documents
from termsift.workflows.corpus.duplicates import Surplus, find_duplicates
from termsift.workflows.corpus.editing import edit_text
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.corpus.query import Query, select_documents
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.models.kept import kept_path, train_and_keep
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.settings.schema import Settings
from tests.corpora import every_document, make_project, reviews

PRIVATE = "text,label,customer\ncall zebediah on 5550001234,positive,Quixote\nanother one,negative,Sancho\n"


def holders(project, *words):
    files = project.path.parent.glob(f"{project.name}.*")
    return {path.name for path in files if any(word.encode() in path.read_bytes() for word in words)}


def train(project):
    request = TrainingRequest(Settings(method="chi", folds=2), frozenset({"method", "classifier"}), "all")
    train_and_keep(project, request, project.path.with_name("scratch"))


@pytest.fixture(autouse=True)
def _freed_bytes_stay(monkeypatch):
    """As on Windows and macOS. Debian's SQLite wipes them by itself."""
    connect = sqlite3.connect

    def without_wiping(*arguments, **options):
        (connection := connect(*arguments, **options)).execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_wiping)


@pytest.fixture
def project(tmp_path, save):
    """Document 21 is the private one, and its words are in the token cache."""
    project = make_project(tmp_path / "p.termsift", reviews(20))
    import_files(project.path, [Source(save("private.csv", PRIVATE))])
    assert select_documents(project, Query("zebediah")).tolist() == [21]
    return project


def test_a_purged_text_is_in_no_byte_and_the_other_steps_still_undo(project):
    def state():
        return [(each.id, each.text, each.label) for each in every_document(project) if each.id != 21]

    states, tokens = [state()], {project.revisions()[Topic.DOCUMENTS]}
    label_documents(project, [21, 22], "odd")
    states.append(state())
    edit_text(project, 21, "write to obadiah " * 2000)
    train(project)
    remove_documents(project, [21], "window")
    label_documents(project, [1], "odd")
    final = state()
    purge_closed(project, ["window"])
    assert holders(project, "obadiah") == {"p.termsift"}
    assert kept_path(project).exists()
    purge_closed(project, [])
    assert not holders(project, "zebediah", "5550001234", "obadiah", "Quixote")
    assert not kept_path(project).exists()

    for expected in states[1], states[1], states[0]:
        project.undo()
        assert (state(), len(list(every_document(project)))) == (expected, 21)
        assert project.revisions()[Topic.DOCUMENTS] not in tokens
    assert "private.csv" in project.undo().description
    while project.redo():
        pass
    assert (state(), len(list(every_document(project)))) == (final, 21)


def test_an_undone_delete_is_not_purged(project):
    remove_documents(project, [21], "window")
    project.undo()
    purge_closed(project, [])
    assert select_documents(project, Query("zebediah")).tolist() == [21]
    project.redo()
    purge_closed(project, [])
    assert not holders(project, "zebediah")


def test_an_undone_import_leaves_once_it_cannot_be_redone(project):
    train(project)
    project.undo()
    purge_closed(project, [])
    assert project.redo()
    project.undo()
    label_documents(project, [1], "odd")
    assert not holders(project, "zebediah", "Quixote", "private.csv")
    assert not kept_path(project).exists()


def test_a_model_that_never_saw_the_text_stays(project):
    remove_documents(project, [21])
    train(project)
    assert purge_deleted(project).documents == 1
    assert (kept_path(project).exists(), holders(project, "zebediah")) == (True, set())


def test_a_scrub_that_was_cut_short_is_finished_on_opening(project, monkeypatch):
    train(project)
    remove_documents(project, [21])
    with monkeypatch.context() as patch:
        patch.setattr(Project, "scrub", lambda self: None)
        purge_deleted(project)
    assert holders(project, "zebediah")
    assert not holders(Project.open(project.path), "zebediah")


def test_a_slow_job_cannot_put_the_words_back(project):
    with closing(sqlite3.connect(project.path)) as connection:
        (recipe,) = connection.execute("SELECT recipe FROM cuts").fetchone()
    (batch,) = read_cached_tokens(project, recipe)
    corpus = load_corpus(project)
    ids = [corpus.ids[corpus.fingerprints == each].item(0) for each in batch.fingerprints]
    cache_tokens(project, "before", ids, batch)
    assert list(read_cached_tokens(project, "before"))
    remove_documents(project, [21])
    purge_deleted(project)
    cache_tokens(project, recipe, ids, batch)
    assert not holders(project, "zebediah")


def test_a_delete_of_format_1_waits_for_the_analyst_and_its_backup_is_named(tmp_path, terminal, save):
    path = Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / "version-1.termsift", tmp_path / "old.termsift"))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE contents SET text = 'zebediah' WHERE id = 1")
        old.execute("DELETE FROM steps WHERE undone")
        step = old.execute("INSERT INTO steps (description, undone) VALUES ('Delete', 0)").lastrowid
        for table in "documents", "contents":
            old.execute(f"INSERT INTO undo_{table} SELECT ?, 1, * FROM {table} WHERE id = 1", [step])
            old.execute(f"DELETE FROM {table} WHERE id = 1")
    project = Project.open(path)
    assert 1 in purge_closed(project, [])
    assert project.undo_and_redo_steps()[0].description == "Delete"
    assert "old.version-1.termsift" in other_places(project, [1])
    import_files(path, [Source(save("new.csv", "text\nbrand new\n"))])
    assert "backup" not in other_places(project, [max(each.id for each in every_document(project))])
    assert [Path(each).name for each in terminal.json("purge", path)["backups"]] == ["old.version-1.termsift"]
    assert holders(project, "zebediah") == {"old.version-1.termsift"}


def test_duplicates_are_whole_rows_and_lose_no_label(tmp_path, save):
    rows = ["ok,,A", "ok,x,A", "ok,x,A", "ok,y,A", "ok,x,B", "OK,x,A", "other,x,A"]
    import_files(path := tmp_path / "p.termsift", [Source(save("a.csv", "\n".join(["text,label,order", *rows])))])
    found = find_duplicates(project := Project(path))
    assert (found.whole_rows, found.texts) == (Surplus([1, 3], disputed=1), Surplus([1, 3, 5], disputed=1))
    label_documents(project, [1], "z")
    with pytest.raises(Problem, match="nothing was deleted"):
        remove_documents(project, found.whole_rows.ids, chosen_at=found.revisions)
    assert find_duplicates(project).whole_rows == Surplus([3], disputed=2)

"""A project outlives kills, full disks, read-only folders and other processes, and nothing else is ever touched."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from termsift.problems import Problem
from termsift.progress import SILENT
from termsift.storage.formats.model_files import open_model_file
from termsift.storage.formats.readers.digests import digest_of
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.corpus.import_preview import preview_file
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.corpus.overview import overview
from termsift.workflows.labelling.returned import label_sets_in
from tests.corpora import every_document, make_project, reviews, write_csv
from tests.storage import busy_analyst

KILLS = int(os.environ.get("TERMSIFT_KILLS", "3"))
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no setrlimit to fill a disk, nor setuid")


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return [row[0] for row in connection.execute(sql)]


def command(*arguments, first=""):
    """Starts termsift in a process of its own, after the statements in `first`."""
    script = f"import sys\nfrom termsift.cli.root import run\n{first}\nrun(sys.argv[1:])"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-c", script, *map(str, arguments)], **pipes)


def refusal(process):
    _, errors = process.communicate()
    assert (process.returncode, errors.count("\n")) == (1, 1), errors
    return errors


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "评论 2024 #1 %20").mkdir()
    return make_project(folder / "我的 项目.termsift", reviews(300, "zh")).path


def test_a_kill_loses_no_confirmed_action_and_leaves_no_half_of_one(tmp_path):
    path, chance, done, interrupted = tmp_path / "被杀 项目.termsift", random.Random(0), 0, 0
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, busy_analyst.__file__, path, str(done)], stdout=subprocess.PIPE
        ) as child:
            started = [child.stdout.readline() for _ in range(3)]
            time.sleep(chance.uniform(0, 0.1))
            child.kill()
            confirmed = int([*started, *child.stdout][-1]) + 1
        interrupted += Path(f"{path}-journal").exists()

        documents = overview(Project.open(path)).documents
        assert query(path, "PRAGMA integrity_check") == ["ok"]
        assert query(path, "PRAGMA foreign_key_check") == []
        # The last action may have been committed a moment before it could be confirmed.
        (done,) = query(path, "SELECT count(*) FROM steps")
        assert done in (confirmed, confirmed + 1)
        assert documents == len(range(0, done, 3)) * busy_analyst.DOCUMENTS_PER_IMPORT
        assert query(path, "SELECT count(*) FROM contents") == [documents]
        assert query(path, "SELECT document_id FROM labels WHERE origin = 'hand' ORDER BY 1") == list(range(1, done, 3))
        assert query(path, "SELECT term FROM lexicon ORDER BY id") == [f"word{n}" for n in range(2, done, 3)]
    print(f"{KILLS} kills, {interrupted} within a transaction, {done} actions")


@posix_only
def test_a_full_disk_leaves_the_project_and_an_old_export_as_they_were(project):
    corpus = write_csv(project.with_name("more.csv"), reviews(5000))
    (old := project.with_name("old.csv")).write_text("old")
    before = project.read_bytes()
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))".format
    assert "full" in refusal(command("import", project, corpus, first=limit(len(before) + 8192)))
    assert "full" in refusal(command("export", project, "documents", "-o", old, first=limit(1000)))
    assert overview(Project.open(project)).documents == 300
    assert (project.read_bytes(), old.read_text(), len(list(project.parent.iterdir()))) == (before, "old", 3)


@posix_only
def test_a_project_in_a_read_only_folder_can_be_read_and_says_why_it_cannot_change():
    # Permissions do not bind root, who therefore becomes nobody once a first import has loaded all the code.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        project = make_project(folder / "a.termsift", reviews(10)).path
        corpus = write_csv(folder / "a.csv", reviews(10, seed=1))
        unprivileged = (
            "import os, pathlib, tempfile, termsift.cli.info, termsift.cli.importing as cli\n"
            "with tempfile.TemporaryDirectory() as scratch:\n"
            f"    cli.import_files(pathlib.Path(scratch, 'a'), [cli.Source(pathlib.Path({str(corpus)!r}))])\n"
            "os.getuid() or os.setuid(65534)"
        )
        before = project.read_bytes()
        project.chmod(0o666)
        folder.chmod(0o555)
        assert "Documents: 10" in command("info", project, first=unprivileged).communicate()[0]
        assert "read-only" in refusal(command("import", project, corpus, first=unprivileged))
        assert "written to" in refusal(command("import", folder / "new.termsift", corpus, first=unprivileged))
        assert project.read_bytes() == before
        folder.chmod(0o700)


def test_commands_that_start_together_take_turns(tmp_path):
    path = tmp_path / "new.termsift"
    corpora = [write_csv(tmp_path / f"{seed}.csv", reviews(2000, seed=seed)) for seed in (0, 1, 1)]
    running = [command("import", path, corpus) for corpus in corpora]
    assert [(process.communicate(), process.returncode)[1] for process in running] == [0, 0, 0]
    assert (overview(Project.open(path)).documents, query(path, "PRAGMA integrity_check")) == (4000, ["ok"])
    assert list(tmp_path.glob("*.termsift")) == [path]  # nobody met half a project, and backed it up as an old one


def test_a_project_that_stays_busy_is_named(project):
    with Project(project).change("Work", Topic.LABELS):
        assert overview(Project.open(project)).documents == 300
        with pytest.raises(Problem, match="busy in another window"), Project(project).write(patience=0.01):
            pass


def newer(path):
    query(path, "PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    query(path, "CREATE TABLE accounts (id)")


def overwritten(start, replacement):
    def damage(path):
        content = bytearray(path.read_bytes())
        at = start(content)
        content[at : at + len(replacement)] = replacement
        path.write_bytes(content)

    return damage


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer Termsift"),
        (foreign, "not a Termsift project"),
        (lambda path: path.write_text("text,label\nFine,a\n"), "not a Termsift project"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (overwritten(lambda content: 44, b"\xff" * 4), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"\xff" * 12)), "damaged"),
        (overwritten(lambda content: content.index("屏幕".encode()) // 4096 * 4096, bytes(4096)), "damaged"),
    ],
)
def test_a_file_that_is_newer_foreign_or_damaged_is_refused_untouched(project, spoil, cause):
    corpus = write_csv(project.with_name("more.csv"), reviews(10))
    spoil(project)
    before = project.read_bytes()
    for attempt in lambda: Project.open(project), lambda: import_files(project, [Source(corpus)]):
        with pytest.raises(Problem, match=cause):
            attempt()
    assert (project.read_bytes(), len(list(project.parent.iterdir()))) == (before, 2)


def test_damage_anywhere_gives_documents_or_a_message(project):
    sound, chance = project.read_bytes(), random.Random(0)
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(60):
        project.write_bytes(sound)
        overwritten(lambda content: chance.choice(used), chance.randbytes(8))(project)
        before = project.read_bytes()
        with suppress(Problem):
            assert len(list(every_document(Project.open(project)))) <= 300
        assert project.read_bytes() == before


def test_a_project_kept_in_the_folder_that_is_imported_is_no_document(tmp_path):
    (tmp_path / "good").mkdir()
    (tmp_path / "good" / "1.txt").write_text("Fine")
    first, second = (import_files(tmp_path / "a.termsift", [Source(tmp_path)]).files[0] for _ in range(2))
    assert (first.added, first.skipped, second.already_imported) == (1, [], True)


def as_archive(path):
    path.with_name("p.zip").symlink_to(path)
    return preview_file(Source(path.with_name("p.zip"))).problem


def in_a_folder(path):
    path.with_name("link.txt").symlink_to(path)
    return digest_of(path.parent, None, SILENT), preview_file(Source(path.parent))


@pytest.mark.skipif(os.name != "posix", reason="on Windows, closing a file leaves its other handles' locks alone")
@pytest.mark.parametrize(
    ("use", "outcome"),
    [
        (lambda path: preview_file(Source(path)).problem, "is in SQLite format"),
        (as_archive, "is in SQLite format"),
        (in_a_folder, "format='folder'"),
        (lambda path: open_model_file(path).__enter__(), "is not a Termsift model"),
        (lambda path: write_table(path, ["id"], [], "csv"), "is a project or another database"),
        (lambda path: label_sets_in(path, SILENT), "label"),
    ],
)
def test_a_change_keeps_its_lock_while_the_project_is_taken_for_another_file(project, use, outcome):
    rival = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with Project(project).change("Under way", Topic.LABELS):
        try:
            told = use(project)
        except Problem as problem:
            told = problem.message
        assert outcome in str(told)
        assert b"locked" in subprocess.run([sys.executable, "-S", "-c", rival, project], capture_output=True).stderr

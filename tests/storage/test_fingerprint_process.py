"""A large import has its fingerprints made in a second process, and comes out the same."""

import subprocess
import sys

import pytest

from termsift import apart
from termsift.problems import Problem
from termsift.storage.project import additions, fingerprints
from termsift.storage.project.file import Project
from termsift.storage.project.fingerprints import fingerprint, near_fingerprint
from termsift.storage.project.snapshot import read_snapshot
from termsift.workflows.corpus import importing
from termsift.workflows.corpus.importing import Source, import_files
from tests.corpora import reviews, write_csv

ROWS = [*reviews(30, "zh"), *reviews(35)]


@pytest.fixture
def children(monkeypatch):
    """Every file counts as large, and has several batches."""
    started, start = [], subprocess.Popen
    monkeypatch.setattr(importing, "_LARGE_BYTES", 0)
    monkeypatch.setattr(additions, "_BATCH", 10)
    monkeypatch.setattr(
        subprocess, "Popen", lambda *given, **named: started.append(start(*given, **named)) or started[-1]
    )
    return started


@pytest.mark.parametrize("dies", [False, True])
def test_the_fingerprints_are_right_even_if_the_process_dies(tmp_path, monkeypatch, children, dies):
    if dies:
        monkeypatch.setattr(apart, "_COMMAND", [sys.executable, "-S", "-c", "pass"])
    else:
        monkeypatch.delattr(fingerprints, "near_fingerprints")  # so that this process cannot make them
    import_files(tmp_path / "p.termsift", [Source(write_csv(tmp_path / "a.csv", ROWS))])
    monkeypatch.undo()
    stored = read_snapshot(Project(tmp_path / "p.termsift"))
    assert stored.fingerprints.tolist() == [fingerprint(text) for text, _ in ROWS]
    assert stored.near_fingerprints.tolist() == [near_fingerprint(text) for text, _ in ROWS]
    assert [child.returncode is None for child in children] == [False]


def test_a_refusal_leaves_no_process(tmp_path, monkeypatch, children):
    monkeypatch.setattr(additions, "MAX_DOCUMENTS", 15)
    with pytest.raises(Problem, match="at most 15 documents"):
        import_files(tmp_path / "p.termsift", [Source(write_csv(tmp_path / "a.csv", ROWS))])
    assert [child.returncode is None for child in children] == [False]

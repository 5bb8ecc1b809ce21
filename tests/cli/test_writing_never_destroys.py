import csv
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from termsift.storage.project.file import Project
from termsift.storage.project.settings import write_bookmark

REVIEWS = "text,label\n" + "".join(f"lovely kettle {at},good\nbroken kettle {at},bad\n" for at in range(6))
PROJECT = "projects/p.termsift"


@pytest.fixture
def reviews(terminal, save):
    Path("projects").mkdir()
    terminal.json("import", PROJECT, path := save("data/reviews.csv", REVIEWS))
    return path


@pytest.mark.parametrize(
    "command",
    [
        ["rank", PROJECT],
        ["export", PROJECT, "documents"],
        ["export", PROJECT, "matrix", "--format", "arff"],
        ["lexicon", "export", PROJECT],
        ["train", PROJECT],
    ],
)
def test_no_command_writes_over_an_imported_file(terminal, reviews, command):
    assert "was imported into p.termsift" in terminal.refusal(*command, "-o", reviews)
    assert [each.read_text() for each in reviews.parent.iterdir()] == [REVIEWS]


@pytest.mark.parametrize("head", ["", "1 3\n"])
def test_word_vectors_are_a_file_of_another_kind(terminal, reviews, save, head):
    vectors = save("vectors.txt", head + "kettle -0.25 1.5e-3 0.75\n")
    assert "another kind" in terminal.refusal("rank", PROJECT, "-o", vectors)


def test_a_source_is_known_when_renamed_edited_moved_or_undone(terminal, reviews, tmp_path):
    renamed = reviews.rename("data/june.csv")
    assert "was imported" in terminal.refusal("rank", PROJECT, "-o", renamed)
    renamed.rename(reviews).write_text(REVIEWS + "one more,good\n")
    for folder in "data", "projects":
        shutil.copytree(folder, tmp_path / "moved" / folder)
    assert "was imported" in terminal.refusal("rank", f"moved/{PROJECT}", "-o", "moved/data/reviews.csv")
    terminal.json("label", PROJECT, "--undo")
    assert "was imported" in terminal.refusal("export", PROJECT, "documents", "-o", reviews)
    for _ in range(2):
        terminal.json("export", PROJECT, "documents", "-o", "reviews.csv")


def test_a_project_of_format_1_knows_its_sources_by_name(terminal, reviews):
    write_bookmark(Project(Path(PROJECT)), "sources", {})
    assert "was imported" in terminal.refusal("rank", PROJECT, "-o", reviews)


def test_folders_colleagues_labels_and_lexicons_are_sources(terminal, reviews, save):
    member = save("texts/good/1.txt", "a fine lamp")
    terminal.json("import", PROJECT, "texts")
    terminal.json("label", PROJECT, "--merge", theirs := save("theirs.csv", REVIEWS))
    terminal.json("lexicon", "import", PROJECT, save("words-positive.txt", "spiffing\n"))
    for path in member, theirs:
        assert "was imported" in terminal.refusal("rank", PROJECT, "-o", path)
    assert "was imported" in terminal.refusal("lexicon", "export", PROJECT, "-o", "words.txt", "--format", "lists")
    assert not Path("words-negative.txt").exists()


def test_only_a_file_of_the_same_kind_is_replaced(terminal, reviews, save):
    for _ in range(2):
        terminal.json("train", PROJECT, "-o", "m.model", "--method", "chi", "--size", "all")
        terminal.json("rank", PROJECT, "-o", "terms.xlsx")
    for path in (
        "m.model",
        "terms.xlsx",
        save("photo.csv", b"\xff\xd8\xff\xe0\0\x10"),
        save("r.html", "<!doctype html>"),
    ):
        assert "another kind" in terminal.refusal("rank", PROJECT, "-o", path, "--format", "csv")
    assert "another kind" in terminal.refusal("train", PROJECT, "-o", save("notes.txt", "mine"))
    terminal.json("import", "beside.termsift", beside := save("beside.csv", REVIEWS))
    assert "beside.termsift" in terminal.refusal("predict", "m.model", reviews, "-o", beside)


def test_an_export_that_is_killed_leaves_nothing(tmp_path):
    script = """
import os, pathlib, sys
from termsift.storage.formats.writers.tables import write_table
write_table(pathlib.Path(sys.argv[1]), ["n"], ([n] if n < 9999 else os._exit(9) for n in range(10**5)))
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "a.csv"]).returncode == 9
    assert os.listdir(tmp_path) == []  # noqa: PTH208


def test_numbers_and_dates_keep_their_types_and_ids_stay_text(terminal, save):
    rows = [
        "text,label,longitude,price,order,zip,day,sum",
        "=1+1,-1,-73.98,4.50,202608010000000123,10001,2026/8/1,-1+1",
        "12,1,2.35e-05,3,7,02134,2026-08-02 09:30:15,2026-02-30",
    ]
    terminal.json("import", "p.termsift", save("t.csv", "\n".join(rows)), "--text", "text")
    for name in "a.csv", "a.unescaped.csv", "a.xlsx":
        terminal.json("export", "p.termsift", "documents", "-o", name)
    given = next(csv.DictReader(rows))
    for name, escaped in ("a.csv", {"text": "'=1+1", "sum": "'-1+1"}), ("a.unescaped.csv", {}):
        first = next(csv.DictReader(Path(name).read_text("utf-8").splitlines()))
        assert {key: first[key] for key in given} == given | escaped
    header, *body = openpyxl.load_workbook("a.xlsx").active.values
    found = dict(zip(header, zip(*body, strict=True), strict=True))
    assert [found[name] for name in given] == [
        ("=1+1", "12"),
        ("-1", "1"),
        (-73.98, 2.35e-05),
        (4.5, 3),
        ("202608010000000123", "7"),
        ("10001", "02134"),
        (datetime(2026, 8, 1), datetime(2026, 8, 2, 9, 30, 15)),
        ("-1+1", "2026-02-30"),
    ]

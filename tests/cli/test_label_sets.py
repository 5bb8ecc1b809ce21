import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.storage.label_names import class_key, join_labels, split_labels
from termsift.storage.project.answers import read_answers
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.corpus.deleting import remove_documents
from termsift.workflows.corpus.duplicates import find_duplicates
from termsift.workflows.corpus.label_sets import on_label_set
from termsift.workflows.labelling.editing import mark_class
from tests.corpora import write_csv

ROWS = [
    ("房间很大，服务也好", "好评", "房间；服务", "A"),
    ("too dear", "差评", "price", "B"),
    ("we came by bus", "", "(none)", "A"),
    ("dirty and dear", "差评", '["房间", "Price"]', "B;A"),
    ("not read yet", "好评", "", ""),
]
MOOD = {"multi": False, "labels": {"好评": 2, "差评": 2}, "unlabelled": 1}
TOPICS = {"multi": True, "labels": {"房间": 2, "服务": 1, "price": 2}, "unlabelled": 1, "none": 1}
P = "p.termsift"


@pytest.fixture
def project(terminal):
    write_csv(Path("a.csv"), ROWS, ("text", "mood", "topics", "shop"))
    terminal.json("import", P, "a.csv", "--label", "mood", "--multi-label", "topics")
    return Project(Path(P))


def sets(terminal, path=P):
    return terminal.json("info", path)["label_sets"]


def exported(terminal, *flags):
    terminal.json("export", P, "documents", "-o", "out.csv", *flags)
    return list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("a;b；c、d|e#f", "abcdef"),
        (" a ; A;; b;", "ab"),
        ("['a', \"b\"]", "ab"),
        ('["C#", 5.0]', ["C#", "5"]),
        ("（None）", []),
        ("[a]", ["[a]"]),
    ],
)
def test_cells_of_several_labels(cell, names):
    assert split_labels(cell) == tuple(names)


@settings(max_examples=200)
@given(st.lists(st.text("a;#、[]\"', \\房", min_size=1).map(str.strip).filter(bool), unique_by=class_key, max_size=3))
def test_joined_labels_come_apart_again(names):
    assert split_labels(join_labels(names)) == tuple(names)


def test_each_column_is_a_set_and_the_next_file_follows(terminal, project):
    assert sets(terminal) == {"mood": MOOD, "topics": TOPICS}
    assert terminal.json("info", P, "--label-set", "Topics")["labels"] == TOPICS["labels"]
    assert "mood, topics" in terminal.refusal("info", P, "--label-set", "topic")
    write_csv(Path("b.csv"), [("cheap", "好评", "price|服务", "A")], ("text", "mood", "topics", "shop"))
    found = terminal.json("import", P, "b.csv", "--test")["label_sets"]
    assert (found["mood"]["labels"]["好评"], found["topics"]["labels"]["服务"]) == (3, 2)
    project.undo()
    project.undo()
    assert sets(terminal) == {"label": {"multi": False, "labels": {}, "unlabelled": 0}}


def test_one_label_joins_the_one_set_unless_another_is_named(terminal):
    for name, column, flags in ("a", "mood", ()), ("b", "verdict", ()), ("c", "verdict", ("--label-set", "second")):
        write_csv(Path(f"{name}.csv"), [(f"text {name}", name)], ("text", column))
        terminal.json("import", P, f"{name}.csv", "--label", column, *flags)
    assert {name: each["labels"] for name, each in sets(terminal).items()} == {
        "mood": {"a": 1, "b": 1},
        "second": {"c": 1},
    }
    assert "one label a document" in terminal.refusal("import", P, "a.csv", "--again", "--multi-label", "mood")


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ("topics=房间", "14"),
        ("topics=服务,price", "124"),
        ("topics!=price", "135"),
        ("topics=(none)", "3"),
        ("topics=", "5"),
        ("label=差评", "24"),
    ],
)
def test_a_set_counts_as_a_column(terminal, project, where, ids):
    assert "".join(row["id"] for row in exported(terminal, "--where", where)) == ids


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.jsonl", "out.labelstudio.json"])
def test_an_export_comes_back_with_every_set(terminal, project, name):
    terminal.json("label", P, "--label-set", "topics", '2=["C#"]')
    terminal.json("export", P, "documents", "-o", name)
    prefix = "answer." * ("studio" in name)
    terminal.json("import", "q.termsift", name, "--label", f"{prefix}mood", "--multi-label", f"{prefix}topics")
    assert sets(terminal, "q.termsift") == sets(terminal)
    again = terminal.json("import", P, name)["label_sets"]
    assert (again["mood"]["labels"], again["topics"]["labels"]["C#"]) == ({"好评": 4, "差评": 4}, 2)


def test_doccano_and_fasttext(terminal, project):
    terminal.json("export", P, "documents", "--label-set", "topics", "-o", "out.jsonl")
    lists = [json.loads(line)["label"] for line in Path("out.jsonl").read_text("utf-8").splitlines()]
    assert lists == [["房间", "服务"], ["price"], ["(none)"], ["房间", "price"], []]
    terminal.json("export", P, "documents", "--label-set", "topics", "-o", "out.txt")
    assert terminal.json("import", "q.termsift", "out.txt", "--multi-label", "label")["label_sets"] == {"label": TOPICS}


def test_editing_one_set_leaves_the_other_and_its_results(terminal, project):
    before = project.revisions()[Topic.LABELS]
    terminal.json("label", P, "--label-set", "topics", "5=服务;wifi", "2=(none)", "3=")
    terminal.json("label", P, "--label-set", "topics", "--merge-class", "服务=房间", "--delete-class", "wifi")
    assert [row["topics"] for row in exported(terminal)] == ["房间", "(none)", "", "房间;price", "房间"]
    history = terminal.json("label", P, "--label-set", "topics", "--history", "5")["history"]
    assert [each["label"] for each in history] == ["服务;wifi", "房间;wifi", "房间"]
    assert (sets(terminal)["mood"], project.revisions()[Topic.LABELS]) == (MOOD, before)
    with on_label_set(project, "topics").read() as connection:
        assert [(each.document_id, each.names) for each in read_answers(connection)] == [(2, ()), (5, ("房间",))]


def test_each_colleague_keeps_their_answers_and_a_verdict_is_nobodys(terminal, project):
    for name, label in ("ann", "price;房间"), ("bo", "服务"):
        write_csv(Path(f"{name}.csv"), [(2, label), (4, "price|房间")], ("id", "label"))
        merged = terminal.json("label", P, "--label-set", "topics", "--merge", f"{name}.csv", "--by", "id")["merged"]
        assert (merged["agreed"], merged["disagreed"]) == (1, 1)
    terminal.json("label", P, "--label-set", "topics", "2=服务")
    with on_label_set(project, "topics").read() as connection:
        assert [(each.names, each.disputed) for each in read_answers(connection, [2])] == [
            (("price",), False),  # as it was imported
            (("price", "房间"), False),
            (("服务",), False),
        ]


def test_a_column_becomes_a_set_later_and_a_deleted_set_comes_back(terminal, project):
    found = terminal.json("label-sets", P, "--add", "shops", "--from", "shop", "--multi")["label_sets"]
    assert found["shops"] == {"multi": True, "labels": {"A": 3, "B": 2}, "unlabelled": 1, "none": 0}
    assert "already a label set" in terminal.refusal("label-sets", P, "--add", "SHOPS")
    assert "only one of" in terminal.refusal("label-sets", P, "--add", "new", "--rename", "newer")
    assert list(terminal.json("label-sets", P, "--label-set", "mood", "--delete")["label_sets"]) == ["topics", "shops"]
    assert terminal.json("info", P)["labels"] == TOPICS["labels"]
    project.undo()
    assert sets(terminal) == found


def test_classes_such_as_a_and_b_become_several_labels(terminal):
    write_csv(Path("a.csv"), [("one", "房间;服务"), ("two", "服务"), ("three", "")])
    assert "several labels" in terminal.json("import", P, "a.csv")["files"][0]["notes"][0]
    found = terminal.json("label-sets", P, "--add", "topics", "--from", "label", "--multi")["label_sets"]
    assert (found["topics"]["labels"], found["topics"]["unlabelled"]) == ({"房间": 1, "服务": 2}, 1)


def test_a_class_is_added_to_or_taken_from_many_and_their_others_stay(terminal, project):
    topics = on_label_set(project, "topics")
    assert (mark_class(topics, [1, 2, 3], "price", True), mark_class(topics, [1, 4, 5], "房间", False)) == (2, 2)
    assert [row["topics"] for row in exported(terminal)] == ["服务;price", "price", "price", "price", ""]


def test_a_merge_reads_the_column_of_the_chosen_set(terminal, project):
    exported(terminal)
    merged = terminal.json("label", P, "--label-set", "topics", "--merge", "out.csv")["merged"]
    assert (merged["agreed"], merged["disagreed"]) == (4, 0)


def test_ranking_by_a_column_ignores_the_several_labels(terminal, project):
    found = terminal.json("rank", P, "--label-set", "topics", "--by", "shop", "--min-df", "1")["features"]
    assert set(found[0]["per_class"]) == {"A", "B", "B;A"}


def test_a_split_by_several_labels_has_a_group_for_each(terminal, project):
    found = terminal.json("explore", P, "--by", "topics", "--class", "差评")
    cells = [(*row["group"], row["count"], row["documents"]) for row in found["rows"] if row["name"] == "差评"]
    assert cells == [("price", 2, 2), ("房间", 1, 2), ("服务", 0, 1), ("(none)", 0, 1), ("", 0, 1)]
    ranked = terminal.json("rank", P, "--by", "topics", "--min-df", "1")["features"]
    assert set(ranked[0]["per_class"]) == {"房间", "服务", "price"}


def test_one_of_several_labels_is_set_against_the_documents_without_it(terminal):
    kinds = [("bad", "food;price")] * 30 + [("good", "food;price")] * 10 + [("good", "food;staff")] * 54
    rows = [
        (f"text {at}", *kind, f"2026-0{at % 2 + 1}-15") for at, kind in enumerate(kinds + [("bad", "food;staff")] * 6)
    ]
    write_csv(Path("a.csv"), rows, ("text", "mood", "topics", "date"))
    terminal.json("import", P, "a.csv", "--label", "mood", "--multi-label", "topics")
    found = terminal.json("explore", P, "--by", "topics", "--class", "bad", "--why", "--in", "price")
    assert found["sentences"] == [
        "price: the share of “bad” stood at 75%, against 10% for the rest.",
        "Over all 100 documents, the share of “bad” stood at 36%.",
    ]
    assert [row["differs"] for row in found["rows"] if row["name"] == "bad"] == [0, 1, -1]
    assert found["why"]["documents"] == 30
    over_time = terminal.json("explore", P, "--by", "topics", "--by", "date", "--class", "bad")
    assert over_time["sentences"] == found["sentences"]
    by_itself = terminal.json("explore", P, "--label-set", "topics", "--by", "topics", "--class", "price")
    assert not any(each.startswith("price:") for each in by_itself["sentences"])


def test_a_duplicate_stays_for_its_label_in_any_set(terminal, project):
    rows = [("too dear", "", "", ""), ("too dear", "差评", "服务", ""), ("not read yet", "好评", "price", "")]
    terminal.json("import", P, write_csv(Path("b.csv"), rows, ("text", "mood", "topics", "shop")))
    remove_documents(project, find_duplicates(project).whole_rows.ids)
    assert [row["id"] for row in exported(terminal)] == ["1", "2", "3", "4", "7", "8"]

"""Which column gives the labels, which values are none, and what a later file takes over from an earlier one."""

import json
import sqlite3
from contextlib import closing

import pytest

from termsift.problems import Problem
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from tests.corpora import every_document, write_csv

SIDES = (("1", "bad"), ("5", "good"))


@pytest.fixture
def add(tmp_path):
    """Imports rows, and gives their labels and the notes."""
    names = iter(range(100))

    def add(header, rows, afresh=False, **choices):
        path = write_csv(tmp_path / f"{next(names)}.csv", rows, header)
        source = Source(path, columns=ColumnChoices(**choices), afresh=afresh, again=True)
        (file,) = import_files(tmp_path / "p.termsift", [source]).files
        added = list(every_document(Project(tmp_path / "p.termsift")))[-file.added :]
        return [each.label for each in added], " ".join(file.notes)

    return add


def rows_of(*values):
    return [(f"This is review number {place} of the kettle", value) for place, value in enumerate(values)]


@pytest.mark.parametrize(
    "name", ["点赞数", "verified", "Finished", "user_type", "会员等级", "用户标签", "liked", "post_type", "酒店星级"]
)
def test_a_column_whose_name_does_not_say_so_is_only_a_candidate(add, name):
    labels, notes = add(("review", name), rows_of(0, 1, 0, 1))
    assert (labels, notes.endswith(f"choose it: {name}.")) == ([None] * 4, True)


@pytest.mark.parametrize(
    "name", ["Star Rating", "airline_sentiment", "review_score", "gold_label", "评价星级", "用户评分"]
)
def test_a_column_whose_name_says_so_is_the_label(add, name):
    assert add(("review", name), rows_of(1, 5, 1, 5)) == (list("1515"), "")


def test_a_type_is_the_label_only_if_it_holds_verdicts(add):
    assert add(("text", "评价类型"), rows_of("好评", "差评"))[0] == ["好评", "差评"]
    assert add(("text", "评论类型"), rows_of("初评", "追评", "初评", "追评"))[0] == [None] * 4


def test_a_score_of_votes_is_no_rating(add):
    assert add(("text", "score"), rows_of(1, 1, 1, 250))[0] == [None] * 4


def test_without_a_header_only_a_lone_other_column_is_the_label(add):
    first, *rest = rows_of(0, 1, 0, 1)
    assert add(first, rest)[0] == list("0101")
    labels, notes = add((*first, "a"), [(*row, "a") for row in rest])
    assert (labels, "column 2, column 3" in notes) == ([None] * 4, True)


def test_missing_labels_are_no_class_unless_mapped(add):
    labels, notes = add(("text", "label"), rows_of("NA", "nan", " NULL", "#N/A", "n/a", "(空)", "NA", "None"))
    assert (labels, "missing: NA (2), nan (1)" in notes) == ([None] * 7 + ["None"], True)
    assert add(("text", "label"), rows_of("NA", "EU"), label_map=(("NA", "America"),))[0] == ["America", None]


@pytest.mark.parametrize(
    ("cell", "label"), [([{"rating": 4}], "4"), ([{"taxonomy": [["Food", "Taste"]]}], "Food / Taste")]
)
def test_the_answers_of_label_studio_in_a_cell(add, cell, label):
    assert add(("text", "topic"), rows_of(json.dumps(cell)))[0] == [label]


def test_a_mapping_that_fits_no_value_is_refused(add):
    with pytest.raises(Problem, match=r"names none of the labels .* 1 \(2\), 5 \(1\)"):
        add(("text", "stars"), rows_of(1, 1, 5), label_map=(("1-2", "bad"),))


def test_the_same_columns_get_the_same_roles_and_mapping(add, tmp_path):
    add(("q1", "q2", "q3"), [("short", "a much longer answer than that", 1)], text="q1", label="q3", label_map=SIDES)
    labels, notes = add(("Q3", "q2", "Q1"), [(stars, "another long answer here", "brief") for stars in (5, 2)])
    assert (labels, "Read like 0.csv" in notes, "no class for them: 2 (1)" in notes) == (["good", None], True, True)
    assert [each.text for each in every_document(Project(tmp_path / "p.termsift"))] == ["short", "brief", "brief"]


@pytest.mark.parametrize("others", [(), ("shop", "city"), ("category",)])
def test_the_mapping_holds_with_more_or_fewer_other_columns(add, others):
    add(("text", "stars", "shop"), [(*row, "A") for row in rows_of(1, 5)], label_map=SIDES)
    labels, notes = add(("text", "stars", *others), [(*row, *others) for row in rows_of(5, 3, 1)])
    assert (labels, "Read like 0.csv" in notes) == (["good", None, "bad"], True)


def test_of_several_files_with_other_columns_the_latest_counts(add):
    for other, name in ("shop", "first"), ("city", "second"), ("shop", "third"):
        add(("text", "stars", other), [(*row, name) for row in rows_of(1)], label_map=(("1", name),))
    assert add(("text", "stars"), rows_of(1))[0] == ["third"]


def test_a_file_with_other_columns_and_labels_of_its_own_is_read_on_its_own(add):
    add(("text", "stars"), rows_of(1, 5), label_map=SIDES)
    assert add(("text", "stars", "label"), [(*row, "good") for row in rows_of(1, 5)])[0] == ["good", "good"]
    assert add(("text", "stars", "shop"), [(*row, "A") for row in rows_of("good", "bad")])[0] == ["good", "bad"]


@pytest.mark.parametrize(
    ("choices", "labels"),
    [
        ({"label": "2"}, ["bad", "good"]),
        ({"label_map": (("5", "top"),)}, [None, "top"]),
        ({"label": "shop"}, ["A", "A"]),
        ({"no_labels": True}, [None, None]),
        ({"afresh": True}, ["1", "5"]),
    ],
)
def test_what_the_analyst_says_wins(add, choices, labels):
    header, rows = ("text", "stars", "shop"), [(*row, "A") for row in rows_of(1, 5)]
    add(header, rows, label_map=SIDES)
    assert add(header, rows, **choices)[0] == labels


def test_a_mapping_of_format_1_is_worked_out_from_its_documents(add, tmp_path):
    add(("text", "stars", "shop"), [(*row, "A") for row in rows_of(1, 5, 3)], label_map=SIDES)
    with closing(sqlite3.connect(tmp_path / "p.termsift")) as connection, connection:
        connection.execute("DELETE FROM settings")
    for shop in "BC":
        labels, notes = add(("text", "stars", "shop"), [(*row, shop) for row in rows_of(5, 3, 1)])
        assert (labels, "1=bad, 5=good" in notes) == (["good", None, "bad"], True)


def test_what_holds_for_one_file_is_not_remembered_nor_is_an_undone_import(add, tmp_path):
    header, rows = ("text", "stars"), rows_of(1, 5)
    add(header, rows, label_map=SIDES)
    add(header, rows, label_all="spam")
    add(header, rows, no_labels=True)
    add(header, rows, label_map=(("1", "low"),))
    Project(tmp_path / "p.termsift").undo()
    assert add(header, rows)[0] == ["bad", "good"]

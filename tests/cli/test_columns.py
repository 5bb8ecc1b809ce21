"""Typed columns, and conditions on dates."""

from pathlib import Path

import numpy as np
import pytest

from termsift.storage.project.file import Project
from termsift.workflows.corpus.columns import choose_types, column_types, describe_columns
from termsift.workflows.corpus.listing import Sorting, sort_documents
from termsift.workflows.labelling.codebook import load_codebook, show_columns

REVIEWS = """text,Date,shop,price,shop_id,"a ""b"".c",sent,日期
one,2026/8/31 23:00,Shop 10,"$1,200",7,x,1/8/2026,46235
two,2026年9月1日,shop 2,n/a,8,y,2/8/2026,46236
three,2026-08-31T09:30:00-08:00,北京,15,7,x,1/9/2026,46266
four,,上海,9.5,9,,,
five,2026-10-01,,30,9,x,1/9/2026,46266
"""


@pytest.fixture
def project(terminal, save):
    terminal.json("import", "p.termsift", save("reviews.csv", REVIEWS), "--text", "text", "--no-labels")
    return Project(Path("p.termsift"))


def test_types_are_guessed_until_they_are_chosen(project):
    types = ["date", "category", "number", "category", "category", "date", "date"]
    assert list(column_types(project).values()) == types
    choose_types(project, {"PRICE": "text"})
    assert column_types(project)["price"] == "text"
    project.undo()
    assert column_types(project)["price"] == "number"


@pytest.mark.parametrize(
    ("condition", "count"),
    [
        *[("date<2026-09", 2), ("date<=2026-09", 3), ("date>2026-09", 1), ("date>=2026年9月", 2), ("date=2026", 4)],
        *[("date=2026-08-31", 2), ("date=2026-Q3", 3), ("date=2026-W36", 3), ("date!=2026-08,2026-10", 2)],
        *[("date=", 1), ("date=2026/8/31 23:00", 1), ("日期=2026-08", 2), ("price>10", 3), ('a "b".c=x', 3)],
    ],
)
def test_a_period_stands_for_all_its_days(terminal, project, condition, count):
    assert terminal.json("info", project.path, "--where", condition)["documents"] == count


def test_ambiguous_dates_are_asked_about(terminal, project):
    assert "“1/8/2026” can be read as more than one" in terminal.refusal(
        "info", project.path, "--where", "sent<2026-02"
    )
    for order, count in ("day-first", 0), ("month-first", 3):
        choose_types(project, {"sent": order})
        assert terminal.json("info", project.path, "--where", "sent<2026-02")["documents"] == count
    assert "“soon” is not a date" in terminal.refusal("info", project.path, "--where", "date<soon")


@pytest.mark.parametrize(
    ("name", "descending", "ids"),
    [("date", False, [3, 1, 2, 5, 4]), ("price", True, [1, 5, 3, 4, 2]), ("shop", False, [2, 1, 3, 4, 5])],
)
def test_sorting_follows_the_type(project, name, descending, ids):
    assert sort_documents(project, np.arange(1, 6), Sorting(name, descending)).tolist() == ids


def test_a_cell_that_is_no_date_is_told_of(terminal, save):
    rows = "".join(f"text {day},2026-02-{day},5.1.{day}\n" for day in range(20, 30))
    terminal.json("import", "p.termsift", save("in.csv", "text,date,version\n" + rows))
    assert terminal.json("columns", "p.termsift")["columns"] == {"date": "date", "version": "category"}
    _, output, errors = terminal.run("info", "p.termsift", "--where", "date<2026-03")
    assert ("Documents: 9 " in output, "“2026-02-29”, count as empty: 1." in errors) == (True, True)


def test_the_columns_that_corpus_lists_are_not_those_that_annotators_see(project):
    choose_types(project, {}, shown=["price"])
    assert load_codebook(project).shown == ()
    show_columns(project, ["shop"])
    assert [each.name for each in describe_columns(project) if each.is_shown] == ["price"]

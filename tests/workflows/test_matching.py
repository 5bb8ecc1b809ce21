"""A row of a colleague's file is matched to its own document, or to none."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.labelling.matching import Match, read_matched
from tests.corpora import write_csv

STOCK = "此用户没有填写评价。"
TEXTS = ["屏幕很清晰\n开机也快", "用了三天就死机", "键盘手感不错", STOCK, STOCK, STOCK]
ORDERS = [(f"A{900 + place}", text) for place, text in enumerate(TEXTS)]


@pytest.fixture
def match(tmp_path):
    """Gives the labels by document id, and the rows that were not matched. The project is `ORDERS` unless given."""

    def match(header, rows, by=Match.AUTO, ours=((("订单号", "评价内容"), ORDERS),)):
        if not (path := tmp_path / "p.termsift").exists():
            files = [write_csv(tmp_path / f"{place}.csv", rows, names) for place, (names, rows) in enumerate(ours)]
            import_files(path, [Source(file) for file in files])
        matched = read_matched(Project(path), Source(write_csv(tmp_path / "theirs.csv", rows, header)), by)
        return {key: rows[0].label for key, rows in matched.documents.items()}, matched.unmatched

    return match


def test_a_unique_column_tells_copies_of_a_text_apart(match):
    rows = [("A904", STOCK, "a"), ("A900", TEXTS[0].replace("\n", "\r\n"), "b"), ("A901", TEXTS[1], "c")]
    rows += [("B1", TEXTS[2], "another order"), ("A902", TEXTS[1], "another text")]
    assert match(("订单号", "评价内容", "标签"), rows) == ({5: "a", 1: "b", 2: "c"}, [6, 7])


def test_a_unique_column_needs_no_text_and_beats_a_row_number(match):
    assert match(("序号", "订单号", "标签"), [(1, "A904", "a"), (2, "A901", "b"), (3, "B1", "c")]) == (
        {5: "a", 2: "b"},
        [4],
    )


def test_a_repeated_text_is_ambiguous_unless_every_copy_gets_one_label(match):
    rows = [(TEXTS[1], "a"), (STOCK, "b")]
    assert match(("text", "label"), rows) == ({2: "a"}, [3])
    assert match(("text", "label"), [(STOCK, "b")] * 3) == ({4: "b", 5: "b", 6: "b"}, [])
    assert match(("text", "label"), rows, Match.TEXT) == ({2: "a", 4: "b", 5: "b", 6: "b"}, [])


@pytest.mark.parametrize("by", [Match.AUTO, Match.ID])
def test_an_id_with_another_text_is_not_that_document(match, by):
    rows = [(2, TEXTS[1], "a"), (5, STOCK, "b"), (3, "只有对方才有的评论", "c")]
    assert match(("id", "text", "label"), rows, by) == ({2: "a", 5: "b"}, [4])


def test_an_id_is_checked_against_a_text_under_another_name(match):
    with pytest.raises(Problem, match="No row"):
        match(("id", "review", "label"), [(1, "只有对方才有的评论", "a"), (2, "对方的另一条评论", "b")], Match.ID)


def test_rows_that_were_numbered_again_are_matched_by_text_alone(match):
    rows = [(1, TEXTS[0], "a"), (2, TEXTS[2], "b"), (3, STOCK, "c"), (4, STOCK, "d"), (5, STOCK, "e")]
    assert match(("id", "text", "label"), rows)[0] == {1: "a", 3: "b"}


@pytest.mark.parametrize(("name", "by"), [("Remarks", Match.AUTO), ("备注", Match.AUTO), ("comment", Match.ID)])
def test_remarks_are_not_the_text(match, name, by):
    assert match(("id", "label", name), [(1, "a", "not sure about this one"), (2, "b", "")], by) == (
        {1: "a", 2: "b"},
        [],
    )


def test_an_id_that_two_files_use_needs_its_text(match):
    ours = [(("id", "text"), [(1001, f"{month} one"), (1002 + at, f"{month} two")]) for at, month in enumerate("ab")]
    assert match(("id", "label"), [(1001, "x"), (1003, "y")], ours=ours) == ({4: "y"}, [2])
    assert match(("id", "text", "label"), [(1001, "b one", "x")]) == ({3: "x"}, [])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (("序号", "标签"), (1, "a")),
        (("订单号", "评价内容", "标签"), ("B1", TEXTS[1], "a")),
        (("id", "Q1", "label"), (1, "an answer from another survey", "a")),
    ],
)
def test_a_file_about_other_documents_is_refused(match, header, row):
    with pytest.raises(Problem, match="matches just one document"):
        match(header, [row])


def test_their_stars_are_mapped_as_ours_were(match, tmp_path):
    ours = write_csv(tmp_path / "ours.csv", [("Fine", 5), ("Poor", None)], ("text", "stars"))
    choices = ColumnChoices(label_map=(("1", "bad"), ("5", "good")))
    import_files(tmp_path / "p.termsift", [Source(ours, columns=choices)])
    assert match(("text", "stars"), [("Poor", 1)]) == ({2: "bad"}, [])


@settings(max_examples=40)
@given(st.lists(st.integers(0, 5), min_size=1, unique=True))
def test_any_rows_in_any_order_find_their_own_documents(match, places):
    rows = [(number, *ORDERS[place], f"of {place + 1}") for number, place in enumerate(places, 1)]
    assert match(("id", "订单号", "评价内容", "标签"), rows) == ({place + 1: f"of {place + 1}" for place in places}, [])

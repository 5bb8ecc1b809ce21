"""Files that other programs write in their own way are read rightly, or refused by name."""

import pytest

from termsift.problems import Problem
from tests.storage.reading import pairs


@pytest.mark.parametrize(("name", "separator"), [("r.tsv", "\t"), ("r.csv", ",")])
def test_r_puts_a_backslash_before_a_quote(save, name, separator):
    rows = ['"text" "label"', r'"1" "a_\"lean\",_low_shelf" "bad"', r'"2" "see_C:\" "good"']
    path = save(name, "\n".join(rows).replace(" ", separator).replace("_", " "))
    assert pairs(path) == [('a "lean", low shelf', "bad"), ("see C:\\", "good")]


@pytest.mark.parametrize(
    ("content", "format"),
    [
        ('<review id="1">\nfine\n</review>\n', "XML"),
        ("<doc><text>fine</text></doc>\n", "XML"),
        ("<html><body>\n<p>fine</p>\n</body></html>", "HTML"),
        ("| text | label |\n|---|---|\n| fine | a |\n", "Markdown"),
    ],
)
def test_markup_in_a_text_file_is_refused_by_name(save, content, format):
    with pytest.raises(Problem, match=format):
        pairs(save("a.txt", content))


@pytest.mark.parametrize("first", ["<user> thanks for that", "<p>A fine kettle</p>"])
def test_a_text_may_open_with_a_tag(save, first):
    assert pairs(save("a.txt", f"{first}\nand another\n")) == [(first, None), ("and another", None)]


def test_a_survey_saved_for_excel_has_two_headers(save):
    head = "StartDate,Status,Progress,Finished,ResponseId,UserLanguage,Q1\n"
    head += "Start Date,Response Type,Progress,Finished,Response ID,User Language,What did you think?\n"
    rows = (f"2026-01-0{day},IP Address,100,1,R_{day},EN,It broke on day {day}\n" for day in range(1, 10))
    path = save("q.csv", head + "".join(rows))
    assert pairs(path) == [(f"It broke on day {day}", None) for day in range(1, 10)]


def test_a_missing_label_in_fasttext(save):
    assert pairs(save("a.txt", "__label__nan one\n__label__a two\n")) == [("one", None), ("two", "a")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("ok — fine", "gbk"), ("wait… then", "gbk"), ("a·b", "gbk"), ("Nagyon jó termék, kitűnő minőség", "cp1250")],
)
def test_a_little_that_is_not_ascii_is_right_or_asked_about(save, text, encoding):
    try:
        found = pairs(save("a.txt", ("The kettle worked well\n" * 5 + text).encode(encoding)))[-1][0]
    except Problem as problem:
        found = problem.choice
    assert found in (text, "encoding")

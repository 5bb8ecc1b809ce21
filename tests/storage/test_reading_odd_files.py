"""Files that other programs write in their own way are read rightly, or refused by name."""

import pytest

from termsift.problems import Problem
from tests.storage.reading import pairs, read


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("line", ["{0},{1}", "{1};{0}", "7,{0},{1}"])
def test_two_stray_quotes_do_not_join_the_rows_between_them(save, line, end):
    rows = [('"Best kettle ever', "good"), ("it leaks", "bad"), ('too small at 13"', "bad"), ("it rusts", "bad")]
    rows += [("it is loud", "bad")]
    lines = [line.replace("7", "id").format("text", "label"), *(line.format(*row) for row in rows)]
    found, table = read(save("a.csv", end.join(lines)))
    assert [(each.text, each.label) for each in found] == rows
    assert table.notes == ["A quote was taken as text, since it would have joined several rows, on these lines: 2."]


@pytest.mark.parametrize(("text", "is_doubtful"), [("Cheap, light\nand quick", False), ("便宜,轻\n也很快", True)])
def test_a_text_whose_lines_only_look_like_rows_stays_whole(save, text, is_doubtful):
    found, table = read(save("a.csv", f'text,label\n"{text}",good\nit leaks,bad\n'))
    assert [each.text for each in found] == [text, "it leaks"]
    assert ["stray quote" in note for note in table.notes] == [True] * is_doubtful


def test_a_numbered_list_is_not_taken_for_rows_with_ids(save):
    texts = ["很安静", "有点旧", "优点\n1,位置好\n2,干净"]
    path = save("a.csv", "id,text\n" + "".join(f'{key},"{text}"\n' for key, text in enumerate(texts, 1)))
    assert pairs(path) == [(text, None) for text in texts]


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.tsv", "\t")])
def test_rows_with_too_few_cells_are_reported(save, name, separator):
    content = "text,label\nworks well,good\n\nit leaks\nand it rusts,bad\nnot opened yet,\n"
    (note,) = read(save(name, content.replace(",", separator)))[1].notes
    assert note.startswith("Rows with fewer cells than there are columns (1): 4. If a line break")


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

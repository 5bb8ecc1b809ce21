"""What holds for any file: one corpus reads the same however it is saved, and no bytes cause more than a message."""

import csv
import io
import json
import random
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.formats.readers import text as text_module
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.readers.tabs import tabbed_rows
from tests.storage.reading import pairs

CORPUS = [
    ("屏幕很清晰，开机也快, 推荐", "positive"),
    ('They call it "quiet"; it is not', "negative"),
    ("用了三天就死机\n客服也不理人", "negative"),
    ("Battery | screen | keys: all fine", "positive"),
    ("NA", None),
    ("键盘手感不错，物流给力", "positive"),
]


@st.composite
def grids(draw):
    header = draw(
        st.sampled_from([("id", "text", "label"), ("ID", " Review Text", "SENTIMENT "), ("序号", "评论", "标签"), ()])
    )
    order = draw(st.permutations([0, 1, 2]))[:]
    if not header or draw(st.booleans()):
        order.remove(0)
    rows = [[str(100 + number), text, label or ""] for number, (text, label) in enumerate(CORPUS)]
    grid = [[row[place] for place in order] for row in [header, *rows] if row]
    padding = [""] * (len(order) - 1) if draw(st.booleans()) else []
    if draw(st.booleans()):
        grid.insert(draw(st.integers(2, len(grid))), ["", *padding])
    if draw(st.booleans()):
        grid[:0] = [["Reviews, March", *padding], ["", *padding]]
    return grid


@settings(max_examples=250)
@given(
    grid=grids(),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "gb18030", "utf-16"]),
    suffix=st.sampled_from([".csv", ".txt", ".TSV"]),
)
def test_a_corpus_is_the_same_however_it_is_saved_as_text(
    tmp_path, grid, separator, line_end, quoting, encoding, suffix
):
    written = io.StringIO()
    csv.writer(written, delimiter=separator, quoting=quoting).writerows(row if row != [""] else [] for row in grid)
    path = tmp_path / f"corpus{suffix}"
    path.write_bytes(written.getvalue().replace("\r\n", line_end).encode(encoding))
    assert pairs(path) == CORPUS


@settings(max_examples=10)
@given(grid=grids())
def test_a_corpus_is_the_same_in_a_spreadsheet(tmp_path, grid):
    workbook = openpyxl.Workbook()
    for row in grid:
        workbook.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    workbook.save(tmp_path / "corpus.xlsx")
    assert pairs(tmp_path / "corpus.xlsx") == CORPUS


@settings(max_examples=200)
@given(st.lists(st.lists(st.text('a" \n\r', max_size=6), min_size=2, max_size=2), min_size=1, max_size=5))
def test_tabbed_rows_agree_with_the_csv_module_on_what_it_wrote(rows):
    rows = [["text", "label"], *([first, second.replace("\n", "").replace("\r", "")] for first, second in rows)]
    written = io.StringIO(newline="")
    csv.writer(written, delimiter="\t").writerows(rows)
    content = written.getvalue()
    assert [cells for _, cells in tabbed_rows(io.StringIO(content, newline=""), content)] == rows


@settings(max_examples=100)
@given(
    texts=st.lists(st.text(min_size=1).filter(str.strip), min_size=2, max_size=6),
    block=st.integers(1, 40),
    array=st.booleans(),
)
def test_json_is_the_same_wherever_a_block_ends(tmp_path, monkeypatch, texts, block, array):
    monkeypatch.setattr(text_module, "_BLOCK", block)
    records = [{"text": text, "label": 12345 + place} for place, text in enumerate(texts)]
    content = json.dumps(records, indent=1) if array else "\r\n".join(map(json.dumps, records))
    (tmp_path / "a.json").write_bytes(content.encode())
    assert pairs(tmp_path / "a.json") == [(record["text"], str(record["label"])) for record in records]


PIECES = [
    *',;|\t"\n\r {}[]:\\\0\'#=', "text", "label", "id", "title", "sep=", "__label__", "1", "5.0", "好评",
    "\ufeff", '"text"', '"data"', '"annotations"', "null", "NaN", "1e999", "\\ud800", "Works well",
]  # fmt: skip
FORMATS = st.sampled_from([None, None, "csv", "tsv", "json", "lines", "fasttext"])
SUFFIXES = st.sampled_from([".csv", ".tsv", ".txt", ".json", ".html"])


@settings(max_examples=600)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode),
    FORMATS,
    SUFFIXES,
)
def test_any_bytes_give_documents_or_a_message(tmp_path, content, format, suffix):
    (path := tmp_path / f"fuzz{suffix}").write_bytes(content)
    with suppress(Problem):
        assert all(text.strip() and text.encode() for text, _ in pairs(path, ReadOptions(format)))


KEYS = st.sampled_from(
    ["text", "label", "data", "annotations", "result", "value", "choices", "columns", "id", "", "\ud800"]
)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "a", "Works well", "\ud800"])


@settings(max_examples=400)
@given(st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)))
def test_any_json_gives_documents_or_a_message(tmp_path, value):
    (path := tmp_path / "fuzz.json").write_text(json.dumps(value), encoding="ascii")
    with suppress(Problem):
        assert all(text.strip() and text.encode() for text, _ in pairs(path))


@pytest.mark.parametrize("seed", range(6))
def test_a_damaged_workbook_gives_its_documents_or_a_message(tmp_path, seed):
    workbook = openpyxl.Workbook()
    for row in ("text", "label"), *CORPUS:
        workbook.active.append(row)
    workbook.save(path := tmp_path / "a.xlsx")
    content, chance = bytearray(path.read_bytes()), random.Random(seed)
    for _ in range(3):
        content[chance.randrange(4, len(content))] = chance.randrange(256)
    path.write_bytes(content)
    with suppress(Problem):
        assert pairs(path) == CORPUS

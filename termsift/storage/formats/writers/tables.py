"""Writes rows as csv, tsv, xlsx, jsonl or json. Numbers stay numbers, and text stays text."""

import json
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from numbers import Integral, Real
from pathlib import Path
from typing import TextIO

from termsift.charts.description import Chart
from termsift.storage.formats.cells import RISKY_OPENINGS, Number, guarded
from termsift.storage.formats.own_words import in_language
from termsift.storage.formats.writers.files import chosen_format, replacing_text

UNESCAPED = "unescaped.csv"
"""For R and pandas: no apostrophes and no byte-order mark. A spreadsheet might run its cells as formulas."""
TABLE_FORMATS = ("csv", "tsv", "xlsx", "jsonl", "json", UNESCAPED)

Cell = str | int | float | bool | list[str] | None
Rows = Iterable[Sequence[Cell]]


def write_table(
    path: Path,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    format: str | None = None,
    *,
    copied: Collection[int] = (),
    chart: Chart | None = None,
    theirs: Collection[str] | None = None,
) -> None:
    """Streams `rows` to `path`, in the format of its extension unless one is given. `None` is an empty cell.

    Only the JSON formats can hold a cell that is a list. Only xlsx draws the `chart`, and gives back their types to
    the numbers and dates in the columns that were `copied` from the analyst's file. The formats that people read
    follow the current language, but for the columns that the analyst named: `theirs`, or else those copied.
    """
    format = chosen_format(path, format, TABLE_FORMATS)
    if format in ("csv", "tsv", "xlsx"):
        given = {columns[place] for place in copied} if theirs is None else theirs
        columns, rows = in_language(columns, rows, given)
    cells = ([cell if type(cell) is str else _plain(cell) for cell in row] for row in rows)
    if format == "xlsx":
        from termsift.storage.formats.writers.workbooks import write_workbook

        write_workbook(path, columns, cells, copied, chart)
        return
    with replacing_text(path) as file:
        if format == "jsonl":
            file.writelines(line + "\n" for line in _objects(columns, cells))
        elif format == "json":
            _write_json(file, columns, cells)
        else:
            _write_delimited(file, columns, rows, format)


def _plain(value: object) -> Cell:
    """The value as one of Python's own types; numpy's numbers are welcome."""
    if value is None or isinstance(value, bool | list):
        return value
    if isinstance(value, Number):
        return value.value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    return str(value)


def _write_delimited(file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]], format: str) -> None:
    """As `csv.writer` would. That looks at each character in turn, which takes longer than to score the text."""
    separator, is_guarded = "\t" if format == "tsv" else ",", format != UNESCAPED

    def written(cell: object) -> str:
        if type(cell) is not str:
            if type(cell) is int or (type(cell) is float and math.isfinite(cell)):
                return repr(cell)
            if not isinstance(cell := _plain(cell), str | list):
                return "" if cell is None else repr(cell)
            cell = str(cell)
        if cell[:1] in RISKY_OPENINGS and is_guarded:
            cell = guarded(cell)
        if '"' in cell:
            return '"' + cell.replace('"', '""') + '"'
        return f'"{cell}"' if separator in cell or "\n" in cell or "\r" in cell else cell

    if is_guarded:
        file.write("\ufeff")  # the byte-order mark is what makes Excel show Chinese
    for row in chain([columns], rows):
        # A row of one empty cell must not look like a blank line.
        file.write((separator.join([written(cell) for cell in row]) or '""') + "\r\n")


def _objects(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return (encode(dict(zip(columns, row, strict=True))) for row in rows)


def _write_json(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    file.write("[")
    file.writelines((",\n" if done else "\n") + line for done, line in enumerate(_objects(columns, rows)))
    file.write("\n]\n")

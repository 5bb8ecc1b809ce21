"""Writes rows as csv, tsv, xlsx, jsonl or json. Numbers stay numbers, and text stays text."""

import csv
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
    cells = (list(map(_plain, row)) for row in rows)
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
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or type(value) is str or type(value) is int or isinstance(value, bool | list):
        return value
    if isinstance(value, Number):
        return value.value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return _plain(float(value))
    return str(value)


def _write_delimited(file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]], format: str) -> None:
    writer, openings = csv.writer(file, delimiter="\t" if format == "tsv" else ","), frozenset[str]()
    if format != UNESCAPED:
        file.write("\ufeff")  # the byte-order mark is what makes Excel show Chinese
        openings = RISKY_OPENINGS

    def as_cell(value: object) -> Cell:
        cell = _plain(value)
        return guarded(cell) if type(cell) is str and cell[:1] in openings else cell

    def written(row: Sequence[object]) -> list[Cell]:  # most cells need no call
        return [c if (type(c) is str and c[:1] not in openings) or type(c) is int else as_cell(c) for c in row]

    writer.writerows(map(written, chain([columns], rows)))


def _objects(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return (encode(dict(zip(columns, row, strict=True))) for row in rows)


def _write_json(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    file.write("[")
    file.writelines((",\n" if done else "\n") + line for done, line in enumerate(_objects(columns, rows)))
    file.write("\n]\n")

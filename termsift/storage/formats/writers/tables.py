"""Writes rows as csv, tsv, xlsx, jsonl or json. Numbers stay numbers, and text stays text."""

import csv
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from numbers import Integral, Real
from pathlib import Path

from termsift.storage.formats.cells import Number, guarded
from termsift.storage.formats.writers.files import chosen_format, replacing

Cell = str | int | float | bool | list[str] | None
Rows = Iterable[Sequence[Cell]]


def write_table(
    path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]], format: str | None = None
) -> None:
    """Streams `rows` to `path`, in the format of its extension unless one is given. `None` is an empty cell.

    Only the JSON formats can hold a cell that is a list.
    """
    write = _WRITERS[chosen_format(path, format, TABLE_FORMATS)]
    with replacing(path) as draft:
        write(draft, columns, ([cell if type(cell) is str else _plain(cell) for cell in row] for row in rows))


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


def _write_delimited(path: Path, columns: Sequence[str], rows: Rows, separator: str) -> None:
    # The byte-order mark is what makes Excel show Chinese.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(map(guarded, columns))
        writer.writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _objects(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return (encode(dict(zip(columns, row, strict=True))) for row in rows)


def _write_jsonl(path: Path, columns: Sequence[str], rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(line + "\n" for line in _objects(columns, rows))


def _write_json(path: Path, columns: Sequence[str], rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("[")
        file.writelines((",\n" if done else "\n") + line for done, line in enumerate(_objects(columns, rows)))
        file.write("\n]\n")


def _write_xlsx(path: Path, columns: Sequence[str], rows: Rows) -> None:
    from termsift.storage.formats.writers.workbooks import write_workbook

    write_workbook(path, columns, rows)


_WRITERS: dict[str, Callable[[Path, Sequence[str], Rows], None]] = {
    "csv": lambda path, columns, rows: _write_delimited(path, columns, rows, ","),
    "tsv": lambda path, columns, rows: _write_delimited(path, columns, rows, "\t"),
    "xlsx": _write_xlsx,
    "jsonl": _write_jsonl,
    "json": _write_json,
}
TABLE_FORMATS = tuple(_WRITERS)

"""What every corpus format is read into: named columns, and numbered rows of text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from termsift.language import listed, tr, tr_later
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.own_words import english_headers, is_unnamed, unnamed_column
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.text import NEVER_IN_TEXT

SHEET_COLUMN = "sheet"
"""Added where several sheets are read together."""
SAMPLE_ROWS = 1000
_SAMPLE_CHARACTERS = 4_000_000

Row = tuple[int, list[str]]
"""The line on which a row starts (or its place in a sheet, a JSON array or a folder), and its cells."""

FORMATS = {
    "csv": tr_later("CSV or other delimited text"),
    "tsv": tr_later("Tab-separated text"),
    "workbook": tr_later("Spreadsheet"),
    "json": tr_later("JSON, doccano or Label Studio"),
    "lines": tr_later("One text per line"),
    "fasttext": tr_later("fastText"),
    "web-table": tr_later("A table in a web page"),
    "page": tr_later("One document"),
    "folder": tr_later("A folder per class"),
}


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. What is None is guessed."""

    format: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    separator: str | None = None
    """Empty for a single column."""
    header_row: int | None = None
    """The row that names the columns; 0 for none."""
    known_columns: tuple[str, ...] = ()
    """Names that the analyst gave, which help to find the header."""

    @property
    def summary(self) -> str:
        return ", ".join(filter(None, [self.format, self.encoding, self.sheet]))


class Skip(NamedTuple):
    row: int
    reason: str


@dataclass(frozen=True)
class FileTable:
    name: str
    columns: tuple[str, ...]
    sample: Sequence[Row]
    """The first rows, which `rows` gives too."""
    rows: Iterator[Row]
    """Can be read once. Every row has a cell for each column, and none is wholly blank."""
    used: ReadOptions
    """The options with the guesses filled in. Those that the format does not have are None."""
    sheets: tuple[str, ...] = ()
    skipped: list[Skip] = field(default_factory=list)
    """The rows that could not be given. It grows while `rows` is read."""
    notes: list[str] = field(default_factory=list)
    """Whatever else was left out, and what the analyst should know of the reading. It grows too."""

    @property
    def is_nameless(self) -> bool:
        """Whether the columns have only numbers, ours or those that pandas gives to a frame without names."""
        return all(name.isdigit() or is_unnamed(name) for name in self.columns)

    @property
    def keys(self) -> tuple[str, ...]:
        """The columns, with English names for those that Termsift itself wrote in Chinese."""
        return english_headers(self.columns)

    def place_of(self, column: str, choice: str) -> int:
        return place_among(self.name, self.columns, column, choice)


def place_among(name: str, columns: Sequence[str], column: str, choice: str) -> int:
    """Where a column is, given its name in any letter case or its number from 1."""
    if column in columns:
        return columns.index(column)
    if plain_name(column) in (names := [plain_name(each) for each in columns]):
        return names.index(plain_name(column))
    if column in (numbers := [str(place + 1) for place in range(len(names))]):
        return numbers.index(column)
    message = tr("{name} has no column called {column}. Choose one of: {columns}.")
    listed = ", ".join(" ".join(each.split())[:40] for each in columns[:30])
    raise Problem(message.format(name=name, column=column, columns=listed), choice=choice)


def table_of(
    name: str,
    columns: Sequence[str],
    rows: Iterable[Row],
    used: ReadOptions,
    *,
    sheets: Sequence[str] = (),
    skipped: list[Skip] | None = None,
    notes: list[str] | None = None,
) -> FileTable:
    """Makes a table of rows that may be blank, short or long."""
    limits.check_columns(name, len(columns))
    skipped, notes = [] if skipped is None else skipped, [] if notes is None else notes
    sample, fitted = peek(_fitted(name, rows, len(columns), skipped, notes if used.format in ("csv", "tsv") else []))
    return FileTable(name, distinct_names(columns), sample, fitted, used, tuple(sheets), skipped, notes)


def peek(rows: Iterable[Row]) -> tuple[list[Row], Iterator[Row]]:
    """The first rows, and all the rows."""
    remaining = iter(rows)
    first: list[Row] = []
    size = 0
    for row in islice(remaining, SAMPLE_ROWS):
        first.append(row)
        if (size := size + len(row[1]) + sum(map(len, row[1]))) > _SAMPLE_CHARACTERS:
            break
    return first, chain(first, remaining)


def filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _fitted(name: str, rows: Iterable[Row], width: int, skipped: list[Skip], notes: list[str]) -> Iterator[Row]:
    """Short rows are kept, with a note, since some programs leave out the empty cells at the end of a row."""
    surely_small, short = limits.DOCUMENT_BYTES // 4, []
    for row in rows:
        number, cells = row
        content = "".join(cells)
        if not content or content.isspace():
            continue
        if NEVER_IN_TEXT in content:
            skipped.append(Skip(number, tr("It holds half of a character, or bytes of another encoding.")))
            continue
        if len(content) > surely_small and len(content.encode()) > limits.DOCUMENT_BYTES:
            raise limits.document_too_large(name, number)
        if len(cells) == width:
            yield row
        elif "".join(cells[width:]).strip():
            reason = tr("It has more cells than there are columns. Put quotes around a text that holds the separator.")
            skipped.append(Skip(number, reason))
        else:
            short += [number] * (len(cells) < width)
            yield number, cells[:width] + [""] * (width - len(cells))
    if short:
        note = tr(
            "Rows with fewer cells than there are columns ({count:,}): {rows}. "
            "If a line break has cut a text in two, put quotes around that text."
        )
        notes.append(note.format(count=len(short), rows=listed(short, 10)))


def distinct_names(columns: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for place, column in enumerate(columns, 1):
        name = column.strip().replace(NEVER_IN_TEXT, "?") or unnamed_column(place)
        while name in names:
            name = f"{name} ({place})"
        names[name] = None
    return tuple(names)

"""Opens a lexicon file as rows of cells, with the corpus readers, before anything is known of their meaning."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from termsift.debris import visible
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT
from termsift.storage import limits
from termsift.storage.formats.readers.delimited import delimited_rows
from termsift.storage.formats.readers.dialects import DECLARATION, guess_separator
from termsift.storage.formats.readers.foreign import suffix_of
from termsift.storage.formats.readers.lexicons.words import LexiconOptions, is_number, is_polarity
from termsift.storage.formats.readers.table import ReadOptions, Row, Skip
from termsift.storage.formats.readers.tables import FORMAT_ALIASES, is_workbook, open_table
from termsift.storage.formats.readers.text import open_text

MAX_ROWS = 1_000_000

T = TypeVar("T")
Line = tuple[int, str]

# Bing Liu's header lines start with a semicolon, and so do the emoticons ;) and ;D. One # may start a hashtag.
_COMMENT = re.compile(r"\s*(?:[;#](?:\s|$)|;;|##|//[\s\w]|(?:%+|--) +[^\W\d])")
_SEPARATORS = {"\t": re.compile("\t")} | {each: re.compile(rf'[\w"*] ?{re.escape(each)}') for each in ";|,"}
_LAST_CELL = re.compile(r"(.*[^\s，：:=])[\s，：:=]+([^\s，：:=]+)")
_MARKUP = re.compile(r"<(?:!doctype|html|head|body|table)\b", re.IGNORECASE)
_JOINED_EMOJI = re.compile(r"[^\w\s][\u200d\ufe0f]")
_LONGEST_LINE = 300
_SAMPLE = 2000


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    """None is blank or a comment, and none ends in an empty cell. They may differ in length."""
    sheet: str = ""
    skipped: list[Skip] = field(default_factory=list)


@dataclass(frozen=True)
class Contents:
    name: str
    grids: list[Grid]
    """One for each sheet that has anything."""
    lines: list[Line] = field(default_factory=list)
    """Of a file of text, for the layouts that are no table."""
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)


def open_lexicon(path: Path, options: LexiconOptions) -> Contents:
    if is_workbook(path, ReadOptions()):
        return _open_workbook(path, options.sheet)
    suffix = suffix_of(path.name)
    if FORMAT_ALIASES.get(suffix[1:]) in ("workbook", "json"):
        with open_table(path, ReadOptions(encoding=options.encoding, header_row=0)) as table:
            rows = _limited(path, table.rows)
        grid = Grid(
            _tidy(path, _under_keys(table.columns, rows) if table.used.format == "json" else rows), "", table.skipped
        )
        return Contents(path.name, [grid], encoding=table.used.encoding, notes=table.notes)
    with open_text(path, options.encoding) as text:
        numbered = enumerate(_limited(path, text.lines()), 1)
    if "\0" in text.head or _MARKUP.match(text.head.lstrip()):
        raise Problem(tr("{name} is not a list or a table of words. Save it as CSV or text.").format(name=path.name))
    # Tabs stay, as one at either end stands for an empty cell.
    lines = [(at, _cleaned(line).strip(" \r\n")) for at, line in numbered if line.strip() and not _COMMENT.match(line)]
    separator = _separator(lines, text.head, suffix)
    if separator in (None, "\t") or not _are_quotes_paired(lines, suffix):
        grid = Grid(_tidy(path, _split(lines, separator)))
    else:
        skipped: list[Skip] = []
        with open_text(path, text.encoding) as again:
            rows = _tidy(path, delimited_rows(again, ReadOptions("csv", separator=separator), skipped))
        grid = Grid(rows, skipped=skipped)
    return Contents(path.name, [grid], lines, text.encoding)


def most(items: Sequence[T], holds: Callable[[T], object]) -> bool:
    sample = items[:: len(items) // _SAMPLE + 1]
    return sum(bool(holds(each)) for each in sample) * 2 > len(sample)


def _under_keys(keys: Sequence[str], records: Sequence[Row]) -> list[Row]:
    """JSON's keys are the header, unless there is one object, which gives each word its score."""
    if len(records) == 1 and all(is_number(cell) or is_polarity(cell) for cell in records[0][1]):
        return list(enumerate(map(list, zip(keys, records[0][1], strict=True)), 1))
    return [(0, list(keys)), *records]


def _open_workbook(path: Path, sheet: str | None) -> Contents:
    from termsift.storage.formats.readers.workbooks import open_sheets

    with open_sheets(path, sheet, SILENT) as book:
        grids = [Grid(_tidy(path, _limited(path, book.rows(name))), name) for name in book.read]
    hidden = tr("Hidden sheets, which were not read: {names}.").format(names=listed(book.hidden, 30))
    filled = [grid for grid in grids if grid.rows] or grids[:1]
    return Contents(path.name, filled, sheets=tuple(book.names), notes=[hidden] * bool(book.hidden))


def _limited(path: Path, items: Iterable[T]) -> list[T]:
    taken = list(islice(items, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        message = tr("{name} has more than {limit:,} rows, which is the limit for a lexicon. Split the file.")
        raise Problem(message.format(name=path.name, limit=MAX_ROWS))
    return taken


def _tidy(path: Path, rows: Iterable[Row]) -> list[Row]:
    tidied = []
    for number, row in rows:
        cells = [_cleaned(cell).strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not _COMMENT.match(cells[0] + " " * (len(cells[0]) > 1) + "".join(cells[1:2])):
            tidied.append((number, cells))
    if len(tidied) > 1:  # a single line may hold a whole list
        limits.check_columns(path.name, max(len(cells) for _, cells in tidied))
    return tidied


def _cleaned(text: str) -> str:
    """Without invisible characters, unless they are what joins an emoji."""
    return text if _JOINED_EMOJI.search(text) else visible(text)


def _separator(lines: Sequence[Line], head: str, suffix: str) -> str | None:
    """The one in most lines. The comma loses a tie, as it is also in decimals and in VADER's ratings."""
    if DECLARATION.match(head):
        return guess_separator(head, ",")
    sample = [line for _, line in lines[:: len(lines) // _SAMPLE + 1]]
    best = max(_SEPARATORS, key=lambda each: sum(bool(_SEPARATORS[each].search(line)) for line in sample))
    if most(sample, _SEPARATORS[best].search):
        return best
    if suffix == ".tsv" or (lines and "\t" in lines[0][1].strip()):
        return "\t"
    return "," if suffix == ".csv" and not _are_pairs(lines) else None


def _are_quotes_paired(lines: Sequence[Line], suffix: str) -> bool:
    """In a file that is typed by hand, a quote may be part of an emoticon."""
    return suffix == ".csv" or all(line.count('"') % 2 == 0 for _, line in lines)


def _split(lines: Sequence[Line], separator: str | None) -> list[Row]:
    if separator:
        return [(number, [_unquoted(cell) for cell in line.split(separator)]) for number, line in lines]
    are_pairs = _are_pairs(lines)
    return [(number, (are_pairs and _pair(line)) or [_unquoted(line)]) for number, line in lines]


def _are_pairs(lines: Sequence[Line]) -> bool:
    """Whether each is a term and then its score or polarity, after a space or a colon."""

    def is_pair(line: Line) -> bool:
        last = (_pair(line[1]) or [""])[-1]
        # "not bad" is a phrase, and so is "不 好".
        is_name = last[:3].lower() in ("pos", "neg", "neu") or (len(last) > 1 and not last.isascii())
        return is_number(last) or (is_name and is_polarity(last))

    return most(lines, is_pair)


def _pair(line: str) -> list[str] | None:
    found = _LAST_CELL.fullmatch(line) if len(line) < _LONGEST_LINE else None
    if not found:
        return None
    term, last = found.groups()
    # Further numbers are further columns, and no part of the term.
    before = _pair(term) if is_number(last) or is_polarity(last) else None
    return [*before, last] if before and is_number(before[-1]) else [term, last]


def _unquoted(cell: str) -> str:
    """Excel puts quotes around a cell of a text file that holds a comma or a quote."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell

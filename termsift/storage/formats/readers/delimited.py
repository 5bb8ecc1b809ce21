"""Reads CSV, TSV and other delimited text."""

import csv
import re
from collections.abc import Iterator

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.cells import unguarded
from termsift.storage.formats.readers.dialects import DECLARATION, is_spaced
from termsift.storage.formats.readers.headers import table_under_header
from termsift.storage.formats.readers.stray_quotes import without_joins
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, Skip
from termsift.storage.formats.readers.tabs import tabbed_rows
from termsift.storage.formats.readers.text import NO_SEPARATOR, TextFile

csv.field_size_limit(limits.DOCUMENT_BYTES)
_BACKSLASHED = re.compile(r'(?<![^,;|\t\n])"[^"\n]*+(?<=\\)"[^,;|\t\r\n"]')
"""A quoted cell that goes on after a backslash and a quote, which it could not do in plain CSV."""


def read_delimited(text: TextFile, options: ReadOptions) -> FileTable:
    """`options` has the separator."""
    skipped: list[Skip] = []
    notes: list[str] = []
    rows = delimited_rows(text, options, skipped)
    if options.format == "csv" and options.separator:
        rows = without_joins(rows, options.separator, notes)
    return table_under_header(text.name, rows, options, skipped=skipped, notes=notes)


def delimited_rows(text: TextFile, options: ReadOptions, skipped: list[Skip]) -> Iterator[Row]:
    """Every row, whatever its length."""
    if options.format == "tsv":
        rows = tabbed_rows(map(_requoted, text.lines()), _requoted(text.head))
    else:
        rows = _quoted_rows(text, options.separator or "", skipped)
    if DECLARATION.match(text.head):
        next(rows)
    return _unguarded(rows)


def _requoted(line: str) -> str:
    """R and MySQL put a backslash before a quote, where others double it."""
    return line.replace('\\"', '""') if "\\" in line and _BACKSLASHED.search(line) else line


def _quoted_rows(text: TextFile, separator: str, skipped: list[Skip]) -> Iterator[Row]:
    spaced = bool(separator) and is_spaced(text.head, separator)
    closing = re.compile(rf'"(?:{re.escape(separator or NO_SEPARATOR)}[^"]*|\s*)\Z')
    latest, number = "", 1

    def watched() -> Iterator[str]:
        nonlocal latest
        for line in text.lines():
            yield (latest := _requoted(line) if "\\" in line else line)

    reader = csv.reader(watched(), delimiter=separator or NO_SEPARATOR, skipinitialspace=spaced, strict=True)
    while True:
        try:
            for cells in reader:
                yield number, cells
                number = reader.line_num + 1
            return
        except csv.Error as error:
            # A row can be skipped only if it surely ends with its line. Otherwise the next lines would be misread.
            is_whole = reader.line_num == number and (latest.count('"') % 2 == 0 or closing.search(latest))
            if not is_whole or "expected after" not in str(error):
                raise _explained(text.name, number, reader.line_num, str(error)) from error
            skipped.append(Skip(number, tr("It has text after a closing quote. Double each quote in a quoted text.")))
            number += 1


def _explained(name: str, first: int, last: int, error: str) -> Problem:
    if "field limit" not in error:
        return unclosed_quote(name, first)
    if first == last:
        return limits.document_too_large(name, first)
    message = tr(
        "Line {line} of {name} opens a quote that does not close within the limit of {limit} MB for one document. "
        "Close the quote, or shorten the text."
    )
    return Problem(message.format(line=first, name=name, limit=limits.DOCUMENT_BYTES // 10**6))


def unclosed_quote(name: str, line: int) -> Problem:
    message = tr("Line {line} of {name} opens a quote that never closes. Close the quote, or take it out.")
    return Problem(message.format(line=line, name=name))


def _unguarded(rows: Iterator[Row]) -> Iterator[Row]:
    for row in rows:
        yield (row[0], list(map(unguarded, row[1]))) if "'" in "".join(row[1]) else row

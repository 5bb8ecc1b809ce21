"""Reads CSV, TSV and other delimited text."""

import csv
from collections.abc import Iterator

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.cells import unguarded
from termsift.storage.formats.readers.dialects import DECLARATION, is_spaced
from termsift.storage.formats.readers.headers import table_under_header
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row
from termsift.storage.formats.readers.tabs import tabbed_rows
from termsift.storage.formats.readers.text import NEVER_IN_TEXT, TextFile

csv.field_size_limit(limits.DOCUMENT_BYTES)


def read_delimited(text: TextFile, options: ReadOptions) -> FileTable:
    """`options` has the separator."""
    tabbed = options.format == "tsv"
    rows = tabbed_rows(text.lines(), text.head) if tabbed else _quoted_rows(text, options.separator or "")
    if DECLARATION.match(text.head):
        next(rows)
    return table_under_header(text.name, _unguarded(rows), options)


def _quoted_rows(text: TextFile, separator: str) -> Iterator[Row]:
    spaced = bool(separator) and is_spaced(text.head, separator)
    reader = csv.reader(text.lines(), delimiter=separator or NEVER_IN_TEXT, skipinitialspace=spaced, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _explained(text.name, line, reader.line_num, str(error)) from error


def _explained(name: str, first: int, last: int, error: str) -> Problem:
    if "field limit" in error and first == last:
        return limits.document_too_large(name, first)
    if "field limit" in error:
        message = tr(
            "Line {line} of {name} opens a quote that does not close within the limit of {limit} MB for one document. "
            "Close the quote, or shorten the text."
        )
    elif first == last and "end of data" not in error:
        message = tr("Line {line} of {name} has text after a closing quote. Double each quote inside a quoted text.")
    else:
        message = tr("Line {line} of {name} opens a quote that never closes. Close the quote, or take it out.")
    return Problem(message.format(line=first, name=name, limit=limits.DOCUMENT_BYTES // 10**6))


def _unguarded(rows: Iterator[Row]) -> Iterator[Row]:
    for row in rows:
        for cell in row[1]:
            if cell[:1] == "'":
                yield row[0], list(map(unguarded, row[1]))
                break
        else:
            yield row

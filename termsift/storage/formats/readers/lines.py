"""Reads files with one document to a line: plain texts, and fastText's labelled ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from termsift.storage.formats.cells import Several
from termsift.storage.formats.readers.delimited import unclosed_quote
from termsift.storage.formats.readers.names import meaning_of
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, table_of
from termsift.storage.formats.readers.text import TextFile
from termsift.storage.limits import DOCUMENT_BYTES

LABEL_PREFIX = "__label__"
# fastText takes a label wherever it stands in the line.
FASTTEXT_LABEL = re.compile(rf"(?<!\S){LABEL_PREFIX}(\S+)")


def read_lines(text: TextFile, options: ReadOptions) -> FileTable:
    rows = ((number, [line.rstrip("\r\n")]) for number, line in enumerate(text.lines(), 1))
    header_row = options.header_row
    if header_row is None:
        first = "".join(text.head[:100].splitlines()[:1])
        header_row = int(first.strip().isalpha() and meaning_of(first)[:2] == ("text", False))
    above = [cells for _, cells in islice(rows, header_row)]
    return table_of(text.name, above[-1] if above else ["text"], rows, replace(options, header_row=header_row))


def is_fasttext(head: str) -> bool:
    """Whether a line starts with a label, or the first one ends with it."""
    first = re.split(r"[\r\n]", head.lstrip(), maxsplit=1)[0]
    return re.search(rf"(?:\A\s*|[\r\n])\"?{LABEL_PREFIX}\S", head) is not None or bool(FASTTEXT_LABEL.search(first))


def read_fasttext(text: TextFile, options: ReadOptions) -> FileTable:
    return table_of(text.name, ["text", "label"], _labelled(text), options)


def _unquoted(text: TextFile) -> Iterator[tuple[int, str]]:
    """doccano writes each line as a cell of CSV, so one with a comma, a quote or a line break is quoted."""
    numbered = enumerate(text.lines(), 1)
    for number, line in numbered:
        if not line.startswith(f'"{LABEL_PREFIX}'):
            yield number, line.rstrip("\r\n")
            continue
        parts, quotes, size = [line], line.count('"'), 0
        while quotes % 2:
            _, more = next(numbered, (0, ""))
            if not more or more.lstrip('"').startswith(LABEL_PREFIX) or (size := size + len(more)) > DOCUMENT_BYTES:
                raise unclosed_quote(text.name, number)
            parts.append(more)
            quotes += more.count('"')
        yield number, "".join(parts).rstrip("\r\n")[1:].removesuffix('"').replace('""', '"')


def _labelled(text: TextFile) -> Iterator[Row]:
    for number, line in _unquoted(text):
        parts = FASTTEXT_LABEL.split(line)
        labels = list(dict.fromkeys(parts[1::2]))
        # Each label goes with the one space that sets it off from the text.
        words = "".join([parts[0], *(part[1:] for part in parts[2::2])])
        if labels and not parts[-1]:
            words = words[:-1]
        yield number, [words, Several("; ".join(labels)) if len(labels) > 1 else "".join(labels)]

"""Splits tab-separated lines, in which a stray quote is text.

Some programs quote the cells of such a file as in CSV, and others write every quote as it is. So a quote opens a cell
only if the cell then closes properly, and does not swallow lines that are whole rows in their own right.
"""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from termsift.storage import limits
from termsift.storage.formats.readers.table import Row

_INSIDE = re.compile(r'(?:[^"]++|"")*+')
_NEEDS_QUOTES = re.compile(r'["\t\r\n]')
_BREAK = re.compile(r"\r\n?|\n")
_WHOLLY_QUOTED = re.compile(r'(?<![^\t\r\n])"(?:[^"]++|"")*+"(?![^\t\r\n])')


def tabbed_rows(lines: Iterable[str], head: str) -> Iterator[Row]:
    """The rows of `lines`. `head` is their start, which shows how the file treats quotes."""
    source = _Lines(lines)
    rest, quoted = _WHOLLY_QUOTED.subn("", head)
    # In a file that never escapes a quote, those around a whole cell belong to it too.
    verbatim = rest.count('"') > quoted
    tabs = Counter(line.count("\t") for line in islice(_BREAK.split(rest), 200) if "\t" in line)
    usual_tabs = tabs.most_common(1)[0][0] if tabs else 0
    number = 1
    for line in source:
        if line.startswith('"') or '\t"' in line:
            cells, taken = _split(line, source, usual_tabs, verbatim)
        else:
            cells, taken = line.rstrip("\r\n").split("\t"), 0
        yield number, cells
        number += 1 + taken


class _Lines:
    """Lines that can be looked at before they are taken."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._seen: deque[str] = deque()

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            yield line
            while self._seen:
                yield self._seen.popleft()

    def ahead(self) -> Iterator[str]:
        yield from self._seen
        for line in self._lines:
            self._seen.append(line)
            yield line

    def take(self, count: int) -> None:
        for _ in range(count):
            self._seen.popleft()


def _split(line: str, source: _Lines, usual_tabs: int, verbatim: bool) -> tuple[list[str], int]:
    """The cells of the row that starts with `line`, and how many more lines it took."""
    cells: list[str] = []
    start = taken = 0
    while True:
        parts, last, end = _quoted(line, start, source) if line.startswith('"', start) else ([], line, 0)
        content = "".join(parts)
        whole_rows = len(parts) > 1 and all(each.count("\t") >= usual_tabs > 0 for each in (line, *parts[1:-1], last))
        if parts and not whole_rows and (not verbatim or _NEEDS_QUOTES.search(content)):
            cells.append(content.replace('""', '"'))
            source.take(len(parts) - 1)
            taken += len(parts) - 1
            line = last
        elif (end := line.find("\t", start)) >= 0:
            cells.append(line[start:end])
        else:
            return [*cells, line[start:].rstrip("\r\n")], taken
        if not line.startswith("\t", end):
            return cells, taken
        start = end + 1


def _quoted(line: str, start: int, source: _Lines) -> tuple[list[str], str, int]:
    """The content of the quoted cell at `start` line by line, its last line, and where in that it ends.

    There is no content if the quote does not close at the end of a cell.
    """
    parts: list[str] = []
    ahead = source.ahead()
    start, size = start + 1, 0
    while line and size <= 2 * limits.DOCUMENT_BYTES:
        inside = _INSIDE.match(line, start)
        assert inside  # it may be empty, so it always matches
        parts.append(inside[0])
        if (closing := inside.end()) < len(line):
            ends_cell = line[closing + 1 : closing + 2] in ("", "\t", "\r", "\n")
            return (parts if ends_cell else []), line, closing + 1
        size += len(line)
        line, start = next(ahead, ""), 0
    return [], "", 0

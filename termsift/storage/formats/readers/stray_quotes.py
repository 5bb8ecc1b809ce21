"""Finds rows of a CSV file that two stray quotes have joined, which is valid CSV and so raises no error."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from termsift.language import listed, tr
from termsift.storage.formats.readers.table import Row, peek

_BREAK = re.compile(r"\r\n?|\n")


def without_joins(rows: Iterable[Row], separator: str, notes: list[str]) -> Iterator[Row]:
    """A quoted cell is suspect if each of its lines would make a whole row.

    A text may look so by chance. It is parted only if most of its lines also have a column's usual values.
    """
    sample, rows = peek(rows)
    width = max((widths := Counter(len(cells) for _, cells in sample if cells)), key=widths.__getitem__, default=0)
    seen = Counter((place, cell.strip()) for _, cells in sample for place, cell in enumerate(cells) if cell.strip())
    parted, doubtful = [], []
    for row in rows:
        content = "".join(row[1])
        if width > 1 and ("\n" in content or "\r" in content) and (lines := _as_rows(row, separator, width)):
            usual = (sum(seen[place, cells[place].strip()] > 1 for _, cells in lines) for place in range(width))
            if max(usual) > len(lines) / 2:
                parted.append(row[0])
                yield from lines
                continue
            if f"{separator} " not in content:  # as it is in prose
                doubtful.append(row[0])
        yield row
    for note, numbers in (
        (tr("A quote was taken as text, since it would have joined several rows, on these lines: {rows}."), parted),
        (tr("Check that a stray quote has not joined several rows into one, from these lines: {rows}."), doubtful),
    ):
        if numbers:
            notes.append(note.format(rows=listed(numbers, 10)))


def _as_rows(row: Row, separator: str, width: int) -> list[Row]:
    """The lines of a row, if each has `width` cells once the quotes around its line breaks are text."""
    number, cells = row
    place = next(place for place, cell in enumerate(cells) if _BREAK.search(cell))
    written = '"' + cells[place].replace('"', '""') + '"'
    lines = [line.split(separator) for line in _BREAK.split(written)]
    lines[0][:0] = cells[:place]
    lines[-1] += cells[place + 1 :]
    found = [each for each in enumerate(lines, number) if each[1] != [""]]
    return found if all(len(cells) == width for _, cells in found) else []

"""Finds the header of a grid of cells. It may be absent, or sit under a title and blank rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from statistics import median_high
from unicodedata import normalize

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.own_words import english_headers
from termsift.storage.formats.readers.layouts import ORIGIN_COLUMN
from termsift.storage.formats.readers.names import meaning_of, names_a_label, plain_name
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, Skip, filled, peek, table_of
from termsift.storage.formats.readers.values import Values, breadth, is_common_label, is_date, is_number

_DEEPEST_HEADER = 30
_WIDEST_NAME = 30
_IDENTIFIER = re.compile(r"[A-Za-z0-9]+(?:_[A-Za-z0-9]+)+")
_ROW_NAME = re.compile(r"(?=.*\d)[!-~]{1,40}")
_SENTENCE = re.compile(r"[!！。，、…]|[.,]\s|\.$")


def table_under_header(
    name: str,
    rows: Iterable[Row],
    options: ReadOptions,
    sheets: Sequence[str] = (),
    skipped: list[Skip] | None = None,
    notes: list[str] | None = None,
) -> FileTable:
    remaining = iter(rows)
    first, _ = peek(row for row in remaining if any(map(str.strip, row[1])))
    limits.check_columns(name, max((len(cells) for _, cells in first), default=0))
    header = _chosen_header(name, first, options)
    skipped, notes = [] if skipped is None else skipped, [] if notes is None else notes
    if header:
        below = [row for row in first if row[0] > header[0]]
        below = below[_more_headers(header[1], below) :]
        names = [""] * _has_row_names(header[1], below) + header[1]
    else:
        below, names = first[_has_title(first) :], [""] * _usual_width(first)
    if above := [row[0] for row in first[: len(first) - len(below)] if row is not header]:
        notes.append(tr("Rows left out as titles or further headers: {rows}.").format(rows=listed(above, 10)))
    body: Iterator[Row] = chain(below, remaining)
    if header and len(names) > 1:
        body = _without_repeats(body, header[1], skipped)
    if not sheets:
        names = _without_empty_end(names, [cells for _, cells in below])
    used = replace(options, header_row=header[0] if header else 0)
    return table_of(name, names, body, used, sheets=sheets, skipped=skipped, notes=notes)


def known_names(cells: Sequence[str], given: Sequence[str] = ()) -> int:
    """How many of the cells are well-known names of columns, or names that the analyst gave."""
    names = {plain_name(cell): normalize("NFKC", cell).strip() for cell in cells if len(cell) < 200}
    asked = {plain_name(name) for name in given if not name.isdigit()}
    return sum(1 for name, cell in names.items() if name in asked or _is_known(cell))


def _is_known(name: str) -> bool:
    # "Review Text" is known in both its words, where "great product" only ends in a known one.
    meaning = meaning_of(name)
    if not meaning.kind or _SENTENCE.search(name):
        return False
    if not meaning.partly or "_" in name:
        return True
    return all(meaning_of(word).kind for word in name.split()) if name.isascii() else bool(meaning_of(name[:2]).kind)


def _chosen_header(name: str, rows: Sequence[Row], options: ReadOptions) -> Row | None:
    if options.header_row is None:
        return _guessed_header(rows, options.known_columns)
    header = next((row for row in rows if row[0] == options.header_row), None)
    if options.header_row and not header:
        message = tr("Row {row} of {name} is blank, so it cannot be the header. Choose another row.")
        raise Problem(message.format(row=options.header_row, name=name), choice="header_row")
    return header


def _guessed_header(rows: Sequence[Row], given: Sequence[str]) -> Row | None:
    if not rows:
        return None
    if any(map(_is_qualtrics_row, rows[1:3])):
        return rows[0]
    usual = median_high(filled(cells) for _, cells in rows)
    top = next(place for place, (_, cells) in enumerate(rows) if filled(cells) > usual / 2)
    scores = [known_names(cells, given) for _, cells in rows[:_DEEPEST_HEADER]]
    best = scores.index(max(scores))
    # One known word in the midst of the rows could be a very short text.
    if scores[best] > 1 and not _could_be_data(rows[best][1], rows[best + 1 :]):
        return rows[best]
    for place in top, _first_after_gap(rows):
        if _looks_like_header(rows[place][1], rows[place + 1 :], given):
            return rows[place]
    return None


def _first_after_gap(rows: Sequence[Row]) -> int:
    """The first row under a blank one near the top, which is how details of an export are set off from its table."""
    gaps = (place for place in range(1, min(len(rows), 10)) if rows[place][0] > rows[place - 1][0] + 1)
    return next((place for place in gaps if known_names(rows[place][1])), 0)


def _could_be_data(cells: Sequence[str], below: Sequence[Row]) -> bool:
    if any(meaning_of(cell)[:2] == ("text", False) for cell in cells[:200]):
        return False
    # The next row may be a second header, which repeats some of the names.
    is_second = bool(below) and known_names(below[0][1]) > 0
    others = [other for _, other in below[is_second:] if other != cells]
    for place, cell in enumerate(map(str.strip, cells)):
        column = Values.of(others, place)
        if is_common_label(cell) and column.common_labels:
            return True
        if cell.casefold() in column.distinct and column.categorical and known_names(cells) < filled(cells):
            return True
    return False


def _looks_like_header(cells: Sequence[str], below: Sequence[Row], given: Sequence[str]) -> bool:
    named = [(place, cell.strip()) for place, cell in enumerate(cells) if cell.strip()]
    if len(named) > 1 and [cell for _, cell in named] == [str(place) for place in range(len(named))]:
        return True  # pandas numbers the columns of a frame that has no names
    if _could_be_data(cells, below) or any(is_number(cell) or is_date(cell) for _, cell in named):
        return False
    if known_names(cells, given):
        return True
    columns = [(cell, Values.of((other for _, other in below), place)) for place, cell in named]
    if any(column.numeric or column.common_labels for _, column in columns):
        return len(named) > 1
    if any(_SENTENCE.search(cell) or breadth(cell) > _WIDEST_NAME for _, cell in named):
        return False
    if len(named) == 1:
        return _IDENTIFIER.fullmatch(named[0][1]) is not None
    text_name, texts = max(columns, key=lambda pair: pair[1].prose)
    return any(column.categorical for _, column in columns) and breadth(text_name) < texts.typical_breadth * 0.6


def _has_title(rows: Sequence[Row]) -> bool:
    """Without a header, a title is a lone cell with a blank row under it, above rows that have more."""
    if len(rows) > 2 and filled(rows[0][1]) == 1 < filled(rows[1][1]) and rows[1][0] > rows[0][0] + 1:
        return not any("\n" in cell for cell in rows[0][1])
    return False


def _more_headers(names: Sequence[str], below: Sequence[Row]) -> int:
    """How many rows under the header go on describing the columns, as those of surveys and merged cells do."""
    for count, row in enumerate(below[:2], 1):
        if _is_qualtrics_row(row):
            return count
    cells, rest = below[0][1] if below else [], [other for _, other in below[1:]]
    if len(names) == 1 or cells == names or not rest or ORIGIN_COLUMN in english_headers(names):
        return 0
    echoes = (
        cell.strip().casefold() not in Values.of(rest, place).distinct
        for place, (name, cell) in enumerate(zip(names, cells, strict=False))
        if cell.strip() and not is_number(cell) and not names_a_label(name)
        if plain_name(cell).replace(" ", "") in (plain_name(name).replace(" ", ""), "open-endedresponse")
    )
    return int(any(echoes))


def _is_qualtrics_row(row: Row) -> bool:
    return row[1][0].startswith('{"ImportId"')


def _has_row_names(names: Sequence[str], below: Sequence[Row]) -> bool:
    """R writes a name before each row, and none for that column."""
    if not below or any(len(cells) != len(names) + 1 or not _ROW_NAME.fullmatch(cells[0]) for _, cells in below):
        return False
    return len({cells[0] for _, cells in below}) == len(below) and any(cells[-1] for _, cells in below)


def _usual_width(rows: Sequence[Row]) -> int:
    """The commonest number of cells, not counting rows that have only a text because they have no label."""
    widths = [len(cells) for _, cells in rows if len(cells) > 1]
    return max(sorted(set(widths)), key=widths.count, default=1)


def _without_empty_end(names: list[str], rows: Sequence[Sequence[str]]) -> list[str]:
    width = len(names)
    while width > 1 and not names[width - 1].strip() and not Values.of(rows, width - 1).values:
        width -= 1
    return names[:width]


def _without_repeats(rows: Iterable[Row], header: list[str], skipped: list[Skip]) -> Iterator[Row]:
    """Files that were joined end to end repeat their header."""
    for row in rows:
        if row[1] == header:
            skipped.append(Skip(row[0], tr("It repeats the header.")))
        else:
            yield row

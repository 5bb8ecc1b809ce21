"""Guesses from the start of a text file what separates its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from termsift.language import tr_later
from termsift.storage.formats.readers.headers import known_names
from termsift.storage.formats.readers.names import meaning_of
from termsift.storage.formats.readers.tabs import tabbed_rows
from termsift.storage.formats.readers.text import NO_SEPARATOR
from termsift.storage.formats.readers.values import Values

SEPARATORS = {
    "\t": tr_later("Tab"),
    ",": tr_later("Comma"),
    ";": tr_later("Semicolon"),
    "|": tr_later("Vertical bar"),
    "": tr_later("None"),
}
DECLARATION = re.compile(r'"?sep=([,;|\t])"?[,;\t]*(?:\r\n?|\n)')
"""The first line by which some programs tell Excel the separator."""

_TRIAL_ROWS = 200
_HEADER_ROWS = 10


def guess_separator(head: str, expected: str, given: Sequence[str] = ()) -> str:
    """The separator, or "" for a single column. `expected` is the one that the extension promises, if any."""
    if declared := DECLARATION.match(head):
        return declared[1]
    trials = {separator: _trial(head, separator) for separator in SEPARATORS if separator and separator in head}
    merits = {separator: _merit(rows, separator, expected, given) for separator, rows in trials.items()}
    best = max(merits, key=lambda separator: (merits[separator], separator == expected), default="")
    return best if best and merits[best] > (1 if _has_lone_name(head) else 0) * 3 else ""


def is_spaced(head: str, separator: str) -> bool:
    """Whether a space follows every separator, as when a file is typed by hand."""
    rows = [cells for cells in _trial(head, separator) if len(cells) > 1][:_HEADER_ROWS]
    spaced = [all(cell[:1] in ("", " ") for cell in cells[1:]) for cells in rows]
    return sum(spaced) > len(spaced) / 2 and any(spaced[:2]) and not _has_tight_header(rows)


def _has_tight_header(rows: Sequence[list[str]]) -> bool:
    return any(known_names(cells) > 1 and cells[1][:1] != " " for cells in rows[:1])


def _has_lone_name(head: str) -> bool:
    first = head.lstrip()[:100].splitlines()[:1]
    return known_names(first) == 1 and not re.search(r"[,;|\t]", first[0]) and meaning_of(first[0]).kind == "text"


def _trial(head: str, separator: str) -> list[list[str]]:
    lines = io.StringIO(head, newline="")
    if separator == "\t":
        found = (cells for _, cells in tabbed_rows(lines, head))
    else:
        found = (cells for cells in csv.reader(lines, delimiter=separator or NO_SEPARATOR))
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice((cells for cells in found if "".join(cells).strip()), _TRIAL_ROWS))
    return rows


def _merit(rows: Sequence[list[str]], separator: str, expected: str, given: Sequence[str]) -> float:
    """Above 3 with a header of known names, above 0 for rows that are evenly split, and 0 for mere prose."""
    split = [cells for cells in rows if len(cells) > 1]
    if not split:
        return 0
    width, times = Counter(map(len, split)).most_common(1)[0]
    evenness = times / len(rows)
    if any(known_names(cells, given) > 1 for cells in rows[:_HEADER_ROWS]):
        return 3 + evenness + (len(rows[0]) > 1)
    share = len(split) / len(rows)
    # Labels or numbers at either end tell cells from the clauses of a sentence.
    ends = [Values.of(([cells[place]] for cells in split), 0) for place in (0, -1)]
    ends_below = [Values.of(([cells[place]] for cells in split[1:]), 0) for place in (0, -1)]
    if share > 0.5 and any(end.categorical or end.numeric for end in ends + ends_below):
        return 1 + evenness + (separator == "\t") / 2
    if separator in (expected, "\t") and len(rows[0]) == width and (evenness > 0.5 or known_names(rows[0], given)):
        return evenness
    tight = sum(1 for cells in split if not cells[1].startswith(" ")) > len(split) / 2
    return evenness / 2 if evenness > 0.9 and tight and (expected or len(rows) > _HEADER_ROWS) else 0

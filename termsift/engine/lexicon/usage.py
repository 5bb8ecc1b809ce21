"""How a lexicon's entries are used in a set of documents."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.entries import Entry
from termsift.engine.lexicon.matcher import Matcher


@dataclass(frozen=True)
class Usage:
    """The arrays run in parallel, with one place for each match, document after document."""

    entries: tuple[Entry, ...]
    documents: int
    rows: Ints
    columns: Ints
    """A place in `entries`."""
    values: Floats
    negated: Bools
    graded: Bools
    """After a degree word, and not negated."""
    capitalised: Bools
    """Written like a name, inside a sentence."""

    def scores(self) -> Floats:
        return np.bincount(self.rows, self.values, self.documents).astype(float).round(6)

    def per_entry(self, amounts: Bools | Floats | None = None) -> Floats:
        return np.bincount(self.columns, amounts, len(self.entries)).astype(float)

    def documents_by_group(self, groups: Ints, count: int, among: Bools | None = None) -> Ints:
        """entries × groups: how many documents of each group have the entry. A negative group is left out."""
        wanted = groups[self.rows] >= 0 if among is None else among & (groups[self.rows] >= 0)
        width = max(len(self.entries), 1)
        rows, columns = np.divmod(np.unique(self.rows[wanted].astype(np.int64) * width + self.columns[wanted]), width)
        return np.bincount(columns * count + groups[rows], minlength=len(self.entries) * count).reshape(-1, count)


def find_usage(matcher: Matcher, texts: Iterable[str]) -> Usage:
    """Only the entries that occur are listed."""
    places: dict[str, int] = {}
    entries: list[Entry] = []
    lengths, columns, values, marks = array("i"), array("i"), array("d"), array("b")
    for text in texts:
        matches = matcher.matches(text)
        lengths.append(len(matches))
        for start, _, entry, negated, value, opening in matches:
            place = places.get(entry.term)
            if place is None:
                place = places[entry.term] = len(entries)
                entries.append(entry)
            columns.append(place)
            values.append(value)
            capitalised = text[start].isupper() and text[start + 1 : start + 2].islower() and _is_inside(text, start)
            marks.append(negated + 2 * (opening < start and not negated) + 4 * capitalised)
    bits = np.array(marks, np.int8)
    rows = np.repeat(np.arange(len(lengths), dtype=np.int32), np.array(lengths, np.int64))
    flags = (bits & bit > 0 for bit in (1, 2, 4))
    return Usage(tuple(entries), len(lengths), rows, np.array(columns, np.int32), np.array(values), *flags)


def _is_inside(text: str, start: int) -> bool:
    return start > 1 and (text[start - 2].isalpha() or text[start - 2] == ",")

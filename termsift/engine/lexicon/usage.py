"""How a lexicon's entries are used in a set of documents."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.entries import Entry, Lexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import fold

_CLAUSE = re.compile(r"[,.;:!?。\n]+|\bbut\b|但")
_SENTENCE = re.compile(r"[.;!?。\n]+")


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
    starts: Ints
    ends: Ints
    """The entry's own characters in the text."""
    clauses: Ints
    sentences: Ints
    """Counted from 0 in each document. A clause ends at a mark of punctuation, and before a word such as "but"."""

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
    spots = array("i")
    for text in texts:
        matches = matcher.matches(text)
        lengths.append(len(matches))
        clauses, sentences = ([end.end() for end in each.finditer(fold(text))] for each in (_CLAUSE, _SENTENCE))
        for start, end, entry, negated, value, opening in matches:
            spots.extend((start, end, bisect_right(clauses, start), bisect_right(sentences, start)))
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
    arrays: list[Any] = [*flags, *np.array(spots, np.int32).reshape(-1, 4).T]
    return Usage(tuple(entries), len(lengths), rows, np.array(columns, np.int32), np.array(values), *arrays)


def find_mentions(matcher: Matcher, texts: Sequence[str], category: str) -> Usage:
    """Where the words of a category occur."""
    words = (entry for entry in matcher.lexicon.category_words if entry.category == category)
    return find_usage(Matcher(Lexicon(tuple(replace(entry, category="") for entry in words))), texts)


def _is_inside(text: str, start: int) -> bool:
    return start > 1 and (text[start - 2].isalpha() or text[start - 2] == ",")

"""How a lexicon's entries are used in a set of documents."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, ranges
from termsift.engine.lexicon.entries import Entry


@dataclass(frozen=True)
class Usage:
    """The arrays run in parallel, with one place for each match, document after document."""

    entries: tuple[Entry, ...]
    """Those that occur."""
    documents: int
    rows: Ints
    columns: Ints
    """A place in `entries`."""
    values: Floats
    negated: Bools
    capitalised: Bools
    """Written like a name, inside a sentence."""
    starts: Ints
    ends: Ints
    """The entry's own characters in the text."""
    openings: Ints
    """Where its negator or degree word starts; its own start if it has none."""
    clauses: Ints
    sentences: Ints
    """Counted from 0 in each document. A clause ends at a mark of punctuation, and before a word such as "but"."""
    contrasts: Ints
    """How many words such as "but" come before it in its document."""

    def scores(self) -> Floats:
        return scores_of(self.rows, self.values, self.documents)

    def per_entry(self, amounts: Bools | Floats | None = None) -> Floats:
        return np.bincount(self.columns, amounts, len(self.entries)).astype(float)

    def documents_per_entry(self) -> Ints:
        return self.documents_by_group(np.zeros(self.documents, np.intp), 1)[:, 0]

    def documents_by_group(self, groups: Ints, count: int, among: Bools | None = None) -> Ints:
        """entries × groups: how many documents of each group have the entry. A negative group is left out."""
        wanted = groups[self.rows] >= 0 if among is None else among & (groups[self.rows] >= 0)
        width = max(len(self.entries), 1)
        cells = np.sort(self.rows[wanted].astype(np.int64) * width + self.columns[wanted])
        rows, columns = np.divmod(cells[np.diff(cells, prepend=-1) > 0], width)
        return np.bincount(columns * count + groups[rows], minlength=len(self.entries) * count).reshape(-1, count)

    def only(self, which: Ints | Bools) -> "Usage":
        """Some of the matches, in the same documents."""
        arrays: dict[str, Any] = {name: getattr(self, name)[which] for name in _ARRAYS}
        occurs = np.bincount(arrays["columns"], minlength=len(self.entries)) > 0
        arrays["columns"] = (np.cumsum(occurs, dtype=np.int32) - 1)[arrays["columns"]]
        return Usage(tuple(self.entries[at] for at in np.flatnonzero(occurs).tolist()), self.documents, **arrays)

    def take(self, rows: Ints) -> "Usage":
        """These documents, numbered in the order given."""
        firsts, lasts = np.searchsorted(self.rows, rows), np.searchsorted(self.rows, rows, "right")
        renumbered = np.repeat(np.arange(len(rows), dtype=np.int32), lasts - firsts)
        return replace(self.only(ranges(firsts, lasts - firsts)), documents=len(rows), rows=renumbered)

    @staticmethod
    def joined(parts: Sequence["Usage"]) -> "Usage":
        """The documents of one part after those of another."""
        if len(parts) == 1:
            return parts[0]
        places: dict[Entry, int] = {}
        columns = [np.array([places.setdefault(e, len(places)) for e in part.entries], np.int32) for part in parts]
        firsts = np.cumsum([0, *(part.documents for part in parts)]).tolist()
        shifted = [
            replace(part, rows=part.rows + first, columns=own[part.columns])
            for part, first, own in zip(parts, firsts, columns, strict=False)
        ]
        arrays = {name: np.concatenate([getattr(part, name) for part in shifted]) for name in _ARRAYS}
        return Usage(tuple(places), firsts[-1], **arrays)


def scores_of(rows: Ints, values: Floats, documents: int) -> Floats:
    """Rounded, so that hits which cancel out give exactly zero."""
    sums: Floats = np.bincount(rows, values, documents).astype(float).round(6) + 0.0
    return sums


_ARRAYS = [field.name for field in fields(Usage)][2:]

"""Entries, and the lexicon that they make."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cache, cached_property
from itertools import islice
from operator import attrgetter
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.spelling import key_of, keys_of

USUAL_STRENGTH = 2.0
"""A clear sentiment on the bundled scale, which runs from -4 to 4."""
USUAL_DEGREE = 1.5
MAX_STRENGTH = 10.0
NEUTRAL_BAND = 0.5
"""A score that is nearer to zero than this is neutral."""
POLARITY_NAMES = {1: "positive", -1: "negative"}


class Kind(StrEnum):
    SENTIMENT = "sentiment"
    NEGATOR = "negator"
    DEGREE = "degree"
    WHOLE = "whole"
    """A word that the segmenter must not split."""
    CATEGORY = "category"
    """A word of a topic, an emotion or any other category. It has an entry for each category that it is in."""


class Origin(StrEnum):
    """Who says so. Each overrides those before it."""

    BUNDLED = "bundled"
    IMPORTED = "imported"
    CORPUS = "corpus"
    """Suggested from the documents, so it may have seen their labels."""
    ANALYST = "analyst"


class Status(StrEnum):
    ACCEPTED = "accepted"
    SUGGESTED = "suggested"
    REJECTED = "rejected"
    INACTIVE = "inactive"
    """Imported, but too doubtful to count until the analyst accepts it."""


@dataclass(frozen=True, slots=True)
class Entry:
    term: str
    strength: float = 0.0
    """Signed. Zero makes a term neutral, and hides the entries inside it. For a degree word, its multiplier."""
    kind: Kind = Kind.SENTIMENT
    origin: Origin = Origin.ANALYST
    source: str = ""
    """The list or file that it came from."""
    status: Status = Status.ACCEPTED
    note: str = ""
    category: str = ""
    """For a category's word, the category."""
    beside: str = ""
    """For a sentiment entry that holds only near some word, that word: 高 is negative beside 油耗."""

    def __hash__(self) -> int:
        return hash(self.term)  # several times as quick as by all fields

    @property
    def polarity(self) -> int:
        return sign(self.strength) if self.kind is Kind.SENTIMENT else 0

    @property
    def key(self) -> str:
        return entry_key(self.term, self.category or self.beside)

    def says_the_same(self, other: "Entry") -> bool:
        return (self.term, self.strength, self.note) == (other.term, other.strength, other.note)


_FIELDS = tuple(field.name for field in fields(Entry))
_SHARED: dict[str, Any] = {"kind": cache(Kind), "origin": cache(Origin), "status": cache(Status), "source": sys.intern}
"""What gives one object for all equal values of a field."""
_ROWS_AT_ONCE = 10_000
"""So few that no one call keeps another thread waiting."""


class Entries(Sequence[Entry]):
    """Many entries as an array for each field, and one of their keys. An `Entry` is made only when asked for.

    The garbage collector does not look into arrays, and it would take a second to look at 300,000 objects.
    """

    def __init__(self, columns: Mapping[str, NDArray[Any]]) -> None:
        self.columns = columns

    @staticmethod
    def of(entries: Iterable[Entry] = ()) -> "Entries":
        return entries if isinstance(entries, Entries) else Entries.of_rows(map(attrgetter(*_FIELDS), entries))

    @staticmethod
    def of_rows(rows: Iterable[Sequence[Any]]) -> "Entries":
        """Each has a value for every field of `Entry`."""
        unread, parts = iter(rows), [_NO_ENTRIES]
        while some := list(islice(unread, _ROWS_AT_ONCE)):
            columns: dict[str, NDArray[Any]] = {
                name: np.fromiter(map(_SHARED[name], values) if name in _SHARED else values, _type_of(name))
                for name, values in zip(_FIELDS, zip(*some, strict=True), strict=True)
            }
            keys, scopes = np.array(keys_of(columns["term"].tolist()), object), columns["category"] + columns["beside"]
            keys[scopes != ""] += np.array([f"\t{key}" for key in keys_of(scopes[scopes != ""].tolist())], object)
            parts.append(Entries(columns | {"key": keys}))
        return Entries.joined(*parts)

    @staticmethod
    def joined(first: "Entries", *rest: "Entries") -> "Entries":
        parts = [part for part in (first, *rest) if len(part)] or [first]
        if len(parts) == 1:
            return parts[0]
        return Entries({name: np.concatenate([part.columns[name] for part in parts]) for name in first.columns})

    @property
    def keys(self) -> list[str]:
        return self.values_of("key")

    def values_of(self, field: str) -> list[Any]:
        values: list[Any] = self.columns[field].tolist()
        return values

    def have(self, **values: str) -> Bools:
        """For each entry, whether its fields have all of these values."""
        found: Bools = np.logical_and.reduce([self.columns[name] == value for name, value in values.items()])
        return found

    def have_key_in(self, keys: Iterable[str]) -> Bools:
        wanted = {key for key in keys}  # noqa: C416 (`set` would keep other threads waiting)
        return np.array([key in wanted for key in self.keys], bool) if wanted else np.zeros(len(self), bool)

    def only(self, which: Ints | Bools | slice) -> "Entries":
        return Entries({name: column[which] for name, column in self.columns.items()})

    def where(self, **values: str) -> "Entries":
        return self.only(self.have(**values))

    def missing_from(self, other: "Entries") -> "Entries":
        return self.only(~np.isin(self._hashes, other._hashes))

    @cached_property
    def _hashes(self) -> Ints:
        # Strengths go in as bytes, since -1 and -2 have one hash.
        columns = {**self.columns, "strength": self.columns["strength"].view("S8")}
        return np.fromiter(map(hash, zip(*(columns[name] for name in _FIELDS), strict=True)), np.int64, len(self))

    def __len__(self) -> int:
        return len(self.columns["key"])

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> "Entries": ...
    def __getitem__(self, at: int | slice) -> "Entry | Entries":
        return self.only(at) if isinstance(at, slice) else Entry(*(self.columns[name].item(at) for name in _FIELDS))

    def __iter__(self) -> Iterator[Entry]:
        return map(Entry, *map(self.values_of, _FIELDS))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entries) and all(np.array_equal(self.columns[f], other.columns[f]) for f in _FIELDS)

    def __hash__(self) -> int:
        return len(self)

    def __reduce__(self) -> tuple[type["Entries"], tuple[object]]:
        return Entries, (self.columns,)  # another process has other hashes


def _type_of(field: str) -> type:
    return float if field == "strength" else object


_NO_ENTRIES = Entries({name: np.empty(0, _type_of(name)) for name in (*_FIELDS, "key")})


@dataclass(frozen=True)
class Lexicon:
    """Everything that the matcher needs. Of two entries for one term, the later counts."""

    entries: Entries = _NO_ENTRIES
    negators: tuple[str, ...] = ()
    degree_words: tuple[tuple[str, float], ...] = ()
    rejected: frozenset[str] = frozenset()
    """Keys that must not come back, as a form of another entry or as a suggestion."""
    contextual: Entries = _NO_ENTRIES
    """The sentiment entries that hold only beside some word. They are not among `entries`."""
    category_words: Entries = _NO_ENTRIES
    rules: int = 2
    """The edition of the rules of matching. A model goes on reading texts by the one that it learned with."""

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """Their names, in the order of their first words."""
        return tuple(dict.fromkeys(self.category_words.values_of("category")))

    def differences(self, other: "Lexicon") -> set[str]:
        """The keys of the terms that the two read differently. A text with none of them is read the same by both."""
        terms = {*self.negators} ^ {*other.negators}
        terms |= {term for term, _ in {*self.degree_words} ^ {*other.degree_words}}
        for own, others in zip(self._tables, other._tables, strict=True):
            lone = Entries.joined(own.missing_from(others), others.missing_from(own))
            terms.update(lone.values_of("term"), filter(None, lone.values_of("beside")))
        return {*keys_of(list(terms)), *(self.rejected ^ other.rejected)}

    def including(self, entries: Iterable[Entry]) -> "Lexicon":
        new = Entries.of(entries)
        is_anywhere, has_no_category = new.have(beside=""), new.have(category="")
        return replace(
            self,
            entries=Entries.joined(self.entries, new.only(is_anywhere & has_no_category)),
            contextual=Entries.joined(self.contextual, new.only(~is_anywhere)),
            category_words=Entries.joined(self.category_words, new.only(~has_no_category)),
        )

    @property
    def _tables(self) -> tuple[Entries, ...]:
        return self.entries, self.contextual, self.category_words


def entry_key(term: str, scope: str = "") -> str:
    """Equal for entries of one kind that speak of the same thing. `scope` is a category, or the word beside."""
    return f"{key_of(term)}\t{key_of(scope)}" if scope else key_of(term)


def polarity_of(score: float) -> int:
    return sign(score) if abs(score) >= NEUTRAL_BAND else 0


def polarities_of(scores: Floats) -> Ints:
    """+1, -1, or 0 for a neutral score."""
    return (scores >= NEUTRAL_BAND).astype(np.int8) - (scores <= -NEUTRAL_BAND)


def sign(value: float) -> int:
    return (value > 0) - (value < 0)

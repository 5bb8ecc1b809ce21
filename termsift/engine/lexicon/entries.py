"""Entries, and the lexicon that they make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.spelling import key_of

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


@dataclass(frozen=True)
class Lexicon:
    """Everything that the matcher needs. Of two entries for one term, the later counts."""

    entries: tuple[Entry, ...] = ()
    negators: tuple[str, ...] = ()
    degree_words: tuple[tuple[str, float], ...] = ()
    rejected: frozenset[str] = frozenset()
    """Keys that must not come back, as a form of another entry or as a suggestion."""
    contextual: tuple[Entry, ...] = ()
    """The sentiment entries that hold only beside some word. They are not among `entries`."""
    category_words: tuple[Entry, ...] = ()
    rules: int = 2
    """The edition of the rules of matching. A model goes on reading texts by the one that it learned with."""

    @property
    def categories(self) -> tuple[str, ...]:
        """Their names, in the order of their first words."""
        return tuple(dict.fromkeys(entry.category for entry in self.category_words))

    def differences(self, other: "Lexicon") -> set[str]:
        """The keys of the terms that the two read differently. A text with none of them is read the same by both."""
        entries = {*self.entries, *self.contextual, *self.category_words}
        entries ^= {*other.entries, *other.contextual, *other.category_words}
        terms = {term for entry in entries for term in (entry.term, entry.beside) if term}
        terms |= {*self.negators} ^ {*other.negators}
        terms |= {term for term, _ in {*self.degree_words} ^ {*other.degree_words}}
        return {*map(key_of, terms), *(self.rejected ^ other.rejected)}

    def including(self, entries: Iterable[Entry]) -> "Lexicon":
        entries = tuple(entries)
        return replace(
            self,
            entries=(*self.entries, *(entry for entry in entries if not (entry.category or entry.beside))),
            contextual=(*self.contextual, *(entry for entry in entries if entry.beside)),
            category_words=(*self.category_words, *(entry for entry in entries if entry.category)),
        )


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

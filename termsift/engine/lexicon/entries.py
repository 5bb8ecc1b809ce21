"""Entries, and the lexicon that they make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from termsift.engine.lexicon.spelling import key_of

USUAL_STRENGTH = 2.0
"""A clear sentiment on the bundled scale, which runs from -4 to 4."""
USUAL_DEGREE = 1.5
MAX_STRENGTH = 10.0
POLARITY_NAMES = {1: "positive", -1: "negative"}


class Kind(StrEnum):
    SENTIMENT = "sentiment"
    NEGATOR = "negator"
    DEGREE = "degree"
    WHOLE = "whole"
    """A word that the segmenter must not split."""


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

    @property
    def polarity(self) -> int:
        return sign(self.strength) if self.kind is Kind.SENTIMENT else 0

    @property
    def key(self) -> str:
        return key_of(self.term)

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

    def including(self, entries: Iterable[Entry]) -> "Lexicon":
        return replace(self, entries=(*self.entries, *entries))


def sign(value: float) -> int:
    return (value > 0) - (value < 0)

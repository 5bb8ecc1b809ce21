"""What every lexicon file is read into, and what the analyst can say about it."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from termsift.language import tr
from termsift.storage.formats.readers.table import Skip
from termsift.storage.polarity_names import polarity_named

TOP_OF_SCALE = 4.0
_LEDGER_MINUS = re.compile(r"^(?:\(([\d.]+)\)|([\d.]+)-)$")


@dataclass(frozen=True)
class LexiconOptions:
    """What is None is found from the file."""

    polarity: int | None = None
    """For words that have none of their own."""
    kind: str | None = None
    """sentiment, negator, degree, whole or stop."""
    encoding: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    """0 for none."""
    term: str | None = None
    score: str | None = None
    category: str | None = None
    """These three are columns, by name or by number from 1."""
    neutral_at: float | None = None

    @property
    def named(self) -> dict[str, str]:
        """The columns that were named, by their roles."""
        roles = {"term": self.term, "score": self.score, "category": self.category}
        return {role: column for role, column in roles.items() if column}


@dataclass(frozen=True, slots=True)
class Word:
    line: int
    term: str
    polarity: int | None = None
    size: float | None = None
    """The strength without its sign, or a degree word's multiplier."""
    note: str = ""
    kind: str = "sentiment"
    origin: str = ""
    source: str = ""
    status: str = ""
    """These three are set only by Termsift's own tables."""
    category: str = ""
    beside: str = ""


@dataclass
class WordList:
    layout: str
    """What the file was taken for, in the analyst's words."""
    words: list[Word] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Whatever else was left out or changed."""

    def add(
        self, line: int, term: str, polarity: int | None, size: float | None = None, categories: Sequence[str] = ()
    ) -> None:
        """The row is skipped if it has neither a polarity nor a category."""
        if polarity:
            self.words.append(Word(line, term, polarity, size))
        self.add_categories(line, term, categories)
        if not polarity and not categories:
            self.skip_without_polarity(line)

    def add_categories(self, line: int, term: str, categories: Sequence[str]) -> None:
        self.words += (Word(line, term, kind="category", category=name) for name in dict.fromkeys(categories))

    def add_sides(self, line: int, term: str, sides: Sequence[int], categories: Sequence[str]) -> None:
        """A word that is marked both ways gives two entries, which will be in conflict."""
        first, *others = dict.fromkeys(sides) or [0]
        self.add(line, term, first, None, categories)
        self.words += (Word(line, term, side) for side in others)

    def skip_without_polarity(self, line: int) -> None:
        self.skipped.append(Skip(line, tr("It is neither positive nor negative.")))


def number_in(cell: str) -> float | None:
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-").replace(",", ".")
    try:
        number = float(_LEDGER_MINUS.sub(r"-\1\2", plain))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def is_polarity(cell: str) -> bool:
    return polarity_named(cell) is not None


def cell_at(cells: Sequence[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""

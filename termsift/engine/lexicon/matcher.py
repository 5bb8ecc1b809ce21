"""The one matcher behind flags, colouring, counts and scores."""

import re
from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entry, Lexicon, sign
from termsift.engine.lexicon.spans import Span, SpanFinder
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, WORD, fold, key_of
from termsift.engine.text.characters import CHINESE

NEGATED = {1: -0.8, -1: -0.4}
"""By the entry's polarity: "not good" is nearly bad, but "not bad" is far from good."""
NEGATIVE_WEIGHT = 1.5
"""People write kind words out of habit, and harsh ones on purpose."""
BEFORE_CONTRAST, AFTER_CONTRAST = 0.5, 1.5
REACH = {1: 3, -1: 2}
"""By the entry's polarity: how many words or characters may stand between a negator and the entry."""
MAX_DEGREE = 2.5
"""The most that degree words come to by piling up."""

_CLAUSE_END = re.compile(
    rf"[,.;:!?()\[\]<>~|。、…—\n\t]| - |--|\b(?:{grammar.NEW_CLAUSE})\b"
    f"|{grammar.NEW_CHINESE_CLAUSE}|[{CHINESE}] | [{CHINESE}]"
)
_SENTENCE_END = re.compile(r"[.!?;。\n]")
_TRANSPARENT = re.compile("|".join(sorted(grammar.TRANSPARENT, key=len, reverse=True)))
_NOT_PROSE = re.compile(r"https?://[!-~]+|www\.[!-~]+|@[a-z0-9_]+")
_LONGEST_GAP = 60


class Hit(NamedTuple):
    start: int
    end: int
    """The entry's own characters in the original text, in code points."""
    entry: Entry
    negated: bool
    value: float
    """What it adds to the score."""
    opening: int
    """Where its negator or degree word starts; `start` if it has none."""


class Matcher:
    """Reads texts with one lexicon. Threads can share it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    @cached_property
    def _spans(self) -> SpanFinder:
        return SpanFinder(self.lexicon)

    def __reduce__(self) -> tuple[type["Matcher"], tuple[Lexicon]]:
        return Matcher, (self.lexicon,)

    def hits(self, text: str) -> list[Hit]:
        """In order, without overlaps. Neutral entries give none."""
        return [hit for hit in self.matches(text) if hit.value]

    def matches(self, text: str) -> list[Hit]:
        """The hits, and the places of neutral entries too."""
        folded = fold(text)
        if "@" in folded or "://" in folded or "www." in folded:
            folded = _NOT_PROSE.sub(lambda address: "_" * len(address[0]), folded)
        spans = self._spans.find(folded)
        return _Reading(folded, spans).hits() if spans else []

    def score(self, text: str) -> float:
        """Above zero is positive."""
        return total(self.matches(text))

    def flags(self, terms: Sequence[str]) -> NDArray[np.int8]:
        """+1, -1 or 0 for each term: the polarity of its own entry, or else of the term read as a text."""
        return np.fromiter(map(self._flag, terms), np.int8, len(terms))

    def entry_for(self, term: str) -> Entry | None:
        role = self._spans.roles.get(key_of(term))
        return role.entry if role else None

    def holds_modifier(self, term: str) -> bool:
        """Whether it holds a negator, a degree word, a contrast or an idiom."""
        return any(role.entry is None or role.negates for _, _, role in self._spans.find(key_of(term)))

    def _flag(self, term: str) -> int:
        key = key_of(term)
        if entry := (role := self._spans.roles.get(key)) and role.entry:
            return entry.polarity
        spans = self._spans.find(key)
        # A negator that is also an entry counts in running text. It does not make "no one" a word of feeling.
        if any(role.entry and not role.negates for _, _, role in spans):
            return sign(total(_Reading(key, spans).hits()))
        return 0


def weight_of(polarity: int, negated: bool) -> float:
    """What an entry's signed strength is multiplied by."""
    turn = NEGATED[polarity] if negated else 1.0
    return turn * NEGATIVE_WEIGHT if turn * polarity < 0 else turn


def total(hits: Sequence[Hit]) -> float:
    """Rounded, so that hits which cancel out give exactly zero."""
    return round(sum(hit.value for hit in hits), 6) + 0.0


class _Reading:
    """One pass over the cues of one text, applying negation, degree, contrast and repetition."""

    def __init__(self, text: str, spans: list[Span]) -> None:
        self._text = text
        self._spans = spans
        self._hits: list[Hit] = []
        self._times: dict[tuple[str, bool], int] = {}
        self._negator: Span | None = None
        self._distance = 0.0
        self._contrast_ends = 0
        self._contrasted = 0

    def hits(self) -> list[Hit]:
        text, spans = self._text, self._spans
        degree, opening, previous_end = 1.0, None, 0
        for place, span in enumerate(spans):
            start, end, role = span
            if self._negator or opening is not None:
                gap = text[previous_end:start]
                if gap.strip(" -\r\n"):
                    degree, opening = 1.0, None
                    self._distance += _length_of(gap)
            previous_end = end
            if role.negates:
                self._negate(span)
            elif role.degree is not None and (role.entry is None or self._modifies_next(place)):
                if self._distance and role.degree > 1 and not text[start].isascii():
                    self._end_negation()  # 没放辣椒很好吃: the degree word opens a new statement
                degree = min(degree * role.degree, max(MAX_DEGREE, degree, role.degree))
                opening = start if opening is None else opening
            elif role.entry:
                self._read_entry(place, role.entry, degree, start if opening is None else opening)
                degree, opening = 1.0, None
            elif role.contrasts:
                self._turn(start, end)
            else:
                self._distance += 1
        self._end_negation()
        return self._hits

    def _negate(self, span: Span) -> None:
        start, end, _ = span
        text = self._text
        if end - start == 1 and start and text[start - 1] == text[end : end + 1] and text[start - 2] != text[start]:
            return  # 喜不喜欢 asks, and does not deny
        if self._negator and not self._distance and not text[start].isascii() and text[start - 1] != text[start]:
            self._negator = None  # 不是不好
            return
        self._end_negation()
        self._negator, self._distance = span, 0.0

    def _end_negation(self) -> None:
        """A negator that found nothing to negate counts as an entry, if it is one."""
        if self._negator:
            start, end, role = self._negator
            self._negator = None
            if role.entry:
                self._add(start, end, role.entry, False, 1.0, start)

    def _read_entry(self, place: int, entry: Entry, degree: float, opening: int) -> None:
        start, end, _ = self._spans[place]
        if not entry.strength:
            self._end_negation()
            self._hits.append(Hit(start, end, entry, False, 0.0, start))
            return
        negated = False
        if self._negator and self._distance <= REACH[entry.polarity]:
            negated, opening, self._negator = True, min(opening, self._negator[0]), None
        elif self._hits and self._hits[-1].negated and not self._negator:
            negated = self._text[self._hits[-1].end : opening].strip() in grammar.ALTERNATIVES
        self._end_negation()
        if place + 1 < len(self._spans) and self._spans[place + 1][0] == end and self._spans[place + 1][2].negates_late:
            negated = not negated
        # "Not very good" is no worse than "not good".
        self._add(start, end, entry, negated, 1.0 if negated else degree, opening)

    def _add(self, start: int, end: int, entry: Entry, negated: bool, degree: float, opening: int) -> None:
        value = entry.strength * weight_of(entry.polarity, negated) * degree
        if start < self._contrast_ends:
            value *= AFTER_CONTRAST
        # A word said ten times is not ten times the feeling.
        times = self._times[entry.term, negated] = self._times.get((entry.term, negated), 0) + 1
        self._hits.append(Hit(start, end, entry, negated, value / times, opening))

    def _modifies_next(self, place: int) -> bool:
        if place + 1 == len(self._spans):
            return False
        end, (following, _, role) = self._spans[place][1], self._spans[place + 1]
        gap = self._text[end:following]
        is_adjacent = gap == " " if self._text[end - 1].isascii() else not gap
        return is_adjacent and role.entry is not None and role is not self._spans[place][2] and not role.negates

    def _turn(self, start: int, end: int) -> None:
        """Plays down the sentence so far, and plays up the rest of it."""
        self._end_negation()
        following = start
        for place in reversed(range(self._contrasted, len(self._hits))):
            hit = self._hits[place]
            if _SENTENCE_END.search(self._text, hit.end, following):
                break
            self._hits[place] = hit._replace(value=hit.value * BEFORE_CONTRAST)
            following = hit.start
        self._contrasted = len(self._hits)
        if end > self._contrast_ends:
            stop = _SENTENCE_END.search(self._text, end)
            self._contrast_ends = stop.start() if stop else len(self._text)


def _length_of(gap: str) -> float:
    """In words and Chinese characters; endless if a clause ends in it."""
    if len(gap) > _LONGEST_GAP or _CLAUSE_END.search(gap):
        return inf
    if gap.isascii():
        return len(WORD.findall(gap))
    return len(WORD.findall(gap)) + len(CHINESE_CHARACTER.findall(_TRANSPARENT.sub("", gap)))

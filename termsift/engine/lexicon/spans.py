"""Finds the lexicon's words in a folded text, longest first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import ahocorasick

from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entry, Lexicon
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, LETTER, WORD, base_forms, key_of

_WORDS = re.compile(f"{WORD.pattern}(?:[ -]{WORD.pattern})*")
_BETWEEN_WORDS = re.compile(r"\s+|-")
_LETTER = re.compile(LETTER)
_REMEMBERED_WORDS = 500_000


@dataclass(slots=True)
class Role:
    """What a key can be. One may be several: "pretty" is an entry and a degree word. An idiom is none."""

    entry: Entry | None = None
    degree: float | None = None
    negates: bool = False
    negates_late: bool = False
    contrasts: bool = False


Span = tuple[int, int, Role]
"""Start, end and role."""
_Phrase = tuple[tuple[str, ...], Role]
"""The words after the first, and the role of them all."""


class SpanFinder:
    """Words between spaces are looked up in all their forms; Chinese, emoji and emoticons are found as strings."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.roles = _roles(lexicon)
        self._rejected = lexicon.rejected
        self._strings = ahocorasick.Automaton()
        self._phrases: dict[str, list[_Phrase]] = {}
        self._openings: dict[str, tuple[_Phrase, ...]] = {}
        for key, role in self.roles.items():
            if _WORDS.fullmatch(key):
                first, *rest = _BETWEEN_WORDS.split(key)
                self._phrases.setdefault(first, []).append((tuple(rest), role))
            elif key:
                is_chinese = bool(CHINESE_CHARACTER.match(key) and CHINESE_CHARACTER.match(key[-1]))
                self._strings.add_word(key, (len(key), is_chinese, role))
        self._strings.make_automaton()

    def find(self, text: str) -> list[Span]:
        """The spans in order. None overlaps another."""
        found: list[Span] = []
        chinese: list[Span] = []
        for last, (length, is_chinese, role) in self._strings.iter(text):
            start = last + 1 - length
            if is_chinese:
                chinese.append((start, last + 1, role))
            elif _stands_alone(text, start, last + 1):
                found.append((start, last + 1, role))
        if _LETTER.search(text):
            found += self._words(text)
        if not chinese and len(found) < 2:
            return found
        return _longest_first(text, found, chinese)

    def _words(self, text: str) -> Iterator[Span]:
        parts = WORD.split(text)  # the words are the odd ones
        ends = None
        for place in range(1, len(parts), 2):
            phrases = self._openings.get(parts[place])
            if phrases is None:
                phrases = self._opened_by(parts[place])
            for rest, role in phrases:
                if not rest or _continues(parts, place, rest):
                    ends = ends or list(accumulate(map(len, parts)))
                    yield ends[place - 1], ends[place + 2 * len(rest)], role

    def _opened_by(self, word: str) -> tuple[_Phrase, ...]:
        phrases = list(self._phrases.get(word, ()))
        is_known = word in self._rejected or any(not rest for rest, _ in phrases)
        for base in base_forms(word):
            for rest, role in self._phrases.get(base, ()):
                # Only entries inflect: "butts" is no contrast, and "notes" no negator.
                if role.entry and (rest or not is_known):
                    phrases.append((rest, Role(role.entry)))
                    is_known = is_known or not rest
        if len(self._openings) > _REMEMBERED_WORDS:
            self._openings = {}
        opened = self._openings[word] = tuple(phrases)
        return opened


def _roles(lexicon: Lexicon) -> dict[str, Role]:
    roles = {entry.key: Role(entry) for entry in lexicon.entries}

    def role(term: str) -> Role:
        return roles.setdefault(key_of(term), Role())

    for term in grammar.IDIOMS:
        role(term)
    for term in grammar.CONTRASTS:
        role(term).contrasts = True
    for term in grammar.LATE_NEGATORS:
        role(term).negates_late = True
    for term in lexicon.negators:
        role(term).negates = True
    for term, degree in lexicon.degree_words:
        role(term).degree = degree
    return roles


def _continues(parts: list[str], place: int, rest: tuple[str, ...]) -> bool:
    if place + 2 * len(rest) >= len(parts):
        return False
    for wanted in rest:
        place += 2
        word = parts[place]
        if word != wanted and (word[0] != wanted[0] or wanted not in base_forms(word)):
            return False
        if not _BETWEEN_WORDS.fullmatch(parts[place - 1]):
            return False
    return True


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Keeps emoticons out of "10:30" and "(see above):", and mixed entries out of longer words."""
    first, last, before, after = text[start], text[end - 1], text[start - 1 : start], text[end : end + 1]
    if _LETTER.match(first):
        if _LETTER.match(before):
            return False
    elif first.isascii() and (before.isdigit() if first in ":;=<" else before.isalnum()):
        return False
    if _LETTER.match(last):
        return not _LETTER.match(after)
    return not (last.isascii() and last not in ")+" and after.isalnum())


def _longest_first(text: str, found: list[Span], chinese: list[Span]) -> list[Span]:
    """Settles overlaps. Between Chinese spans of one length, the segmentation breaks the tie."""
    ends = _word_ends(text) if chinese else set()
    ranked = [(start - end, 0, False, start, place) for place, (start, end, _) in enumerate(found)]
    for place, (start, end, role) in enumerate(chinese, len(found)):
        loose_ends = (start not in ends) + (end not in ends)
        if loose_ends < 2 or end - start != 2 or start + 1 not in ends:  # 还|是非|常 holds no 是非
            ranked.append((start - end, loose_ends, role.entry is None, start, place))
    ranked.sort()
    every = found + chinese
    taken = bytearray(len(text))
    kept = []
    for *_, start, place in ranked:
        end = every[place][1]
        if taken.find(1, start, end) < 0:
            taken[start:end] = b"\1" * (end - start)
            kept.append((start, place))
    kept.sort()
    return [
        every[place]
        for start, place in kept
        if place < len(found) or every[place][1] - start > 1 or _is_a_word(text, start, ends, taken)
    ]


def _word_ends(text: str) -> set[int]:
    import rjieba  # it loads its dictionary on import

    whole = text.encode(errors="replace").decode()  # half a surrogate pair cannot be passed to the segmenter
    return set(accumulate(map(len, rjieba.cut(whole, False)), initial=0))


def _is_a_word(text: str, place: int, ends: set[int], taken: bytearray) -> bool:
    """Whether one character means itself: 差 does in 很差 and 差死了, and does not in 出差."""
    start, end = place, place + 1
    while start not in ends:
        start -= 1
    while end not in ends:
        end += 1
    if end - start == 2 and text[start] == text[start + 1]:  # 慢慢, 好好
        return False
    return all(taken[other] or text[other] in grammar.GLUE for other in range(start, end))

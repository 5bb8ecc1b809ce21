"""A term's uses in a text, with the words on either side."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import tee

from termsift.engine.lexicon.batch import in_batches
from termsift.engine.lexicon.entries import Entry
from termsift.engine.lexicon.matcher import Hit, Matcher, listed
from termsift.engine.lexicon.spelling import WORD, key_of, may_hold
from termsift.engine.text.characters import fold, is_chinese
from termsift.engine.text.places import token_edges

WIDTH = 80
_UNIT = re.compile(f"{WORD.pattern}|\\S")
_SPACES = re.compile(r"\s+")
_NEIGHBOURS = 4
_LAST = chr(0x10FFFF)


@dataclass(frozen=True, slots=True)
class Context:
    left: str
    written: str
    right: str
    negated: bool

    def left_neighbours(self) -> list[str]:
        """A sort key: words, or Chinese characters, from the nearest outwards."""
        return _words_first(_units(self.left)[::-1])

    def right_neighbours(self) -> list[str]:
        return _words_first(_units(self.right))


def hit_contexts(matcher: Matcher, entry: Entry, texts: Iterable[str]) -> Iterator[list[Context]]:
    """For each text, where the lexicon counts the entry."""
    may_have_it = may_hold([key_of(entry.term)])
    for batch in in_batches(texts):
        rows = [row for row, text in enumerate(batch) if may_have_it(text)]
        reading = matcher.read(batch[row] for row in rows)
        found: list[list[Context]] = [[] for _ in batch]
        for row, hits in zip(rows, listed(reading.uses_of(entry)), strict=True):
            found[row] = contexts_of(batch[row], hits)
        yield from found


def contexts_of(text: str, hits: Iterable[Hit]) -> list[Context]:
    return [_context(text, hit.start, hit.end, hit.negated) for hit in hits]


def with_hits(matcher: Matcher, texts: Iterable[str]) -> Iterator[tuple[str, list[Hit]]]:
    """For `token_contexts`. The texts look the same, and each of their characters now normalises on its own."""
    composed, again = tee(unicodedata.normalize("NFC", text) for text in texts)
    return zip(composed, matcher.hits_of(again), strict=True)


def token_contexts(term: str, text: str, hits: list[Hit], tokens: list[str], spans: list[list[int]]) -> list[Context]:
    """A context for each span, which gives the places of its first and last token among the text's `tokens`."""
    edges = token_edges(text, tokens[: max(last for _, last in spans) + 1])
    negated, contexts = {hit.start for hit in hits if hit.negated}, []
    for first, last in spans:
        start, end = int(edges[first, 0]), int(edges[last, 1])
        if is_chinese(term) and (inside := fold(text[start:end]).find(fold(term))) >= 0:
            start, end = start + inside, start + inside + len(term)
        contexts.append(_context(text, start, end, start in negated))
    return contexts


def _context(text: str, start: int, end: int, negated: bool) -> Context:
    parts = text[max(start - WIDTH, 0) : start], text[start:end], text[end : end + WIDTH]
    left, written, right = (_SPACES.sub(" ", part) for part in parts)
    return Context(left, written, right, negated)


def _words_first(units: list[str]) -> list[str]:
    """Punctuation and the edge of the text say least about a term, so they sort last."""
    return [unit if unit[0].isalnum() else _LAST + unit for unit in units[:_NEIGHBOURS]] or [_LAST * 2]


def _units(text: str) -> list[str]:
    return [unit[0] for unit in _UNIT.finditer(fold(text))]

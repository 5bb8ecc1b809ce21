"""Many texts as one array of characters, so that each step of matching is done once for all of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import NDArray

from termsift import debris
from termsift.engine.arrays import Bools, Ints, ranges
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, WORD, mend_contractions
from termsift.engine.text.characters import fold

BETWEEN_TEXTS = "\0"
CHARACTERS = 0x110000
_BATCH_CHARACTERS = 500_000
"""Enough that the cost of each call is lost in it, and few enough that its arrays stay in the processor's cache."""
_LONG, _BATCHES_KEPT = 20_000, 500
_segmented: dict[bytes, NDArray[np.uint8]] = {}
# Each starts with fixed characters, which makes the search many times as quick as with one pattern for all.
*_LINKS, _NAME, _LATIN_NAME = map(re.compile, (r"https?://[!-~]+", r"www\.[!-~]+", debris.NAME, r"@[a-z0-9_]+"))


class Is(IntEnum):
    """What a character is, as bits."""

    KNOWN = 1
    LETTER = 2
    """Or a digit, in any script but Chinese."""
    CHINESE = 4
    SPACE = 8
    DIGIT = 16
    GLUE = 32
    CLAUSE_END = 64
    SENTENCE_END = 128
    UPPER = 256
    LOWER = 512


_TESTS: dict[int, Callable[[str], object]] = {
    Is.KNOWN: bool,
    Is.LETTER: WORD.match,
    Is.CHINESE: CHINESE_CHARACTER.match,
    Is.SPACE: str.isspace,
    Is.DIGIT: str.isdigit,
    Is.GLUE: grammar.GLUE.__contains__,
    Is.CLAUSE_END: grammar.CLAUSE_ENDS.__contains__,
    Is.SENTENCE_END: grammar.SENTENCE_ENDS.__contains__,
    Is.UPPER: str.isupper,
    Is.LOWER: str.islower,
}


class _Table:
    """A number above zero for each character, worked out when the character is first met."""

    def __init__(self, number_of: Callable[[str], int], kind: type[np.integer[Any]]) -> None:
        self._number_of, self._numbers = number_of, np.zeros(CHARACTERS, kind)

    def __call__(self, codes: Ints) -> Ints:
        numbers = self._numbers.take(codes)
        if not numbers.all():
            new = np.flatnonzero(numbers == 0)
            for code in set(codes[new].tolist()):
                self._numbers[code] = self._number_of(chr(code))
            numbers[new] = self._numbers[codes[new]]
        return numbers


kinds_of = _Table(lambda character: sum(kind for kind, holds in _TESTS.items() if holds(character)), np.uint16)
_folded = _Table(lambda character: ord(fold(character)) + 1, np.uint32)


class Batch:
    """Positions count from the start of `text`, which has a margin at each end. Folding moves no character."""

    def __init__(self, texts: Sequence[str], *, is_strict: bool = True) -> None:
        self._written = codes_of(BETWEEN_TEXTS.join([BETWEEN_TEXTS, *texts, BETWEEN_TEXTS]))
        text = _text_of(_folded(self._written) - 1)
        for address in *_LINKS, _NAME if is_strict else _LATIN_NAME:
            text = address.sub(lambda found: "_" * len(found[0]), text)
        self.text = mend_contractions(text) if is_strict else text
        self.codes = codes_of(self.text)
        self.kinds = kinds_of(self.codes)
        self.starts = np.cumsum(np.array([1, *map(len, texts)]) + 1)
        """Where each text starts, and where one more would."""
        inside, apostrophes = self.has(Is.LETTER), np.flatnonzero(self.codes == ord("'"))
        inside[apostrophes] = inside[apostrophes - 1] & inside[apostrophes + 1]
        edges = np.flatnonzero(inside[1:] != inside[:-1]) + 1
        self.word_edges: tuple[Ints, Ints] = edges[::2].copy(), edges[1::2].copy()
        """The starts and ends of the words that are not Chinese."""
        self.is_boundary = _boundaries(self.codes, self.has(Is.CHINESE))
        """For each position, whether the Chinese segmenter starts a word there."""

    def __len__(self) -> int:
        return len(self.starts) - 1

    def rows_of(self, positions: Ints) -> Ints:
        return np.searchsorted(self.starts, positions, "right") - 1

    def has(self, kind: int, positions: Ints | slice = slice(None)) -> Bools:
        found: Bools = self.kinds[positions] & int(kind) != 0
        return found

    def is_one_of(self, characters: str, positions: Ints) -> Bools:
        codes = self.codes[positions]
        found: Bools = np.logical_or.reduce([codes == ord(each) for each in characters])
        return found

    def slices(self, starts: Ints, ends: Ints) -> list[str]:
        text = self.text
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def words_within(self, starts: Ints, ends: Ints) -> Ints:
        """How many words that are not Chinese start in each span."""
        return np.searchsorted(self.word_edges[0], ends) - np.searchsorted(self.word_edges[0], starts)

    def segments_around(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """The spans, widened to whole Chinese words."""
        return self._to_boundary(starts, -1), self._to_boundary(ends, 1)

    def _to_boundary(self, positions: Ints, step: int) -> Ints:
        positions, inside = positions.copy(), np.arange(len(positions))
        while len(inside := inside[~self.is_boundary[positions[inside]]]):
            positions[inside] += step
        return positions

    def word_counts(self) -> Ints:
        """For each text."""
        counts = self.words_within(self.starts[:-1], self.starts[1:])
        if (is_chinese := self.has(Is.CHINESE)).any():
            counts += np.diff(np.searchsorted(np.flatnonzero(is_chinese & self.is_boundary), self.starts))
        return counts

    def is_capitalised(self, starts: Ints) -> Bools:
        """Whether the words there are written like names, inside a sentence."""
        written = self._written
        first, second, before = (kinds_of(written[starts + step]) for step in (0, 1, -2))
        is_inside = (before & int(Is.UPPER | Is.LOWER | Is.CHINESE) != 0) | (written[starts - 2] == ord(","))
        found: Bools = (first & int(Is.UPPER) != 0) & (second & int(Is.LOWER) != 0) & is_inside
        return found & (starts - 2 >= self.starts[self.rows_of(starts)])


def _boundaries(codes: Ints, is_chinese: Bools) -> Bools:
    found = np.ones(len(codes), bool)
    # The segmenter is slow, so it is shown only the Chinese, and one blank for all else.
    if len(shown := np.flatnonzero(is_chinese[1:] | is_chinese[:-1]) + 1):
        found[shown] = _opens_word(np.where(is_chinese[shown], codes[shown], ord(" ")))
    return found


def _opens_word(codes: Ints) -> Bools:
    """Kept for long texts, a bit for each character: a corpus is read again with each new lexicon, and cut the same."""
    import rjieba  # it loads its dictionary on import

    if (kept := _segmented.get(digest := blake2b(codes.data).digest())) is not None:
        return np.unpackbits(kept, count=len(codes)).view(bool)
    lengths = np.fromiter(map(len, rjieba.cut(_text_of(codes), False)), np.intp)
    opens = np.zeros(len(codes), bool)
    opens[np.cumsum(lengths) - lengths] = True
    if len(codes) > _LONG:
        if len(_segmented) > _BATCHES_KEPT:
            _segmented.clear()
        _segmented[digest] = np.packbits(opens)
    return opens


def in_batches(texts: Iterable[str]) -> Iterator[list[str]]:
    """At least one, which may be empty."""
    batch: list[str] = []
    characters = 0
    for text in texts:
        if characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
        batch.append(text)
        characters += len(text) + 1
    yield batch


def codes_of(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _text_of(codes: Ints) -> str:
    return str(codes.astype("<u4", copy=False).data, "utf-32-le", "surrogatepass")


def all_within(holds: Bools, starts: Ints, ends: Ints) -> Bools:
    """For each span, whether `holds` is true at all of its positions."""
    failures = np.concatenate([[0], np.cumsum(~holds[ranges(starts, ends - starts)])])
    found: Bools = np.diff(failures[np.cumsum(ends - starts)], prepend=0) == 0
    return found

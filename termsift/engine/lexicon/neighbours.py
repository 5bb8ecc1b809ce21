"""A corpus as its words and pairs of words, each with the tokens on both sides of every use."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, count

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Sparse, ranges
from termsift.engine.lexicon.association import MIN_DOCUMENTS
from termsift.engine.lexicon.grammar import listed
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import key_of, keys_of
from termsift.engine.lexicon.word_types import is_function_word, parts_of_speech
from termsift.engine.matrices import sparse
from termsift.engine.text.characters import is_chinese
from termsift.engine.text.tokens import Tokens, starts_from

_USES_OF_A_PAIR = 5
_BOUND = 0.6
"""A term that has one word beside it in this share of its uses is a piece of something longer."""
_EDGE = "."
_EMPHATIC = frozenset(
    listed("""
    还, 还算, 算是, 基本, 真的, 真是, 真心, 确实, 实在, 简直, 完全, 绝对, 这么, 那么, really, such, seriously, totally
""")
)
"""Degree words that come before any verb or noun too, and so do not show that a word can be graded."""
EXCESS = frozenset({"too", "overly", "太", "过于", "偏"})
"""They make a complaint of any quality."""


class Role(IntEnum):
    WORD = 0
    ENTRY = 1
    DEGREE = 2
    NEGATOR = 3
    SIGN = 4


@dataclass(frozen=True)
class RunningText:
    """All documents as one run of tokens, with two marks of punctuation on both sides of each."""

    vocabulary: list[str]
    ids: Ints
    roles: Ints
    polarities: Ints
    """These two run parallel to the vocabulary."""


@dataclass(frozen=True)
class Terms:
    """Words, or pairs of words, and each place where one stands."""

    words: list[tuple[str, ...]]
    length: int
    places: Ints
    numbers: Ints
    """For each place, which term it is."""

    @property
    def uses(self) -> Ints:
        return np.bincount(self.numbers, minlength=len(self.words))

    def neighbours(self, text: RunningText, distance: int) -> Ints:
        """The token at this distance from each place: before it if negative."""
        return text.ids[self.places + distance + (self.length - 1 if distance > 0 else 0)]

    def tally(self, values: Ints, width: int) -> Sparse:
        """terms × values: how often each term has each."""
        cells, counts = np.unique(self.numbers * width + values, return_counts=True)
        starts = np.searchsorted(cells, np.arange(len(self.words) + 1) * width)
        return sparse(counts.astype(np.float32), cells % width, starts, width)


def running_text(tokens: Tokens, matcher: Matcher) -> RunningText:
    degree_words = {key_of(word) for word, _ in matcher.lexicon.degree_words}
    negators = set(map(key_of, matcher.lexicon.negators))
    entries = set(matcher.lexicon.entries.keys)
    vocabulary, ids = _with_modifiers_apart(tokens, (degree_words - entries) | negators, entries)
    polarities = np.sign(matcher.usage(vocabulary).scores()).astype(np.int8)
    roles = np.select(
        [
            [word in negators for word in vocabulary],
            polarities != 0,
            [word in degree_words and word not in _EMPHATIC for word in vocabulary],
            [not word.isalpha() for word in vocabulary],
        ],
        [Role.NEGATOR, Role.ENTRY, Role.DEGREE, Role.SIGN],
        Role.WORD,
    ).astype(np.int8)
    return RunningText(vocabulary, ids, roles, polarities)


def _with_modifiers_apart(tokens: Tokens, modifiers: set[str], entries: set[str]) -> tuple[list[str], Ints]:
    """Spellings as the lexicon reads them. The segmenter takes 很足 and 不辣 for words, and here they are two each."""
    keys = [key or _EDGE for key in keys_of([*tokens.vocabulary, _EDGE])]
    present, numbers = set(keys), defaultdict[str, int](count().__next__)
    opening = re.compile("|".join(map(re.escape, sorted(filter(is_chinese, modifiers), key=len, reverse=True))))

    def apart(key: str) -> tuple[str, ...]:
        cut = found.end() if (found := opening.match(key)) and key not in modifiers and key not in entries else 0
        is_compound = cut and key[cut:] in present and parts_of_speech(key) != ["n"]  # 特价 is no degree of 价
        return (key[:cut], key[cut:]) if is_compound else (key,)

    parts = [[numbers[part] for part in apart(key)] for key in keys]
    return list(numbers), spelled_out(tokens, parts, gap=2)[0]


def spelled_out(tokens: Tokens, parts: Sequence[Sequence[int]], gap: int) -> tuple[Ints, Ints]:
    """All documents in one run, with each token replaced by its parts; and the place at which each token starts.

    The last of `parts` is for no token, and stands `gap` times on both sides of each document.
    """
    ids = np.insert(tokens.ids, np.repeat(tokens.starts, gap), len(parts) - 1)
    lengths = np.array(list(map(len, parts)))
    flat = np.fromiter(chain.from_iterable(parts), np.int32)
    return flat[ranges(starts_from(lengths)[ids], lengths[ids])], starts_from(lengths[ids])[:-1]


def single_words(text: RunningText) -> tuple[Terms, Ints]:
    """And their places in the vocabulary."""
    is_wanted = (text.roles <= Role.ENTRY) & (np.bincount(text.ids, minlength=len(text.roles)) >= MIN_DOCUMENTS)
    places, wanted = np.flatnonzero(is_wanted[text.ids]), np.flatnonzero(is_wanted)
    words: list[tuple[str, ...]] = [(text.vocabulary[each],) for each in wanted.tolist()]
    return Terms(words, 1, places, (np.cumsum(is_wanted) - 1)[text.ids[places]]), wanted


def word_pairs(text: RunningText) -> Terms:
    """Of two words that carry meaning and are not entries. The first may say "too": 太大."""
    is_common = np.bincount(text.ids, minlength=len(text.roles)) >= _USES_OF_A_PAIR
    closes = is_common & (text.roles == Role.WORD)
    closes[closes] = [not is_function_word(text.vocabulary[each]) for each in np.flatnonzero(closes).tolist()]
    opens = closes | np.array([word in EXCESS for word in text.vocabulary])
    places = np.flatnonzero(opens[text.ids[:-1]] & closes[text.ids[1:]])
    codes = text.ids[places].astype(np.int64) * len(closes) + text.ids[places + 1]
    distinct, numbers, uses = np.unique(codes, return_inverse=True, return_counts=True)
    is_kept = uses >= _USES_OF_A_PAIR
    words: list[tuple[str, ...]] = [
        tuple(text.vocabulary[each] for each in divmod(code, len(closes))) for code in distinct[is_kept].tolist()
    ]
    return Terms(words, 2, places[is_kept[numbers]], (np.cumsum(is_kept) - 1)[numbers[is_kept[numbers]]])


def graded_shares(text: RunningText, terms: Terms) -> Floats:
    graded = np.bincount(terms.numbers, text.roles[terms.neighbours(text, -1)] == Role.DEGREE, len(terms.words))
    shares: Floats = (graded + 0.5) / (terms.uses + MIN_DOCUMENTS)
    return shares


def are_free(text: RunningText, terms: Terms) -> Bools:
    """Whether each term stands without some one word beside it, unlike "knit" in "close knit"."""
    is_free = np.ones(len(terms.words), bool)
    for distance in -1, 1:
        beside = terms.tally(terms.neighbours(text, distance), len(text.roles)).tocoo()
        is_usual = (beside.data >= _BOUND * terms.uses[beside.row]) & (text.roles[beside.col] <= Role.ENTRY)
        usual = zip(beside.row[is_usual].tolist(), beside.col[is_usual].tolist(), strict=True)
        is_free[[term for term, word in usual if not is_function_word(text.vocabulary[word])]] = False
    return is_free

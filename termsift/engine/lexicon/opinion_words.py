"""How much each word of a corpus behaves like the lexicon's own: learned from the corpus, without labels.

Known entries are told from other words by their neighbours, their spelling and their part of speech. Each word is rated
by a model that did not learn from it.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array, hstack, vstack
from scipy.special import expit

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.classifiers.solvers import fit_two_classes
from termsift.engine.lexicon.association import MIN_DOCUMENTS
from termsift.engine.lexicon.entries import Lexicon
from termsift.engine.lexicon.grammar import listed
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.lexicon.usage import find_usage
from termsift.engine.lexicon.word_types import is_function_word, parts_of_speech
from termsift.engine.matrices import ranges, sparse
from termsift.engine.text.characters import has_chinese, is_chinese
from termsift.engine.text.keys import string_keys
from termsift.engine.text.tokens import Tokens, starts_from
from termsift.engine.text.words import stems_of
from termsift.progress import Progress

# Chosen on the training parts of eight corpora, by how well held-out entries were told from other words.
_NAMED_NEIGHBOURS = 400
"""This many of the commonest tokens are told apart as neighbours. Of the others only the role counts."""
_SPELLING_WEIGHT = 0.33
_C = 1.0
_FOLDS = 4
_DOUBTFUL = 0.3
_KINSHIP = 3.0
"""In log odds: how much it says of "flaws" that "flawed" is negative."""
_FEW_ENTRIES = 20
"""With this many known entries in the corpus, the model counts as much as the rule that opinions can be graded."""
_WELL_GRADED = 0.3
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


class Rating(NamedTuple):
    opinion: float
    """The chance that a term which is used in this way is an entry."""
    slant: float
    """The log odds that such an entry is positive: 有点… and "too …" bring complaints."""
    uses: int
    graded: float
    """The share of its uses that follow a degree word."""
    words: tuple[str, ...]
    is_new: bool
    """Whether it could become an entry: it holds none, and is not a piece of something longer."""


class _Role(IntEnum):
    WORD = 0
    ENTRY = 1
    DEGREE = 2
    NEGATOR = 3
    SIGN = 4


@dataclass(frozen=True)
class _Text:
    """All documents as one run of tokens, with two marks of punctuation on both sides of each."""

    vocabulary: list[str]
    ids: Ints
    roles: Ints
    polarities: Ints
    """These two run parallel to the vocabulary."""


@dataclass(frozen=True)
class _Terms:
    """Words, or pairs of words, and each place where one stands."""

    words: list[tuple[str, ...]]
    length: int
    places: Ints
    numbers: Ints
    """For each place, which term it is."""

    @property
    def uses(self) -> Ints:
        return np.bincount(self.numbers, minlength=len(self.words))

    def neighbours(self, text: _Text, distance: int) -> Ints:
        """The token at this distance from each place: before it if negative."""
        return text.ids[self.places + distance + (self.length - 1 if distance > 0 else 0)]

    def tally(self, values: Ints, width: int) -> Sparse:
        """terms × values: how often each term has each."""
        ones = np.ones(len(values), np.float32)
        return coo_array((ones, (self.numbers, values)), shape=(len(self.words), width)).tocsr()


def rate_terms(tokens: Tokens, matcher: Matcher, progress: Progress) -> dict[str, Rating]:
    """By key, for the words and pairs of words that occur often enough."""
    text = _read(tokens, matcher)
    single, known = _single_words(text)
    if not single.words:
        return {}
    pairs = _pairs(text)
    words = [*single.words, *pairs.words]
    terms = [key_of(" ".join(each)) for each in words]
    polarities = np.pad(text.polarities[known], (0, len(pairs.words)))
    uses = np.concatenate([single.uses, pairs.uses])
    features = hstack([vstack([_company(text, each) for each in (single, pairs)]), _spelling(words, uses)]).tocsr()
    folds = (string_keys([each[-1] for each in words]) >> np.uint64(32)) % np.uint64(_FOLDS)
    is_single = np.arange(len(terms)) < len(single.words)
    first = expit(_out_of_fold(features, polarities != 0, is_single, folds, progress))
    # General lists also hold things and deeds, such as "murder". The second round learns without them.
    is_doubtful = (polarities != 0) & (first < _DOUBTFUL)
    learned = expit(_out_of_fold(features, polarities != 0, is_single & ~is_doubtful, folds, progress))
    slants = _out_of_fold(features, polarities > 0, polarities != 0, folds, progress)
    trust = np.count_nonzero(polarities) ** 2 / (np.count_nonzero(polarities) ** 2 + _FEW_ENTRIES**2)
    graded = np.concatenate([_graded_shares(text, each) for each in (single, pairs)])
    opinions = trust * learned + (1 - trust) * np.minimum(graded / _WELL_GRADED, 1)
    is_new = np.concatenate([_is_free(text, each) for each in (single, pairs)])
    is_new[find_usage(matcher, terms).rows] = False
    slants = np.clip(trust * slants + _KINSHIP * _polarities_of_kin(terms, matcher.lexicon), -_KINSHIP, _KINSHIP)
    ratings = map(Rating, opinions.tolist(), slants.tolist(), uses.tolist(), graded.tolist(), words, is_new.tolist())
    # A pair may be spelled like a word, where the segmenter cuts it now and then. The word's rating stands.
    return dict(reversed(list(zip(terms, ratings, strict=True))))


def _read(tokens: Tokens, matcher: Matcher) -> _Text:
    degree_words = {key_of(word) for word, _ in matcher.lexicon.degree_words}
    negators = set(map(key_of, matcher.lexicon.negators))
    entries = {entry.key for entry in matcher.lexicon.entries}
    vocabulary, ids = _with_modifiers_apart(tokens, (degree_words - entries) | negators, entries)
    polarities = np.sign(find_usage(matcher, vocabulary).scores()).astype(np.int8)
    roles = np.select(
        [
            [word in negators for word in vocabulary],
            polarities != 0,
            [word in degree_words and word not in _EMPHATIC for word in vocabulary],
            [not word.isalpha() for word in vocabulary],
        ],
        [_Role.NEGATOR, _Role.ENTRY, _Role.DEGREE, _Role.SIGN],
        _Role.WORD,
    ).astype(np.int8)
    return _Text(vocabulary, ids, roles, polarities)


def _with_modifiers_apart(tokens: Tokens, modifiers: set[str], entries: set[str]) -> tuple[list[str], Ints]:
    """Spellings as the lexicon reads them. The segmenter takes 很足 and 不辣 for words, and here they are two each."""
    keys = [key_of(token) or _EDGE for token in (*tokens.vocabulary, _EDGE)]
    present, numbers = set(keys), defaultdict[str, int](count().__next__)
    opening = re.compile("|".join(map(re.escape, sorted(filter(is_chinese, modifiers), key=len, reverse=True))))

    def apart(key: str) -> tuple[str, ...]:
        cut = found.end() if (found := opening.match(key)) and key not in modifiers and key not in entries else 0
        is_compound = cut and key[cut:] in present and parts_of_speech(key) != ["n"]  # 特价 is no degree of 价
        return (key[:cut], key[cut:]) if is_compound else (key,)

    parts = list(map(apart, keys))
    flat = np.array([numbers[part] for each in parts for part in each], np.int32)
    lengths = np.array(list(map(len, parts)))
    ids = np.insert(tokens.ids, np.repeat(tokens.starts, 2), len(keys) - 1)
    return list(numbers), flat[ranges(starts_from(lengths)[ids], lengths[ids])]


def _single_words(text: _Text) -> tuple[_Terms, Ints]:
    """And their places in the vocabulary."""
    is_wanted = (text.roles <= _Role.ENTRY) & (np.bincount(text.ids, minlength=len(text.roles)) >= MIN_DOCUMENTS)
    places, wanted = np.flatnonzero(is_wanted[text.ids]), np.flatnonzero(is_wanted)
    words: list[tuple[str, ...]] = [(text.vocabulary[each],) for each in wanted.tolist()]
    return _Terms(words, 1, places, (np.cumsum(is_wanted) - 1)[text.ids[places]]), wanted


def _pairs(text: _Text) -> _Terms:
    """Of two words that carry meaning and are not entries. The first may say "too": 太大."""
    is_common = np.bincount(text.ids, minlength=len(text.roles)) >= _USES_OF_A_PAIR
    closes = is_common & (text.roles == _Role.WORD)
    closes[closes] = [not is_function_word(text.vocabulary[each]) for each in np.flatnonzero(closes).tolist()]
    opens = closes | np.array([word in EXCESS for word in text.vocabulary])
    places = np.flatnonzero(opens[text.ids[:-1]] & closes[text.ids[1:]])
    codes = text.ids[places].astype(np.int64) * len(closes) + text.ids[places + 1]
    distinct, numbers, uses = np.unique(codes, return_inverse=True, return_counts=True)
    is_kept = uses >= _USES_OF_A_PAIR
    words: list[tuple[str, ...]] = [
        tuple(text.vocabulary[each] for each in divmod(code, len(closes))) for code in distinct[is_kept].tolist()
    ]
    return _Terms(words, 2, places[is_kept[numbers]], (np.cumsum(is_kept) - 1)[numbers[is_kept[numbers]]])


def _company(text: _Text, terms: _Terms) -> Sparse:
    """The square roots of the shares of each term's uses with each neighbour, and each pair of roles around it."""
    names = text.roles.astype(np.int32)
    commonest = np.argsort(-np.bincount(text.ids), kind="stable")[:_NAMED_NEIGHBOURS]
    names[commonest] = len(_Role) + np.arange(len(commonest))
    far_left, left, right, far_right = (terms.neighbours(text, distance) for distance in (-2, -1, 1, 2))
    named = (terms.tally(names[side], len(_Role) + _NAMED_NEIGHBOURS) for side in (left, right))
    frames = (
        terms.tally(text.roles[one] * len(_Role) + text.roles[other], len(_Role) ** 2)
        for one, other in ((far_left, left), (left, right), (right, far_right))
    )
    return hstack([*named, *frames]).multiply(1 / (terms.uses[:, None] + MIN_DOCUMENTS)).sqrt()


def _spelling(words: Sequence[tuple[str, ...]], uses: Ints) -> Sparse:
    """Of each term's last word, which heads it."""
    numbers = defaultdict[str, int](count().__next__)

    @cache
    def traits(word: str) -> list[str]:
        if has_chinese(word):
            return [*dict.fromkeys([*word, *parts_of_speech(word)]), "_" * min(len(word), 4)]
        return [
            f"-{word[-2:]}",
            f"--{word[-3:]}",
            f"---{word[-4:]}",
            f"{word[:2]}-",
            f"{word[:3]}--",
            *parts_of_speech(word),
        ]

    bands = np.log2(uses).astype(int) // 2
    rows = [
        [numbers[trait] for trait in (*traits(each[-1]), str(band))]
        for each, band in zip(words, bands.tolist(), strict=True)
    ]
    columns, starts = np.concatenate(rows), starts_from(np.array(list(map(len, rows))))
    return sparse(np.full(len(columns), _SPELLING_WEIGHT), columns, starts, len(numbers))


def _out_of_fold(features: Sparse, target: Bools, known: Bools, folds: Ints, progress: Progress) -> Floats:
    """Log odds by logistic regression, learned from the `known` rows of the other folds."""
    log_odds = np.zeros(len(target))
    for fold in range(_FOLDS):
        train, held = np.flatnonzero(known & (folds != fold)), np.flatnonzero(folds == fold)
        if len(np.unique(target[train])) == 2:
            part = features[train]
            part = sparse(part.data, part.indices, part.indptr, part.shape[1])
            weights = fit_two_classes(part, target[train].astype(np.int32), _C, True, 1e-2, progress)
            log_odds[held] = features[held] @ weights[:-1] + weights[-1]
    return log_odds


def _polarities_of_kin(terms: list[str], lexicon: Lexicon) -> Floats:
    """For each term, the mean polarity of the other English entries with its stem."""
    entries = {entry.key: entry.polarity for entry in lexicon.entries if entry.term.isascii() and entry.polarity}
    families = defaultdict[str, list[str]](list)
    for key, stem in zip(entries, stems_of(list(entries)), strict=True):
        families[stem].append(key)
    kin = (
        [entries[key] for key in families[stem] if key != term]
        for term, stem in zip(terms, stems_of(terms), strict=True)
    )
    return np.array([sum(polarities) / max(len(polarities), 1) for polarities in kin])


def _graded_shares(text: _Text, terms: _Terms) -> Floats:
    graded = np.bincount(terms.numbers, text.roles[terms.neighbours(text, -1)] == _Role.DEGREE, len(terms.words))
    shares: Floats = (graded + 0.5) / (terms.uses + MIN_DOCUMENTS)
    return shares


def _is_free(text: _Text, terms: _Terms) -> Bools:
    """Whether each term stands without some one word beside it, unlike "knit" in "close knit"."""
    is_free = np.ones(len(terms.words), bool)
    for distance in -1, 1:
        beside = terms.tally(terms.neighbours(text, distance), len(text.roles)).tocoo()
        is_usual = (beside.data >= _BOUND * terms.uses[beside.row]) & (text.roles[beside.col] <= _Role.ENTRY)
        usual = zip(beside.row[is_usual].tolist(), beside.col[is_usual].tolist(), strict=True)
        is_free[[term for term, word in usual if not is_function_word(text.vocabulary[word])]] = False
    return is_free

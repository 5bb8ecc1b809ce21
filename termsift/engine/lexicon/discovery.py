"""Words that the segmenter breaks: runs of characters that stick together, and are used freely as a whole."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.neighbours import spelled_out
from termsift.engine.lexicon.word_types import parts_of_speech
from termsift.engine.text.characters import is_chinese, simplify
from termsift.engine.text.function_words import FUNCTION_WORDS
from termsift.engine.text.keys import number_distinct
from termsift.engine.text.tokens import Tokens
from termsift.progress import Progress

# Chosen by reading what is found in the training parts of six corpora.
_LONGEST = 6
_MIN_USES = 4
_MIN_LIFT = 60.0
"""How many times more often than by chance the two parts must meet, however the run is divided."""
_MIN_COHESION = 0.1
_COHESION_OF_NOUNS = 0.25
_COHESION_OF_A_PHRASE = 0.5
"""Words that the segmenter knows are taken for one only if they seldom part: 宫保鸡丁 sooner than 值得推荐."""
_INSEPARABLE = 0.8
"""At this cohesion no lift is needed: a small corpus cannot show a large one."""
_MIN_BROKEN = 0.5
_BOUND = 0.7
"""A run that has one character beside it in this share of its uses is a piece of something longer."""
_BREAK, _HYPHEN = 0, 1
_LOOSE = FUNCTION_WORDS - {"之", "a", "i", "s", "t", "d", "m", "u"} | {*"真挺两俩二三四五点好", "有点", "起来", "不到"}
"""They join any word, and so are part of none. A letter can be: a柱."""
_REPEATED = re.compile(r"(..+)\1")


@dataclass(frozen=True)
class BrokenWord:
    term: str
    pieces: tuple[str, ...]
    """As the segmenter cuts it."""


@dataclass(frozen=True)
class _Units:
    """The text as Chinese characters, hyphens and other whole words, with a break for anything else."""

    names: list[str]
    ids: Ints
    opens: Bools
    """Whether a token starts at each place."""


@dataclass(frozen=True)
class _Runs:
    """The common runs of one length."""

    length: int
    places: Ints
    numbers: Ints
    """For each place, which run starts there."""
    uses: Ints
    """By place in the text: how common the run is that starts there."""


def find_broken_words(tokens: Tokens, progress: Progress) -> list[BrokenWord]:
    """The commonest and most tightly bound first."""
    units = _units_of(tokens)
    places: Ints = np.flatnonzero(units.ids != _BREAK)
    levels = [_common_runs(1, places, units.ids[places], len(units.ids))]
    found: list[tuple[float, BrokenWord]] = []
    for length in progress.over(range(2, _LONGEST + 1)):
        shorter = levels[-1]
        goes_on = shorter.uses[shorter.places + 1] >= _MIN_USES
        places = shorter.places[goes_on]
        keys = shorter.numbers[goes_on].astype(np.int64) * len(units.names) + units.ids[places + length - 1]
        levels.append(_common_runs(length, places, keys, len(units.ids)))
        found += _words_among(units, levels)
    return [word for _, word in sorted(found, key=lambda each: (-each[0], each[1].term))]


def _units_of(tokens: Tokens) -> _Units:
    numbers = defaultdict[str, int](count(2).__next__, {"": _BREAK, "-": _HYPHEN})

    def units(token: str) -> list[int]:
        if is_chinese(token):
            return [numbers[character] for character in simplify(token)]
        return [numbers[token] if token.isalnum() or token == "-" else _BREAK]

    ids, starts = spelled_out(tokens, [*map(units, tokens.vocabulary), [_BREAK]], gap=1)
    opens = np.zeros(len(ids), bool)
    opens[starts] = True
    return _Units(list(numbers), ids, opens)


def _common_runs(length: int, places: Ints, keys: Ints, size: int) -> _Runs:
    numbers, _ = number_distinct(keys.astype(np.uint64))
    counts = np.bincount(numbers)
    is_common = counts >= _MIN_USES
    kept = is_common[numbers]
    uses = np.zeros(size, np.int32)
    uses[places[kept]] = counts[numbers[kept]]
    return _Runs(length, places[kept], (np.cumsum(is_common) - 1)[numbers[kept]], uses)


def _words_among(units: _Units, levels: list[_Runs]) -> Iterator[tuple[float, BrokenWord]]:
    """Of the longest runs so far, each with its merit."""
    runs = levels[-1]
    length, places, numbers = runs.length, runs.places, runs.numbers
    uses, tokens_before = np.bincount(numbers), np.cumsum(units.opens)
    is_broken = tokens_before[places + length - 1] > tokens_before[places]
    is_clean_break = is_broken & units.opens[places] & units.opens[places + length]
    examples = np.zeros(len(uses), np.int64)
    examples[numbers[is_clean_break]] = places[is_clean_break]
    lifts, cohesions = _bonds(levels, examples, uses)
    is_word = np.bincount(numbers, is_clean_break) >= _MIN_BROKEN * uses
    is_word &= (cohesions >= _MIN_COHESION) & ((lifts >= _MIN_LIFT) | (cohesions >= _INSEPARABLE))
    among = is_word[numbers]
    # Any number is the same neighbour, so that 岁男孩 is seen to be a piece.
    kinds = np.where([name.isdigit() for name in units.names], _HYPHEN, np.arange(len(units.names)))
    kinds[[name in _LOOSE for name in units.names]] = _BREAK
    for distance in -1, length:
        beside = kinds[units.ids[places[among] + distance]]
        pairs, times = np.unique((numbers[among] * len(units.names) + beside)[beside != _BREAK], return_counts=True)
        owners = pairs // len(units.names)
        is_word[owners[times >= _BOUND * uses[owners]]] = False
    for run in np.flatnonzero(is_word).tolist():
        pieces = _pieces(units, int(examples[run]), length)
        if _could_be_word(pieces) and cohesions[run] >= _cohesion_needed(pieces):
            yield float(uses[run] ** 0.5 * cohesions[run]), BrokenWord("".join(pieces), pieces)


def _bonds(levels: list[_Runs], places: Ints, uses: Ints) -> tuple[Floats, Floats]:
    """At each run's weakest joint: its lift, and the geometric mean of the shares of both parts' uses that it has."""
    size = len(levels[0].places)
    products = [
        left.uses[places].astype(float) * right.uses[places + left.length]
        for left, right in zip(levels[:-1], levels[-2::-1], strict=True)
    ]
    loosest = np.maximum(np.max(products, axis=0), 1)
    return uses * size / loosest, uses / np.sqrt(loosest)


def _pieces(units: _Units, start: int, length: int) -> tuple[str, ...]:
    places = range(start, start + length)
    return tuple("".join(" " * int(units.opens[at]) + units.names[units.ids[at]] for at in places).split())


def _could_be_word(pieces: tuple[str, ...]) -> bool:
    if "-" in pieces:
        words = pieces[::2]
        is_joined = set(pieces[1::2]) == {"-"} and len(pieces) % 2 == 1 and "-" not in words
        return is_joined and not any(map(is_chinese, words)) and not all(map(str.isdigit, words))
    # Two words with a space between them are a phrase, and not a broken word.
    is_unspaced = all(is_chinese(one) or is_chinese(other) for one, other in pairwise(pieces))
    is_loose = any(piece in _LOOSE or piece.isdigit() for piece in pieces) or _is_determiner(pieces[0])
    return is_unspaced and not is_loose and not _REPEATED.search("".join(pieces))


def _is_determiner(piece: str) -> bool:
    """Such as 两个 and 这家."""
    return len(piece) > 1 and bool(is_chinese(piece)) and all(tag[0] in "mr" for tag in parts_of_speech(piece))


def _cohesion_needed(pieces: tuple[str, ...]) -> float:
    known = [piece for piece in pieces if len(piece) > 1 and is_chinese(piece)]
    if not known:
        return _MIN_COHESION
    tags = [tag for piece in filter(is_chinese, pieces) for tag in parts_of_speech(piece)]
    if any(tag in ("v", "vg", "a", "d", "f", "l") for tag in tags):
        return _COHESION_OF_A_PHRASE
    return _COHESION_OF_NOUNS if len(known) > 1 else _MIN_COHESION

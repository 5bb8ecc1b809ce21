"""Joining tokens into the words and short phrases that a reader would pick out of a text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from termsift.engine.arrays import Bools, Floats
from termsift.engine.text.characters import has_chinese, simplify
from termsift.engine.text.function_words import DEGREE_WORDS, FUNCTION_WORDS, NEGATORS
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokens import Tokens
from termsift.engine.text.words import is_kept

A = TypeVar("A", bound=NDArray[Any])

LONGEST_PHRASE = 6
_SIGN, _FUNCTION, _DEGREE, _NEGATOR, _CHARACTER, _CONTENT = range(6)
_FUNCTION_WORDS_INSIDE = 2
"""Between a negator and its word: "not have a card"."""
_AMOUNT = re.compile(r"\d[\d.,]*|[一二两三四五六七八九十百半几]+[个点]?[半多]?|多")
"""Like a degree word, it says little without the next: 两个小时, 3 days."""
_CURRENCIES = frozenset("$£€¥")
_ANY_WORD = TermRules(links=True)


@dataclass(frozen=True)
class Phrases:
    """Arrays run over the tokens of all documents."""

    joined: Bools
    """Whether it is in one phrase with the token before."""
    is_content: Bools
    is_negator: Bools


def join_phrases(tokens: Tokens, own: Floats, shared: Floats, bound: Bools) -> Phrases:
    """A negator or a degree word goes with the word that it leads to, and two words go together if they weigh together.

    `own` is what each token weighs alone, and `shared` what it weighs with the token before. `bound` ones are joined
    to that token whatever they weigh.
    """
    kinds = np.fromiter(map(_kind, tokens.vocabulary), np.int8, len(tokens.vocabulary))[tokens.ids]
    may_join = np.append((kinds != _SIGN) & (_before(kinds) != _SIGN), False)
    may_join[tokens.starts] = False
    may_join, is_content = may_join[:-1], kinds >= _CHARACTER
    leads_to = may_join & (is_content | (kinds == _DEGREE) | (kinds == _NEGATOR))
    reaches = leads_to
    for _ in range(_FUNCTION_WORDS_INSIDE):
        reaches = leads_to | (may_join & _after(reaches))
    joined = (may_join & bound) | (leads_to & (_before(kinds) == _DEGREE)) | (reaches & (_before(kinds) == _NEGATOR))
    for _ in range(_FUNCTION_WORDS_INSIDE):
        joined |= reaches & _before(joined & (kinds == _FUNCTION))

    alone = is_content & ~joined & ~_after(joined)
    # A lone Chinese character is seldom a word to a reader, so less shared weight will do.
    part = np.where((kinds == _CHARACTER) | (_before(kinds) == _CHARACTER), 0.2, 0.5)
    enough = part * np.maximum(own, _before(own))
    together = (shared > np.maximum(enough, 0)) & (np.minimum(own, _before(own)) + shared > 0)
    pairs = np.where(may_join & alone & _before(alone) & together, shared, 0)
    joined |= (pairs > _before(pairs)) & (pairs >= _after(pairs))

    places = np.arange(len(joined))
    joined &= (places - np.maximum.accumulate(np.where(joined, 0, places))) % LONGEST_PHRASE > 0
    return Phrases(joined, is_content, kinds == _NEGATOR)


def spelled(words: Sequence[str]) -> str:
    """With spaces, except beside Chinese and after a currency sign."""
    return words[0] + "".join(" " * (not (has_chinese(a + b) or a in _CURRENCIES)) + b for a, b in pairwise(words))


@lru_cache(maxsize=200_000)
def _kind(token: str) -> int:
    if token in _CURRENCIES:
        return _DEGREE
    if not is_kept(token, _ANY_WORD):
        return _SIGN
    plain = simplify(token)
    if plain in NEGATORS or plain.endswith("n't"):
        return _NEGATOR
    if plain in DEGREE_WORDS or _AMOUNT.fullmatch(plain):
        return _DEGREE
    if plain in FUNCTION_WORDS:
        return _FUNCTION
    return _CHARACTER if len(token) == 1 and has_chinese(token) else _CONTENT


def _before(values: A) -> A:
    """For each token, the value of the one before. Documents are not told apart."""
    return cast(A, np.append(values.dtype.type(0), values)[:-1])


def _after(values: A) -> A:
    return cast(A, np.append(values, values.dtype.type(0))[1:])

"""Where each kind of term occurs: words, pairs of words, Chinese characters, and pairs of those."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Bools, Ints, Keys, ranges
from termsift.engine.text.characters import has_chinese, is_chinese
from termsift.engine.text.keys import joined_keys, lengths_of, number_distinct, string_keys
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokens import ROLE_MARK, Tokens, join_tokens, starts_from
from termsift.engine.text.words import Words, find_words

ROLES = ("body", "title", "keywords", "abstract", "anchor")


@dataclass(frozen=True)
class Occurrences:
    """One kind of term at each position of each document."""

    ids: Ints
    """A place in `keys`, or -1 where there is no such term."""
    starts: Ints
    roles: Ints | None
    """Each position's place in `ROLES`; None if all is body."""
    keys: Keys
    name: Callable[[int], str]
    is_pair: bool = False
    """Whether it covers the position before as well."""
    owners: Callable[[], Ints] | None = None
    """Gives the token of each position, where those are characters."""


_kept = WeakKeyDictionary[Tokens, tuple[TermRules, list[Occurrences]]]()


def kept_occurrences(tokens: Tokens, rules: TermRules) -> list[Occurrences]:
    """Kept for as long as the tokens are, since a batch of new texts is first counted and then explained."""
    if tokens not in _kept or _kept[tokens][0] != rules:
        _kept[tokens] = rules, list(find_occurrences(tokens, rules))
    return _kept[tokens][1]


def find_occurrences(tokens: Tokens, rules: TermRules) -> Iterator[Occurrences]:
    """Single words come first."""
    words = find_words(tokens, rules)
    singles = _singles(tokens, words)
    if rules.kind in ("plain", "words"):
        yield singles
    elif rules.kind == "phrases":
        yield singles
        yield _pairs(singles, words)
    else:
        # One or two Chinese characters are counted wherever they occur, so they must not count again as words.
        sizes = np.array([len(form) if is_chinese(form) else 3 for form in words.forms], np.int64)
        yield replace(singles, ids=np.where(np.append(sizes, 0)[singles.ids] > 2, singles.ids, np.int32(-1)))
        yield _pairs(singles, words, not_both=sizes == 1)
        if any(map(is_chinese, tokens.vocabulary)):
            spelled, lengths = _characters(tokens, words)
            letters = find_words(spelled, TermRules("plain", simplified=rules.simplified))
            characters = replace(_singles(spelled, letters), owners=lambda: np.repeat(np.arange(len(lengths)), lengths))
            yield characters
            yield _pairs(characters, letters)


def _singles(tokens: Tokens, words: Words) -> Occurrences:
    ids = words.of_token.take(tokens.ids)
    return Occurrences(ids, tokens.starts, _roles(tokens), string_keys(words.forms), words.names.__getitem__)


def _pairs(singles: Occurrences, words: Words, not_both: Bools | None = None) -> Occurrences:
    """Words side by side, with no punctuation or dropped word between them. A pair stands at its second word."""
    ids = singles.ids
    paired = np.zeros(len(ids) + 1, bool)
    paired[1:-1] = (ids[:-1] >= 0) & (ids[1:] >= 0)
    paired[singles.starts] = False
    if not_both is not None and not_both.any():
        marked = not_both[ids]
        paired[1:-1] &= ~(marked[:-1] & marked[1:])
    paired = paired[:-1]
    lefts, rights = ids[:-1][paired[1:]], ids[paired]
    numbers, firsts = number_distinct(np.stack([lefts, rights], axis=1).view(np.uint64).ravel())
    lefts, rights = lefts[firsts], rights[firsts]
    pair_ids = np.full(len(ids), -1, np.int32)
    pair_ids[paired] = numbers

    chinese = np.array([bool(has_chinese(form)) for form in words.forms], bool)
    spaced = ~(chinese[lefts] | chinese[rights])
    heads = joined_keys(singles.keys[lefts], spaced * string_keys([" "]), spaced.astype(np.int64))
    keys = joined_keys(heads, singles.keys[rights], lengths_of(words.forms)[rights])

    def name(pair: int) -> str:
        return (" " if spaced[pair] else "").join([words.names[lefts[pair]], words.names[rights[pair]]])

    return Occurrences(pair_ids, singles.starts, singles.roles, keys, name, True, singles.owners)


def _characters(tokens: Tokens, words: Words) -> tuple[Tokens, Ints]:
    """The same documents with Chinese words spelled out and a full stop for any other, and what each token became."""
    spellings = [
        list(word) if is_kept and is_chinese(word) else [word if word[0] == ROLE_MARK else "."]
        for word, is_kept in zip(tokens.vocabulary, (words.of_token >= 0).tolist(), strict=True)
    ]
    flat = [letter for spelling in spellings for letter in spelling]
    each_word = join_tokens([Tokens(flat, np.arange(len(flat)), starts_from(np.array([*map(len, spellings)])))])
    lengths = np.diff(each_word.starts)[tokens.ids]
    ids = each_word.ids[ranges(each_word.starts[tokens.ids], lengths)]
    return Tokens(each_word.vocabulary, ids, starts_from(lengths)[tokens.starts]), lengths


def _roles(tokens: Tokens) -> Ints | None:
    marks = {ROLE_MARK + role: place for place, role in enumerate(ROLES)}
    of_token = np.array([marks.get(token, -1) for token in tokens.vocabulary], np.int8)
    if not (of_token > 0).any():
        return None
    roles = np.append(of_token[tokens.ids], np.int8(0))
    roles[tokens.starts] = np.maximum(roles[tokens.starts], 0)
    changes = np.flatnonzero(roles >= 0)
    return np.repeat(roles[changes[:-1]], np.diff(changes))

"""Where each kind of term occurs: words, pairs of words, Chinese characters, and pairs of those."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Bools, Ints, Keys, ranges
from termsift.engine.compiler import compiled
from termsift.engine.text.keys import (
    chinese_counts,
    code_points,
    from_code_points,
    joined_keys,
    lengths_of,
    number_distinct,
    renumbered,
    string_keys,
)
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokens import ROLE_MARK, Tokens, starts_from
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
    names: Callable[[Ints], list[str]]
    """Gives those of some places in `keys`."""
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
        is_chinese = words.chinese == np.maximum(words.lengths, 1)
        sizes = np.where(is_chinese, words.lengths, 3)
        yield replace(singles, ids=renumbered(singles.ids, np.where(sizes > 2, np.arange(len(sizes)), -1)))
        yield _pairs(singles, words, not_both=sizes == 1)
        if is_chinese.any():
            spelled, lengths = _characters(tokens, words)
            letters = find_words(spelled, TermRules("plain", simplified=rules.simplified))
            characters = replace(_singles(spelled, letters), owners=lambda: np.repeat(np.arange(len(lengths)), lengths))
            yield characters
            yield _pairs(characters, letters)


def _singles(tokens: Tokens, words: Words) -> Occurrences:
    def names(some: Ints) -> list[str]:
        return [words.names[word] for word in some.tolist()]

    return Occurrences(renumbered(tokens.ids, words.of_token), tokens.starts, _roles(tokens), words.keys, names)


def _pairs(singles: Occurrences, words: Words, not_both: Bools | None = None) -> Occurrences:
    """Words side by side, with no punctuation or dropped word between them. A pair stands at its second word."""
    marked = np.zeros(len(words.forms), bool) if not_both is None else not_both
    pair_ids, pairs = np.empty_like(singles.ids), np.empty(len(singles.ids), np.uint64)
    pairs = pairs[: _find_pairs(singles.ids, singles.starts, marked, pair_ids, pairs)]
    numbers, firsts = number_distinct(pairs)
    pair_ids = renumbered(pair_ids, numbers)
    lefts, rights = (each.astype(np.intp) for each in np.divmod(pairs[firsts], np.uint64(2**32)))

    spaced = words.chinese[lefts] + words.chinese[rights] == 0
    heads = joined_keys(singles.keys[lefts], spaced * string_keys([" "]), spaced.astype(np.int64))
    keys = joined_keys(heads, singles.keys[rights], words.lengths[rights])

    def names(some: Ints) -> list[str]:
        alone = np.array(words.names, object)
        joined, with_space = alone[lefts[some]], spaced[some]
        joined[with_space] += " "
        return list(joined + alone[rights[some]])

    return Occurrences(pair_ids, singles.starts, singles.roles, keys, names, True, singles.owners)


@compiled
def _find_pairs(ids: Ints, starts: Ints, not_both: Bools, places: Ints, pairs: Keys) -> int:
    """Lists the pairs, each as one number, and gives each position its place in that list, or -1."""
    found = 0
    for document in range(len(starts) - 1):
        left = -1
        for at in range(starts[document], starts[document + 1]):
            right, places[at] = ids[at], -1
            if left >= 0 and right >= 0 and not (not_both[left] and not_both[right]):
                places[at], pairs[found] = found, left << 32 | right
                found += 1
            left = right
    return found


def _characters(tokens: Tokens, words: Words) -> tuple[Tokens, Ints]:
    """The same documents with Chinese words spelled out and a full stop for any other, and what each token became."""
    vocabulary, is_kept = tokens.vocabulary, words.of_token >= 0
    codes, lengths = code_points("".join(vocabulary)), lengths_of(vocabulary)
    firsts, is_spelled = np.cumsum(lengths) - lengths, is_kept & (chinese_counts(vocabulary) == lengths)
    lengths[~is_spelled] = 1
    letters = np.where(np.repeat(is_spelled, lengths), codes[ranges(firsts, lengths)], ord("."))
    ids, distinct = number_distinct(letters.astype(np.uint64))
    marks, starts = np.flatnonzero(codes[firsts] == ord(ROLE_MARK)), starts_from(lengths)
    ids[starts[marks]] = len(distinct) + np.arange(len(marks))
    each_word = Tokens([*from_code_points(letters[distinct]), *(vocabulary[at] for at in marks)], ids, starts)
    each_token = each_word.take(tokens.ids)
    return replace(each_token, starts=each_token.starts[tokens.starts]), np.diff(each_token.starts)


def _roles(tokens: Tokens) -> Ints | None:
    marks = {ROLE_MARK + role: place for place, role in enumerate(ROLES)}
    if marks.keys().isdisjoint(tokens.vocabulary):
        return None
    of_token = np.array([marks.get(token, -1) for token in tokens.vocabulary], np.int8)
    if not (of_token > 0).any():
        return None
    roles = np.append(of_token[tokens.ids], np.int8(0))
    roles[tokens.starts] = np.maximum(roles[tokens.starts], 0)
    changes = np.flatnonzero(roles >= 0)
    return np.repeat(roles[changes[:-1]], np.diff(changes))

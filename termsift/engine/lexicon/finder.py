"""Finds every place where any of some terms occurs, overlaps and all."""

from collections.abc import Iterable, Iterator, Sequence
from threading import Lock
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon.batch import BETWEEN_TEXTS, CHARACTERS, Batch, Is, all_within, codes_of, kinds_of
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, WILDCARD, WORD, base_forms, is_open_ended
from termsift.engine.lexicon.trie import NONE, Trie
from termsift.engine.lexicon.vocabulary import Vocabulary

_REMEMBERED_WORDS = 500_000


class Found(NamedTuple):
    """Parallel arrays, with a place for each occurrence."""

    starts: Ints
    ends: Ints
    terms: Ints
    """A place among the keys."""
    remoteness: Ints
    """0 where the term is written as it is, and more the less likely it is that the words are forms of it."""
    opens_exactly: Bools
    """Whether its first word is written as it is."""

    def only(self, which: Ints | Bools) -> "Found":
        places = np.flatnonzero(which) if which.dtype == bool else which  # places pick faster than a mask
        starts, ends, terms, remoteness, opens_exactly = self
        return Found(starts[places], ends[places], terms[places], remoteness[places], opens_exactly[places])


class TermFinder:
    """Words between spaces are looked up in all their forms; Chinese, emoji and emoticons are found as strings."""

    def __init__(self, keys: Sequence[str], *, wildcards: bool = True) -> None:
        self.is_words = np.array([(key.isascii() and key.isalnum()) or _is_words(key, wildcards) for key in keys], bool)
        listed, words = np.array(keys, object), np.flatnonzero(self.is_words)
        self._phrases = _Phrases(words, listed[words].tolist())
        strings = np.flatnonzero(~self.is_words)
        strings = strings[np.array([key != "" and BETWEEN_TEXTS not in key for key in listed[strings]], bool)]
        self._strings = _Strings(strings, listed[strings].tolist(), wildcards)
        self.is_chinese = np.zeros(len(keys), bool)
        """Whether it starts and ends with a Chinese character."""
        self.is_chinese[self._strings.chinese_terms] = True

    def find(self, batch: Batch) -> Found:
        """In no order."""
        nothing = _as_written(*np.empty((3, 0), np.intp))
        parts = nothing, *self._strings.find(batch), *self._phrases.find(batch)
        return Found(*map(np.concatenate, zip(*parts, strict=True)))


class _Strings:
    def __init__(self, terms: Ints, keys: list[str], wildcards: bool) -> None:
        is_open = np.array([wildcards and key[-1] == WILDCARD and is_open_ended(key) for key in keys], bool)
        stems = [key[:-1] if opens else key for key, opens in zip(keys, is_open.tolist(), strict=True)]
        lengths = np.fromiter(map(len, stems), np.intp)
        codes, ends = codes_of("".join(stems)), np.cumsum(lengths)
        self._trie = Trie(codes, lengths, CHARACTERS)
        self._whole, self._open = (
            self._trie.labelled(np.where(is_open == each, terms, NONE)) for each in (False, True)
        )
        self.chinese_terms = terms[kinds_of(codes[ends - lengths]) & kinds_of(codes[ends - 1]) & int(Is.CHINESE) != 0]

    def find(self, batch: Batch) -> Iterator[Found]:
        is_letter = batch.has(Is.LETTER)
        starts = np.flatnonzero((self._trie.first.take(batch.codes[1:]) != 0) & ~(is_letter[1:] & is_letter[:-1])) + 1
        nodes: Ints = self._trie.first[batch.codes[starts]]
        length = 1
        while len(starts):
            if len(whole := np.flatnonzero(self._whole[nodes] != NONE)):
                found = _as_written(starts[whole], starts[whole] + length, self._whole[nodes[whole]])
                yield found.only(_stands_alone(batch, found.starts, found.ends))
            if len(stems := np.flatnonzero(self._open[nodes] != NONE)):
                _, ends = batch.segments_around(starts[stems], starts[stems] + length)
                found = _as_written(starts[stems], ends, self._open[nodes[stems]])
                yield found._replace(remoteness=1 + ends - found.starts - length)
            goes_on = self._trie.goes_on[nodes]
            starts = starts[goes_on]
            nodes = self._trie.step(nodes[goes_on], batch.codes[starts + length])
            starts, nodes, length = starts[nodes != 0], nodes[nodes != 0], length + 1


class _Phrases:
    """The symbols of its trie are the words of the terms. A word of the text may stand for several."""

    def __init__(self, terms: Ints, keys: list[str]) -> None:
        text = "\n".join([*keys, ""]).replace("-", " ")
        known = self._symbols = dict[str, int]()
        symbols = np.array([known.setdefault(word, len(known) + 1) for word in text.split()], np.intp)
        stems = (word[:-1] for word in known if word[-1] == WILDCARD) if WILDCARD in text else ()
        self._stem_lengths = sorted(set(map(len, stems)), reverse=True)
        codes = codes_of(text)
        closes_term = codes[codes <= ord(" ")] == ord("\n")  # for each word
        self._trie = Trie(symbols, np.diff(np.flatnonzero(closes_term), prepend=-1), len(known) + 1)
        self._terms = self._trie.labelled(terms)
        self._vocabulary, self._lock = Vocabulary(self._symbols_of), Lock()

    def find(self, batch: Batch) -> Iterator[Found]:
        starts, ends = batch.word_edges
        if not len(starts) or not self._symbols:
            return
        with self._lock:
            if len(self._vocabulary) > _REMEMBERED_WORDS:
                self._vocabulary = Vocabulary(self._symbols_of)
            words = np.append(self._vocabulary.rows(batch), 0)
            forms = self._vocabulary.table()
        firsts = np.flatnonzero(words != 0)
        openings = self._trie.first.take(forms.take(words[firsts], axis=0)).ravel()
        places = np.flatnonzero(openings != 0)
        paths, remoteness = np.divmod(places, forms.shape[1])
        nodes: Ints = openings[places]
        firsts, opens_exactly = firsts[paths], remoteness == 0
        length, is_space = 0, batch.has(Is.SPACE)
        while len(firsts):
            found = Found(starts[firsts], ends[firsts + length], self._terms[nodes], remoteness, opens_exactly)
            yield found.only(found.terms != NONE)
            length += 1
            paths = np.flatnonzero(self._trie.goes_on[nodes] & (words[firsts + length] != 0))
            symbols = forms.take(words[firsts[paths] + length], axis=0)
            which, ranks = np.nonzero(symbols)
            paths, nodes = paths[which], self._trie.step(nodes[paths[which]], symbols[which, ranks])
            kept = np.flatnonzero(nodes)
            after, before = ends[firsts[paths[kept]] + length - 1], starts[firsts[paths[kept]] + length]
            kept = kept[all_within(is_space, after, before) | (before - after == 1) & batch.is_one_of("-", after)]
            paths, nodes = paths[kept], nodes[kept]
            firsts, remoteness, opens_exactly = firsts[paths], remoteness[paths] + ranks[kept], opens_exactly[paths]

    def _symbols_of(self, word: str) -> tuple[int, ...]:
        """Its own or 0, then those of what it may be a form of, and then those of wildcards, longest first."""
        forms: Iterable[str] = base_forms(word)
        if self._stem_lengths:
            forms = [*forms, *(word[:length] + WILDCARD for length in self._stem_lengths if length <= len(word))]
        return self._symbols.get(word, 0), *filter(None, map(self._symbols.get, forms))


def _is_words(key: str, wildcards: bool) -> bool:
    if CHINESE_CHARACTER.match(key) or (WILDCARD in key and not wildcards):
        return False
    return all(WORD.fullmatch(word.removesuffix(WILDCARD)) for word in key.replace("-", " ").split(" "))


def _as_written(starts: Ints, ends: Ints, terms: Ints) -> Found:
    return Found(starts, ends, terms, np.zeros(len(starts), np.intp), np.ones(len(starts), bool))


def _stands_alone(batch: Batch, starts: Ints, ends: Ints) -> Bools:
    """Keeps emoticons out of "10:30" and "(see above):", and mixed entries out of longer words."""
    any_word, lasts = Is.LETTER | Is.CHINESE, ends - 1
    opens_with_mark = (batch.codes[starts] < 128) & ~batch.has(Is.LETTER, starts)
    clings = np.where(batch.is_one_of(":;=<", starts), batch.has(Is.DIGIT, starts - 1), batch.has(any_word, starts - 1))
    closes_with_mark = (batch.codes[lasts] < 128) & ~batch.is_one_of(")+", lasts)
    runs_on = np.where(
        batch.has(Is.LETTER, lasts), batch.has(Is.LETTER, ends), closes_with_mark & batch.has(any_word, ends)
    )
    alone: Bools = ~(opens_with_mark & clings) & ~runs_on
    return alone

"""What each of a lexicon's keys can be. One may be several: "pretty" is an entry and a degree word."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import count

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entries, Lexicon
from termsift.engine.lexicon.finder import TermFinder
from termsift.engine.lexicon.spelling import WILDCARD, keys_of
from termsift.engine.lexicon.trie import NONE
from termsift.engine.text.characters import has_chinese

_MORE_THAN_A_FACE = re.compile(r"[a-z]{2}|^\w+[+/*%]")


class Roles:
    """The arrays have a place for each term, unless they say otherwise."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.is_strict = lexicon.rules > 1
        self.terms: dict[str, int] = {}
        """By key."""
        self.entries = Entries.joined(lexicon.entries, lexicon.contextual, lexicon.category_words)
        self.entry_at = cache(self.entries.__getitem__)
        self.strengths = np.append(self.entries.columns["strength"], 0.0)
        """For each entry, and last for `NONE`."""
        plain = self._place_keys(lexicon.entries.keys)
        contextual = self._place(lexicon.contextual.values_of("term"))
        category_words = self._place(lexicon.category_words.values_of("term"))
        anchors = self._place(lexicon.contextual.values_of("beside"))
        idioms = self._place(grammar.IDIOMS + grammar.MORE_IDIOMS * self.is_strict)
        contrasts = self._place(grammar.CONTRASTS)
        late_negators, negators = self._place(grammar.LATE_NEGATORS), self._place(lexicon.negators)
        degree_words = self._place(term for term, _ in lexicon.degree_words)
        keys = list(self.terms)

        self.finder = TermFinder(keys, wildcards=self.is_strict)
        self.entry_of = np.full(len(keys), NONE)
        np.maximum.at(self.entry_of, plain, np.arange(len(plain)))
        self.degree = np.zeros(len(keys))
        """0 for a term that is no degree word."""
        for term, (_, degree) in zip(degree_words.tolist(), lexicon.degree_words, strict=True):
            self.degree[term] = degree
        self.negates, self.negates_late, self.contrasts = map(self._marked, (negators, late_negators, contrasts))
        self.is_cue = self._marked(np.concatenate([plain, idioms, contrasts, late_negators, negators, degree_words]))
        """Whether it has a part in a score wherever it stands."""
        self.is_open_ended = np.array([key.endswith(WILDCARD) for key in keys], bool)
        self.rejected = lexicon.rejected
        self.is_face, self.is_also_noun = np.zeros((2, len(keys)), bool)
        if self.is_strict:
            others = np.flatnonzero(~self.finder.is_words & ~self.finder.is_chinese)
            self.is_face[others] = [_is_face(keys[term]) for term in others.tolist()]
            self.is_also_noun[[self.terms[key] for key in grammar.ALSO_NOUNS if key in self.terms]] = True

        self.is_contextual, self.is_anchor = self._marked(contextual), self._marked(anchors)
        pairs = dict(zip((contextual * len(keys) + anchors).tolist(), count(len(plain)), strict=False))
        self._pairs, self._paired_entries = np.array([*sorted(pairs.items()), (len(keys) ** 2, NONE)]).T

        order = np.argsort(category_words, kind="stable")
        self.is_member = self._marked(category_words)
        self.members = order + len(plain) + len(contextual)
        self.member_starts = np.searchsorted(category_words[order], np.arange(len(keys) + 1))
        """The entries that put a term in a category are `members[member_starts[term] : member_starts[term + 1]]`."""
        names = {name: place for place, name in enumerate(lexicon.categories)}
        categories = lexicon.category_words.values_of("category")
        self.member_categories = np.array([names[name] for name in categories], np.intp)[order]

    def entries_beside(self, terms: Ints, anchors: Ints) -> Ints:
        """For each pair, the entry that the term has beside the anchor, or `NONE`."""
        pairs = terms.astype(np.int64) * len(self.terms) + anchors
        places = np.searchsorted(self._pairs, pairs)
        return np.where(self._pairs[places] == pairs, self._paired_entries[places], NONE)

    def _place(self, terms: Iterable[str]) -> Ints:
        return self._place_keys(keys_of(list(terms)))

    def _place_keys(self, keys: Iterable[str]) -> Ints:
        known = self.terms
        return np.array([known.setdefault(key, len(known)) for key in keys], np.intp)

    def _marked(self, terms: Ints) -> Bools:
        marks = np.zeros(len(self.terms), bool)
        marks[terms] = True
        return marks


def _is_face(key: str) -> bool:
    return not (has_chinese(key) or _MORE_THAN_A_FACE.search(key))

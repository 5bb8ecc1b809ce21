"""The one definition of "this document has this term", and the search language on top of it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from termsift.debris import is_unit
from termsift.engine.arrays import Bools, Ints, ranges
from termsift.engine.text.characters import CHINESE, has_chinese, is_chinese, normalise, simplify
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import ROLE_MARK, Tokens
from termsift.engine.text.words import forms_of, is_kept

_PART = re.compile(r'(-?)(?:["“”„「『]([^"“”」』]*)["“”」』]?|([^\s"“”„「『]+))')
_STARS = re.compile(r"(\**)([^*].*?)(\**)")
_UNIT = re.compile(f"[{CHINESE}]|[^{CHINESE}]+")


@dataclass(frozen=True)
class Sought:
    """A word or phrase of a search. At an open end, it may be part of a longer word."""

    text: str
    excluded: bool = False
    open_start: bool = False
    open_end: bool = False


def parse_search(search: str) -> list[list[Sought]]:
    """Clauses that must all hold, each by any one of its alternatives. Half-typed quotes and ORs are no error."""
    clauses: list[list[Sought]] = []
    joins = False
    for minus, phrase, word in _PART.findall(unicodedata.normalize("NFKC", search)):
        if minus + word == "OR" and clauses:
            joins = True
        elif word or phrase.strip():
            before, text, after = stars.groups() if (stars := _STARS.fullmatch(word)) else ("", word or phrase, "")
            alternatives = clauses.pop() if joins else []
            clauses.append([*alternatives, Sought(text, bool(minus), bool(before), bool(after))])
            joins = False
    return clauses


class TermIndex:
    """Finds terms among tokens. Its `spans` have a row for each use: the places of its first and last token."""

    def __init__(self, tokens: Tokens, tokenizer: Tokenizer, rules: TermRules) -> None:
        self.tokens, self._tokenizer, self._rules = tokens, replace(tokenizer, cut=()), rules
        shape = len(tokens.ids), len(tokens.vocabulary)
        places = np.arange(len(tokens.ids) + 1, dtype=np.int32)
        self._postings = csr_array((np.ones(len(tokens.ids), bool), tokens.ids, places), shape).tocsc()
        self._by_form: defaultdict[str, list[int]] = defaultdict(list)
        for token, form in enumerate(forms_of(tokens.vocabulary, rules)):
            self._by_form[form].append(token)
            if "@" in form and not rules.links and is_unit(unit := tokens.vocabulary[token]):
                name = unit.rpartition("@")[2]  # "rt @ann" is found by "@ann" and by "ann"
                for other in {*forms_of([name, f"@{name}"], rules)} - {form}:
                    self._by_form[other].append(token)

    def search(self, clauses: Iterable[Iterable[Sought]]) -> Bools:
        """Whether each document matches."""
        matches = np.ones(len(self.tokens), bool)
        for clause in clauses:
            holds = np.zeros_like(matches)
            for sought in clause:
                has = np.zeros_like(matches)
                has[self.rows_of(self.spans(sought))] = True
                holds |= has != sought.excluded
            matches &= holds
        return matches

    def spans(self, sought: Sought, is_ranked: bool = False) -> Ints:
        """Where a ranking counts the text as a term. If none could, where it is a run of whole words.

        So stop words are found, and long phrases, and Chinese words that the segmenter always splits.
        A lemma may be spelled like a stop word: `is_ranked` says that the text comes from a ranking.
        """
        text, rules = normalise(sought.text), self._rules
        for whole in map(normalise, filter(has_chinese, self._tokenizer.kept_whole)):
            if not is_chinese(whole[0]):  # a ranking writes the pair of "new" and "t恤" with no space
                text = text.replace(whole, f" {whole}")
        words = list(map(simplify, tokenize([(text, ())], self._tokenizer).of(0)))
        if sought.open_start or sought.open_end:
            return self._runs(words, sought)
        if rules.kind == "rich" and len(letters := "".join(words)) <= 2 and is_chinese(letters):
            return self._runs(words, Sought(letters, open_start=True, open_end=True), self._chinese)
        # The lemma of a lemma may be another word: laid, lay, lie.
        words_as_forms = [
            word if rules.forms == "lemma" and word in self._by_form else form
            for word, form in zip(words, forms_of(words, rules), strict=True)
        ]
        if is_ranked or all(has_chinese(word) or is_kept(word, rules) for word in words):
            counted = self._runs(words_as_forms, sought, self._kept, 1 if rules.kind in ("plain", "words") else 2)
            if len(counted):
                return counted
        return self._runs(words_as_forms, sought)

    def rows_of(self, spans: Ints) -> Ints:
        return np.searchsorted(self.tokens.starts, spans[:, 0], side="right") - 1

    def _runs(self, words: list[str], sought: Sought, usable: Bools | None = None, longest: int = 0) -> Ints:
        """Runs of `usable` tokens that spell the words, wherever the segmenter has split the Chinese in them."""
        units = [unit for word in words for unit in ([word] if is_unit(word) else _UNIT.findall(word))]
        ids, postings = self.tokens.ids, self._postings

        def spelling(start: int, end: int) -> Ints:
            found = self._tokens_for(
                _joined(units[start:end]), sought.open_start and not start, sought.open_end and end == len(units)
            )
            return found if usable is None else found[usable[found]]

        # The runs that spell the first so many units.
        runs: list[list[Ints]] = [[np.empty((0, 2), np.int64)] for _ in range(len(units) + 1)]
        for end in range(1, len(units) + 1):
            firsts = spelling(0, end)
            starts = postings.indptr[firsts]
            places = postings.indices[ranges(starts, postings.indptr[firsts + 1] - starts)]
            runs[end].append(np.stack([places, places], axis=1))
        for start in range(1, len(units)):
            spans = np.concatenate(runs[start])
            spans[:, 1] += 1
            spans = spans[spans[:, 1] < self.tokens.starts[self.rows_of(spans) + 1]]
            spans = spans[spans[:, 1] - spans[:, 0] < longest] if longest else spans
            for end in range(start + 1, len(units) + 1) if len(spans) else ():
                runs[end].append(spans[np.isin(ids[spans[:, 1]], spelling(start, end))])
        return np.concatenate(runs[-1])

    def _tokens_for(self, piece: str, open_start: bool, open_end: bool) -> Ints:
        if not (open_start or open_end):
            return np.array(self._by_form.get(piece, ()), np.int64)
        fits = str.__contains__ if open_start and open_end else str.endswith if open_start else str.startswith
        words = enumerate(self._simplified)
        return np.array([at for at, word in words if fits(word, piece) and word[0] != ROLE_MARK], np.int64)

    @cached_property
    def _simplified(self) -> list[str]:
        return list(map(simplify, self.tokens.vocabulary))

    @cached_property
    def _kept(self) -> Bools:
        return np.array([is_kept(token, self._rules) for token in self.tokens.vocabulary], bool)

    @cached_property
    def _chinese(self) -> Bools:
        return np.array([bool(is_chinese(token)) for token in self.tokens.vocabulary], bool)


def _joined(units: list[str]) -> str:
    """As a token that is kept whole is spelled: with spaces, except beside Chinese."""
    return units[0] + "".join(" " * (not (is_chinese(a) or is_chinese(b))) + b for a, b in pairwise(units))

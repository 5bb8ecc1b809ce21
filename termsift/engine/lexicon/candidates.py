"""The words and pairs of words that are associated with one polarity and are not yet in the lexicon."""

import re
from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon.association import MIN_DOCUMENTS, Association
from termsift.engine.lexicon.entries import Entry, Lexicon, Origin, Status, sign
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import fold, key_of
from termsift.engine.lexicon.word_types import is_function_word
from termsift.engine.matrices import class_totals
from termsift.engine.text.counts import count_terms
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.progress import Progress

_MIN_LOG_ODDS = 0.3
_PHRASE_ADVANTAGE = 0.8
"""How much stronger, in log odds, a phrase's association must be than those of its words."""


def find_candidates(
    texts: Sequence[str], is_positive: Bools, matcher: Matcher, tokenizer: Tokenizer, limit: int, progress: Progress
) -> tuple[list[Entry], float]:
    """Up to `limit` entries of strength ±1, surest first, and the χ² that an association needs to count as real."""
    tokens = tokenize([(fold(text), ()) for text in progress.over(texts)], tokenizer)
    counts = count_terms(tokens, TermRules("phrases"), MIN_DOCUMENTS, progress)
    totals = class_totals(counts.matrix, None, is_positive.astype(np.int32), 2, presence=True)
    words = set(tokens.vocabulary)
    documents = _less_negated(totals.astype(np.int64), counts.terms, words, matcher.lexicon)
    association = Association.of(documents, is_positive)
    fdr_threshold = association.fdr_threshold()
    log_odds = dict(zip(counts.terms, association.log_odds.tolist(), strict=True))
    found = []
    significant = np.count_nonzero(association.chi2 >= fdr_threshold)
    for column in np.argsort(-association.chi2, kind="stable")[:significant].tolist():
        term = counts.terms[column]
        if _is_new(term, log_odds[term], matcher) and (term in words or _outdoes_its_words(term, log_odds, words)):
            found.append(Entry(term, sign(log_odds[term]), origin=Origin.CORPUS, status=Status.SUGGESTED))
            if len(found) == limit:
                break
    return found, fdr_threshold


def _less_negated(documents: Ints, terms: Sequence[str], words: set[str], lexicon: Lexicon) -> Ints:
    """Takes "not snappy" out of the count of "snappy", which would otherwise seem to have no polarity."""
    columns = {term: column for column, term in enumerate(terms)}
    openings = {key + " " * key.isascii() for key in map(key_of, lexicon.negators)}
    pair = re.compile(f"(?:{'|'.join(map(re.escape, sorted(openings, key=len, reverse=True)))})(.+)")
    for column, term in enumerate(terms if openings else ()):
        if term not in words and (negated := pair.match(term)) and negated[1] in columns:
            documents[columns[negated[1]]] -= documents[column]
    return documents.clip(min=0)


def _is_new(term: str, log_odds: float, matcher: Matcher) -> bool:
    if abs(log_odds) < _MIN_LOG_ODDS or term in matcher.lexicon.rejected or any(map(str.isdigit, term)):
        return False
    if (len(term) == 1 and term.isascii()) or is_function_word(term) or matcher.entry_for(term):
        return False
    # "Very bland" and 不正宗 are the matcher's business, once "bland" and 正宗 are in.
    return sign(matcher.score(term)) != sign(log_odds) and not matcher.holds_modifier(term)


def _outdoes_its_words(phrase: str, log_odds: dict[str, float], words: set[str]) -> bool:
    halves = ((phrase[:cut].strip(), phrase[cut:].strip()) for cut in range(1, len(phrase)))
    parts = next((pair for pair in halves if words.issuperset(pair)), ()) if " " not in phrase else phrase.split()
    polarity = sign(log_odds[phrase])
    return all((log_odds[phrase] - log_odds.get(part, 0)) * polarity >= _PHRASE_ADVANTAGE for part in parts)

"""What the texts say of each entry and each word that might become one. No label is read here."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entry, Lexicon, Origin, Status
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.opinion_words import Rating, rate_terms
from termsift.engine.lexicon.usage import Usage, find_usage
from termsift.engine.lexicon.word_types import is_function_word
from termsift.engine.text.tokens import Tokens
from termsift.progress import Progress

MIN_OPINION = 0.3
_ENOUGH_CHARACTERS = 8_000_000
_ENOUGH_DOCUMENTS = 60_000
"""A few hundred suggestions are well settled by this much text."""
_NAME_SHARE = 0.4
"""A term that has a capital in this share of its uses, inside a sentence, is a name."""
_GRAMMAR = frozenset((*grammar.IDIOMS, *grammar.CONTRASTS, *grammar.LATE_NEGATORS))


@dataclass(frozen=True)
class Survey:
    entries: tuple[Entry, ...]
    """Those of the lexicon that could be corrected, and then the candidates, which have the status SUGGESTED."""
    ratings: tuple[Rating, ...]
    documents: Ints
    company: Ints
    """entries × (negative, positive): the documents in which the entries around it add up to that polarity."""
    usual_company: Ints
    """The same over all hits."""
    rows: Ints
    columns: Ints
    """These two pair each document with each entry that it has without negation."""

    def documents_by_polarity(self, polarities: Ints, known: Bools) -> Ints:
        """entries × (negative, neutral, positive), of the `known` documents."""
        among = known[self.rows]
        cells = self.columns[among] * 3 + polarities[self.rows[among]] + 1
        return np.bincount(cells, minlength=3 * len(self.entries)).reshape(-1, 3)


def enough_text(texts: Iterable[str]) -> Iterator[str]:
    characters = 0
    for text in islice(texts, _ENOUGH_DOCUMENTS):
        yield text
        if (characters := characters + len(text)) > _ENOUGH_CHARACTERS:
            return


def survey_texts(
    texts: Sequence[str], tokens: Tokens, matcher: Matcher, settled: Collection[str], progress: Progress
) -> Survey:
    """`settled` has the keys of the terms on which the analyst has had the last word."""
    ratings = rate_terms(tokens, matcher, progress)
    closed = {*settled, *matcher.lexicon.rejected}
    candidates = [
        Entry(term, 1.0, origin=Origin.CORPUS, status=Status.SUGGESTED)
        for term, rating in ratings.items()
        if rating.is_new and rating.opinion >= MIN_OPINION and term not in closed and _could_be_entry(term)
    ]
    # Candidates are read as entries, so that each is counted as it would match. A phrase would hide its own words.
    words = [entry for entry in candidates if len(ratings[entry.term].words) == 1]
    phrases = [entry for entry in candidates if len(ratings[entry.term].words) > 1]
    progress.report(0.4)
    with_words = find_usage(Matcher(matcher.lexicon.including([*_compounds(words, ratings), *words])), texts)
    progress.report(0.7)
    with_phrases = find_usage(Matcher(matcher.lexicon.including(phrases)), texts)

    def is_open(entry: Entry) -> bool:
        return bool(entry.strength) and entry.key in ratings and entry.key not in closed

    first = _survey_of(with_words, ratings, np.array(list(map(is_open, with_words.entries)), bool))
    second = _survey_of(with_phrases, ratings, _are_candidates(with_phrases))
    return Survey(
        first.entries + second.entries,
        first.ratings + second.ratings,
        np.concatenate([first.documents, second.documents]),
        np.concatenate([first.company, second.company]),
        first.usual_company,
        np.concatenate([first.rows, second.rows]),
        np.concatenate([first.columns, second.columns + len(first.entries)]),
    )


def _compounds(candidates: Sequence[Entry], ratings: Mapping[str, Rating]) -> list[Entry]:
    """Neutral entries for words such as 小时, which must not be read as two candidates."""
    characters = {entry.term for entry in candidates if len(entry.term) == 1}
    return [
        Entry(term)
        for term, rating in ratings.items()
        if rating.is_new and len(rating.words) == 1 < len(term) and characters.issuperset(term)
    ]


def _could_be_entry(term: str) -> bool:
    return not (term in _GRAMMAR or (len(term) < 3 and term.isascii()) or is_function_word(term))


def _are_candidates(usage: Usage) -> Bools:
    return np.array([entry.status is Status.SUGGESTED for entry in usage.entries], bool)


def _survey_of(usage: Usage, ratings: Mapping[str, Rating], is_wanted: Bools) -> Survey:
    is_candidate = _are_candidates(usage)
    is_name = is_candidate & (usage.per_entry(usage.capitalised) >= _NAME_SHARE * usage.per_entry())
    wanted = np.flatnonzero(is_wanted & ~is_name)
    around = _scores_around(usage, np.where(is_candidate[usage.columns], 0, usage.values))
    is_plain = ~usage.negated & np.isin(usage.columns, wanted)
    width = max(len(usage.entries), 1)
    cells, places = np.unique(usage.rows[is_plain].astype(np.int64) * width + usage.columns[is_plain], return_inverse=True)
    rows, columns = cells // width, np.searchsorted(wanted, cells % width)
    sides = np.sign(np.bincount(places, around[is_plain], len(cells)).round(6))
    company = np.stack([np.bincount(columns[sides == side], minlength=len(wanted)) for side in (-1, 1)], axis=1)
    documents = usage.documents_by_group(np.zeros(usage.documents, np.int64), 1)[wanted, 0]
    entries = tuple(usage.entries[each] for each in wanted.tolist())
    rated = tuple(ratings[entry.key] for entry in entries)
    return Survey(entries, rated, documents, company, company.sum(axis=0), rows, columns)


def _scores_around(usage: Usage, values: Floats) -> Floats:
    """For each match, the sum of the other values in its clause and the two beside it, within its sentence and on its
    side of "but"."""
    marks = np.stack([usage.rows, usage.sentences, getattr(usage, "contrasts", usage.rows)])
    stretches = np.cumsum(np.diff(marks, prepend=-1).any(axis=0))
    places = stretches * (int(usage.clauses.max(initial=0)) + 3) + usage.clauses
    totals = np.concatenate([[0], np.cumsum(values)])
    around: Floats = totals[np.searchsorted(places, places + 1, "right")] - totals[np.searchsorted(places, places - 1)]
    return around - values

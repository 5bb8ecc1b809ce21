"""What the texts say of each entry, and of each word that might become one. No label is read here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from threading import Lock

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entry, Origin, Status
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.neighbours import EXCESS
from termsift.engine.lexicon.opinion_words import Rating, rate_terms
from termsift.engine.lexicon.usage import Usage
from termsift.engine.lexicon.word_types import is_function_word, parts_of_speech
from termsift.engine.text.tokens import Tokens
from termsift.progress import Progress

_MIN_OPINION = 0.3
_ENOUGH_CHARACTERS = 8_000_000
_ENOUGH_DOCUMENTS = 20_000
"""It keeps a survey to a few seconds, and is enough for a word in one document of 4,000."""
_NAME_SHARE = 0.4
"""A term that has a capital in this share of its uses, inside a sentence, is a name."""
_MATCHES_PER_USE = 3
"""A term that would match more often than this for each use as a word is mostly found in other words and forms."""
_QUALITIES = frozenset({"adjective", "a", "ad", "an", "i", "z"})
"""Parts of speech. The short ones are jieba's tags for adjectives, idioms and words of state."""
_NAMES = frozenset({"nr", "nrt", "ns", "nt", "nz"})
_SURE_OPINION = 0.55
_GRADED_QUALITY, _GRADED_CHARACTER, _GRADED_OTHER, _GRADED_NOUN = 0.025, 0.1, 0.2, 0.45
"""The share of a term's uses that must follow a degree word."""
_surveying = Lock()
_GRAMMAR = frozenset((*grammar.IDIOMS, *grammar.CONTRASTS, *grammar.LATE_NEGATORS))


@dataclass(frozen=True)
class Survey:
    entries: tuple[Entry, ...]
    """Those of the lexicon that may be corrected, and the candidates, which have the status SUGGESTED."""
    ratings: tuple[Rating, ...]
    documents: Ints
    negated: Floats
    """The share of each one's uses."""
    company: Ints
    """entries × (negative, positive): the documents in which the hits around it add up to that polarity."""
    rows: Ints
    columns: Ints
    """These two pair each document with each entry that it has without negation."""
    lengths: Ints
    """Of the documents, in tokens."""

    @property
    def is_new(self) -> Bools:
        return _are_candidates(self.entries)


@dataclass(frozen=True, eq=False)
class Sample:
    """Different texts to suggest from. They are surveyed once, when the first of any number of folds asks."""

    rows: Ints
    """Their rows in the corpus."""
    texts: Sequence[str]
    tokens: Tokens
    matcher: Matcher
    _surveyed: list[Survey] = field(default_factory=list)

    def survey(self, progress: Progress) -> Survey:
        with _surveying:
            if not self._surveyed:
                self._surveyed.append(survey_texts(self.texts, self.tokens, self.matcher, progress))
            return self._surveyed[0]


def enough_text(texts: Iterable[str]) -> Iterator[str]:
    characters = 0
    for text in islice(texts, _ENOUGH_DOCUMENTS):
        yield text
        if (characters := characters + len(text)) > _ENOUGH_CHARACTERS:
            return


def survey_texts(texts: Sequence[str], tokens: Tokens, matcher: Matcher, progress: Progress) -> Survey:
    ratings = rate_terms(tokens, matcher, progress)
    candidates = [
        Entry(term, 1.0, origin=Origin.CORPUS, status=Status.SUGGESTED)
        for term, rating in ratings.items()
        if rating.is_new and rating.opinion >= _MIN_OPINION and _could_be_entry(term, rating)
    ]
    progress.report(0.5)
    # Candidates are read as entries, so that each is counted as it would match.
    widened = Matcher(matcher.lexicon.including([*_compounds(candidates, ratings), *candidates]))
    usage = widened.usage(progress.part(0.5, 1).over(texts))
    is_candidate = _are_candidates(usage.entries)
    around = _scores_around(usage, np.where(is_candidate[usage.columns], 0, usage.values))
    matches, columns = _with_heads_of_phrases(usage, ratings)
    usage = replace(usage.only(matches), entries=usage.entries, columns=columns)
    wanted = _worth_a_trial(usage, ratings)
    rows, columns, sides = _company(usage, wanted, around[matches])
    entries = tuple(usage.entries[each] for each in wanted.tolist())
    return Survey(
        entries,
        tuple(ratings[entry.key] for entry in entries),
        usage.documents_per_entry()[wanted],
        usage.per_entry(usage.negated)[wanted] / usage.per_entry()[wanted],
        np.stack([np.bincount(columns[sides == side], minlength=len(wanted)) for side in (-1, 1)], axis=1),
        rows,
        columns,
        np.diff(tokens.starts),
    )


def _compounds(candidates: Sequence[Entry], ratings: Mapping[str, Rating]) -> list[Entry]:
    """Neutral entries for words such as 小时, which must not be read as two candidates."""
    characters = {entry.term for entry in candidates if len(entry.term) == 1}
    return [
        Entry(term)
        for term, rating in ratings.items()
        if rating.is_new and len(rating.words) == 1 < len(term) and characters.issuperset(term)
    ]


def _could_be_entry(term: str, rating: Rating) -> bool:
    if term in _GRAMMAR or (len(term) < 3 and term.isascii()) or is_function_word(term):
        return False
    # Neighbours alone do not tell: short clauses put 关机 and "asking" where they put opinions.
    tags = parts_of_speech(rating.words[-1])
    if len(term) == 1:  # 油 is greasy, and also oil
        needed = _GRADED_NOUN if tags == ["n"] else _GRADED_CHARACTER
        return rating.graded >= needed
    if _QUALITIES.isdisjoint(tags):
        return rating.graded >= _GRADED_OTHER and _NAMES.isdisjoint(parts_of_speech(term))
    return rating.opinion >= _SURE_OPINION or rating.graded >= _GRADED_QUALITY or rating.words[0] in EXCESS


def _are_candidates(entries: Sequence[Entry]) -> Bools:
    return np.array([entry.status is Status.SUGGESTED for entry in entries], bool)


def _with_heads_of_phrases(usage: Usage, ratings: Mapping[str, Rating]) -> tuple[Ints, Ints]:
    """The place and column of every match, and again for the candidate that a phrase hides: 足 in 分量足."""
    columns = {entry.term: at for at, entry in enumerate(usage.entries) if entry.status is Status.SUGGESTED}
    heads = np.arange(len(usage.entries))
    for term, column in columns.items():
        heads[column] = columns.get(ratings[term].words[-1], column)
    again = np.flatnonzero(heads[usage.columns] != usage.columns)
    places = np.concatenate([np.arange(len(usage.columns)), again])
    return places, np.concatenate([usage.columns, heads[usage.columns[again]]])


def _worth_a_trial(usage: Usage, ratings: Mapping[str, Rating]) -> Ints:
    """The columns of the rated entries, less the candidates that turn out to be names or parts of words."""
    rated = np.array([ratings[e.key].uses if e.strength and e.key in ratings else 0 for e in usage.entries])
    uses = usage.per_entry()
    is_spurious = (usage.per_entry(usage.capitalised) >= _NAME_SHARE * uses) | (uses > _MATCHES_PER_USE * rated)
    return np.flatnonzero((rated > 0) & ~(_are_candidates(usage.entries) & is_spurious))


def _company(usage: Usage, wanted: Ints, around: Floats) -> tuple[Ints, Ints, Floats]:
    """Each document, each of the wanted entries that it has without negation, and the polarity around that entry."""
    plain = np.flatnonzero(~usage.negated & np.isin(usage.columns, wanted))
    cells = usage.rows[plain].astype(np.int64) * len(wanted) + np.searchsorted(wanted, usage.columns[plain])
    cells, places = np.unique(cells, return_inverse=True)
    rows, columns = np.divmod(cells, max(len(wanted), 1))
    return rows, columns, np.sign(np.bincount(places, around[plain], len(cells)).round(6))


def _scores_around(usage: Usage, values: Floats) -> Floats:
    """For each match, the sum of the other values nearby.

    That is in its clause and the two beside it, as far as they are in its sentence and on its side of "but".
    """
    marks = np.stack([usage.rows, usage.sentences, usage.contrasts])
    stretches = np.cumsum(np.diff(marks, prepend=-1).any(axis=0))
    places = stretches * (int(usage.clauses.max(initial=0)) + 3) + usage.clauses
    totals = np.concatenate([[0], np.cumsum(values)])
    around: Floats = totals[np.searchsorted(places, places + 1, "right")] - totals[np.searchsorted(places, places - 1)]
    return around - values

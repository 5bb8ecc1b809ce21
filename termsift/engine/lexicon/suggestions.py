"""Proposes new entries, and corrections to those that the documents contradict."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.sparse import csc_array

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.lexicon.association import MIN_DOCUMENTS, Association
from termsift.engine.lexicon.candidates import find_candidates
from termsift.engine.lexicon.entries import Entry, Lexicon, Status
from termsift.engine.lexicon.matcher import Matcher, weight_of
from termsift.engine.lexicon.strengths import STRONGEST, WEAKEST, Changes, choose_changes
from termsift.engine.lexicon.usage import Usage, find_usage
from termsift.engine.lexicon.word_types import Nature, nature_of
from termsift.engine.text.settings import Tokenizer
from termsift.progress import SILENT, Progress

DEFAULT_TOP = 100
_ENOUGH_CHARACTERS = 8_000_000
_ENOUGH_DOCUMENTS = 60_000
"""A few hundred strengths are well settled by this much text, and every fold has to read as much again."""
_FAVOUR = {
    Nature.SENTIMENT: 1.0,
    Nature.REVERSED: 1.0,
    Nature.LIKELY: 0.8,
    Nature.REWEIGHTED: 0.25,
    Nature.TOPIC: 0.2,
    Nature.NAME: 0.02,
}
_CANDIDATES_PER_SUGGESTION = 4
_FEWEST_CANDIDATES = 800
_CLEAR_SCORE = 1.0
_SHRINK = 0.5
"""Words come in company, so each is first credited with only this share of its lean."""
_COMMON = 30
"""An entry in this many documents that leans nowhere is idle, and only adds noise."""
_SMALLEST_CORRECTION = 0.3


@dataclass(frozen=True)
class Suggestion:
    term: str
    strength: float
    negative: int
    positive: int
    """The documents on each side that have the term without negation."""
    documents: int
    nature: Nature
    replaces: float | None
    """The strength that it corrects, if the term is in the lexicon."""
    from_labels: bool
    """Otherwise the sides are the lexicon's own reading of the documents."""


@dataclass(frozen=True)
class SuggestionRequest:
    lexicon: Lexicon
    top: int
    tokenizer: Tokenizer
    settled: Collection[str] = frozenset()
    """The keys of entries that must not be corrected."""


def suggest_entries(
    texts: Iterable[str], polarities: Ints, request: SuggestionRequest, progress: Progress = SILENT
) -> list[Suggestion]:
    """From the first texts. Until both polarities have documents, it goes by co-occurrence."""
    sample = list(enough_text(texts))
    polarities = polarities[: len(sample)]
    if has_both(polarities):
        return suggest_from_labels(sample, polarities > 0, request, progress)
    return suggest_from_company(sample, request, progress)


def enough_text(texts: Iterable[str], times: int = 1) -> Iterator[str]:
    characters = 0
    for text in islice(texts, times * _ENOUGH_DOCUMENTS):
        yield text
        if (characters := characters + len(text)) > times * _ENOUGH_CHARACTERS:
            return


def has_both(polarities: Ints) -> bool:
    return bool(np.isin([1, -1], polarities).all())


def suggest_from_labels(
    texts: Sequence[str], is_positive: Bools, request: SuggestionRequest, progress: Progress = SILENT
) -> list[Suggestion]:
    """Words of feeling first; within each nature, the most useful first."""
    survey = _Survey(texts, is_positive, request, progress.part(0, 0.85))
    columns = np.flatnonzero(survey.is_open)
    if not len(columns):
        return []
    chosen, sizes = choose_changes(survey.changes(columns), is_positive, request.top, progress.part(0.85, 1))
    found = (survey.suggestion(column, size, True) for column, size in zip(columns[chosen], sizes, strict=True))
    real = (each for each in found if not each.replaces or abs(each.strength - each.replaces) >= _SMALLEST_CORRECTION)
    return sorted(real, key=lambda each: each.nature)


def suggest_from_company(
    texts: Sequence[str], request: SuggestionRequest, progress: Progress = SILENT
) -> list[Suggestion]:
    """Without labels: new words that keep company with the entries of one polarity."""
    scores = find_usage(Matcher(request.lexicon), progress.part(0, 0.4).over(texts)).scores()
    clear = np.flatnonzero(np.abs(scores) >= _CLEAR_SCORE)
    is_positive = scores[clear] > 0
    if is_positive.all() or not is_positive.any():
        return []
    survey = _Survey([texts[row] for row in clear.tolist()], is_positive, request, progress.part(0.4, 1))
    columns = np.flatnonzero(survey.is_open & survey.is_new)
    merit = survey.association.chi2[columns] * survey.favour[columns]
    best = columns[np.argsort(-merit, kind="stable")[: request.top]]
    found = (survey.suggestion(column, survey.guesses[column] / _SHRINK, False) for column in best)
    return sorted(found, key=lambda each: each.nature)


class _Survey:
    """The documents read with the lexicon and all candidates together, so that each is counted as it would match."""

    def __init__(
        self, texts: Sequence[str], is_positive: Bools, request: SuggestionRequest, progress: Progress
    ) -> None:
        self._matcher = Matcher(request.lexicon)
        limit = max(_CANDIDATES_PER_SUGGESTION * request.top, _FEWEST_CANDIDATES)
        candidates, fdr_threshold = find_candidates(
            texts, is_positive, self._matcher, request.tokenizer, limit, progress.quiet()
        )
        widened = Matcher(request.lexicon.including(candidates))
        usage = self._usage = find_usage(widened, progress.over(texts))
        self._sides = usage.documents_by_group(is_positive.astype(np.int64), 2, ~usage.negated)
        self._documents = usage.documents_by_group(np.zeros(len(texts), np.int64), 1)[:, 0]
        self._strengths = np.array([entry.strength for entry in usage.entries])
        self.association = Association.of(self._sides, is_positive)
        self.is_new = np.array([entry.status is Status.SUGGESTED for entry in usage.entries], bool)
        self.guesses = np.minimum(np.abs(self.association.log_odds), 3) * _SHRINK
        closed = np.array([e.key in request.settled or e.key in request.lexicon.rejected for e in usage.entries], bool)
        is_real = self.association.chi2 >= fdr_threshold
        # Negation can explain the whole of a candidate's lean, and then it leans the other way or not at all.
        is_steady = ~self.is_new | (self.association.polarities == self._strengths)
        is_confirmed = is_real & ~self.is_new & (self.association.polarities * self._strengths > 0)
        # The fit would gladly mute 干净 to offset other words, but the documents do not contradict it.
        self._floors = np.where(is_confirmed, np.minimum(np.abs(self._strengths), STRONGEST), WEAKEST)
        # Labels that no entry agrees with are not about feeling, and cannot show that an entry is idle.
        is_telling = is_confirmed.sum() >= MIN_DOCUMENTS
        is_idle = is_telling & ~is_real & ~self.is_new & (self._sides.sum(axis=1) >= _COMMON)
        self._polarities = np.where(is_idle, np.sign(self._strengths), self.association.polarities)
        self.guesses[is_idle] = 0
        self.is_open = (is_real | is_idle) & is_steady & ~closed & (self._strengths != 0)
        self._natures = self._find_natures()
        self.favour = np.array([_FAVOUR[nature] for nature in self._natures])

    def changes(self, columns: Ints) -> Changes:
        usage = self._usage
        strengths = self._strengths[usage.columns]
        now = np.abs(strengths) * _signed_weights(strengths, usage.negated)
        amounts = np.divide(usage.values, now, out=np.zeros(len(now)), where=strengths != 0)
        added = amounts * _signed_weights(self._polarities[usage.columns], usage.negated)
        old_values = np.where(self.is_new[usage.columns], 0, usage.values)
        scores = np.bincount(usage.rows, old_values, usage.documents).astype(float)
        added_matrix, removed = (_matrix(usage, values)[:, columns] for values in (added, old_values))
        return Changes(
            scores, added_matrix, removed, self.guesses[columns], self._floors[columns], self.favour[columns]
        )

    def suggestion(self, column: int, size: float, from_labels: bool) -> Suggestion:
        entry = self._usage.entries[column]
        negative, positive = self._sides[column].tolist()
        strength = round(float(size * self._polarities[column]), 1)
        replaces = None if self.is_new[column] else entry.strength
        documents = int(self._documents[column])
        nature = self._natures[column]
        return Suggestion(entry.term, strength, negative, positive, documents, nature, replaces, from_labels)

    def _find_natures(self) -> list[Nature]:
        usage = self._usage
        counted = usage.per_entry(), usage.per_entry(usage.graded), usage.per_entry(usage.capitalised)
        return [self._nature(*each) for each in zip(usage.entries, self._polarities, *counted, strict=True)]

    def _nature(self, entry: Entry, polarity: int, uses: float, graded: float, capitalised: float) -> Nature:
        if entry.status is not Status.SUGGESTED:
            return Nature.REWEIGHTED if entry.polarity == polarity else Nature.REVERSED
        parts = entry.term.split() if entry.term.isascii() else entry.term
        known = (self._matcher.entry_for(part) for part in parts)
        holds_sentiment = any(part and part.polarity == entry.polarity for part in known)
        return nature_of(entry.term, uses, graded, capitalised, holds_sentiment)


def _signed_weights(polarities: Ints | Floats, negated: Bools) -> Floats:
    """What a match adds to a score for each unit of its entry's size."""
    table = np.array([[polarity * weight_of(polarity, turned) for turned in (False, True)] for polarity in (-1, 1)])
    weights: Floats = table[(polarities > 0).astype(np.intp), negated.astype(np.intp)]
    return weights


def _matrix(usage: Usage, values: Floats) -> Sparse:
    return csc_array((values, (usage.rows, usage.columns)), shape=(usage.documents, len(usage.entries)))

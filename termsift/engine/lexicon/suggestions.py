"""New entries and corrections, where three kinds of evidence agree.

A word is suggested if it is used as opinion words are, the entries around it lean one way, and the labels lean the same
way. Labels alone would not do: a mild complaint is common in happy reviews, and is still a complaint.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.association import UNKNOWN, Association, has_both
from termsift.engine.lexicon.opinion_words import EXCESS
from termsift.engine.lexicon.survey import Survey

DEFAULT_TOP = 100

# Chosen by reading the suggestions for the training parts of ten corpora.
_MIN_LOG_ODDS = 0.7
_MIN_Z = 1.0
_CLEAR_Z = 2.0
_SLANT_WEIGHT = 0.5
_CLEAR_SLANT = 1.5
_MIN_MERIT = 1.5
_PLAIN_WORD = 0.15
"""An entry that is rated below this is not used as opinion words are."""
_SURE_OPINION = 0.5
_OFTEN_NEGATED = 0.12
_IDLE_LOG_ODDS = 0.35
_DOCUMENTS_TO_CORRECT = 10


class Change(StrEnum):
    NEW = "new"
    REVERSED = "reversed"
    NEUTRAL = "neutral"


class Documents(NamedTuple):
    negative: int
    positive: int


@dataclass(frozen=True)
class Suggestion:
    term: str
    strength: float
    change: Change
    replaces: float | None
    """The strength that it corrects, if the term is in the lexicon."""
    documents: int
    company: Documents
    """Those in which it stands among negative hits, and among positive ones."""
    labelled: Documents | None
    """Those that have it without negation. None if no labels were used."""


def suggest_entries(survey: Survey, polarities: Ints, top: int, settled: Collection[str] = ()) -> list[Suggestion]:
    """The best `top`: new entries, then those to turn round, then those to make neutral, each kind surest first.

    `settled` has the keys of the terms on which the analyst has had the last word.
    Until both polarities have documents, company stands in for the labels, and no entry is corrected.
    """
    if not survey.entries:
        return []
    evidence = _Evidence(survey, polarities if has_both(polarities) else None)
    is_open = np.array([entry.key not in settled for entry in survey.entries])
    found = evidence.new_words(), evidence.reversals(), evidence.idle_entries()
    new, reversed_, neutral = (columns[is_open[columns]] for columns in found)
    neutral = neutral[~np.isin(neutral, reversed_)]
    # Corrections may take a third of the places, and any that new words leave.
    corrections = [*((each, Change.REVERSED) for each in reversed_), *((each, Change.NEUTRAL) for each in neutral)]
    corrections = corrections[: max(top // 3, top - len(new))]
    chosen = [*((each, Change.NEW) for each in new[: top - len(corrections)]), *corrections]
    return [evidence.suggestion(int(column), change) for column, change in chosen]


class _Evidence:
    """Each term has a side on trial: an entry its own polarity, and a candidate the one that its company suggests.

    Above zero, every figure here speaks for that side.
    """

    def __init__(self, survey: Survey, polarities: Ints | None) -> None:
        self._survey, self._is_new = survey, survey.is_new
        self._opinions, slants = (np.array([rating[field] for rating in survey.ratings]) for field in (0, 1))
        company = survey.company_association
        company_z = company.log_odds / company.errors
        hunches = company_z + _SLANT_WEIGHT * slants
        own = np.array([entry.polarity for entry in survey.entries])
        self._sides = np.where(self._is_new, np.where(hunches > 0, 1, -1), own)
        self._company, self._slants, self._hunches = (self._sides * each for each in (company_z, slants, hunches))
        self._counts = None if polarities is None else _documents_by_polarity(survey, polarities)
        if polarities is None or self._counts is None:
            self._lean = _association_with(self._sides, np.insert(survey.company, 1, 0, axis=1), np.insert(survey.company.sum(axis=0), 1, 0))
        else:
            self._lean = _association_with(self._sides, self._counts, _sizes_of_classes(survey, polarities))

    def new_words(self) -> Ints:
        lean, ratings = self._lean, self._survey.ratings
        is_tried = self._is_new & (self._company >= _MIN_Z / 2) & (self._slants > -_CLEAR_SLANT) & (self._hunches >= _MIN_Z)
        is_tried &= [rating.words[0] not in EXCESS or side < 0 for rating, side in zip(ratings, self._sides, strict=True)]
        z = lean.log_odds / lean.errors
        is_real = lean.are_real(is_tried)
        if self._are_labels_telling():
            is_real |= (z >= _MIN_Z * 1.3) & (z + self._hunches >= 3.0) & (self._survey.documents >= 5)
        # Past a point, more documents make a word no better an entry.
        merits = self._opinions * (np.minimum(z, 4) + np.minimum(self._hunches, 3))
        is_found = is_tried & is_real & (lean.log_odds >= _MIN_LOG_ODDS) & (merits >= _MIN_MERIT)
        return self._without_repeats(_best_first(is_found, merits))

    def reversals(self) -> Ints:
        is_turned = self._is_contradicted() & (self._company <= -_CLEAR_Z) & (self._opinions >= _SURE_OPINION)
        return _best_first(is_turned & (self._lean.log_odds <= -2 * _MIN_LOG_ODDS), self._survey.documents)

    def idle_entries(self) -> Ints:
        """Entries that are plain words here, and clearly do not lean their own way."""
        lean, survey = self._lean, self._survey
        is_plain = (self._opinions < _PLAIN_WORD) & (survey.negated < _OFTEN_NEGATED) & (self._company > -_MIN_Z / 2)
        is_idle = self._may_be_corrected() & is_plain & (lean.log_odds + lean.errors < _IDLE_LOG_ODDS)
        return _best_first(is_idle, survey.documents * np.abs([entry.strength for entry in survey.entries]))

    def suggestion(self, column: int, change: Change) -> Suggestion:
        survey, lean = self._survey, self._lean
        entry, side = survey.entries[column], {Change.NEW: 1, Change.REVERSED: -1, Change.NEUTRAL: 0}[change]
        # From mild to clear, by halves. Counts cannot tell a strong word from a reliable one.
        size = np.clip(np.round(2 * (abs(lean.log_odds[column]) - lean.errors[column] / 2)) / 2, 1, 2)
        return Suggestion(
            entry.term,
            float(side * self._sides[column] * size) + 0.0,
            change,
            None if change is Change.NEW else entry.strength,
            int(survey.documents[column]),
            Documents(*survey.company[column].tolist()),
            None if self._counts is None else Documents(*self._counts[column, ::2].tolist()),
        )

    def _are_labels_telling(self) -> bool:
        """Labels that the entries do not follow as a rule are not about feeling."""
        z = self._lean.z[~self._is_new]
        return self._counts is not None and z.sum() > 3 * np.sqrt(np.count_nonzero(z))

    def _may_be_corrected(self) -> Bools:
        is_common: Bools = self._survey.documents >= _DOCUMENTS_TO_CORRECT
        return ~self._is_new & is_common & self._are_labels_telling()

    def _is_contradicted(self) -> Bools:
        return self._may_be_corrected() & self._lean.are_real(~self._is_new) & (self._lean.log_odds < 0)

    def _without_repeats(self, columns: Ints) -> Ints:
        """Leaves out 分量足 if 足 is there, and "sitting through" after "sit through"."""
        words = [self._survey.ratings[column].words for column in columns.tolist()]
        single = {each[0] for each in words if len(each) == 1}
        firsts: dict[tuple[str, ...], int] = {}
        for column, each in zip(columns.tolist(), words, strict=True):
            if len(each) == 1 or single.isdisjoint(each):
                firsts.setdefault(each, column)
        return np.array(list(firsts.values()), np.int64)


def _documents_by_polarity(survey: Survey, polarities: Ints) -> Ints:
    """entries × (negative, neutral, positive)."""
    cells = survey.columns * 4 + polarities[survey.rows] + 1
    return np.bincount(cells, minlength=4 * len(survey.entries)).reshape(-1, 4)[:, :3]


def _sizes_of_classes(survey: Survey, polarities: Ints) -> Floats:
    """In documents of the usual length. Complaints run longer, which would make every word look negative."""
    weights = np.bincount(polarities + 1, np.sqrt(survey.lengths + 1), 4)[:3]
    sizes: Floats = weights / weights.sum() * np.count_nonzero(polarities != UNKNOWN)
    return sizes


def _association_with(sides: Ints, counts: Ints, totals: Ints | Floats) -> Association:
    """Of each term with its own side, against the other side and the neutral documents together."""
    own, whole = counts[np.arange(len(sides)), sides + 1], totals[sides + 1]
    return Association.of(np.stack([counts.sum(axis=1) - own, own], 1), np.stack([totals.sum() - whole, whole], 1))


def _best_first(among: Bools, merits: Floats | Ints) -> Ints:
    order = np.argsort(-merits, kind="stable")
    return order[among[order]]

"""New entries and corrections, where three kinds of evidence agree.

A word is suggested if it is used as opinion words are, the hits around it lean one way, and the labels lean the same
way. Labels alone would not do: a mild complaint is common in happy reviews, and is still a complaint.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.association import UNKNOWN, Association, has_both
from termsift.engine.lexicon.neighbours import EXCESS
from termsift.engine.lexicon.survey import Survey
from termsift.engine.text.function_words import FUNCTION_WORDS

DEFAULT_TOP = 100

# Chosen by reading the suggestions for the training parts of ten corpora. A z is in standard errors.
_SLANT_WEIGHT, _CLEAR_SLANT = 0.5, 1.5
_MIN_HUNCH = 0.5
_MIN_LOG_ODDS = 0.7
_MIN_LABEL_Z, _MIN_JOINT_Z, _CLEAR_Z, _TELLING_Z = 1.3, 2.5, 2.0, 3.0
_MIN_MERIT = 1.3
_DOCUMENTS_TO_ADD, _DOCUMENTS_TO_CORRECT = 5, 15
_PLAIN_WORD, _OPINION_WORD = 0.15, 0.5
"""An entry that is rated below the first is not used as opinion words are, and above the second it is."""
_OFTEN_NEGATED = 0.12
_IDLE_LOG_ODDS = 0.5
_MILD = 1.5
_CHARACTER_LOG_ODDS = 1.0
"""Of both labels and company. One character, such as 长 or 重, often takes its polarity from what it describes."""


class Change(StrEnum):
    """In the order in which suggestions are listed."""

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
    company: tuple[float, float]
    """How often the hits around it are of its suggested polarity, and how often those around any word are."""
    labelled: Documents | None
    """Those that have it without negation. None if no labels were used."""


def suggest_entries(survey: Survey, polarities: Ints, top: int, settled: Collection[str] = ()) -> list[Suggestion]:
    """The best `top`, kind by kind. `settled` has the keys of the terms on which the analyst has had the last word.

    Until both polarities have documents, company stands in for the labels, and no entry is corrected.
    """
    if not survey.entries:
        return []
    trial = _Trial(survey, polarities if has_both(polarities) else None)
    found = trial.new_words(), trial.reversals(), trial.idle_entries()
    taken = {column for column, entry in enumerate(survey.entries) if entry.key in settled}
    kinds = []
    for change, strengths in zip(Change, found, strict=True):
        kinds.append([trial.suggestion(at, strength, change) for at, strength in strengths.items() if at not in taken])
        taken.update(strengths)
    new, corrections = kinds[0], kinds[1] + kinds[2]
    corrections = corrections[: max(top // 2, top - len(new))]
    return new[: top - len(corrections)] + corrections


class _Trial:
    """Each term has a side on trial: an entry its own polarity, and a candidate the one that its company suggests.

    Above zero, every figure here speaks for that side. The methods give signed strengths by column, best first.
    """

    def __init__(self, survey: Survey, polarities: Ints | None) -> None:
        self._survey, self._is_new = survey, survey.is_new
        self._strengths = np.array([entry.strength for entry in survey.entries])
        self._opinions = np.array([rating.opinion for rating in survey.ratings])
        slants = np.array([rating.slant for rating in survey.ratings])
        company = Association.of(survey.company, survey.company.sum(axis=0))
        hunches = company.z + _SLANT_WEIGHT * slants
        self._sides = np.where(np.where(self._is_new, hunches, self._strengths) > 0, 1, -1)
        self._company, self._company_log_odds, self._slants, self._hunches = (
            self._sides * each for each in (company.z, company.log_odds, slants, hunches)
        )
        self._has_labels = polarities is not None
        if polarities is None:
            self._counts = np.insert(survey.company, 1, 0, axis=1)
            self._lean = _association_with(self._sides, self._counts, self._counts.sum(axis=0))
        else:
            self._counts = _documents_by_polarity(survey, polarities)
            self._lean = _association_with(self._sides, self._counts, _sizes_of_classes(survey, polarities))
        # Labels that the entries do not follow as a rule are not about feeling, and must prove each word alone.
        votes = self._lean.z[~self._is_new & self._lean.is_testable]
        self._are_labels_telling = self._has_labels and votes.sum() > _TELLING_Z * np.sqrt(len(votes))
        is_common = self._counts.sum(axis=1) >= _DOCUMENTS_TO_CORRECT
        self._is_correctable = ~self._is_new & is_common & self._are_labels_telling

    def new_words(self) -> dict[int, float]:
        lean, survey = self._lean, self._survey
        says_too = np.array([rating.words[0] in EXCESS for rating in survey.ratings])
        is_tried = self._is_new & (self._company > 0) & (self._hunches >= _MIN_HUNCH) & (self._slants > -_CLEAR_SLANT)
        is_tried &= ~says_too | (self._sides < 0)
        is_real = lean.are_real(is_tried)
        if self._are_labels_telling:
            is_likely = (lean.z >= _MIN_LABEL_Z) & (lean.z + self._hunches >= _MIN_JOINT_Z)
            is_real |= is_tried & is_likely & (survey.documents >= _DOCUMENTS_TO_ADD)
        # Past a point, more documents make a word no better an entry.
        merits = self._opinions * (np.minimum(lean.z, 4) + np.minimum(self._hunches, 3))
        is_marked = np.where(
            [len(entry.term) == 1 for entry in survey.entries],
            np.minimum(lean.log_odds, self._company_log_odds) >= _CHARACTER_LOG_ODDS,
            lean.log_odds >= _MIN_LOG_ODDS,
        )
        found = _best_first(is_real & is_marked & (merits >= _MIN_MERIT), merits, self._guesses)
        words = {survey.entries[column].term for column in found}
        # 分量足 adds nothing to 足.
        return {
            at: size
            for at, size in found.items()
            if len(parts := survey.ratings[at].words) == 1 or words.isdisjoint(parts)
        }

    def reversals(self) -> dict[int, float]:
        lean = self._lean
        is_contradicted = lean.are_real(~self._is_new) & (lean.log_odds <= -2 * _MIN_LOG_ODDS)
        is_turned = (
            self._is_correctable & is_contradicted & (self._company <= -_CLEAR_Z) & (self._opinions >= _OPINION_WORD)
        )
        return _best_first(is_turned, self._survey.documents, -self._guesses)

    def idle_entries(self) -> dict[int, float]:
        """Those that are plain words here, and clearly do not lean their own way."""
        lean, survey, strengths = self._lean, self._survey, self._strengths
        bars = np.where(lean.z <= -_CLEAR_Z, 2 * _PLAIN_WORD, _PLAIN_WORD)
        is_plain = (self._opinions < bars) & (survey.negated < _OFTEN_NEGATED)
        # Labels say nothing of a mild complaint, or of a word that concedes a point among hits of the other side.
        is_aside = ((strengths < 0) & (strengths >= -_MILD)) | (self._company <= -_MIN_HUNCH)
        is_idle = self._is_correctable & (lean.log_odds + _MIN_LABEL_Z * lean.errors < _IDLE_LOG_ODDS)
        is_grammar = np.array([entry.key in FUNCTION_WORDS for entry in survey.entries])
        return _best_first(
            is_idle & ((is_plain & ~is_aside) | is_grammar), survey.documents * np.abs(strengths), 0 * strengths
        )

    def suggestion(self, column: int, strength: float, change: Change) -> Suggestion:
        survey, entry = self._survey, self._survey.entries[column]
        own, usual, side = survey.company[column], survey.company.sum(axis=0), int(strength > 0)
        return Suggestion(
            entry.term,
            strength,
            change,
            None if change is Change.NEW else entry.strength,
            int(survey.documents[column]),
            (float(own[side] / max(own.sum(), 1)), float(usual[side] / max(usual.sum(), 1))),
            Documents(*self._counts[column, ::2].tolist()) if self._has_labels else None,
        )

    @property
    def _guesses(self) -> Floats:
        """From mild to clear. A few documents cannot tell a strong word from a reliable one."""
        guesses: Floats = self._sides * _halves(np.abs(self._lean.log_odds) - self._lean.errors / 2).clip(1, 2)
        return guesses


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


def _halves(values: Floats) -> Floats:
    return np.round(2 * values) / 2


def _best_first(among: Bools, merits: Floats | Ints, strengths: Floats) -> dict[int, float]:
    order = np.argsort(-merits, kind="stable")
    return {column: float(strengths[column]) + 0.0 for column in order[among[order]].tolist()}

"""Guesses by models that have not seen the answer: how sure they are, and which labels they dispute."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.lsa import Space
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import Pipeline, PipelineSpec, Reasons, fit_pipeline
from termsift.engine.statistics.calibration import fit_inverse_temperature, margins_of, probabilities
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.settings import Cutoffs
from termsift.progress import SILENT, Progress

FOLDS = 5
_TAUGHT_SHARE = 0.8
_REASONS = 12
_SECOND_OPINION = PipelineSpec("df", "nb_ratio", {"c_scale": 0.5})
_Fit = Callable[[Ints], list[Pipeline]]


@dataclass(frozen=True)
class Jury:
    """Models for each fold, none of which has seen that fold. A text's key decides its fold, in any corpus."""

    folds: Sequence[Sequence[Pipeline]]
    classes: int
    inverse_temperature: float = 1.0
    taught: Ints | slice = field(default_factory=lambda: slice(None))
    """The classes that have labels to learn from. One found only in the test set must not sway a confidence."""

    def scores(self, counts: TermCounts, rows: Ints, keys: Ints) -> Floats:
        """documents × classes. `keys` runs parallel to `rows`."""
        scores = np.zeros((len(rows), self.classes), np.float32)
        for fold, models in enumerate(self.folds):
            held = keys % FOLDS == fold
            for model in models:
                scores[held] += model.class_scores(counts, rows[held], self.classes) / len(models)
        return scores

    def confidences(self, scores: Floats) -> Floats:
        """The chance that each document's best class is right."""
        best: Floats = probabilities(scores[:, self.taught], self.inverse_temperature).max(axis=1)
        return best

    def explain(self, counts: TermCounts, rows: Ints, keys: Ints, towards: Ints, against: Ints) -> list[Reasons]:
        reasons: list[Reasons] = [[] for _ in rows]
        for fold, models in enumerate(self.folds):
            held = np.flatnonzero(keys % FOLDS == fold)
            for model in models[:1]:
                explained = model.explain(counts, rows[held], towards[held], against[held], _REASONS)
                for at, found in zip(held, explained, strict=True):
                    reasons[at] = found
        return reasons


def guessing_jury(space: Space, labels: Ints, keys: Ints, classes: int, progress: Progress = SILENT) -> Jury:
    """`labels` (-1 for none) and `keys` cover the documents of the space."""

    def fit(rows: Ints) -> list[Pipeline]:
        return [space.fit(rows, labels[rows], progress=progress.quiet())]

    rows = np.flatnonzero(labels >= 0)
    row_sets = [rows[keys[rows] % FOLDS != fold] for fold in range(FOLDS)]
    return _calibrated(Jury(_fit_each(fit, row_sets, progress), classes), space, labels, keys)


def checking_jury(space: Space, labels: Ints, keys: Ints, classes: int, progress: Progress = SILENT) -> Jury:
    """Two unlike classifiers, fitted a second time without the labels that they disputed most at first."""
    dataset = Dataset(space.counts, labels, classes, keys, Cutoffs(min_df=1))
    has_terms = np.diff(space.features.indptr) > 0

    def fit(rows: Ints) -> list[Pipeline]:
        models = [space.fit(rows, labels[rows], 0.3, progress.quiet())]
        if len(np.unique(labels[rows])) > 1 and has_terms[rows].any():
            models.append(fit_pipeline(dataset, rows, _SECOND_OPINION, "svm", "all", progress.quiet()))
        return models

    row_sets = _trusted_rows(fit, dataset, progress.part(0, 0.7))
    return _calibrated(Jury(_fit_each(fit, row_sets, progress.part(0.7, 1)), classes), space, labels, keys)


def _trusted_rows(fit: _Fit, dataset: Dataset, progress: Progress) -> list[Ints]:
    """For each fold, the labelled rows of the others, less the most disputed.

    The fold has no say in that, or its labels would oust those that contradict them, and so confirm themselves.
    """
    rows, keys = np.flatnonzero(dataset.labels >= 0), dataset.groups
    folds, pairs = keys[rows] % FOLDS, list(combinations(range(FOLDS), 2))
    fitted = _fit_each(fit, [rows[~np.isin(folds, pair)] for pair in pairs], progress.part(0, 0.9))
    without = dict(zip(map(frozenset, pairs), fitted, strict=True))

    def trusted(fold: int) -> Ints:
        others: Ints = rows[folds != fold]
        first = Jury([without.get(frozenset((fold, other)), []) for other in range(FOLDS)], dataset.classes)
        doubts = disputes(first.scores(dataset.counts, others, keys[others]), dataset.labels[others])
        return others[np.sort(np.argsort(-doubts, kind="stable")[np.count_nonzero(doubts > 0) // 3 :])]

    return [trusted(fold) for fold in progress.part(0.9, 1).over(range(FOLDS))]


def disputes(scores: Floats, labels: Ints) -> Floats:
    """How far each document's best class is ahead of its label: 0 where they agree."""
    ahead: Floats = scores.max(axis=1) - scores[np.arange(len(labels)), labels]
    return ahead


def lend_labels(space: Space, labels: Ints, waiting: Ints, progress: Progress = SILENT) -> Ints:
    """`labels`, with guesses filled in for the surer of the `waiting` documents of each class."""
    rows = np.flatnonzero(labels >= 0)
    model, lent = space.fit(rows, labels[rows], progress=progress), labels.copy()
    if len(model.classes) > 1:
        scores = model.scores(space.counts, waiting)
        best, margins = scores.argmax(axis=1), margins_of(scores)
        for place in np.unique(best):
            sure = (best == place) & (margins >= np.quantile(margins[best == place], 1 - _TAUGHT_SHARE))
            lent[waiting[sure]] = model.classes[place]
    return lent


def _calibrated(jury: Jury, space: Space, labels: Ints, keys: Ints) -> Jury:
    rows = np.flatnonzero(labels >= 0)
    taught, places = np.unique(labels[rows], return_inverse=True)
    scores = jury.scores(space.counts, rows, keys[rows])[:, taught]
    return replace(jury, inverse_temperature=fit_inverse_temperature(scores, places), taught=taught)


def _fit_each(fit: _Fit, row_sets: Sequence[Ints], progress: Progress) -> list[list[Pipeline]]:
    return list(in_threads(lambda rows: fit(rows) if len(rows) else [], row_sets, progress))

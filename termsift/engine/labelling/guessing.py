"""Guesses by models that have not seen the answer: how sure they are, and which labels they dispute."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.calibration import chances, fit_sharpness, leads_of
from termsift.engine.labelling.space import Space
from termsift.engine.model import Model, Reasons, Recipe, fit_model
from termsift.engine.parallel import in_threads
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.settings import Cutoffs
from termsift.engine.training import Study
from termsift.progress import SILENT, Progress

FOLDS = 5
_TAUGHT_SHARE = 0.8
_REASONS = 12
_SECOND_OPINION = Recipe("df", "nb_ratio", {"c_scale": 0.5})


@dataclass(frozen=True)
class Jury:
    """Models for each fold, none of which has seen that fold. A text's key decides its fold, in any corpus."""

    folds: Sequence[Sequence[Model]]
    classes: int
    draw: int
    """Juries of different draws divide the texts differently."""
    sharpness: float = 1.0
    taught: Ints | slice = field(default_factory=lambda: slice(None))
    """The classes that have labels to learn from. One found only in the test set must not sway a confidence."""

    def scores(self, counts: TermCounts, rows: Ints, keys: Ints) -> Floats:
        """documents × classes. `keys` runs parallel to `rows`."""
        scores = np.zeros((len(rows), self.classes), np.float32)
        for fold, models in enumerate(self.folds):
            held = fold_of(keys, self.draw) == fold
            for model in models:
                scores[held] += model.class_scores(counts, rows[held], self.classes) / len(models)
        return scores

    def confidences(self, scores: Floats) -> Floats:
        """The chance that each document's best class is right."""
        best: Floats = chances(scores[:, self.taught], self.sharpness).max(axis=1)
        return best

    def explain(self, counts: TermCounts, rows: Ints, keys: Ints, towards: Ints, against: Ints) -> list[Reasons]:
        reasons: list[Reasons] = [[] for _ in rows]
        for fold, models in enumerate(self.folds):
            held = np.flatnonzero(fold_of(keys, self.draw) == fold)
            for model in models[:1]:
                explained = model.explain(counts, rows[held], towards[held], against[held], _REASONS)
                for at, found in zip(held, explained, strict=True):
                    reasons[at] = found
        return reasons


def fold_of(keys: Ints, draw: int = 0) -> Ints:
    folds: Ints = keys // FOLDS**draw % FOLDS
    return folds


def guessing_jury(space: Space, labels: Ints, keys: Ints, classes: int, progress: Progress = SILENT) -> Jury:
    """`labels` (-1 for none) and `keys` cover the documents of the space."""

    def fit(rows: Ints) -> list[Model]:
        return [space.fit(rows, labels[rows], progress=progress.quiet())]

    return _calibrated(_seat(fit, np.flatnonzero(labels >= 0), keys, classes, 0, progress), space, labels, keys)


def checking_jury(space: Space, labels: Ints, keys: Ints, classes: int, progress: Progress = SILENT) -> Jury:
    """Two unlike classifiers, fitted a second time without the labels that they disputed most at first."""
    study = Study(space.counts, labels, classes, keys, Cutoffs(min_df=1))
    has_terms = np.diff(space.features.indptr) > 0

    def fit(rows: Ints) -> list[Model]:
        models = [space.fit(rows, labels[rows], 0.3, progress.quiet())]
        if len(np.unique(labels[rows])) > 1 and has_terms[rows].any():
            models.append(fit_model(study, rows, _SECOND_OPINION, "svm", "all", progress.quiet()))
        return models

    rows = np.flatnonzero(labels >= 0)
    first = _seat(fit, rows, keys, classes, 0, progress.part(0, 0.5))
    doubts = disputes(first.scores(space.counts, rows, keys[rows]), labels[rows])
    trusted = np.sort(np.argsort(-doubts, kind="stable")[np.count_nonzero(doubts > 0) // 3 :])
    return _calibrated(_seat(fit, rows[trusted], keys, classes, 1, progress.part(0.5, 1)), space, labels, keys)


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
        best, leads = scores.argmax(axis=1), leads_of(scores)
        for place in np.unique(best):
            sure = (best == place) & (leads >= np.quantile(leads[best == place], 1 - _TAUGHT_SHARE))
            lent[waiting[sure]] = model.classes[place]
    return lent


def _calibrated(jury: Jury, space: Space, labels: Ints, keys: Ints) -> Jury:
    rows = np.flatnonzero(labels >= 0)
    taught, places = np.unique(labels[rows], return_inverse=True)
    scores = jury.scores(space.counts, rows, keys[rows])[:, taught]
    return replace(jury, sharpness=fit_sharpness(scores, places), taught=taught)


def _seat(
    fit: Callable[[Ints], list[Model]], rows: Ints, keys: Ints, classes: int, draw: int, progress: Progress
) -> Jury:
    others = [rows[fold_of(keys[rows], draw) != fold] for fold in range(FOLDS)]
    return Jury(list(in_threads(lambda some: fit(some) if len(some) else [], others, progress)), classes, draw)

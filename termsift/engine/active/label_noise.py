"""Which labels look wrong."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import LABELLING, PipelineSpec
from termsift.engine.splits import Split
from termsift.engine.validation.cross_validation import MultiLabelPredictions, Predictions, cross_val_predict
from termsift.progress import Progress

_SMOOTH = replace(LABELLING, parameters={"c": 0.3})
_UNLIKE = PipelineSpec("df", "nb_ratio", {"c_scale": 0.5})


def robust_predictions(dataset: Dataset, folds: list[Split], progress: Progress) -> Predictions:
    """By two unlike models, fitted without a third of the labels that they disputed at first, the worst.

    A fold has no say in what its models leave out, or its labels would oust those that contradict them, and so confirm
    themselves. So the first round holds out two folds at a time.
    """
    if dataset.membership is not None:  # each fold already takes four fits for each label, so one round must do
        return cross_val_predict(dataset, _UNLIKE, folds, progress)
    if len(folds) > 2:
        pairs = np.array(list(combinations(range(len(folds)), 2)))
        trains = [np.intersect1d(folds[one].train, folds[other].train) for one, other in pairs]
        rows = np.union1d(folds[0].train, folds[1].train)
        splits = [Split(train, np.setdiff1d(rows, train)) for train in trains]
        first = _averaged(dataset, splits, progress.part(0, 0.7))
        folds = [_trusting(fold, first, (pairs == at).any(axis=1)) for at, fold in enumerate(folds)]
    return _averaged(dataset, folds, progress.part(0.7, 1))


def disputes(found: Predictions) -> Floats:
    """How far each document's best class is ahead of its label: 0 where they agree.

    With several labels, it is the probability that the worst of the disputed ones is wrong.
    """
    if isinstance(found, MultiLabelPredictions):
        worst: Floats = (np.abs(found.scores - found.truths) * (found.predicted != found.truths)).max(axis=1)
        return np.where(worst > 0.5, worst, 0)
    ahead: Floats = found.scores.max(axis=1) - found.scores[np.arange(len(found.truths)), found.truths]
    return ahead


def _trusting(fold: Split, first: Predictions, is_blind_to_it: Ints) -> Split:
    places = np.flatnonzero(is_blind_to_it[first.folds] & np.isin(first.rows, fold.train))
    doubts = disputes(first)[places]
    worst = places[np.argsort(-doubts, kind="stable")[: np.count_nonzero(doubts > 0) // 3]]
    return Split(np.setdiff1d(fold.train, first.rows[worst]), fold.held)


def _averaged(dataset: Dataset, splits: list[Split], progress: Progress) -> Predictions:
    """The first model's terms explain them."""
    found = cross_val_predict(dataset, _SMOOTH, splits, progress.part(0, 0.6))
    scores = (found.scores + cross_val_predict(dataset, _UNLIKE, splits, progress.part(0.6, 1)).scores) / 2
    return replace(found, scores=scores, predicted=scores.argmax(axis=1))

"""The one way to score a model. Curves, errors, likely mistakes and confidences are all read off its predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.explanation import Reasons, explain
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import Pipeline, PipelineSpec, fit_pipelines, training_fold
from termsift.engine.splits import Split, apart_from
from termsift.engine.statistics.calibration import fit_inverse_temperature
from termsift.engine.text.markup import Text
from termsift.progress import SILENT, Progress

Grid: TypeAlias = tuple[Dataset, Sequence[PipelineSpec]]
"""Specs that differ only in classifier and size."""
FoldCache: TypeAlias = dict[tuple[int, bytes], TrainingFold]
"""Lets a later call with the same datasets and splits use the rankings of an earlier one."""


@dataclass(frozen=True)
class Predictions:
    """Arrays run over the held documents, split after split."""

    rows: Ints
    folds: Ints
    """A place in the splits."""
    truths: Ints
    """-1 for a document without a label."""
    predicted: Ints
    scores: Floats
    """documents × the dataset's classes. A class that a fold has not seen comes last. Of a grid, it has no columns."""
    terms: tuple[int, ...]
    """For each fold, the number that its size came to."""
    pipelines: tuple[Pipeline, ...]
    """For each fold. Those of a grid are not kept."""

    @property
    def correct(self) -> Bools:
        correct: Bools = self.predicted == self.truths
        return correct

    def places_of(self, rows: Ints) -> Ints:
        order = np.argsort(self.rows)
        places: Ints = order[np.searchsorted(self.rows, rows, sorter=order)]
        return places

    def by_fold(self, values: Ints) -> list[Ints]:
        return np.split(values, np.searchsorted(self.folds, range(1, len(self.terms))))

    def inverse_temperature(self, classes: Ints) -> float:
        """What calibrates the scores of these sorted classes. One that only the test set has must not sway it."""
        known = np.isin(self.truths, classes)
        return fit_inverse_temperature(self.scores[known][:, classes], np.searchsorted(classes, self.truths[known]))

    def explain(self, dataset: Dataset, places: Ints, texts: Sequence[Text], against: Ints) -> list[Reasons]:
        """For these documents, given their texts: what counts most for the prediction, against another class."""
        reasons: dict[int, Reasons] = {}
        for fold, pipeline in enumerate(self.pipelines):
            if len(some := np.flatnonzero(self.folds[places] == fold)):
                rows, towards = self.rows[places[some]], self.predicted[places[some]]
                told = explain(pipeline, dataset, rows, [texts[at] for at in some.tolist()], towards, against[some])
                reasons.update(zip(some, told, strict=True))
        return [reasons[at] for at in range(len(places))]


def cross_val_predict(
    dataset: Dataset, spec: PipelineSpec, splits: Sequence[Split], progress: Progress = SILENT
) -> Predictions:
    """No labelled document is predicted by a model that has seen a label of its group, whatever the splits say."""
    ((predictions,),) = cross_val_predict_grids([(dataset, [spec])], splits, progress, in_full=True)
    return predictions


def cross_val_predict_grids(
    grids: Sequence[Grid],
    splits: Sequence[Split],
    progress: Progress = SILENT,
    cache: FoldCache | None = None,
    in_full: bool = False,
) -> Iterator[list[Predictions]]:
    """The predictions of each spec, grid after grid. The datasets must have the same labels and groups."""
    labels, groups, classes = grids[0][0].labels, grids[0][0].groups, grids[0][0].classes * in_full
    splits = [Split(apart_from(each.train, each.held[labels[each.held] >= 0], groups), each.held) for each in splits]

    def predict(task: tuple[Grid, Split]) -> list[tuple[Ints, Floats, int, Pipeline | None]]:
        (dataset, specs), split = task
        folds, key = {} if cache is None else cache, (id(dataset), split.train.tobytes())
        if key not in folds:
            folds[key] = training_fold(dataset, split.train, specs[0], progress.quiet())
        pipelines = fit_pipelines(folds[key], specs, progress.quiet())
        largest_first = sorted({id(each): each for each in pipelines}.values(), key=lambda each: -len(each.columns))
        features, found = largest_first[0].features(dataset, split.held), {}
        for each in largest_first:
            features = each.weights.narrow(features, len(each.columns))
            seen = each.fitted.scores(features, progress.quiet())
            scores = np.repeat(seen.min(axis=1, keepdims=True) - 1, classes, axis=1)
            if in_full:
                scores[:, each.classes] = seen
            found[id(each)] = each.classes[seen.argmax(axis=1)], scores, len(each.columns), each if in_full else None
        return [found[id(each)] for each in pipelines]

    tasks = [(grid, split) for grid in grids for split in splits]
    done = in_threads(predict, tasks, progress, entries=max(dataset.counts.matrix.nnz for dataset, _ in grids))
    rows = np.concatenate([split.held for split in splits])
    held = rows, np.repeat(np.arange(len(splits)), [len(split.held) for split in splits]), labels[rows]
    for _ in grids:
        by_spec = (zip(*parts, strict=True) for parts in zip(*[next(done) for _ in splits], strict=True))
        yield [
            Predictions(*held, np.concatenate(predicted), np.concatenate(scores), terms, tuple(filter(None, pipelines)))
            for predicted, scores, terms, pipelines in by_spec
        ]

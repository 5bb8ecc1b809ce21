"""The one way to score a model. Curves, errors, likely mistakes and confidences are all read off its predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.explanation import Reasons, explain
from termsift.engine.multilabel import OneVsRest, margins_for
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import Pipeline, PipelineSpec, fit_pipelines, score_pipelines, training_fold
from termsift.engine.splits import Split, apart_from, make_folds
from termsift.engine.statistics.calibration import fit_inverse_temperature
from termsift.engine.statistics.decisions import fit_decision_rule
from termsift.engine.text.markup import Text
from termsift.progress import SILENT, Progress

_INNER_FOLDS = 3
_DECISIONS_TO_FIT = 2_000_000
"""Documents × classes. A decision rule is fitted on a sample of no more, since each takes 100 bytes."""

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


@dataclass(frozen=True)
class MultiLabelPredictions(Predictions):
    """`truths` and `predicted` are documents × classes of 0 and 1, and `scores` are probabilities."""

    confidences: Floats
    """The chance that each document gets exactly its labels."""
    models: tuple[OneVsRest, ...]
    """For each fold, in place of `pipelines`."""

    @property
    def correct(self) -> Bools:
        correct: Bools = (self.predicted == self.truths).all(axis=1)
        return correct

    def explain(self, dataset: Dataset, places: Ints, texts: Sequence[Text], against: Ints) -> list[Reasons]:
        """What counts most for the decisions that differ from `against` or, if none does, for the labels given."""
        predicted = self.predicted[places]
        differs = (against >= 0) & (against != predicted)
        sides = np.where(differs.any(axis=1, keepdims=True), differs * (2 * predicted - 1), predicted)
        reasons: dict[int, Reasons] = {}
        for fold, model in enumerate(self.models):
            if len(some := np.flatnonzero(self.folds[places] == fold)):
                told = model.explain(dataset, self.rows[places[some]], [texts[at] for at in some.tolist()], sides[some])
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
    if grids[0][0].membership is not None:
        for at, grid in enumerate(grids):
            yield _predict_several(grid, splits, progress.part(at / len(grids), (at + 1) / len(grids)), in_full)
        return

    def predict(task: tuple[Grid, Split]) -> list[tuple[Ints, Floats, int, Pipeline | None]]:
        (dataset, specs), split = task
        folds, key = {} if cache is None else cache, (id(dataset), split.train.tobytes())
        if key not in folds:
            folds[key] = training_fold(dataset, split.train, specs[0], progress.quiet())
        found = []
        for each, seen in _fit_and_score(folds[key], specs, split.held, progress.quiet()):
            scores = np.empty((len(seen), classes), seen.dtype)
            if in_full:
                scores[:] = seen.min(axis=1, keepdims=True) - 1
                scores[:, each.classes] = seen
            found.append((each.classes[seen.argmax(axis=1)], scores, len(each.columns), each if in_full else None))
        return found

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


class _Decided(NamedTuple):
    """What one spec gives for the held documents of one split."""

    predicted: Ints
    probabilities: Floats
    confidences: Floats
    terms: int
    model: OneVsRest


def _predict_several(grid: Grid, splits: Sequence[Split], progress: Progress, in_full: bool) -> list[Predictions]:
    dataset, count = grid[0], len(splits)
    assert dataset.membership is not None
    by_split = [
        _decide_split(grid, split, progress.part(at / count, (at + 1) / count), in_full)
        for at, split in enumerate(splits)
    ]
    rows = np.concatenate([split.held for split in splits])
    folds = np.repeat(np.arange(count), [len(split.held) for split in splits])
    truths = np.where(dataset.labels[rows, None] < 0, np.int8(-1), dataset.membership[dataset.labels[rows]])
    found: list[Predictions] = []
    for of_spec in zip(*by_split, strict=True):
        *arrays, terms, models = zip(*of_spec, strict=True)
        predicted, scores, confidences = map(np.concatenate, arrays)
        found.append(MultiLabelPredictions(rows, folds, truths, predicted, scores, terms, (), confidences, models))
    return found


def _decide_split(grid: Grid, split: Split, progress: Progress, in_full: bool) -> list[_Decided]:
    """For each spec. Each class is fitted against the rest, and the rule on folds inside the split's training part."""
    dataset, specs = grid
    assert dataset.membership is not None
    inner = [Split(split.train, split.train)]  # a single group cannot be folded, so its own scores must do
    if len(np.unique(dataset.groups[split.train])) > 1:
        inner = make_folds(split.train, dataset.labels, dataset.groups, _INNER_FOLDS, dataset.seed)
    share, random = _DECISIONS_TO_FIT / (len(split.train) * dataset.classes), np.random.default_rng(dataset.seed)
    inner = [Split(each.train, each.held[random.random(len(each.held)) < share]) for each in inner]
    truths = dataset.membership[dataset.labels[np.concatenate([each.held for each in inner])]]
    vocabularies = [dataset.vocabulary(each.train) for each in (split, *inner)]

    def fit(label: int) -> list[tuple[Floats, Floats, int, Pipeline | None]]:
        """For each spec: the margins of the held documents and of the inner folds, the size, and the pipeline."""
        binary = dataset.against_rest(label)
        outer, *checks = (
            _fit_and_score(TrainingFold(binary, each.train, vocabulary), specs, each.held, progress.quiet())
            for each, vocabulary in zip((split, *inner), vocabularies, strict=True)
        )
        checked = (np.concatenate([margins_for(*each) for each in folds]) for folds in zip(*checks, strict=True))
        return [
            (margins_for(pipeline, scores), margins, len(pipeline.columns), pipeline if in_full else None)
            for (pipeline, scores), margins in zip(outer, checked, strict=True)
        ]

    def decide(by_label: tuple[tuple[Floats, Floats, int, Pipeline | None], ...]) -> _Decided:
        held, checked, terms, pipelines = zip(*by_label, strict=True)
        rule = fit_decision_rule(np.column_stack(checked), truths)
        chances, model = rule.probabilities(np.column_stack(held)), OneVsRest(tuple(filter(None, pipelines)), rule)
        kept = chances if in_full else np.empty((len(chances), 0))
        return _Decided(rule.decide(chances).astype(np.int8), kept, rule.confidences(chances), max(terms), model)

    fitted = in_threads(fit, range(dataset.classes), progress.part(0, 0.9), dataset.counts.matrix.nnz)
    return list(in_threads(decide, list(zip(*fitted, strict=True)), progress.part(0.9, 1), 12 * truths.size))


def _fit_and_score(
    training: TrainingFold, specs: Sequence[PipelineSpec], held: Ints, progress: Progress
) -> list[tuple[Pipeline, Floats]]:
    pipelines = fit_pipelines(training, specs, progress)
    return list(zip(pipelines, score_pipelines(pipelines, specs, training.dataset, held, progress), strict=True))

"""Accuracy against the number of terms. Everything is learned inside each split."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import PipelineSpec, select_features
from termsift.engine.selection.sizes import Size, terms_at
from termsift.engine.splits import Split
from termsift.engine.validation.measures import Outcomes
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class Point:
    method: str
    classifier: str
    size: Size
    terms: int
    """The number that `size` came to, as a mean over the splits."""
    outcomes: Outcomes
    right: bytes
    """A bit for each scored document, split after split, so that two points can be compared document by document."""


def draw_curves(
    trials: Sequence[tuple[Dataset, PipelineSpec]],
    splits: Sequence[Split],
    classifiers: Sequence[str],
    sizes: Sequence[Size],
    progress: Progress = SILENT,
    training_of: Callable[[Dataset, Ints], TrainingFold] = TrainingFold,
) -> Iterator[list[Point]]:
    """The points of each trial in turn, by classifier and then by size."""

    def guess(task: tuple[Dataset, PipelineSpec, Split]) -> tuple[int, dict[tuple[str, int], Ints]]:
        dataset, spec, split = task
        return _guess(training_of(dataset, split.train), spec, split.held, classifiers, sizes, progress.quiet())

    tasks = [(*trial, split) for trial in trials for split in splits]
    guessed = in_threads(guess, tasks, progress, entries=max(dataset.counts.matrix.nnz for dataset, _ in trials))
    for dataset, spec in trials:
        parts = [next(guessed) for _ in splits]
        truths = [dataset.labels[split.held] for split in splits]
        points = []
        for classifier in classifiers:
            for size in sizes:
                terms = [terms_at(size, vocabulary) for vocabulary, _ in parts]
                guesses = [part[classifier, count] for (_, part), count in zip(parts, terms, strict=True)]
                outcomes = Outcomes.of(truths, guesses, dataset.classes)
                right = np.packbits(np.concatenate(truths) == np.concatenate(guesses)).tobytes()
                points.append(Point(spec.method, classifier, size, round(np.mean(terms)), outcomes, right))
        yield points


def _guess(
    training: TrainingFold,
    spec: PipelineSpec,
    scored: Ints,
    classifiers: Sequence[str],
    sizes: Sequence[Size],
    progress: Progress,
) -> tuple[int, dict[tuple[str, int], Ints]]:
    """The size of the vocabulary, and the held documents' guessed labels by classifier and number of terms."""
    counts = sorted({terms_at(size, len(training.columns)) for size in sizes}, reverse=True)
    ordered = next((count for count in counts if count < len(training.columns)), 0)
    columns, weights = select_features(training, spec, counts[0], progress, ordered)
    learn, held = (weights.apply(training.dataset.counts, rows, columns) for rows in (training.rows, scored))
    guesses = {}
    for count in counts:  # largest first, so that each matrix is cut from the one before
        learn, held = weights.narrow(learn, count), weights.narrow(held, count)
        for name in classifiers:
            progress.check()
            fitted = CLASSIFIERS[name].fit(learn, training.labels, spec.classifier_values, progress)
            guesses[name, count] = training.classes[fitted.scores(held, progress).argmax(axis=1)]
    return len(training.columns), guesses

"""How much a score on a test set owes to the chance in the training documents."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.splits import FOLDS, Split, make_folds
from termsift.engine.validation.curves import Point, draw_curves
from termsift.engine.validation.measures import MEASURES
from termsift.problems import Problem
from termsift.progress import SILENT, Progress


def with_refits(
    points: Sequence[Point],
    trials: Sequence[tuple[Dataset, PipelineSpec]],
    splits: Sequence[Split],
    progress: Progress = SILENT,
) -> Sequence[Point]:
    """The points that `draw_curves` gave for these trials, each also fitted without each fold of the training."""
    dataset, rows = trials[0][0], np.unique(np.concatenate([split.train for split in splits]))
    classifiers = list(dict.fromkeys(point.classifier for point in points))
    sizes = list(dict.fromkeys(point.size for point in points))
    try:
        folds = make_folds(rows, dataset.labels, dataset.groups, FOLDS, dataset.seed)
        parts = [Split(np.intersect1d(each.train, fold.train), each.held) for fold in folds for each in splits]
        refits = [point for curves in draw_curves(trials, parts, classifiers, sizes, progress) for point in curves]
    except Problem:  # a handful of documents, of which a part has no term
        return points
    return [
        replace(
            point, refitted={name: refit.outcomes.measure(name).reshape(len(folds), -1).mean(1) for name in MEASURES}
        )
        for point, refit in zip(points, refits, strict=True)
    ]

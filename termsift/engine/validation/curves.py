"""Accuracy against the number of terms. Everything is learned inside each split."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import Split
from termsift.engine.validation.cross_validation import FoldCache, cross_val_predict_grids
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
    cache: FoldCache | None = None,
) -> Iterator[list[Point]]:
    """The points of each trial in turn, by classifier and then by size."""
    grids = [
        (dataset, [replace(spec, classifier=name, size=size) for name in classifiers for size in sizes])
        for dataset, spec in trials
    ]
    for (dataset, specs), found in zip(grids, cross_val_predict_grids(grids, splits, progress, cache), strict=True):
        yield [
            Point(
                *(spec.method, spec.classifier, spec.size, round(np.mean(each.terms))),
                Outcomes.of(each.by_fold(each.truths), each.by_fold(each.predicted), dataset.classes),
                np.packbits(each.correct).tobytes(),
            )
            for spec, each in zip(specs, found, strict=True)
        ]

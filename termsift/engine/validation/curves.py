"""A measure against the number of terms. Everything is learned inside each split."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import Split
from termsift.engine.statistics.intervals import wilson_interval
from termsift.engine.statistics.significance import jackknife_error
from termsift.engine.validation.cross_validation import FoldCache, Predictions, cross_val_predict_grids
from termsift.engine.validation.measures import MEASURES, Outcomes
from termsift.progress import SILENT, Progress

_BLOCKS = 50


@dataclass(frozen=True)
class Point:
    method: str
    classifier: str
    size: Size
    terms: int
    """The number that `size` came to, as a mean over the splits."""
    outcomes: Outcomes
    """A row for each split, repeat after repeat."""
    right: bytes
    """A bit for each scored document, split after split, so that two points can be compared document by document."""
    left_out: Mapping[str, Floats] = field(default_factory=dict)
    """Each measure with one block of the documents left out in turn: the jackknife, which suits any measure."""
    repeats: int = 1
    term_kind: str = ""
    weighting: str = ""
    own_weighting: bool = False
    """Whether the weighting came with the method, and so is not that of its rivals."""
    predictions: Predictions | None = None
    """Only where they were asked for."""
    refitted: Mapping[str, Floats] = field(default_factory=dict)
    """On a test set: each measure with one fold of the training documents left out in turn."""

    @property
    def documents(self) -> int:
        return int(self.outcomes.sizes.sum()) // self.repeats

    @property
    def folds(self) -> int:
        """In each repeat."""
        return len(self.outcomes.actual) // self.repeats

    def score(self, measure: str) -> float:
        return float(self.outcomes.measure(measure).mean())

    def interval(self, measure: str) -> tuple[float, float]:
        """Wilson's. A measure that is no plain share counts as the share of so many documents as have its error."""
        score = self.score(measure)
        error = 0 if measure == "accuracy" else jackknife_error(self.left_out[measure])
        count = score * (1 - score) / error**2 if error > 1e-12 else self.documents
        if len(self.left_out.get(measure, ())) < _BLOCKS:  # a few blocks may agree by luck
            count = min(count, self.documents)
        return wilson_interval(score, count)


def left_out_measures(by_block: Outcomes) -> dict[str, Floats]:
    rest = by_block.leaving_one_out()
    return {name: rest.measure(name) for name in MEASURES}


def blocks_of(groups: Ints) -> Ints:
    """A block for each scored document. They part no group, and so no document from its repeats."""
    return np.unique(groups, return_inverse=True)[1] % _BLOCKS


def draw_curves(
    trials: Sequence[tuple[Dataset, PipelineSpec]],
    splits: Sequence[Split],
    classifiers: Sequence[str],
    sizes: Sequence[Size],
    progress: Progress = SILENT,
    cache: FoldCache | None = None,
    with_predictions: bool = False,
) -> Iterator[list[Point]]:
    """The points of each trial in turn, by classifier and then by size. `splits` may be folds repeated."""
    grids = [
        (dataset, [replace(spec, classifier=name, size=size) for name in classifiers for size in sizes])
        for dataset, spec in trials
    ]
    held = np.concatenate([split.held for split in splits])
    blocks, repeats = blocks_of(trials[0][0].groups[held]), int(np.count_nonzero(held == held[0]))

    def point(dataset: Dataset, spec: PipelineSpec, found: Predictions) -> Point:
        answers = found.truths, found.predicted, dataset.classes
        return Point(
            *(spec.selector.name, spec.classifier, spec.size, round(np.mean(found.terms))),
            Outcomes.of(*answers, found.folds, len(splits)),
            np.packbits(found.correct).tobytes(),
            left_out_measures(Outcomes.of(*answers, blocks, blocks.max() + 1)),
            repeats,
            dataset.rules.kind,
            spec.weighting,
            predictions=found if with_predictions else None,
        )

    for (dataset, specs), found in zip(grids, cross_val_predict_grids(grids, splits, progress, cache), strict=True):
        yield [point(dataset, spec, each) for spec, each in zip(specs, found, strict=True)]

"""The one way to fit a model: select terms, weight them, and classify."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from typing import cast

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.prefixes import SIZES_AT_ONCE, Prefixes
from termsift.engine.classifiers.solvers import TOLERANCE
from termsift.engine.classifiers.table import CLASSIFIERS, COST, Fitted, Linear
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.matrices import with_values
from termsift.engine.parameters import Values, resolve
from termsift.engine.selection.method import Method
from termsift.engine.selection.ranking import ordered_of, rank_terms
from termsift.engine.selection.sizes import Size, terms_at
from termsift.engine.selection.table import METHODS
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.engine.weighting.weights import Weights
from termsift.progress import SILENT, Progress

_PSEUDO_LABELLED_SHARE = 0.8
_LARGEST_SHARED = 20_000
"""Terms. The weights of several sizes side by side must stay in the processor's cache."""


@dataclass(frozen=True)
class PipelineSpec:
    method: Method | str
    """A name stands for that row of the method table."""
    weighting: str
    parameters: Values = field(default_factory=dict)
    classifier: str = "svm"
    size: Size = "all"
    lsa: bool = False
    """Whether the dataset's LSA features take the place of selecting and weighting. It needs a linear classifier."""
    self_training: bool = False
    """Whether it also learns from the labelling model's predictions for unlabelled documents."""
    tolerance: float = TOLERANCE
    """How near its best objective a linear classifier must come, as a share."""

    @property
    def selector(self) -> Method:
        return METHODS[self.method] if isinstance(self.method, str) else self.method

    @property
    def weighting_values(self) -> Values:
        return resolve(self.weighting, WEIGHTINGS[self.weighting].parameters, self.parameters)

    @property
    def counts_hits(self) -> bool:
        """Whether it reads the texts with the lexicon."""
        return self.weighting == "hybrid" or bool(self.weighting_values.get("tone"))

    @property
    def classifier_values(self) -> Values:
        """The parameters, with the SVM's C scaled if the weighting asks for that."""
        scale = self.weighting_values.get("c_scale", 1)
        c = scale * resolve("svm", (COST,), self.parameters)["c"]
        return {**self.parameters, "svm.c": c, "tolerance": self.tolerance}


LABELLING = PipelineSpec("df", "binary", lsa=True)
"""The model behind the queues, the guesses and the project's accuracy."""


@dataclass(frozen=True)
class Pipeline:
    """Classes and columns are numbered as in the dataset that it was fitted on. `rows` of None means all rows."""

    columns: Ints
    weights: Weights
    fitted: Fitted
    classes: Ints
    """The class of each column of `scores`. Classes that no training document had are not among them."""

    def features(self, dataset: Dataset, rows: Ints | None = None) -> Sparse:
        return self.weights.apply(dataset, rows, self.columns)

    def scores(self, dataset: Dataset, rows: Ints | None = None, progress: Progress = SILENT) -> Floats:
        """documents × `classes`; the highest wins."""
        return self.fitted.scores(self.features(dataset, rows), progress)

    def contributions(self, dataset: Dataset, rows: Ints | None, towards: Ints, against: Ints) -> Sparse:
        """documents × features: what each adds to the lead of one class over another."""
        features = self.features(dataset, rows)
        return with_values(features, self.fitted.contributions(features, self._places(towards), self._places(against)))

    def _places(self, labels: Ints) -> Ints:
        """Each label's place in `classes`, or -1. One more -1 at the end answers for label -1."""
        places = np.full(max(labels.max(initial=0), self.classes.max()) + 2, -1)
        places[self.classes] = np.arange(len(self.classes))
        return places[labels]


def best_features(training: TrainingFold, spec: PipelineSpec, progress: Progress = SILENT) -> tuple[Ints, Weights]:
    """The dataset's columns of the terms that the spec keeps, the best first, and their weighting."""
    size = terms_at(spec.size, len(training.columns))
    return _select_features(training, spec, size, (1, ordered_of(size, len(training.columns))), progress)


def _select_features(
    training: TrainingFold, spec: PipelineSpec, size: int, cuts: Sequence[int], progress: Progress
) -> tuple[Ints, Weights]:
    """The dataset's columns of the best `size` terms, and their weighting.

    Their order is true from the smallest of `cuts` to the largest. With none, all terms are kept in any order.
    """
    method, weighting = spec.selector, WEIGHTINGS[spec.weighting]
    chosen: Ints = np.arange(size)
    if cuts:
        chosen = rank_terms(method, training, spec.parameters, max(cuts), progress.part(0, 0.8), min(cuts)).order[:size]
    return training.columns[chosen], weighting.fit(training, spec.parameters, progress.part(0.8, 1)).of_terms(chosen)


def fit_pipeline(dataset: Dataset, rows: Ints, spec: PipelineSpec, progress: Progress = SILENT) -> Pipeline:
    """Sees no label but those of `rows`."""
    return fit_pipelines(training_fold(dataset, rows, spec, progress), [spec], progress)[0]


def fit_pipelines(training: TrainingFold, specs: Sequence[PipelineSpec], progress: Progress) -> list[Pipeline]:
    """One for each spec. They may differ only in classifier and size, and so share one ranking."""
    dataset, first, vocabulary = training.dataset, specs[0], len(training.columns)
    lsa = dataset.lsa if first.lsa else None
    assert lsa or not first.lsa
    if lsa:
        columns, weights, vocabulary = lsa.columns, Weights("presence", lsa.factors), len(lsa.columns)
    wanted = [(vocabulary if lsa else terms_at(spec.size, vocabulary), spec.classifier) for spec in specs]
    if not lsa:
        cuts = [size for size, _ in wanted if size < vocabulary]
        columns, weights = _select_features(training, first, max(wanted)[0], cuts, progress.part(0, 0.8))
    pipelines: dict[tuple[int, str], Pipeline] = {}
    batches = _in_batches(weights.apply(dataset, training.rows, columns), weights, wanted, len(training.classes))
    for sizes, name, features, prefixes in batches:
        progress.report(0.8 + 0.2 * len(pipelines) / len(wanted))
        classifier = CLASSIFIERS[name]
        how = first.classifier_values, progress.quiet()
        fits: Sequence[Fitted]
        if lsa:
            fitted = classifier.fit(lsa.beside(features, training.rows), training.labels, *how)
            assert isinstance(fitted, Linear)
            fits = [lsa.folded(fitted)]
        elif prefixes:
            fits = classifier.fit_at_sizes(features, training.labels, prefixes, *how)
        else:
            fits = [classifier.fit(features, training.labels, *how)]
        for size, fitted in zip(sizes, fits, strict=True):
            pipelines[size, name] = Pipeline(columns[:size], weights.of_terms(slice(size)), fitted, training.classes)
    return [pipelines[each] for each in wanted]


def score_pipelines(
    pipelines: Sequence[Pipeline], specs: Sequence[PipelineSpec], dataset: Dataset, rows: Ints, progress: Progress
) -> list[Floats]:
    """What `scores` gives for each of the pipelines that `fit_pipelines` made of these specs."""
    wanted = [(len(pipeline.columns), spec.classifier) for pipeline, spec in zip(pipelines, specs, strict=True)]
    by_kind, scores = dict(zip(wanted, pipelines, strict=True)), dict[tuple[int, str], Floats]()
    largest = by_kind[max(wanted)]
    batches = _in_batches(largest.features(dataset, rows), largest.weights, wanted, len(largest.classes))
    for sizes, name, features, prefixes in batches:
        fits = [by_kind[size, name].fitted for size in sizes]
        if prefixes:
            found = Linear.scores_at_sizes(cast(list[Linear], fits), features, prefixes)
        else:
            found = [fits[0].scores(features, progress)]
        scores.update(((size, name), each) for size, each in zip(sizes, found, strict=True))
    return [scores[each] for each in wanted]


def _in_batches(
    features: Sparse, weights: Weights, wanted: Sequence[tuple[int, str]], classes: int
) -> Iterator[tuple[list[int], str, Sparse, Prefixes | None]]:
    """Each classifier with the sizes that it takes at once, and the features at the largest of those."""
    batches, can_share = list[tuple[list[int], str]](), classes == 2 and not weights.lexicon_columns
    for name in {name for _, name in wanted}:
        sizes = sorted({size for size, each in wanted if each == name}, reverse=True)
        while sizes:
            shares = can_share and CLASSIFIERS[name].learn_at_sizes and sizes[0] <= _LARGEST_SHARED
            count = SIZES_AT_ONCE if shares else 1
            batches.append((sizes[:count], name))
            del sizes[:count]
    # Largest first, so that each matrix is cut from the one before.
    for sizes, alike in groupby(sorted(batches, reverse=True), itemgetter(0)):
        features = weights.narrow(features, sizes[0])
        prefixes = Prefixes.of(features, sizes, weights.normalise) if len(sizes) > 1 else None
        yield from ((sizes, name, features, prefixes) for _, name in alike)


def training_fold(dataset: Dataset, rows: Ints, spec: PipelineSpec, progress: Progress = SILENT) -> TrainingFold:
    """With self-training, `rows` are joined by the surer unlabelled documents of each class, under pseudo-labels."""
    if not spec.self_training:
        return TrainingFold(dataset, rows)
    pool, labels = dataset.pool, np.full_like(dataset.labels, -1)
    assert pool
    assert pool.lsa
    labels[rows] = dataset.labels[rows]
    known, waiting = (pool.lsa.rows[which[pool.lsa.rows]] for which in (labels >= 0, dataset.labels < 0))
    if len(np.unique(labels[known])) > 1:
        first = fit_pipeline(pool, known, LABELLING, progress.quiet())
        scores = first.scores(pool, waiting)
        best, margins = scores.argmax(axis=1), margins_of(scores)
        for place in np.unique(best):
            sure = (best == place) & (margins >= np.quantile(margins[best == place], 1 - _PSEUDO_LABELLED_SHARE))
            labels[waiting[sure]] = first.classes[place]
    return TrainingFold(replace(dataset, labels=labels), np.flatnonzero(labels >= 0))

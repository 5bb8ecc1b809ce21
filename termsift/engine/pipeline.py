"""A classifier with its terms and their weighting: what labels a document, and says why."""

from dataclasses import dataclass, field

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.table import CLASSIFIERS, COST, Fitted
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.parameters import Values, resolve
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.sizes import Size, terms_at
from termsift.engine.selection.table import METHODS
from termsift.engine.text.counts import TermCounts
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.engine.weighting.weights import Weights
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class PipelineSpec:
    """A way from a study to features."""

    method: str
    weighting: str
    parameters: Values = field(default_factory=dict)

    @property
    def classifier_values(self) -> Values:
        """The parameters, with the SVM's C scaled if the weighting asks for that."""
        scale = resolve(self.weighting, WEIGHTINGS[self.weighting].parameters, self.parameters).get("c_scale", 1)
        return {**self.parameters, "svm.c": scale * resolve("svm", (COST,), self.parameters)["c"]}


Reasons = list[tuple[str, float]]
"""Terms of one document, each with how far it pushed the score, the strongest first."""


@dataclass(frozen=True)
class Pipeline:
    """Classes and columns are numbered as in the study that it was fitted on. `rows` of None means all rows."""

    columns: Ints
    weights: Weights
    fitted: Fitted
    classes: Ints
    """The class of each column of `scores`. Classes that no training document had are not among them."""

    def features(self, counts: TermCounts, rows: Ints | None = None) -> Sparse:
        return self.weights.apply(counts, rows, self.columns)

    def scores(self, counts: TermCounts, rows: Ints | None = None, progress: Progress = SILENT) -> Floats:
        """documents × `classes`; the highest wins."""
        return self.fitted.scores(self.features(counts, rows), progress)

    def class_scores(self, counts: TermCounts, rows: Ints, classes: int, progress: Progress = SILENT) -> Floats:
        """documents × all the classes of the study. One that the model has not seen comes last."""
        seen = self.scores(counts, rows, progress)
        scores = np.repeat(seen.min(axis=1, keepdims=True) - 1, classes, axis=1)
        scores[:, self.classes] = seen
        return scores

    def guess(self, counts: TermCounts, rows: Ints | None = None, progress: Progress = SILENT) -> Ints:
        guesses: Ints = self.classes[self.scores(counts, rows, progress).argmax(axis=1)]
        return guesses

    def explain(
        self, counts: TermCounts, rows: Ints | None, towards: Ints, against: Ints, top: int = 5
    ) -> list[Reasons]:
        """For each document, the terms that pushed it most towards one class and away from another."""
        features = self.features(counts, rows)
        contributions = self.fitted.contributions(features, self._places(towards), self._places(against))
        owners = np.repeat(np.arange(features.shape[0]), np.diff(features.indptr))
        forward = np.flatnonzero(contributions > 0)
        forward = forward[np.lexsort((features.indices[forward], -contributions[forward], owners[forward]))]
        shown = forward[np.arange(len(forward)) - np.searchsorted(owners[forward], owners[forward]) < top]
        reasons: list[Reasons] = [[] for _ in range(features.shape[0])]
        names, columns = self.weights.names(counts, self.columns), features.indices[shown]
        for owner, column, push in zip(
            owners[shown].tolist(), columns.tolist(), contributions[shown].tolist(), strict=True
        ):
            reasons[owner].append((names[column], push))
        return reasons

    def _places(self, labels: Ints) -> Ints:
        """Each label's place in `classes`, or -1. One more -1 at the end answers for label -1."""
        places = np.full(max(labels.max(initial=0), self.classes.max()) + 2, -1)
        places[self.classes] = np.arange(len(self.classes))
        return places[labels]


def select_features(
    training: TrainingFold, spec: PipelineSpec, size: int, progress: Progress = SILENT, ordered: int | None = None
) -> tuple[Ints, Weights]:
    """The study's columns of the best `size` terms, best first, and their weighting.

    When all terms are kept, `ordered` spares a greedy method from picking more than that many one by one.
    0 means that their order does not matter.
    """
    method, weighting = METHODS[spec.method], WEIGHTINGS[spec.weighting]
    if ordered == 0:
        chosen: Ints = np.arange(size)
    else:
        chosen = rank_terms(method, training, spec.parameters, ordered or size, progress.part(0, 0.8)).order[:size]
    return training.columns[chosen], weighting.fit(training, spec.parameters, progress.part(0.8, 1)).of_terms(chosen)


def fit_pipeline(
    dataset: Dataset, rows: Ints, spec: PipelineSpec, classifier: str, size: Size, progress: Progress = SILENT
) -> Pipeline:
    """Learns from `rows` alone. It is the model behind a point of an accuracy curve."""
    training = TrainingFold(dataset, rows)
    count = terms_at(size, len(training.columns))
    ordered = count if count < len(training.columns) else 0
    columns, weights = select_features(training, spec, count, progress.part(0, 0.8), ordered)
    features = weights.apply(dataset.counts, rows, columns)
    fitted = CLASSIFIERS[classifier].fit(features, training.labels, spec.classifier_values, progress.part(0.8, 1))
    return Pipeline(columns, weights, fitted, training.classes)

"""What unlabelled texts can tell a classifier, so that it needs few labels.

Beside its terms, a document gets coordinates along a few directions: the main topics of the corpus (latent semantic
analysis), the lexicon's feeling, and the feeling that other terms share with the lexicon's words. One label then moves
every term along a direction, not just the terms of its own document. Coordinates are linear in the terms, so a fitted
classifier folds back into one weight for each term, and can be explained like any other.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.sparse.linalg import lsqr

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.table import Linear, svm
from termsift.engine.dataset import smoothed_idf
from termsift.engine.matrices import document_frequencies, sparse, with_values
from termsift.engine.pipeline import Pipeline
from termsift.engine.text.counts import TermCounts
from termsift.engine.weighting.weights import Weights
from termsift.progress import SILENT, Progress

TOPICS = 80
_SPARE_TOPICS = 10
_MOST_DOCUMENTS = 12_000
"""The directions are found from the first so many."""
# Spreads of the coordinates, beside a vector of terms of length 1.
_TOPIC_SPREAD, _LEXICON_SPREAD, _SHARED_SPREAD = 0.8, 0.2, 0.3


@dataclass(frozen=True)
class Space:
    counts: TermCounts
    weights: Weights
    features: Sparse
    """documents × terms"""
    directions: Floats
    """terms × directions. The first is the shared feeling."""
    centre: Floats
    points: Floats
    """documents × directions"""

    @property
    def feeling(self) -> Floats:
        return self.points[:, 0]

    def fit(self, rows: Ints, labels: Ints, c: float = 1.0, progress: Progress = SILENT) -> Pipeline:
        """Learns the `labels` of `rows`, of which there must be at least one."""
        classes, places = np.unique(labels, return_inverse=True)
        terms = self.features.shape[1]
        both = hstack([self.features[rows], csr_array(self.points[rows])], "csr")
        fitted = svm(sparse(both.data, both.indices, both.indptr, both.shape[1]), places, len(classes), c, progress)
        direct, along = fitted.weights[:terms], fitted.weights[terms:]
        folded = Linear(direct + self.directions @ along, fitted.intercepts - self.centre @ along)
        return Pipeline(np.arange(terms), self.weights, folded, classes)


def learn_space(counts: TermCounts, feelings: Floats, seed: int, progress: Progress = SILENT) -> Space:
    """`feelings` is the lexicon's score for each term. No label is used. The documents should be in a random order."""
    documents, terms = counts.matrix.shape
    idf = smoothed_idf(document_frequencies(counts.matrix), documents)
    weights = Weights("presence", (idf * np.where(feelings, 2, 1)).astype(np.float32))
    features = weights.apply(counts, None, np.arange(terms))
    sample = features[:_MOST_DOCUMENTS]
    shared = _shared_feeling(sample, counts.matrix[:_MOST_DOCUMENTS], feelings)
    directions = np.hstack(
        [
            _spread(sample, shared[:, None], _SHARED_SPREAD),
            _spread(sample, (feelings / idf)[:, None], _LEXICON_SPREAD),
            _spread(sample, _topics(sample, seed, progress), _TOPIC_SPREAD),
        ]
    )
    points = features @ directions
    centre = points.mean(axis=0)
    return Space(counts, weights, features, directions, centre, points - centre)


def _shared_feeling(features: Sparse, counts: Sparse, feelings: Floats) -> Floats:
    """A ridge regression of the lexicon's verdict on all terms: words that it lacks take on their company's feeling."""
    if not feelings.any():
        return feelings
    present, strengths = with_values(counts, np.ones_like(counts.data)), np.abs(feelings)
    verdicts = (present @ feelings) / (present @ strengths + 2 * strengths[strengths > 0].mean())
    shared: Floats = lsqr(features, verdicts - verdicts.mean(), damp=1.7, iter_lim=20)[0]
    return shared


def _topics(features: Sparse, seed: int, progress: Progress) -> Floats:
    """The leading right singular vectors, the stronger ones damped so that none outweighs the rest."""
    basis = np.random.default_rng(seed).standard_normal((features.shape[0], TOPICS + _SPARE_TOPICS), np.float32)
    for _ in progress.over(range(2)):
        basis = np.linalg.qr(features @ (features.T @ basis))[0]
    loadings = features.T @ basis
    squares, axes = np.linalg.eigh(loadings.T @ loadings)
    kept = np.flatnonzero(squares > 1e-3)[-TOPICS:]
    topics: Floats = loadings @ (axes[:, kept] / squares[kept] ** 0.75)
    return topics


def _spread(features: Sparse, directions: Floats, spread: float) -> Floats:
    """The directions, scaled so that documents lie this far from their mean along them."""
    directions = directions.astype(np.float32, copy=False)
    found = float(np.sqrt((features @ directions).var(axis=0).sum()))
    return directions * np.float32(spread / found if found > 1e-5 else 0)

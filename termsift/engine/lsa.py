"""What unlabelled texts can tell a classifier, so that it needs few labels.

Beside its terms, a document gets coordinates along a few directions: the main topics of the corpus (latent semantic
analysis), the lexicon's sentiment score, and the sentiment that other terms share with the lexicon's words. One label
then moves every term along a direction, not just the terms of its own document. Coordinates are linear in the terms, so
a fitted classifier folds back into one weight for each term, and can be explained like any other.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.table import Linear
from termsift.engine.matrices import document_frequencies, presence_of, smoothed_idf, sparse, take
from termsift.engine.svd import randomised_svd
from termsift.progress import SILENT, Progress

_TOPICS, _ROUNDS = 80, 2
_MOST_DOCUMENTS = 12_000
"""The directions are found from the first so many."""
# Spreads of the coordinates, beside a vector of terms of length 1.
_TOPIC_SPREAD, _LEXICON_SPREAD, _SHARED_SPREAD = 0.8, 0.2, 0.3


@dataclass(frozen=True)
class LsaFeatures:
    """Learned from a pool of a dataset's documents, with no label."""

    rows: Ints
    """The pool, in a random order."""
    places: Ints
    """For each row of the dataset, its place in the pool."""
    columns: Ints
    factors: Floats
    """What the presence of each of `columns` weighs."""
    directions: Floats
    """columns × directions. The first is the shared sentiment."""
    centre: Floats
    points: Floats
    """pool × directions"""

    def beside(self, features: Sparse, rows: Ints) -> Sparse:
        """The weighted terms of these rows of the pool, followed by their coordinates."""
        both = hstack([features, csr_array(self.points[self.places[rows]])], "csr")
        return sparse(both.data, both.indices, both.indptr, both.shape[1])

    def folded(self, fitted: Linear) -> Linear:
        """A classifier of the terms alone that scores as one fitted on both does."""
        direct, along = np.split(fitted.weights, [len(self.columns)])
        return Linear(direct + self.directions @ along, fitted.intercepts - self.centre @ along)


def fit_lsa(
    counts: Sparse, rows: Ints, columns: Ints, sentiments: Floats, seed: int, progress: Progress = SILENT
) -> LsaFeatures:
    """`sentiments` is the lexicon's score for each of `columns`."""
    present = take(presence_of(counts), rows, columns)
    idf = smoothed_idf(document_frequencies(present), len(rows))
    factors = (idf * np.where(sentiments, 2, 1)).astype(np.float32)
    features = take(present, None, np.arange(len(columns)), factors, normalise=True)
    sample = features[:_MOST_DOCUMENTS]
    directions = np.hstack(
        [
            _spread(sample, _shared_sentiment(sample, present[:_MOST_DOCUMENTS], sentiments)[:, None], _SHARED_SPREAD),
            _spread(sample, (sentiments / idf)[:, None], _LEXICON_SPREAD),
            _spread(sample, _topics(sample, seed, progress), _TOPIC_SPREAD),
        ]
    )
    points, places = features @ directions, np.full(counts.shape[0], len(rows), np.int32)
    places[rows] = np.arange(len(rows))
    centre = points.mean(axis=0)
    return LsaFeatures(rows, places, columns, factors, directions, centre, points - centre)


def _shared_sentiment(features: Sparse, present: Sparse, sentiments: Floats) -> Floats:
    """A ridge regression of the lexicon's score on all terms: words that it lacks take on their company's sentiment."""
    from scipy.sparse.linalg import lsqr

    if not sentiments.any():
        return sentiments
    strengths = np.abs(sentiments)
    scores = (present @ sentiments) / (present @ strengths + 2 * strengths[strengths > 0].mean())
    shared: Floats = lsqr(features, scores - scores.mean(), damp=1.7, iter_lim=20)[0]
    return shared


def _topics(features: Sparse, seed: int, progress: Progress) -> Floats:
    """The leading right singular vectors, the stronger ones damped so that none outweighs the rest."""
    loadings, squares = randomised_svd(features.T, _TOPICS, _ROUNDS, seed, progress)
    topics: Floats = loadings[:, squares > 1e-3] / squares[squares > 1e-3] ** 0.75
    return topics


def _spread(features: Sparse, directions: Floats, spread: float) -> Floats:
    """The directions, scaled so that documents lie this far from their mean along them."""
    directions = directions.astype(np.float32, copy=False)
    found = float(np.sqrt((features @ directions).var(axis=0).sum()))
    return directions * np.float32(spread / found if found > 1e-5 else 0)

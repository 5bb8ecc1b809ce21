"""Word vectors for the terms of the training documents: the analyst's own, or learned from those documents."""

import numpy as np
from scipy.sparse import vstack

from termsift.engine.arrays import Sparse
from termsift.engine.dataset import TrainingFold, WordVectors
from termsift.engine.matrices import sparse
from termsift.engine.selection.nearness import nearness_in
from termsift.engine.svd import randomised_svd
from termsift.progress import Progress

WINDOW, CONTEXTS, DIMENSIONS = 5, 5000, 50
_ROUNDS = 3
_ENOUGH_ENTRIES = 3_000_000
"""A corpus with more counts than this is thinned evenly, which bounds time and memory."""


def unit_vectors(training: TrainingFold, file: str, progress: Progress) -> WordVectors:
    """Vectors of length 1, by the training's own terms."""
    if file:
        given = training.dataset.vectors
        assert given
        terms, vectors = training.places[given.terms], given.vectors
    else:
        ppmi = positive_pmi(training, progress.part(0, 0.4))
        terms = np.arange(ppmi.shape[0])
        vectors, _ = randomised_svd(ppmi, DIMENSIONS, _ROUNDS, training.dataset.seed, progress.part(0.4, 1))
    lengths = np.linalg.norm(vectors, axis=1)
    kept = (terms >= 0) & (lengths > 0)
    return WordVectors(terms[kept], (vectors[kept] / lengths[kept, None]).astype(np.float32))


def positive_pmi(training: TrainingFold, progress: Progress) -> Sparse:
    """terms × the commonest terms: max(0, ln(P(i, j) / (P(i)·P(j)))), over the documents where the two stand near."""
    nearness = nearness_in(training, every=1 + int(training.df.sum()) // _ENOUGH_ENTRIES)
    near = vstack([rows[:, :CONTEXTS] for _, rows in nearness.rows(np.ones(WINDOW), progress)], "csr")
    by_term, by_context = near @ np.ones(near.shape[1]), np.ones(near.shape[0]) @ near
    expected = np.repeat(by_term, np.diff(near.indptr)) * by_context[near.indices] / by_term.sum()
    ppmi = sparse(np.maximum(np.log(near.data / expected), 0), near.indices, near.indptr, near.shape[1])
    ppmi.eliminate_zeros()
    return ppmi

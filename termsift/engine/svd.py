"""A truncated singular value decomposition."""

import numpy as np

from termsift.engine.arrays import Floats, Sparse
from termsift.progress import Progress

_OVERSAMPLING = 10


def randomised_svd(matrix: Sparse, rank: int, rounds: int, seed: int, progress: Progress) -> tuple[Floats, Floats]:
    """U·Σ and Σ², the strongest last, by subspace iteration. scikit-learn's takes longer to import than this to run."""
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[1], rank + _OVERSAMPLING), np.float32)
    for _ in progress.over(range(rounds)):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
    projected = matrix @ basis
    squares, axes = np.linalg.eigh(projected.T @ projected)
    return projected @ axes[:, -rank:], squares[-rank:]

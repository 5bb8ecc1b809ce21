"""Which classes a term marks."""

import numpy as np

from termsift.engine.arrays import Ints

_CRITICAL_Z = 3.29
"""p < 0.001. A ranking asks this of thousands of terms."""
_FEWEST_DOCUMENTS = 3
_LEAST_RATIO = 1.5


def marked_classes(counts: Ints, class_sizes: Ints, total: int, documents: int) -> list[int]:
    """Those in which a term is far commoner than in all the rest, by the z-test of two shares. The clearest first.

    `total` of all the `documents` have the term.
    """
    if len(counts) < 3 or total < _FEWEST_DOCUMENTS:  # of two classes, it marks the one that it leans to
        return []
    inside, outside = counts / class_sizes, (total - counts) / (documents - class_sizes)
    variances = total * (documents - total) / documents / class_sizes / (documents - class_sizes)
    z = (inside - outside) / np.sqrt(np.maximum(variances, 1e-300))
    marked = np.flatnonzero((z > _CRITICAL_Z) & (inside >= _LEAST_RATIO * outside) & (counts >= _FEWEST_DOCUMENTS))
    return [int(label) for label in marked[np.argsort(-z[marked], kind="stable")]]

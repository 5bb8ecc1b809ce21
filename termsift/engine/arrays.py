"""Names for the kinds of array that the engine passes around, and one way to index them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Keys: TypeAlias = NDArray[np.uint64]
Sparse: TypeAlias = Any
"""A `scipy.sparse.csr_array` of float32 with int32 indices, which need not be sorted."""


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The positions of several runs, one run after another."""
    ends = np.cumsum(lengths)
    positions: Ints = np.repeat(starts - (ends - lengths), lengths)
    positions += np.arange(len(positions))
    return positions

"""The few operations on sparse matrices that every fold repeats, each in one pass."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled

_FATE = np.dtype([("place", np.int32), ("scale", np.float32)])
"""Of a column in `take`. Side by side, they cost one wait for memory."""


def sparse(values: Floats, columns: Ints, starts: Ints, width: int) -> Sparse:
    parts = values.astype(np.float32, copy=False), columns.astype(np.int32, copy=False), starts.astype(np.int32)
    return csr_array(parts, shape=(len(starts) - 1, width))


def with_values(matrix: Sparse, values: Floats) -> Sparse:
    """A matrix with the same entries and other values."""
    return sparse(values, matrix.indices, matrix.indptr, matrix.shape[1])


def presence_of(matrix: Sparse) -> Sparse:
    """1 for each entry."""
    return with_values(matrix, np.ones_like(matrix.data))


def take(
    matrix: Sparse, rows: Ints | None, columns: Ints, factors: Floats | None = None, normalise: bool = False
) -> Sparse:
    """`matrix[rows][:, columns] * factors`, with rows scaled to length 1 if `normalise`. None means all rows."""
    fates = np.zeros(matrix.shape[1], _FATE)
    fates["place"][columns], fates["scale"][columns] = np.arange(len(columns)), 1 if factors is None else factors
    rows = np.arange(matrix.shape[0]) if rows is None else rows
    room = int((matrix.indptr[rows + 1] - matrix.indptr[rows]).sum()) + 1
    values, kept, starts = np.empty(room, np.float32), np.empty(room, np.int32), np.zeros(len(rows) + 1, np.int32)
    source = matrix.data, matrix.indices, matrix.indptr
    _take(*source, rows.astype(np.int64, copy=False), fates, normalise, values, kept, starts)
    values.resize(starts[-1], refcheck=False)
    kept.resize(starts[-1], refcheck=False)
    return sparse(values, kept, starts, len(columns))


def class_totals(matrix: Sparse, rows: Ints | None, labels: Ints, classes: int, presence: bool = False) -> Floats:
    """(columns × classes) sums over `rows`, whose classes are `labels`; with `presence`, each entry counts as 1."""
    totals: Floats = np.zeros((matrix.shape[1], classes), np.float32 if presence else np.float64)
    rows = np.arange(matrix.shape[0]) if rows is None else rows
    source = matrix.data, matrix.indices, matrix.indptr
    _class_totals(*source, rows.astype(np.int64, copy=False), labels.astype(np.int32, copy=False), presence, totals)
    return totals


def document_frequencies(matrix: Sparse, rows: Ints | None = None) -> Ints:
    one_class = np.zeros(matrix.shape[0] if rows is None else len(rows), np.int32)
    return class_totals(matrix, rows, one_class, 1, presence=True)[:, 0].astype(np.int64)


def column_squares(matrix: Sparse) -> Floats:
    squares = np.zeros(matrix.shape[1], np.float32)
    _add_column_squares(matrix.data, matrix.indices, squares)
    return squares


def smoothed_idf(df: Ints, documents: int) -> Floats:
    """scikit-learn's inverse document frequency."""
    return np.log((1 + documents) / (1 + df)) + 1


def descending(values: NDArray[np.float32]) -> Ints:
    """`np.argsort(-values, kind="stable")` in a fifth of the time: numpy's vectorised sort of (value, place) pairs."""
    bits = np.fmin(0 - values, np.inf).view(np.int32)  # one zero, and NaN last
    pairs = (bits ^ (bits >> 31 & 0x7FFFFFFF)).astype(np.int64) << 32 | np.arange(len(values))
    pairs.sort()
    return pairs & 0xFFFFFFFF


@compiled
def _take(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    rows: Ints,
    fates: NDArray[Any],
    normalise: bool,
    values: Floats,
    kept: Ints,
    starts: Ints,
) -> None:
    end = np.uint64(0)
    for done in range(len(rows)):
        start, squares = end, np.float32(0)
        # Unsigned positions spare numba its check for negative ones.
        for entry in range(np.uint64(indptr[rows[done]]), np.uint64(indptr[rows[done] + 1])):
            fate = fates[np.uint32(indices[entry])]
            value = data[entry] * fate.scale
            # Written always and kept sometimes: a branch here would be mispredicted half the time.
            values[end], kept[end] = value, fate.place
            end += np.uint64(value != 0)
            squares += value * value
        if normalise and squares > 0:
            scale = np.float32(1) / np.sqrt(squares)
            for entry in range(start, end):
                values[entry] *= scale
        starts[done + 1] = end


@compiled
def _add_column_squares(data: Floats, indices: Ints, squares: Floats) -> None:
    for entry in range(np.uint64(len(data))):
        squares[np.uint32(indices[entry])] += data[entry] * data[entry]


@compiled
def _class_totals(
    data: Floats, indices: Ints, indptr: Ints, rows: Ints, labels: Ints, presence: bool, totals: Floats
) -> None:
    for done in range(len(rows)):
        label = np.uint32(labels[done])
        for entry in range(np.uint64(indptr[rows[done]]), np.uint64(indptr[rows[done] + 1])):
            totals[np.uint32(indices[entry]), label] += 1 if presence else data[entry]

"""A feature matrix at several sizes at once: its first so many columns, with a lane for each size."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.lanes import Lanes, as_lanes, as_table, load, store, zero_lanes
from termsift.engine.compiler import compiled

SIZES_AT_ONCE = 8


class Prefixes(NamedTuple):
    limits: Lanes
    """One row: the number of columns in each lane."""
    scales: Lanes
    """What each document is multiplied by."""
    squares: Lanes
    """The squared length of each document, before that."""

    @classmethod
    def of(cls, features: Sparse, sizes: Sequence[int], normalise: bool) -> "Prefixes":
        """With `normalise`, each document is scaled to length 1 again at each size."""
        limits, squares = as_lanes(np.array([sizes]), SIZES_AT_ONCE), zero_lanes(features.shape[0], SIZES_AT_ONCE)
        _squares_within(features.data, features.indices, features.indptr, limits, squares)
        lengths = np.sqrt(as_table(squares))
        scales = np.reciprocal(lengths, out=lengths, where=lengths > 0) if normalise else np.ones_like(lengths)
        return cls(limits, as_lanes(scales, SIZES_AT_ONCE), squares)

    @property
    def sizes(self) -> list[int]:
        return [int(limit) for limit in as_table(self.limits)[0] if limit]

    def class_totals(self, features: Sparse, labels: Ints) -> list[Floats]:
        """At each size, the (terms × 2) sums over the documents of two classes."""
        totals = zero_lanes(features.shape[1] * 2, SIZES_AT_ONCE)
        _add_by_class(features.data, features.indices, features.indptr, labels.astype(np.int32), self.scales, totals)
        table = as_table(totals).reshape(-1, 2, SIZES_AT_ONCE)
        return [table[:size, :, lane] for lane, size in enumerate(self.sizes)]

    def products(self, features: Sparse, weights: Sequence[Floats]) -> Floats:
        """documents × sizes, given a vector of weights for each size."""
        padded, products = (zero_lanes(rows, SIZES_AT_ONCE) for rows in reversed(features.shape))
        for lane, each in enumerate(weights):
            as_table(padded)[: len(each), lane] = each
        _multiply(features.data, features.indices, features.indptr, padded, self.scales, products)
        return as_table(products)[:, : len(weights)]


def squared_lengths(features: Sparse) -> Floats:
    squares = zero_lanes(features.shape[0], 1)
    _squares_within(features.data, features.indices, features.indptr, None, squares)
    return as_table(squares).ravel()


@compiled
def _squares_within(data: Floats, indices: Ints, indptr: Ints, limits: Lanes | None, squares: Lanes) -> None:
    """Of each row, the squared length of its part in the columns below each limit."""
    for row in range(len(squares)):
        if limits is None:
            square = np.float32(0)  # a number, so that the loop is vectorised along the row
            for entry in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
                square += data[entry] * data[entry]
            store(squares, row, load(squares, row) + square)
        else:
            within, limit = load(squares, row), load(limits, 0)
            for entry in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
                within = within + data[entry] * data[entry] * (indices[entry] < limit)
            store(squares, row, within)


@compiled
def _add_by_class(data: Floats, indices: Ints, indptr: Ints, labels: Ints, scales: Lanes, totals: Lanes) -> None:
    """`totals` has two rows for each term."""
    for row in range(len(labels)):
        scale = load(scales, row)
        for entry in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
            cell = 2 * indices[entry] + labels[row]
            store(totals, cell, load(totals, cell) + data[entry] * scale)


@compiled
def _multiply(data: Floats, indices: Ints, indptr: Ints, weights: Lanes, scales: Lanes, products: Lanes) -> None:
    for row in range(len(products)):
        product = load(products, row)
        for entry in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
            product = product + data[entry] * load(weights, indices[entry])
        store(products, row, product * load(scales, row))

"""A fitted weighting: a value for each occurrence of a term, times a factor for each term."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.matrices import take, with_values
from termsift.engine.parameters import Values
from termsift.engine.text.counts import TermCounts

LOCAL_VALUES: dict[str, Callable[[TermCounts, Values], Sparse]] = {
    "count": lambda counts, values: counts.matrix,
    "presence": lambda counts, values: with_values(counts.matrix, np.ones_like(counts.matrix.data)),
}


@dataclass(frozen=True)
class Weights:
    """Plain data, so that a model file can hold it."""

    local: str
    """A name in `LOCAL_VALUES`."""
    factors: Floats
    normalise: bool = True
    values: Values = field(default_factory=dict)

    def of_terms(self, terms: Ints) -> "Weights":
        return replace(self, factors=self.factors[terms])

    def apply(self, counts: TermCounts, rows: Ints | None, columns: Ints) -> Sparse:
        """The feature matrix of `rows`, where `columns` are the terms of `factors`."""
        local = LOCAL_VALUES[self.local](counts, self.values)
        return take(local, rows, columns, np.maximum(self.factors, 0), self.normalise)

    def narrow(self, features: Sparse, size: int) -> Sparse:
        """What `apply` would give for only the first `size` terms of `features`."""
        if size >= features.shape[1]:
            return features
        return take(features, None, np.arange(size), normalise=self.normalise)

"""The selection methods on a matrix of counts that some other program made."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array
from sklearn.base import BaseEstimator
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.validation import check_is_fitted, check_non_negative, validate_data

from termsift.api.inputs import as_value_errors, checked_labels
from termsift.api.methods import AnyMethod, method_for, settings_for
from termsift.engine.arrays import Bools
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.matrices import sparse
from termsift.engine.selection.ranking import ordered_of, rank_terms
from termsift.engine.selection.sizes import parse_size, terms_at
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.settings import Cutoffs
from termsift.workflows.settings.overrides import known_parameters
from termsift.workflows.settings.schema import Settings

_OF_WORDS = ("beta", "lexicon_trust", "vectors")


class TermSelector(SelectorMixin, BaseEstimator):
    """Keeps the best `k` columns of a documents × terms matrix of counts, in their own order, as `SelectKBest` does.

    `method` is a name, a formula or a function. `k` is a number, a share such as "10%", or "all". `settings` holds the
    method's parameters and `seed`. A matrix has no words, so the lexicon has no say; and no order of words, so to a
    method that looks at neighbours all the terms of a document are next to each other.
    """

    def __init__(
        self, method: AnyMethod = "ig_chi", k: int | str = 500, *, settings: Mapping[str, Any] | None = None
    ) -> None:
        self.method = method
        self.k = k
        self.settings = settings

    @as_value_errors()
    def fit(self, X: Any, y: ArrayLike) -> Self:
        size, settings = parse_size(self.k), settings_for(self.method, Settings(), _usable(self.settings or {}))
        X = validate_data(self, X, accept_sparse="csr")
        check_non_negative(X, "TermSelector")
        (documents, terms), (classes, labels) = X.shape, checked_labels(y, X.shape[0])
        rows = np.arange(documents)
        dataset = Dataset(_counts(X), labels, len(classes), rows, Cutoffs(min_df=1), seed=settings.seed)
        training, self._size = TrainingFold(dataset, rows), terms_at(size, terms)
        method = method_for(self.method, settings, X, classes[labels])
        ranked = rank_terms(method, training, settings.parameters, ordered_of(self._size, terms))
        self.scores_ = np.zeros(terms)
        self.scores_[training.columns] = ranked.scores
        order = np.concatenate([training.columns[ranked.order], np.flatnonzero(training.places[:-1] < 0)])
        self.ranking_ = np.argsort(order) + 1
        """Each column's rank, from 1. Columns that no document has come last."""
        return self

    def _get_support_mask(self) -> Bools:
        check_is_fitted(self, "ranking_")
        return self.ranking_ <= self._size

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.positive_only = tags.target_tags.required = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags


def _usable(given: Mapping[str, Any]) -> Mapping[str, Any]:
    for name in given:
        if name.rpartition(".")[2] in _OF_WORDS or name not in ("seed", *known_parameters()):
            raise ValueError(f"{name} is no setting for a matrix of counts. For text settings, use TermVectorizer.")
    return given


def _counts(X: Any) -> TermCounts:
    matrix = csr_array(X, dtype=np.float32, copy=True)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()  # the engine takes every stored entry for an occurrence
    if not matrix.nnz:
        raise ValueError("Every count is zero, so there is no term to select.")
    return TermCounts.nameless(sparse(matrix.data, matrix.indices, matrix.indptr, matrix.shape[1]))

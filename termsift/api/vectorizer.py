"""From texts to a weighted matrix of the selected terms."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from sklearn.utils.validation import check_is_fitted

from termsift.api.handle import AnyProject, file_of
from termsift.api.inputs import Texts, as_value_errors, checked_labels, checked_texts
from termsift.api.methods import AnyMethod, method_for, settings_for
from termsift.api.transformer import TextTransformer
from termsift.engine.arrays import Sparse
from termsift.engine.dataset import TrainingFold
from termsift.engine.pipeline import best_features
from termsift.engine.predictor import unlabelled_dataset
from termsift.engine.selection.sizes import parse_size
from termsift.engine.text.counts import count_known_terms
from termsift.engine.text.tokenizer import tokenize
from termsift.workflows.dataset import dataset_of_texts, spec_of
from termsift.workflows.settings.schema import Settings, load_settings


class TermVectorizer(TextTransformer):
    """Counts the terms of Chinese and English texts, keeps the best `k` by `method`, and weights them.

    `method` is a name, a formula or a function. `k` is a number, a share such as "10%", or "all". `terms`, `weighting`,
    `min_df`, `alpha` and `beta` are the settings of those names, and `settings` holds any others that `--set` takes.
    What is not given is the default or, with `project`, that project's setting. A project also lends its lexicon.
    """

    def __init__(
        self,
        method: AnyMethod = "ig_chi",
        k: int | str = 500,
        *,
        terms: str | None = None,
        weighting: str | None = None,
        min_df: int | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        settings: Mapping[str, Any] | None = None,
        project: AnyProject | None = None,
    ) -> None:
        self.method = method
        self.k = k
        self.terms = terms
        self.weighting = weighting
        self.min_df = min_df
        self.alpha = alpha
        self.beta = beta
        self.settings = settings
        self.project = project

    def fit(self, X: Texts, y: ArrayLike) -> Self:
        self.fit_transform(X, y)
        return self

    @as_value_errors()
    def fit_transform(self, X: Texts, y: ArrayLike | None = None) -> csr_matrix:
        texts, size, project = checked_texts(X), parse_size(self.k), file_of(self.project)
        classes, labels = checked_labels(y, len(texts))
        own = {name: getattr(self, name) for name in ("terms", "weighting", "min_df", "alpha", "beta")}
        given = {**(self.settings or {}), **{name: value for name, value in own.items() if value is not None}}
        settings = settings_for(self.method, load_settings(project) if project else Settings(), given)
        dataset = dataset_of_texts(texts, labels, settings, project)
        counts, training = dataset.counts, TrainingFold(dataset, np.arange(len(texts)))
        method = method_for(
            self.method, settings, csr_matrix(counts.matrix, copy=callable(self.method)), classes[labels]
        )
        spec = replace(spec_of(settings, settings.method), method=method, size=size)
        columns, self._weights = best_features(training, spec)
        self._tokenizer, self._rules, self._keys = dataset.tokenizer, dataset.rules, counts.keys[columns]
        self.terms_ = [counts.terms[column] for column in columns.tolist()]
        """The selected terms, the best first."""
        return _matrix(self._weights.apply(dataset, None, columns))

    def transform(self, X: Texts) -> csr_matrix:
        """documents × `get_feature_names_out()`"""
        check_is_fitted(self)
        texts = checked_texts(X)
        counts = count_known_terms(tokenize(texts, self._tokenizer), self._rules, self.terms_, self._keys)
        dataset = unlabelled_dataset(texts, counts, self._tokenizer, self._rules, self._weights)
        return _matrix(self._weights.apply(dataset, None, np.arange(len(self.terms_))))

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """The terms, and then any columns that the weighting takes from the lexicon."""
        check_is_fitted(self)
        return np.array([*self.terms_, *self._weights.lexicon_columns], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags


def _matrix(features: Sparse) -> csr_matrix:
    features.sort_indices()  # the engine has no need of that, but other libraries count on it
    return csr_matrix(features)

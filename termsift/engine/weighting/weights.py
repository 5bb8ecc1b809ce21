"""A fitted weighting: a value for each occurrence of a term, times a factor for each term."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.sparse import csr_array, hstack

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.dataset import Dataset
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.matrices import presence_of, take, with_values
from termsift.engine.parameters import Values
from termsift.engine.selection.frequency import weighted_by_field
from termsift.engine.text.counts import TermCounts, damped
from termsift.progress import SILENT

HIT_COLUMNS = ("[positive words]", "[negative words]", "[positive connotations]", "[negative connotations]")
SENTIMENT_COLUMNS = ("[positive tone]", "[negative tone]")


def _augmented(counts: TermCounts, values: Values) -> Sparse:
    peaks = np.repeat(counts.peaks, np.diff(counts.matrix.indptr))
    return with_values(counts.matrix, 0.5 + 0.5 * counts.matrix.data / peaks)


def _damped(counts: TermCounts, values: Values) -> Sparse:
    return damped(weighted_by_field(counts, values)) if counts.fields or values["body_weight"] != 1 else counts.damped


LOCAL_VALUES: dict[str, Callable[[TermCounts, Values], Sparse]] = {
    "count": lambda counts, values: counts.matrix,
    "presence": lambda counts, values: presence_of(counts.matrix),
    "augmented": _augmented,
    "fielded": weighted_by_field,
    "damped": _damped,
}


@dataclass(frozen=True)
class Weights:
    """Plain data, so that a model file can hold it."""

    local: str
    """A name in `LOCAL_VALUES`."""
    factors: Floats
    normalise: bool = True
    values: Values = field(default_factory=dict)
    matcher: Matcher | None = None
    """With one, the terms are followed by `lexicon_columns`. Its lexicon is all that it holds."""

    @property
    def lexicon_columns(self) -> tuple[str, ...]:
        if self.matcher is None:
            return ()
        return SENTIMENT_COLUMNS if "tone" in self.values else HIT_COLUMNS

    def of_terms(self, terms: Ints | slice) -> "Weights":
        return replace(self, factors=self.factors[terms])

    def apply(self, dataset: Dataset, rows: Ints | None, columns: Ints) -> Sparse:
        """The feature matrix of `rows`, where `columns` are the terms of `factors`."""
        local = LOCAL_VALUES[self.local](dataset.counts, self.values)
        if self.matcher is None:
            return take(local, rows, columns, np.maximum(self.factors, 0), self.normalise)
        assert dataset.hits
        some = slice(None) if rows is None else rows
        if (
            self.lexicon_columns == SENTIMENT_COLUMNS
        ):  # a sentiment score has its own scale, so it stays out of the row's length
            scores = dataset.hits.sentiment_scores(self.matcher, SILENT)[some] * self.values["tone"]
            return hstack([take(local, rows, columns, self.factors, self.normalise), csr_array(scores)], "csr")
        hits = dataset.hits.counts(self.matcher, SILENT)[some] * self.values["hit_weight"]
        both = hstack([take(local, rows, columns, np.maximum(self.factors, 0)), csr_array(hits)], "csr")
        return take(both, None, np.arange(both.shape[1]), normalise=self.normalise)

    def names(self, counts: TermCounts, columns: Ints) -> list[str]:
        """A name for each column of the feature matrix."""
        return [*(counts.terms[column] for column in columns.tolist()), *self.lexicon_columns]

    def narrow(self, features: Sparse, size: int) -> Sparse:
        """What `apply` would give for only the first `size` terms of `features`."""
        terms = features.shape[1] - len(self.lexicon_columns)
        if size >= terms:
            return features
        if self.lexicon_columns == SENTIMENT_COLUMNS:
            return hstack([take(features, None, np.arange(size), normalise=self.normalise), features[:, terms:]], "csr")
        return take(features, None, np.r_[:size, terms : features.shape[1]], normalise=self.normalise)

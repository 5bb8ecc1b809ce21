"""The documents that a method may learn from, and all that is derived from them alone."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.matrices import class_totals, document_frequencies, take
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.settings import Cutoffs, TermRules, Tokenizer
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import Progress

if TYPE_CHECKING:
    from termsift.engine.lexicon.matcher import Matcher


def _no_columns() -> Ints:
    return np.empty(0, np.int64)


@dataclass(frozen=True)
class WordVectors:
    terms: Ints
    """Those that have a vector."""
    vectors: Floats
    """A row for each of `terms`."""


@dataclass(frozen=True)
class Dataset:
    """A counted corpus with its labels, and the analyst's word on its terms."""

    counts: TermCounts
    labels: Ints
    """Each document's class, from 0 to `classes` - 1, or -1."""
    classes: int
    groups: Ints
    """Documents with the same number are never split between folds."""
    cutoffs: Cutoffs = field(default_factory=Cutoffs)
    sentiment: Callable[[Ints], Ints] | None = None
    """Given the rows of the training documents, each term's polarity: +1, -1 or 0."""
    pinned: Ints = field(default_factory=_no_columns)
    banned: Ints = field(default_factory=_no_columns)
    seed: int = 0
    matcher: Callable[[Ints], "Matcher"] | None = None
    """Given the rows of the training documents, the lexicon as far as it owes nothing to other documents' labels."""
    unlearned_matcher: Callable[[], "Matcher"] | None = None
    """The lexicon without accepted suggestions, which is the same for every fold."""
    vectors: Callable[[str, Progress], WordVectors] | None = None
    """Given the name of a file of word vectors, those of the columns."""
    tokenizer: Tokenizer = field(default_factory=Tokenizer)
    rules: TermRules = field(default_factory=TermRules)
    """These two made the counts, and a model must read new text by them."""


class TrainingFold:
    """A study seen through some of its documents only.

    Its terms are the vocabulary of those documents, commonest first and then in code-point order, so that a stable
    sort by score breaks ties the same way for every method. Its classes are numbered in order of first appearance, so
    that nothing depends on their names.
    """

    def __init__(self, dataset: Dataset, rows: Ints) -> None:
        self.dataset = dataset
        self.rows = rows
        given = dataset.labels[rows]
        found, firsts = np.unique(given, return_index=True)
        self.classes: Ints = found[np.argsort(firsts)]
        """The study's number for each class here."""
        places = np.zeros(dataset.classes, np.int32)
        places[self.classes] = np.arange(len(found))
        self.labels: Ints = places[given]
        self.class_sizes: Ints = np.bincount(self.labels)
        frequencies = document_frequencies(dataset.counts.matrix, rows)
        self.columns = _vocabulary(dataset, frequencies, len(rows))
        """The study's column for each term here."""
        self.df: Ints = frequencies[self.columns]
        self.scored: dict[Hashable, Floats] = {}
        """Scores already worked out, by method and parameters."""

    @cached_property
    def present(self) -> Floats:
        """terms × classes: the number of documents of the class that have the term."""
        matrix = self.dataset.counts.matrix
        if matrix.shape[1] * len(self.classes) > matrix.nnz:  # then the table would outweigh a copy of the counts
            return class_totals(self.counts, None, self.labels, len(self.classes), presence=True)
        return class_totals(matrix, self.rows, self.labels, len(self.classes), presence=True)[self.columns]

    @cached_property
    def counts(self) -> Sparse:
        """documents × terms"""
        return take(self.dataset.counts.matrix, self.rows, self.columns)

    @cached_property
    def postings(self) -> Sparse:
        """terms × documents"""
        return self.counts.T.tocsr()

    @cached_property
    def places(self) -> Ints:
        """For each of the study's columns, its term here or -1. One more -1 at the end answers for column -1."""
        places = np.full(self.dataset.counts.matrix.shape[1] + 1, -1, np.int32)
        places[self.columns] = np.arange(len(self.columns))
        return places

    @property
    def idf(self) -> Floats:
        return smoothed_idf(self.df, len(self.rows))

    @property
    def pinned(self) -> Ints:
        return np.flatnonzero(np.isin(self.columns, self.dataset.pinned))

    def polarities(self) -> Ints:
        if self.dataset.sentiment is None:
            return np.zeros(len(self.columns), np.int8)
        return self.dataset.sentiment(self.rows)[self.columns]


def smoothed_idf(df: Ints, documents: int) -> Floats:
    """scikit-learn's inverse document frequency."""
    return np.log((1 + documents) / (1 + df)) + 1


def _vocabulary(dataset: Dataset, frequencies: Ints, documents: int) -> Ints:
    cutoffs = dataset.cutoffs
    wanted = (frequencies >= max(cutoffs.min_df, 1)) & (frequencies <= cutoffs.max_df * documents)
    wanted[dataset.banned] = False
    if cutoffs.max_terms:
        wanted[_commonest_first(np.flatnonzero(wanted), frequencies)[cutoffs.max_terms :]] = False
    wanted[dataset.pinned] = frequencies[dataset.pinned] > 0
    if not wanted.any():
        message = tr("No term is left after the text settings. Add documents, or lower the minimum document frequency.")
        raise Problem(message, choice="min_df")
    return _commonest_first(np.flatnonzero(wanted), frequencies)


def _commonest_first(columns: Ints, frequencies: Ints) -> Ints:
    return columns[np.argsort(-frequencies[columns], kind="stable")]

"""All that the engine knows of a corpus, as plain data, and the part of it that one fit may learn from."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.lexicon.folds import FoldLexicon
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lsa import LsaFeatures
from termsift.engine.matrices import class_totals, descending, document_frequencies, smoothed_idf, take
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.keys import number_distinct
from termsift.engine.text.settings import Cutoffs, TermRules, Tokenizer
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress

_PLACEBO_NEIGHBOURS = 20
"""Flags are shuffled among this many terms of nearly the same frequency."""
_flagging = Lock()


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
    """A counted corpus with its labels, and the analyst's word on its terms. A document is known by its row."""

    counts: TermCounts
    labels: Ints
    """Each document's class, from 0 to `classes` - 1, or -1. With several labels, its row of `membership`."""
    classes: int
    groups: Ints
    """Documents with the same number are never split between folds."""
    cutoffs: Cutoffs = field(default_factory=Cutoffs)
    pinned: Ints = field(default_factory=_no_columns)
    banned: Ints = field(default_factory=_no_columns)
    seed: int = 0
    tokenizer: Tokenizer = field(default_factory=Tokenizer)
    rules: TermRules = field(default_factory=TermRules)
    """These two made the counts, and a model must read new text by them."""
    lexicon: FoldLexicon | None = None
    placebo: int | None = None
    """With a number, the lexicon's flags go to random terms instead: the control for the β boost."""
    hits: HitCounter | None = None
    """The texts, for a weighting that counts the lexicon's hits."""
    vectors: WordVectors | None = None
    lsa: LsaFeatures | None = None
    pool: "Dataset | None" = None
    """For self-training: the same documents as the labelling model reads them."""
    membership: Bools | None = None
    """Where a document may have several labels: combinations × classes, and an empty last row for the label -1."""
    _flags: WeakKeyDictionary[Matcher, Ints] = field(default_factory=WeakKeyDictionary)

    def against_rest(self, label: int) -> "Dataset":
        """With the classes 1, for documents that have this one, and 0."""
        has_it = self.labels == label if self.membership is None else self.membership[self.labels, label]
        return replace(self, labels=np.where(self.labels < 0, -1, has_it), classes=2, membership=None)

    def flags(self, matcher: Matcher) -> Ints:
        """Each column's polarity: +1, -1 or 0."""
        with _flagging:
            if matcher not in self._flags:
                self._flags[matcher] = matcher.flags(self.counts.terms)
            return self._flags[matcher]

    def vocabulary(self, rows: Ints) -> tuple[Ints, Ints]:
        """The columns that these documents may use, the commonest first, and their document frequencies."""
        cutoffs, frequencies = self.cutoffs, document_frequencies(self.counts.matrix, rows)
        wanted = (frequencies >= max(cutoffs.min_df, 1)) & (frequencies <= cutoffs.max_df * len(rows))
        wanted[self.banned] = False
        if cutoffs.max_terms:
            wanted[_commonest_first(np.flatnonzero(wanted), frequencies)[cutoffs.max_terms :]] = False
        wanted[self.pinned] = frequencies[self.pinned] > 0
        columns = _commonest_first(np.flatnonzero(wanted), frequencies)
        return columns, frequencies[columns]


class TrainingFold:
    """A dataset seen through some of its documents only.

    Its terms are the vocabulary of those documents, commonest first and then in code-point order, so that a stable
    sort by score breaks ties the same way for every method. Its classes are numbered in order of first appearance, so
    that nothing depends on their names. `vocabulary` is that of the rows, where it is already known.
    """

    def __init__(self, dataset: Dataset, rows: Ints, vocabulary: tuple[Ints, Ints] | None = None) -> None:
        assert dataset.membership is None, "several labels are learned one at a time"
        self.dataset = dataset
        self.rows = rows
        given = dataset.labels[rows]
        self.labels, firsts = number_distinct(given.astype(np.uint64))
        self.classes: Ints = given[firsts]
        """The dataset's number for each class here."""
        self.class_sizes: Ints = np.bincount(self.labels)
        self.columns, self.df = vocabulary or dataset.vocabulary(rows)
        """The dataset's column for each term here, and the number of documents with it."""
        if not len(self.columns) and dataset.lsa is None:  # the labelling model has an answer for any texts
            message = tr(
                "No term is left after the text settings. Add documents, or lower the minimum document frequency."
            )
            raise Problem(message, choice="min_df")
        self.scored: dict[Hashable, Floats] = {}
        """Scores already worked out, by method and parameters."""

    @cached_property
    def present(self) -> Floats:
        """terms × classes: the number of documents of the class that have the term."""
        matrix = self.dataset.counts.matrix
        if len(self.classes) == 2:  # only the smaller class needs counting
            smaller = int(self.class_sizes.argmin())
            present = np.empty((len(self.df), 2), np.float32)
            present[:, smaller] = own = document_frequencies(matrix, self.rows[self.labels == smaller])[self.columns]
            present[:, 1 - smaller] = self.df - own
            return present
        if matrix.shape[1] * len(self.classes) > matrix.nnz:  # then the table would outweigh a copy of the counts
            return class_totals(self.counts, None, self.labels, len(self.classes), presence=True)
        return class_totals(matrix, self.rows, self.labels, len(self.classes), presence=True)[self.columns]

    @cached_property
    def patterns(self) -> tuple[Floats, Ints]:
        """The distinct rows of `present`, and each term's place among them. Most terms are rare, and so share one."""
        multipliers = np.random.default_rng(0).integers(2**64, size=len(self.classes), dtype=np.uint64)
        numbers, firsts = number_distinct(
            np.einsum("tc,c->t", self.present, multipliers, dtype=np.uint64, casting="unsafe")
        )
        return self.present[firsts], numbers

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
        """For each of the dataset's columns, its term here or -1. One more -1 at the end answers for column -1."""
        places = np.full(self.dataset.counts.matrix.shape[1] + 1, -1, np.int32)
        places[self.columns] = np.arange(len(self.columns))
        return places

    @property
    def leans_to(self) -> Ints:
        """For each term, the class in which the largest share of documents has it."""
        present, places = self.patterns
        classes: Ints = (present / self.class_sizes.astype(np.float32)).argmax(axis=1)[places]
        return classes

    @property
    def idf(self) -> Floats:
        return smoothed_idf(self.df, len(self.rows))

    @property
    def pinned(self) -> Ints:
        return np.flatnonzero(np.isin(self.columns, self.dataset.pinned))

    def polarities(self, progress: Progress = SILENT) -> Ints:
        """Each term's flag in the lexicon: +1, -1 or 0."""
        dataset = self.dataset
        if dataset.lexicon is None:
            return np.zeros(len(self.columns), np.int8)
        flags = dataset.flags(dataset.lexicon.matcher(self.rows, progress))[self.columns]
        if dataset.placebo is None:
            return flags
        chance = np.random.default_rng([dataset.seed, dataset.placebo]).random(len(flags))
        return flags[np.argsort(np.argsort(np.arange(len(flags)) // _PLACEBO_NEIGHBOURS + chance))]


def _commonest_first(columns: Ints, frequencies: Ints) -> Ints:
    return columns[descending(frequencies[columns].astype(np.float32))]

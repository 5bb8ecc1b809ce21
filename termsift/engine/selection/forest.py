"""CWSTF's score: how much a forest's trees lose when a term is shuffled, weighted by how far each can be trusted."""

import math

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.dataset import TrainingFold
from termsift.engine.parallel import in_threads
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.trees import Entries, Grower, Tree
from termsift.engine.splits import make_folds
from termsift.language import tr_later
from termsift.progress import Progress

TREES = Parameter(
    "trees", tr_later("Trees"), tr_later("More trees give steadier scores, and take longer."), 100, 1, 2000
)
SIGMA = Parameter(
    "sigma",
    tr_later("σ agreement"),
    tr_later("A tree that agrees with the forest less often than this is dropped. The better half always stays."),
    0.6,
)

_FOLDS = 5
_DOCUMENTS_AT_ONCE = 2000


def cwstf(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """Z = the mean of S·I over trusted samples: S is a tree's agreement with the vote, and I a term's importance."""
    forest, quiet, entries = Forest(training), progress.quiet(), training.counts.nnz
    samples = range(values["trees"])
    guesses = list(in_threads(lambda each: forest.out_of_bag(each, quiet), samples, progress.part(0, 0.2), entries))
    trust = agreements(guesses, len(training.rows), len(training.classes))
    kept = np.flatnonzero(trust >= min(values["sigma"], np.median(trust))).tolist()
    weighted = in_threads(
        lambda each: trust[each] * forest.importance(each, quiet), kept, progress.part(0.2, 1), entries
    )
    return sum(weighted, np.zeros(len(training.columns))) / len(kept)


class Forest:
    """Numbered bootstrap samples. Each has its own stream of chance, so the order of work changes nothing."""

    def __init__(self, training: TrainingFold) -> None:
        self._counts, self._labels, self._seed = training.counts, training.labels, training.dataset.seed
        self._groups = training.dataset.groups[training.rows]
        self._grower = Grower(training.counts, training.postings, training.labels)
        self._tries = math.isqrt(len(training.columns))

    def sample(self, number: int) -> tuple[Ints, np.random.Generator]:
        random = np.random.default_rng([self._seed, number])
        return np.sort(random.integers(len(self._labels), size=len(self._labels))), random

    def out_of_bag(self, number: int, progress: Progress) -> tuple[Ints, Ints]:
        """The documents that the sample lacks, and its tree's guesses for them."""
        rows, random = self.sample(number)
        others = np.flatnonzero(np.bincount(rows, minlength=len(rows)) == 0).astype(np.int32)
        return others, predict(self._grower.grow(rows, self._tries, random, progress), self._counts[others], progress)

    def importance(self, number: int, progress: Progress) -> Floats:
        """For each term, the mean over folds of |correct before − correct after| it is shuffled."""
        rows, random = self.sample(number)
        total = np.zeros(self._counts.shape[1])
        if np.all(self._groups[rows] == self._groups[rows[0]]):  # copies of one text cannot be split into folds
            return total
        folds = make_folds(rows, self._labels, self._groups, _FOLDS, int(random.integers(2**32)))
        for fold in folds:
            tree, held = self._grower.grow(fold.train, self._tries, random, progress), self._counts[fold.held]
            total += np.abs(losses(tree, held, shuffled_columns(held, random), self._labels[fold.held], progress))
        return total / len(folds)


def agreements(guesses: list[tuple[Ints, Ints]], documents: int, classes: int) -> Floats:
    """For each tree, the share of its guesses that match the vote of all trees that guessed at the same document."""
    votes = np.zeros((documents, classes), np.int16)
    for rows, labels in guesses:
        votes[rows, labels] += 1
    majority = votes.argmax(axis=1)
    return np.array([np.count_nonzero(majority[rows] == labels) / max(len(rows), 1) for rows, labels in guesses])


def predict(tree: Tree, counts: Sparse, progress: Progress) -> Ints:
    labels, document = np.empty(counts.shape[0], np.int32), np.zeros(counts.shape[1], np.float32)
    for first in range(0, len(labels), _DOCUMENTS_AT_ONCE):
        progress.check()
        _predict(tree, Entries.of(counts), first, document, labels)
    return labels


def shuffled_columns(counts: Sparse, random: np.random.Generator) -> Sparse:
    """The counts with each term's column shuffled on its own."""
    columns = counts.tocsc()
    _deal(columns.indptr, columns.indices, np.arange(counts.shape[0]), random)
    return columns.tocsr()


def losses(tree: Tree, counts: Sparse, shuffled: Sparse, labels: Ints, progress: Progress) -> Ints:
    """For each term, how many correct answers are lost when its column alone is taken from `shuffled`."""
    lost, documents = np.zeros(counts.shape[1], np.int64), np.zeros((2, counts.shape[1]), np.float32)
    for first in range(0, len(labels), _DOCUMENTS_AT_ONCE):
        progress.check()
        _count_losses(tree, Entries.of(counts), Entries.of(shuffled), labels, first, documents[0], documents[1], lost)
    return lost


@compiled
def _deal(starts: Ints, rows: Ints, deck: Ints, random: np.random.Generator) -> None:
    for term in range(len(starts) - 1):
        for draw in range(starts[term + 1] - starts[term]):
            other = draw + int(random.random() * (len(deck) - draw))
            deck[draw], deck[other] = deck[other], deck[draw]
            rows[starts[term] + draw] = deck[draw]


@compiled
def _spread(entries: Entries, row: int, document: Floats, factor: int) -> None:
    """Writes a row's counts into a dense vector, or with a factor of 0 wipes them again."""
    for entry in range(entries.starts[row], entries.starts[row + 1]):
        document[entries.indices[entry]] = entries.counts[entry] * factor


@compiled
def _descend(tree: Tree, node: int, document: Floats) -> int:
    terms, thresholds, below, labels = tree
    at = np.uint32(node)
    while terms[at] >= 0:
        at = np.uint32(below[at] + (document[np.uint32(terms[at])] > thresholds[at]))
    return int(labels[at])


@compiled
def _predict(tree: Tree, counts: Entries, first: int, document: Floats, labels: Ints) -> None:
    for row in range(first, min(first + _DOCUMENTS_AT_ONCE, len(labels))):
        _spread(counts, row, document, 1)
        labels[row] = _descend(tree, 0, document)
        _spread(counts, row, document, 0)


@compiled
def _count_losses(
    tree: Tree, counts: Entries, shuffled: Entries, labels: Ints, first: int, own: Floats, dealt: Floats, lost: Ints
) -> None:
    """A shuffled term can change an answer only from the first node on the document's path where it turns otherwise."""
    terms, thresholds, below, _ = tree
    for row in range(first, min(first + _DOCUMENTS_AT_ONCE, len(labels))):
        _spread(counts, row, own, 1)
        _spread(shuffled, row, dealt, 1)
        was_right, node = int(_descend(tree, 0, own) == labels[row]), np.uint32(0)
        while terms[node] >= 0:
            term = np.uint32(terms[node])
            count = own[term]
            if (count > thresholds[node]) != (dealt[term] > thresholds[node]):
                own[term] = dealt[term]
                lost[term] += was_right - int(_descend(tree, int(node), own) == labels[row])
                own[term] = dealt[term] = count  # so that the term counts once
            node = np.uint32(below[node] + (count > thresholds[node]))
        _spread(counts, row, own, 0)
        _spread(counts, row, dealt, 0)
        _spread(shuffled, row, dealt, 0)

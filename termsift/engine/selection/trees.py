"""Entropy trees on sparse counts.

A split sends the documents with more than some count of a term to one side. Few documents have any one term, so the
trees are deep, and each step here costs only as much as the entries that it looks at: never the size of a node.
scikit-learn's trees take 4 times the CPU time to grow on imdb5k and sts_gold, which makes CWSTF 2.5 times as slow.
"""

from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.matrices import take
from termsift.engine.selection.contingency import log_or_zero
from termsift.progress import Progress

LEAF = -1
_NODES_AT_ONCE = 2000
_PENDING = 64  # the smaller side is always grown first, so at most log₂(documents) nodes wait


class Tree(NamedTuple):
    """Arrays are by node, and node 0 is the root."""

    term: Ints
    """Negative at a leaf."""
    threshold: Floats
    below: Ints
    """The child for counts up to the threshold. The next node is the child for those above."""
    label: Ints


class Entries(NamedTuple):
    """A sparse matrix as compiled code can take it."""

    counts: Floats
    indices: Ints
    starts: Ints

    @classmethod
    def of(cls, matrix: Sparse) -> "Entries":
        return cls(matrix.data, matrix.indices, matrix.indptr)


class _Sample(NamedTuple):
    by_document: Entries
    by_term: Entries
    """Only the sample's documents, highest count first."""
    labels: Ints
    copies: Ints
    x_log_x: Floats


class _Growth(NamedTuple):
    documents: Ints
    """Each node's documents are one stretch of these."""
    places: Ints
    """Where each document stands in `documents`."""
    pending: Ints
    """A stack of nodes yet to be split: the node, and the start and end of its stretch."""
    totals: Ints
    """For each pending node, its documents by class."""
    terms: Ints
    """All terms, in the order that drawing from them has left."""
    seen_at: Ints
    """For each term, the latest node whose documents were found to have it."""
    found: Ints
    tried: Ints
    above: Ints
    """The last three are room to work in."""


class Grower:
    """Grows trees on samples of the same documents. Threads can share it."""

    def __init__(self, counts: Sparse, postings: Sparse, labels: Ints) -> None:
        self._counts, self._labels = counts, labels
        self._postings = postings.copy()
        _highest_first(Entries.of(self._postings))
        sizes = np.arange(len(labels) + 1, dtype=float)
        self._x_log_x = sizes * log_or_zero(sizes)

    def grow(self, rows: Ints, tries: int, random: np.random.Generator, progress: Progress) -> Tree:
        """A full tree on `rows`, which may repeat. Each split is the best of `tries` terms drawn at random."""
        copies = np.bincount(rows, minlength=len(self._labels))
        documents, terms = np.flatnonzero(copies).astype(np.int32), self._counts.shape[1]
        by_term = take(self._postings, None, np.arange(len(copies)), np.minimum(copies, 1))
        sample = _Sample(Entries.of(self._counts), Entries.of(by_term), self._labels, copies, self._x_log_x)
        totals = np.zeros((_PENDING, self._labels.max() + 1), np.int64)
        pending = np.zeros((_PENDING, 3), np.int64)
        pending[0, 2], totals[0] = len(documents), np.bincount(self._labels[rows], minlength=totals.shape[1])
        places = (np.cumsum(copies > 0) - 1).astype(np.int32)
        scratch = np.empty(terms, np.int64), np.empty(terms, np.int64), np.zeros_like(totals[0])
        growth = _Growth(documents, places, pending, totals, np.arange(terms), np.full(terms, -1), *scratch)
        room = 2 * len(documents)
        tree = Tree(np.full(room, LEAF, np.int32), np.zeros(room, np.float32), *np.zeros((2, room), np.int32))
        height, nodes = 1, 1
        while height:
            progress.check()
            height, nodes = _grow(tree, sample, growth, min(tries, terms), random, height, nodes)
        return Tree._make(part[:nodes] for part in tree)


@compiled
def _highest_first(by_term: Entries) -> None:
    for term in range(len(by_term.starts) - 1):
        start, end = by_term.starts[term], by_term.starts[term + 1]
        order = start + np.argsort(-by_term.counts[start:end], kind="mergesort")
        by_term.counts[start:end], by_term.indices[start:end] = by_term.counts[order], by_term.indices[order]


@compiled
def _grow(
    tree: Tree, sample: _Sample, growth: _Growth, tries: int, random: np.random.Generator, height: int, nodes: int
) -> tuple[int, int]:
    """Settles some of the pending nodes, and returns how many are then pending and how many there are in all."""
    pending, totals = growth.pending, growth.totals
    for _ in range(_NODES_AT_ONCE):
        if not height:
            break
        height -= 1
        node, start, end = pending[height]
        here = totals[height]
        tree.label[node] = here.argmax()
        if here.max() == here.sum():
            continue
        term, threshold = _choose_split(sample, growth, node, start, end, here, tries, random)
        if term == LEAF:
            continue
        tree.term[node], tree.threshold[node], tree.below[node] = term, threshold, nodes
        middle = _move_above(sample, growth, term, threshold, start, end)
        below_at, above_at = (height, height + 1) if middle - start > end - middle else (height + 1, height)
        for label in range(len(here)):
            above = growth.above[label]
            totals[below_at, label], totals[above_at, label] = here[label] - above, above
        pending[below_at, 0], pending[below_at, 1], pending[below_at, 2] = nodes, start, middle
        pending[above_at, 0], pending[above_at, 1], pending[above_at, 2] = nodes + 1, middle, end
        height, nodes = height + 2, nodes + 2
    return height, nodes


@compiled
def _choose_split(
    sample: _Sample,
    growth: _Growth,
    node: int,
    start: int,
    end: int,
    totals: Ints,
    tries: int,
    random: np.random.Generator,
) -> tuple[int, float]:
    """The best split among `tries` terms. If none of them divides the documents, the first other term that does."""
    terms, found = growth.terms, growth.found
    # In a small node it is quicker to list the terms that it has than to look in vain for each term drawn.
    is_small = (end - start) * len(terms) < tries * len(growth.documents)
    listed = _list_terms(sample, growth, node, start, end) if is_small else 0
    for draw in range(tries):
        other = draw + int(random.random() * (len(terms) - draw))
        terms[draw], terms[other] = terms[other], terms[draw]
    drawn = 0
    for term in terms[:tries]:
        if not is_small or growth.seen_at[term] == node:
            growth.tried[drawn] = term
            drawn += 1
    term, threshold = _best_split(sample, growth, growth.tried[:drawn], start, end, totals)
    if term == LEAF and not is_small:
        listed = _list_terms(sample, growth, node, start, end)
    while term == LEAF and listed:
        other = int(random.random() * listed)
        term, threshold = _best_split(sample, growth, found[other : other + 1], start, end, totals)
        listed -= 1
        found[other] = found[listed]
    return term, threshold


@compiled
def _list_terms(sample: _Sample, growth: _Growth, node: int, start: int, end: int) -> int:
    _, terms, starts = sample.by_document
    seen_at, found, listed = growth.seen_at, growth.found, 0
    for document in growth.documents[start:end]:
        for entry in range(np.uint64(starts[document]), np.uint64(starts[document + 1])):
            term = np.uint32(terms[entry])
            if seen_at[term] != node:
                seen_at[term], found[listed] = node, term
                listed += 1
    return listed


@compiled
def _best_split(sample: _Sample, growth: _Growth, terms: Ints, start: int, end: int, totals: Ints) -> tuple[int, float]:
    """The term and threshold that leave the least entropy. A threshold lies halfway between two counts."""
    counts, documents, starts = sample.by_term
    labels, copies, x_log_x, places, above = sample.labels, sample.copies, sample.x_log_x, growth.places, growth.above
    size, best_term, best_threshold, least = totals.sum(), LEAF, 0.0, np.inf
    for term in terms:
        moved, previous, last = 0, 0.0, starts[term + 1]
        for entry in range(starts[term], last + 1):
            count, document = 0.0, np.uint32(0)  # one step past the end stands for the documents without the term
            if entry < last:
                document = np.uint32(documents[np.uint64(entry)])
                if np.uint32(places[document] - start) >= end - start:
                    continue
                count = counts[entry]
            if not moved:
                above[:] = 0
            elif count < previous and moved < size:
                entropy = x_log_x[moved] + x_log_x[size - moved]
                for label in range(len(totals)):
                    entropy -= x_log_x[above[label]] + x_log_x[totals[label] - above[label]]
                if entropy < least:
                    best_term, best_threshold, least = term, (count + previous) / 2, entropy
            above[labels[document]] += copies[document]
            moved, previous = moved + copies[document], count
    return best_term, best_threshold


@compiled
def _move_above(sample: _Sample, growth: _Growth, term: int, threshold: float, start: int, end: int) -> int:
    """Moves the documents above the threshold to the end of their stretch, counts them, and returns their start."""
    counts, holders, starts = sample.by_term
    documents, places = growth.documents, growth.places
    growth.above[:] = 0
    for entry in range(starts[term], starts[term + 1]):
        document = holders[entry]
        if counts[entry] > threshold and start <= places[document] < end:
            end -= 1
            displaced = documents[end]
            documents[places[document]], places[displaced] = displaced, places[document]
            documents[end], places[document] = document, end
            growth.above[sample.labels[document]] += sample.copies[document]
    return end

"""Which words stand near which, a few rows of the term-by-term matrix at a time."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import presence_of, sparse
from termsift.engine.text.tokens import starts_from
from termsift.progress import Progress

_POSITIONS_AT_ONCE = 20_000
_PAIRS_AT_ONCE = 20_000_000


def nearness_in(training: TrainingFold, every: int = 1) -> "Nearness | Togetherness":
    """Of every so many training documents."""
    return Nearness(training, every) if len(training.dataset.counts.sequence.ids) else Togetherness(training, every)


class Togetherness:
    """Stands in for `Nearness` where the order of the words is not known: all terms of a document are neighbours."""

    def __init__(self, training: TrainingFold, every: int) -> None:
        counts = training.counts[::every]
        self._documents = presence_of(counts)
        self._postings = self._documents.T.tocsr()

    def rows(self, closeness: Floats, progress: Progress) -> Iterator[tuple[int, Sparse]]:
        terms = self._postings.shape[0]
        step = max(1, _PAIRS_AT_ONCE // terms)
        for first in progress.over(range(0, terms, step)):
            block = self._postings[first : first + step] @ self._documents * closeness[0]
            block.data[block.indices == np.repeat(first + np.arange(block.shape[0]), np.diff(block.indptr))] = 0
            block.eliminate_zeros()
            yield first, sparse(block.data, block.indices, block.indptr, terms)


class Nearness:
    """Training documents as runs of their terms. Dropped words leave no gap, and only single words have a place."""

    def __init__(self, training: TrainingFold, every: int = 1) -> None:
        sequence = training.dataset.counts.sequence.take(training.rows[::every])
        words = training.places[sequence.ids]
        self._words = words[words >= 0]
        self._starts = starts_from((words >= 0).view(np.int8))[sequence.starts]
        self._owners = np.repeat(np.arange(len(sequence), dtype=np.int32), np.diff(self._starts))
        one_hot = np.ones(len(self._words), np.float32), self._words, np.arange(len(self._words) + 1)
        self._positions = sparse(*one_hot, len(training.columns)).T.tocsr()

    def rows(self, closeness: Floats, progress: Progress) -> Iterator[tuple[int, Sparse]]:
        """Blocks of rows, each with its first term.

        A document adds `closeness[gap]` for two terms whose nearest occurrences have `gap` terms between them.
        """
        ends, terms = self._positions.indptr, self._positions.shape[0]
        firsts = np.flatnonzero(np.diff(ends[:-1] // _POSITIONS_AT_ONCE, prepend=-1)).tolist()
        text = self._words, self._starts, self._owners
        scratch = np.zeros(terms), np.zeros(terms), np.full(terms, -1, np.int32)
        for first, last in progress.over(list(pairwise([*firsts, terms]))):
            some = ends[first : last + 1]
            room = int(np.minimum(2 * len(closeness) * np.diff(some).astype(np.int64), terms).sum())
            values, columns, starts = np.empty(room, np.float32), np.empty(room, np.int32), np.zeros_like(some)
            _sum_rows(first, self._positions.indices, some, *text, closeness, *scratch, values, columns, starts)
            yield first, sparse(values[: starts[-1]].copy(), columns[: starts[-1]].copy(), starts, terms)


@compiled
def _sum_rows(
    first: int,
    positions: Ints,
    position_starts: Ints,
    words: Ints,
    document_starts: Ints,
    owners: Ints,
    closeness: Floats,
    sums: Floats,
    closest: Floats,
    met_in: Ints,
    values: Floats,
    columns: Ints,
    starts: Ints,
) -> None:
    end, reach = 0, len(closeness)
    for row in range(len(starts) - 1):
        for at in positions[position_starts[row] : position_starts[row + 1]]:
            document = owners[at]
            for near in range(
                max(at - reach, document_starts[document]), min(at + reach + 1, document_starts[document + 1])
            ):
                other = np.uint32(words[near])
                if other == first + row:
                    continue
                if met_in[other] < 0:
                    columns[end] = other
                    end += 1
                if met_in[other] != document:
                    met_in[other], closest[other] = document, 0
                nearer = max(closeness[abs(near - at) - 1] - closest[other], 0)
                sums[other] += nearer
                closest[other] += nearer
        for entry in range(starts[row], end):
            values[entry] = sums[columns[entry]]
            sums[columns[entry]], met_in[columns[entry]] = 0, -1
        starts[row + 1] = end

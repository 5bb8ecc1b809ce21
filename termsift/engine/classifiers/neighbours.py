"""Nearest neighbours by cosine."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.matrices import sparse, take
from termsift.progress import SILENT, Progress

_COMPARISONS_AT_ONCE = 20_000_000


@dataclass(frozen=True)
class Neighbours:
    postings: Sparse
    """terms × training documents, each document of length 1."""
    labels: Ints
    classes: int
    k: int

    @classmethod
    def fit(cls, features: Sparse, labels: Ints, classes: int, k: int) -> "Neighbours":
        return cls(_unit_rows(features).T.tocsr(), labels.astype(np.int32), classes, k)

    def scores(self, features: Sparse, progress: Progress = SILENT) -> Floats:
        """Each class's share of the votes. A tie goes to the more similar neighbours, then to the larger class."""
        votes = np.zeros((features.shape[0], self.classes))
        for start, nearest, cosines in self._nearest(features, progress):
            rows = start + np.arange(len(nearest))[:, None]
            np.add.at(votes, (rows, self.labels[nearest]), np.where(cosines > 0, 1 + cosines / (self.k + 1), 0))
        return votes / self.k + 1e-9 * np.bincount(self.labels, minlength=self.classes) / len(self.labels)

    def contributions(self, features: Sparse, towards: Ints, against: Ints) -> Floats:
        """What each entry of `features` adds to the likeness to the neighbours of one class, less those of another."""
        documents, contributions = self.postings.T.tocsr(), np.zeros(features.nnz)
        for start, nearest, cosines in self._nearest(features, SILENT):
            some, labels = slice(start, start + len(nearest)), self.labels[nearest]
            sides = (cosines > 0) * (
                (labels == towards[some, None]) / self.k - (labels == against[some, None]) / self.k
            )
            starts = np.arange(len(nearest) + 1) * self.k
            pulls = sparse(sides.ravel(), nearest.ravel(), starts, len(self.labels)) @ documents
            bounds = features.indptr[start : some.stop + 1]
            entries, rows = slice(bounds[0], bounds[-1]), np.repeat(np.arange(len(nearest)), np.diff(bounds))
            if len(rows):
                contributions[entries] = features.data[entries] * pulls[rows, features.indices[entries]]
        return contributions

    def _nearest(self, features: Sparse, progress: Progress) -> Iterator[tuple[int, Ints, Floats]]:
        """For one block of documents after another: its first row, and each document's k neighbours and cosines."""
        queries, postings = _unit_rows(features), self.postings
        index = postings.data, postings.indices, postings.indptr
        step = max(1, _COMPARISONS_AT_ONCE // max(len(self.labels), 10 * self.k))
        for start in range(0, queries.shape[0], step):
            progress.check()
            starts = queries.indptr[start : start + step + 1]
            shape = len(starts) - 1, self.k
            nearest, cosines = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
            _find_nearest(queries.data, queries.indices, starts, *index, len(self.labels), nearest, cosines)
            yield start, nearest, cosines


def _unit_rows(features: Sparse) -> Sparse:
    return take(features, None, np.arange(features.shape[1]), normalise=True)


@compiled
def _find_nearest(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    posted_data: Floats,
    posted_documents: Ints,
    posted_starts: Ints,
    documents: int,
    all_nearest: Ints,
    all_best: Floats,
) -> None:
    """A document that shares no term with the query is no neighbour: its place keeps a cosine of 0."""
    cosines, k = np.zeros(documents, np.float32), all_best.shape[1]
    for query in range(len(all_best)):
        best, nearest = all_best[query], all_nearest[query]
        for entry in range(indptr[query], indptr[query + 1]):
            term, value = indices[entry], data[entry]
            for posted in range(np.uint64(posted_starts[term]), np.uint64(posted_starts[term + 1])):
                cosines[np.uint32(posted_documents[posted])] += value * posted_data[posted]
        least = np.float32(0)
        for document in range(documents):
            if cosines[document] > least:
                place = k - 1
                while place > 0 and best[place - 1] < cosines[document]:
                    best[place], nearest[place] = best[place - 1], nearest[place - 1]
                    place -= 1
                best[place], nearest[place] = cosines[document], document
                least = best[k - 1]
            cosines[document] = 0

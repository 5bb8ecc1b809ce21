"""Nearest neighbours by cosine."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.matrices import take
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
        queries, postings = _unit_rows(features), self.postings
        votes = np.zeros((queries.shape[0], self.classes))
        index = postings.data, postings.indices, postings.indptr
        step = max(1, _COMPARISONS_AT_ONCE // len(self.labels))
        for start in range(0, len(votes), step):
            progress.check()
            some = queries.data, queries.indices, queries.indptr[start : start + step + 1]
            _vote(*some, *index, self.labels, self.k, votes[start : start + step])
        return votes / self.k + 1e-9 * np.bincount(self.labels, minlength=self.classes) / len(self.labels)


def _unit_rows(features: Sparse) -> Sparse:
    return take(features, None, np.arange(features.shape[1]), normalise=True)


@compiled
def _vote(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    posted_data: Floats,
    posted_documents: Ints,
    posted_starts: Ints,
    labels: Ints,
    k: int,
    votes: Floats,
) -> None:
    """A document that shares no term with the query has no vote."""
    cosines, best, nearest = np.zeros(len(labels), np.float32), np.zeros(k, np.float32), np.zeros(k, np.int64)
    for query in range(len(votes)):
        for entry in range(indptr[query], indptr[query + 1]):
            term, value = indices[entry], data[entry]
            for posted in range(np.uint64(posted_starts[term]), np.uint64(posted_starts[term + 1])):
                cosines[np.uint32(posted_documents[posted])] += value * posted_data[posted]
        least = np.float32(0)
        for document in range(len(labels)):
            if cosines[document] > least:
                place = k - 1
                while place > 0 and best[place - 1] < cosines[document]:
                    best[place], nearest[place] = best[place - 1], nearest[place - 1]
                    place -= 1
                best[place], nearest[place] = cosines[document], document
                least = best[k - 1]
            cosines[document] = 0
        for place in range(k):
            if best[place] > 0:
                votes[query, labels[nearest[place]]] += 1 + best[place] / (k + 1)
            best[place] = 0

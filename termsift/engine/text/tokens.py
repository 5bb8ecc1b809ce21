"""Documents as runs of numbered tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.compiler import compiled
from termsift.engine.text.keys import number_distinct, string_keys

ROLE_MARK = "\x01"
"""A token made of this and a role's name starts a field. Tokens before any such mark are `body`."""


@dataclass(frozen=True, eq=False)
class Tokens:
    """Document d is the words `vocabulary[i] for i in ids[starts[d]:starts[d + 1]]`. Punctuation counts too."""

    vocabulary: list[str]
    ids: Ints
    starts: Ints

    def __len__(self) -> int:
        return len(self.starts) - 1

    def of(self, document: int) -> list[str]:
        return [self.vocabulary[each] for each in self.ids[self.starts[document] : self.starts[document + 1]]]

    def take(self, documents: Ints) -> "Tokens":
        if np.array_equal(documents, np.arange(len(self))):
            return self
        starts = starts_from(np.diff(self.starts).take(documents))
        ids = np.empty(starts[-1], np.int32)
        _copy_runs(np.require(self.ids, np.int32, "W"), self.starts.take(documents), starts, ids)
        return Tokens(self.vocabulary, ids, starts)

    def compacted(self) -> "Tokens":
        """Without the words that these documents lack."""
        used = np.bincount(self.ids, minlength=len(self.vocabulary)) > 0
        vocabulary = [self.vocabulary[each] for each in np.flatnonzero(used).tolist()]
        return Tokens(vocabulary, (np.cumsum(used, dtype=np.int32) - 1)[self.ids], self.starts)


@compiled
def _copy_runs(source: Ints, firsts: Ints, starts: Ints, target: Ints) -> None:
    for run, first in enumerate(firsts):
        for at in range(starts[run + 1] - starts[run]):
            target[starts[run] + at] = source[first + at]


def starts_from(lengths: Ints) -> Ints:
    return np.concatenate([np.zeros(1, np.int64), np.cumsum(lengths, dtype=np.int64)])


def join_tokens(batches: Sequence[Tokens]) -> Tokens:
    """The documents of all batches, over one vocabulary."""
    keys = [np.empty(0, np.uint64), *(string_keys(batch.vocabulary) for batch in batches)]
    numbers, firsts = number_distinct(np.concatenate(keys))
    offsets = np.cumsum([len(each) for each in keys])
    vocabulary: list[str] = []
    ids: list[Ints] = [np.empty(0, np.int32)]
    for batch, (start, end) in zip(batches, pairwise(offsets), strict=True):
        new = firsts[slice(*np.searchsorted(firsts, (start, end)))] - start
        vocabulary += map(batch.vocabulary.__getitem__, new.tolist())
        ids.append(numbers[start:end][batch.ids])  # numpy checks them, as no compiled loop does: a file may be damaged
    lengths = np.concatenate([np.empty(0, np.int64), *(np.diff(batch.starts) for batch in batches)])
    return Tokens(vocabulary, np.concatenate(ids), starts_from(lengths))

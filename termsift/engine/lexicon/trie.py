"""A trie held in arrays, which is walked from many places at once."""

import numpy as np

from termsift.engine.arrays import Ints

NONE = -1
_SIEVE = 262_139
"""A prime. Most steps lead nowhere, and a table of remainders tells that sooner than a search."""


class Trie:
    """Of sequences of symbols, which are numbers below `alphabet`. Node 0 is the root, and also stands for no node."""

    def __init__(self, symbols: Ints, lengths: Ints, alphabet: int) -> None:
        """The sequences lie end to end in `symbols`."""
        self._alphabet = alphabet
        self._nodes = np.zeros(len(lengths), np.int64)
        offsets, growing = np.cumsum(lengths) - lengths, np.arange(len(lengths))
        levels, count = [], 1
        for depth in range(lengths.max(initial=0)):
            growing = growing[lengths[growing] > depth]
            edges = self._nodes[growing] * alphabet + symbols[offsets[growing] + depth]
            level, places = np.unique(edges, return_inverse=True)
            self._nodes[growing] = count + places
            levels.append(level)
            count += len(level)
        # Nodes are numbered level by level, so the edges are in order, and edge n leads to node n + 1.
        self._edges = np.concatenate([*levels, [np.iinfo(np.int64).max]])
        self.first = np.zeros(alphabet, np.int32)
        """For each symbol, the node that it leads to from the root."""
        if levels:
            self.first[levels[0]] = np.arange(len(levels[0])) + 1
        self._may_be_edge = np.zeros(_SIEVE, bool)
        self._may_be_edge[self._edges % _SIEVE] = True
        self.goes_on = np.zeros(count, bool)
        self.goes_on[self._edges[:-1] // alphabet] = True

    def labelled(self, labels: Ints) -> Ints:
        """For each node, the label of the first sequence that ends there and has one, or `NONE`."""
        table = np.full(len(self.goes_on), NONE, np.int32)
        given = np.flatnonzero(labels != NONE)
        nodes, first = np.unique(self._nodes[given], return_index=True)
        table[nodes] = labels[given[first]]
        return table

    def step(self, nodes: Ints, symbols: Ints) -> Ints:
        edges, found = nodes.astype(np.int64) * self._alphabet + symbols, np.zeros(len(nodes), np.intp)
        likely = np.flatnonzero(self._may_be_edge[edges % _SIEVE])
        places = np.searchsorted(self._edges, edges[likely])
        found[likely] = np.where(self._edges[places] == edges[likely], places + 1, 0)
        return found

"""Looks up every word of a batch, and works out each distinct word only once."""

from collections.abc import Callable

import numpy as np

from termsift.engine.arrays import Ints, Keys
from termsift.engine.lexicon.batch import Batch

_SLOT_BITS, _SCATTER = 17, np.uint64(0x9E3779B97F4A7C15)
_FIRST_BYTES = np.array([256**count - 1 for count in range(9)], np.uint64)
_NOT_ASCII = np.uint64(0x8080808080808080)


class Vocabulary(dict[str, int]):
    """For each word met so far, its row in a table of symbols. Row 0 is for all words that have none."""

    def __init__(self, symbols_of: Callable[[str], tuple[int, ...]]) -> None:
        self._symbols_of = symbols_of
        self._table = np.zeros((1, 1), np.int32)
        self._new: list[tuple[int, ...]] = []
        self._heads, self._tails = np.zeros((2, 1 << _SLOT_BITS), np.uint64)
        self._rows = np.zeros(1 << _SLOT_BITS, np.intp)

    def rows(self, batch: Batch) -> Ints:
        """For each word of the batch.

        A word of up to 16 ASCII letters is two numbers. The latest such words are kept in slots, where they are
        looked up with no string made of them.
        """
        starts, ends = batch.word_edges
        letters = np.append(np.minimum(batch.codes, 255).astype(np.uint8), np.zeros(16, np.uint8))
        eights: Keys = np.ndarray(len(letters) - 7, "<u8", letters, strides=1)
        lengths = ends - starts
        heads, tails = eights[starts] & _FIRST_BYTES[np.minimum(lengths, 8)], np.zeros(len(starts), np.uint64)
        long = np.flatnonzero(lengths > 8)
        tails[long] = eights[starts[long] + 8] & _FIRST_BYTES[np.minimum(lengths[long] - 8, 8)]
        heads[(lengths > 16) | ((heads | tails) & _NOT_ASCII != 0)] = _NOT_ASCII
        slots = ((heads + tails) * _SCATTER >> np.uint64(64 - _SLOT_BITS)).astype(np.intp)
        missed = np.flatnonzero((self._heads[slots] != heads) | (self._tails[slots] != tails))
        rows: Ints = self._rows[slots]
        # A new word that comes many times is looked up once, and read from its slot thereafter.
        new = missed[heads[missed] != _NOT_ASCII]
        taken, firsts = np.unique(slots[new], return_index=True)
        new = new[firsts]
        self._heads[taken], self._tails[taken] = heads[new], tails[new]
        self._rows[taken] = list(map(self.__getitem__, batch.slices(starts[new], ends[new])))
        rows[missed] = self._rows[slots[missed]]
        missed = missed[(self._heads[slots[missed]] != heads[missed]) | (self._tails[slots[missed]] != tails[missed])]
        rows[missed] = list(map(self.__getitem__, batch.slices(starts[missed], ends[missed])))
        return rows

    def __missing__(self, word: str) -> int:
        row = 0
        if any(symbols := self._symbols_of(word)):
            row = len(self._table) + len(self._new)
            self._new.append(symbols)
        self[word] = row
        return row

    def table(self) -> Ints:
        if self._new:
            width = max(self._table.shape[1], *map(len, self._new))
            new = np.array([row + (0,) * (width - len(row)) for row in self._new], np.int32)
            self._table = np.vstack([np.pad(self._table, [(0, 0), (0, width - self._table.shape[1])]), new])
            self._new = []
        return self._table

"""Looking for rare classes by their seed words, which needs no label."""

import numpy as np

from termsift.engine.arrays import Bools, Ints

ENOUGH_FOUND = 20
"""With so many documents of a class, the model is left to find more."""
_MOST_TRIED = 3 * ENOUGH_FOUND
"""So that poor seed words cannot take up the queue for ever."""


def wanted_classes(sizes: Ints) -> Bools:
    return sizes < ENOUGH_FOUND


def choose_seeded(mentions: Ints, sizes: Ints, is_labelled: Bools, is_due: Bools, count: int) -> Ints:
    """Documents in turn for whichever class has had least attention, those first that speak most clearly of it.

    `mentions` is documents × classes, in a random order, of how many different seed words each document has.
    `sizes` is how many labels each class has.
    """
    tried = np.count_nonzero(mentions[is_labelled], axis=0)
    # A document that has the words but not the class counts for less, or a class with vague seeds would get few turns.
    attention = sizes + np.maximum(tried - sizes, 0) / 3
    totals, rows, turns = mentions.sum(axis=1), [np.empty(0, np.int64)], [np.empty(0)]
    for place in np.flatnonzero(wanted_classes(sizes) & (tried < _MOST_TRIED)):
        found = np.flatnonzero(is_due & (mentions[:, place] > 0))
        clarity = mentions[found, place] / (totals[found] + 1)
        rows.append(found[np.argsort(-clarity, kind="stable")[: min(count, ENOUGH_FOUND - sizes[place])]])
        turns.append(attention[place] + np.arange(len(rows[-1])))
    return _distinct(np.concatenate(rows)[np.argsort(np.concatenate(turns), kind="stable")])[:count]


def by_turns(seeded: Ints, others: Ints, labelled: int) -> Ints:
    """The number `labelled` says whose turn it is, so the two alternate however often the queue is made anew."""
    turns = np.concatenate([2 * np.arange(len(seeded)) + labelled % 2, 2 * np.arange(len(others)) + 0.5])
    return _distinct(np.concatenate([seeded, others])[np.argsort(turns)])


def _distinct(rows: Ints) -> Ints:
    return rows[np.sort(np.unique(rows, return_index=True)[1])]

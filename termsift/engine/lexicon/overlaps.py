"""Settles which of some overlapping spans count."""

import numpy as np

from termsift.engine.arrays import Ints


def longest_first(starts: Ints, ends: Ints, remoteness: Ints, ranks: Ints | None = None) -> Ints:
    """Those that are left, in order. The longest win, then the lowest in rank, the earliest and the least remote."""
    if not len(starts):
        return np.empty(0, np.intp)
    ranks = np.zeros_like(starts) if ranks is None else ranks
    order = np.argsort(starts, kind="stable")
    starts, ends = starts[order], ends[order]
    reach = np.maximum.accumulate(ends)
    opens = np.flatnonzero(np.concatenate([[True], starts[1:] >= reach[:-1]]))
    sizes = np.diff(opens, append=len(starts))
    clusters = np.repeat(np.arange(len(opens)), sizes)
    is_kept = sizes[clusters] == 1
    rivals = np.flatnonzero(~is_kept)
    merits = remoteness[order[rivals]], starts[rivals], ranks[order[rivals]], (starts - ends)[rivals], clusters[rivals]
    rivals = rivals[np.lexsort(merits)]
    # Nearly always the best of a cluster covers all of it. Only the other clusters need to be walked.
    best = rivals[np.flatnonzero(np.diff(clusters[rivals], prepend=-1))]
    best = best[
        (starts[best] == starts[opens[clusters[best]]]) & (ends[best] == reach[(opens + sizes - 1)[clusters[best]]])
    ]
    is_kept[best] = True
    is_settled = np.zeros(len(opens), bool)
    is_settled[clusters[best]] = True
    rivals = rivals[~is_settled[clusters[rivals]]]
    taken: set[int] = set()
    for rival, span in zip(rivals.tolist(), map(range, starts[rivals].tolist(), ends[rivals].tolist()), strict=True):
        if taken.isdisjoint(span):
            taken.update(span)
            is_kept[rival] = True
    return np.compress(is_kept, order)

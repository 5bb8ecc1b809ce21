"""Which documents to label next."""

import numpy as np

from termsift.engine.arrays import Floats, Ints

_CANDIDATES = 400
_FIRST_CANDIDATES = 1000
_MOST_COMPARED = 5000


def choose_first(points: Floats, sentiments: Floats, waiting: Ints, labelled: Ints, count: int) -> Ints:
    """With no model yet: typical documents unlike one another, in turn positive, negative and of any sentiment.

    `waiting` must be in a random order.
    """
    candidates = waiting[:_FIRST_CANDIDATES]
    thirds = np.argsort(np.argsort(-sentiments[candidates], kind="stable")) * 3 // max(len(candidates), 1)
    turns = np.roll(np.stack([thirds == 0, thirds == 2, thirds >= 0]), -len(labelled), axis=0)
    return _then_the_rest(candidates[_cover(points, candidates, labelled, count, turns)], waiting, count)


def choose_informative(points: Floats, margins: Floats, waiting: Ints, labelled: Ints, count: int) -> Ints:
    """Of the documents on which the model is least decided, those that stand for the most others.

    `margins` is, for each of `waiting`, how far its best class is ahead of the second.
    """
    undecided = waiting[np.argsort(margins, kind="stable")]
    candidates = undecided[:_CANDIDATES]
    chosen = _cover(points, candidates, labelled, count, np.ones((1, len(candidates))))
    return _then_the_rest(candidates[chosen], undecided, count)


def _cover(points: Floats, candidates: Ints, labelled: Ints, count: int, turns: Floats) -> Ints:
    """Greedy facility location: each pick adds most to how alike every candidate is to its nearest labelled document.

    A pick prefers the candidates marked in its row of `turns`.
    """
    ours = _unit(points[candidates])
    likeness = ours @ ours.T
    np.fill_diagonal(likeness, 0)  # or an oddity would be picked for covering itself
    covered = (ours @ _unit(points[labelled[:_MOST_COMPARED]]).T).max(axis=1, initial=0)
    chosen: list[int] = []
    for turn in range(min(count, len(candidates), _CANDIDATES // 4)):
        gains = (np.maximum(likeness - covered, 0).sum(axis=1) + 1) * turns[turn % len(turns)]
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        covered = np.maximum(covered, likeness[best])
        covered[best] = 1
    return np.array(chosen, np.int64)


def _unit(points: Floats) -> Floats:
    unit: Floats = points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-9)
    return unit


def _then_the_rest(chosen: Ints, others: Ints, count: int) -> Ints:
    return np.concatenate([chosen, others[~np.isin(others, chosen)]])[:count]

"""Dividing documents into those to learn from and those to score, class by class and with groups kept together."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.language import tr
from termsift.problems import Problem


@dataclass(frozen=True)
class Split:
    train: Ints
    held: Ints


def make_folds(rows: Ints, labels: Ints, groups: Ints, count: int, seed: int) -> list[Split]:
    """Folds of `rows`; fewer than `count` if there are fewer groups. `labels` and `groups` cover the whole corpus."""
    members, _, sizes, order = _shuffled_groups(labels[rows], groups[rows], seed, largest_first=True)
    if len(sizes) < 2:
        raise Problem(tr("Folds need at least two different labelled documents. Label or import more."))
    count = min(count, len(sizes))
    fold_of = np.empty(len(sizes), np.int64)
    fold_of[order] = np.arange(len(sizes)) % count
    folds = fold_of[members]
    return [Split(rows[folds != fold], rows[folds == fold]) for fold in range(count)]


def choose_share(labels: Ints, groups: Ints, share: float, seed: int) -> Bools:
    """Picks about `share` of each class, and never the whole of one."""
    members, classes, sizes, order = _shuffled_groups(labels, groups, seed, largest_first=False)
    chosen = np.zeros(len(sizes), bool)
    for of_class in np.split(order, np.flatnonzero(np.diff(classes[order])) + 1):
        middles = np.cumsum(sizes[of_class]) - sizes[of_class] / 2
        chosen[of_class[:-1]] = middles[:-1] <= share * sizes[of_class].sum()
    return chosen[members]


def merge_groups(first: Ints, second: Ints) -> Ints:
    """Groups in which documents are together if either grouping links them, however indirectly."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    left, right = (np.unique(groups, return_inverse=True)[1] for groups in (first, second))
    links = coo_array((np.ones(len(left), bool), (left, right + len(left))), shape=(2 * len(left),) * 2)
    merged: Ints = connected_components(links, directed=False)[1][left]
    return merged


def _shuffled_groups(labels: Ints, groups: Ints, seed: int, largest_first: bool) -> tuple[Ints, Ints, Ints, Ints]:
    """Each document's group; each group's class and size; and the groups class by class, in a random order."""
    _, firsts, members, sizes = np.unique(groups, return_index=True, return_inverse=True, return_counts=True)
    # A class is known by where it first appears, so that its name and number change nothing.
    _, class_firsts, class_places = np.unique(labels, return_index=True, return_inverse=True)
    classes = class_firsts[class_places[firsts]]
    chance = np.random.default_rng(seed).random(len(labels))[firsts]
    return members, classes, sizes, np.lexsort((chance, -sizes * largest_first, classes))

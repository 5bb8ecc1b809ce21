"""The one splitter: which documents to learn from and which to score. A group is never on both sides."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.language import tr
from termsift.problems import Problem

FOLDS = 5
"""Where the analyst does not choose the number."""


@dataclass(frozen=True)
class Split:
    train: Ints
    held: Ints


def make_folds(rows: Ints, labels: Ints | None, groups: Ints, count: int, seed: int) -> list[Split]:
    """Folds of `rows`; fewer than `count` if there are fewer groups. `labels` and `groups` cover the whole corpus.

    With `labels`, each fold has its share of each class.
    """
    strata = np.zeros(len(rows), np.int8) if labels is None else labels[rows]
    members, _, sizes, order = _shuffled_groups(strata, groups[rows], seed, largest_first=True)
    if len(sizes) < 2:
        raise _too_few_groups()
    count = min(count, len(sizes))
    fold_of = np.empty(len(sizes), np.int64)
    fold_of[order] = np.arange(len(sizes)) % count
    folds = fold_of[members]
    return [Split(rows[folds != fold], rows[folds == fold]) for fold in range(count)]


def repeat_seeds(seed: int, repeats: int) -> list[int]:
    """One for each repeat of the folds, `seed` first. Runs with neighbouring seeds share no repeat."""
    return [seed, *np.random.SeedSequence(seed).generate_state(repeats - 1).tolist()]


def holdout_splits(train: Ints, held: Ints, groups: Ints, seed: int) -> list[Split]:
    """Splits that score all of `held`, each document by a model that has seen nothing of its group.

    That is one split, unless it would lose more of `train` than a fold does. `train` keeps its order.
    """
    kept = np.count_nonzero(~np.isin(groups[train], groups[held]))
    is_one = kept * FOLDS >= len(train) * (FOLDS - 1) or len(np.unique(groups[held])) < 2
    parts = [held] if is_one else [fold.held for fold in make_folds(held, None, groups, FOLDS, seed)]
    return [Split(apart_from(train, part, groups), part) for part in parts]


def apart_from(train: Ints, held: Ints, groups: Ints) -> Ints:
    """The rows of `train` that share no group with `held`."""
    apart = train[~np.isin(groups[train], groups[held])]
    if not len(apart):
        raise _too_few_groups()
    return apart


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


def _too_few_groups() -> Problem:
    return Problem(tr("Accuracy needs labelled documents of at least two different texts or groups. Label more."))


def _shuffled_groups(labels: Ints, groups: Ints, seed: int, largest_first: bool) -> tuple[Ints, Ints, Ints, Ints]:
    """Each document's group; each group's class and size; and the groups class by class, in a random order."""
    _, firsts, members, sizes = np.unique(groups, return_index=True, return_inverse=True, return_counts=True)
    # A class is known by where it first appears, so that its name and number change nothing.
    _, class_firsts, class_places = np.unique(labels, return_index=True, return_inverse=True)
    classes = class_firsts[class_places[firsts]]
    chance = np.random.default_rng(seed).random(len(labels))[firsts]
    return members, classes, sizes, np.lexsort((chance, -sizes * largest_first, classes))

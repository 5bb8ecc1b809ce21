"""Whether some groups of documents differ from others by more than chance."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc, stdtr, xlogy

from termsift.engine.arrays import Floats, Ints
from termsift.engine.statistics.estimates import Estimates

_FEWEST_FOR_A_MEAN = 20
"""Sentiment scores are skewed, and Student's test of fewer finds too much."""

Pooling = Callable[[Floats], tuple[Floats, Floats]]
"""From amounts of … × rows × columns, those of the two sides of each comparison."""


@dataclass(frozen=True)
class Contrasts:
    """Arrays are names × rows × columns, as the pooling leaves them."""

    ours: Floats
    theirs: Floats
    p_values: Floats
    """NaN where there is nothing to compare."""


def cell_and_rest(amounts: Floats) -> tuple[Floats, Floats]:
    return amounts, amounts.sum(axis=(-2, -1), keepdims=True) - amounts


def cell_and_row(amounts: Floats) -> tuple[Floats, Floats]:
    return amounts, amounts.sum(axis=-1, keepdims=True) - amounts


def row_and_rest(amounts: Floats) -> tuple[Floats, Floats]:
    return cell_and_rest(amounts.sum(axis=-1, keepdims=True))


def column_and_rest(amounts: Floats) -> tuple[Floats, Floats]:
    return cell_and_rest(amounts.sum(axis=-2, keepdims=True))


def later_and_earlier(amounts: Floats) -> tuple[Floats, Floats]:
    """Each cell and those after it in its row, against those before. An empty cell starts nothing."""
    earlier = amounts.cumsum(axis=-1) - amounts
    return (amounts.sum(axis=-1, keepdims=True) - earlier) * (amounts[0] > 0), earlier


def all_later_and_earlier(amounts: Floats) -> tuple[Floats, Floats]:
    return later_and_earlier(amounts.sum(axis=-2, keepdims=True))


def cell_and_others(whole: Estimates) -> Pooling:
    """For cells that overlap, and so do not add up to the whole."""
    return lambda amounts: (amounts, _amounts(whole)[..., None] - amounts)


def _amounts(estimates: Estimates) -> Floats:
    """What adds up over groups: kinds × names × groups."""
    values, squares = estimates.values, estimates.values if estimates.squares is None else estimates.squares
    sizes = np.where(np.isnan(values), 0, estimates.documents)
    means = [np.ones_like(values), values, estimates.least, estimates.most, squares, sizes / estimates.evidence]
    amounts: Floats = np.nan_to_num(sizes * np.array(means))
    return amounts.transpose(0, 2, 1)


def contrast(estimates: Estimates, places: Ints, shape: tuple[int, int], pool: Pooling) -> Contrasts:
    """`places` puts each group in a grid of this shape, counted row after row. A group at -1 takes no part."""
    with np.errstate(all="ignore"):
        amounts = _amounts(estimates)
        grid = np.zeros((*amounts.shape[:2], shape[0] * shape[1] + 1))
        grid[:, :, places] = amounts
        ours, theirs = (_Side.of(each) for each in pool(grid[..., :-1].reshape(*grid.shape[:2], *shape)))
        test = _compare_shares if estimates.squares is None else _compare_means
        return Contrasts(ours.value, theirs.value, test(ours, theirs))


@dataclass(frozen=True)
class _Side:
    value: Floats
    least: Floats
    most: Floats
    variance: Floats
    evidence: Floats

    @classmethod
    def of(cls, sums: Floats) -> "_Side":
        documents = np.where(sums[0] > 0.5, sums[0], np.nan)
        value, least, most, square, spread = sums[1:] / documents
        return cls(value, least, most, np.maximum(square - value**2, 0), documents / spread)


def share_test(ours: Floats, of_ours: Floats, theirs: Floats, of_theirs: Floats) -> Floats:
    """The p-value of two counts, each out of a total, by the likelihood-ratio test with Yates's correction.

    It follows Fisher's exact test far into the tails, where χ² finds too much, and takes counts that are not whole.
    """
    total, pooled = of_ours + of_theirs, ours + theirs
    excess = np.sign(gap := ours - of_ours * pooled / total) * np.maximum(np.abs(gap) - 0.5, 0)
    ratio = np.zeros_like(excess)
    for size, sign in (of_ours, 1), (of_theirs, -1):
        for margin, side in (pooled, 1), (total - pooled, -1):
            expected = np.maximum(size * margin / total, 1e-12)
            observed = np.maximum(expected + sign * side * excess, 0)
            ratio += 2 * xlogy(observed, observed / expected)
    p_values: Floats = chdtrc(1, np.maximum(ratio, 0))
    return p_values


def _compare_shares(ours: _Side, theirs: _Side) -> Floats:
    """Documents that nothing speaks for are taken to narrow the gap."""
    near = np.clip(theirs.value, ours.least, ours.most)
    other = np.clip(near, theirs.least, theirs.most)
    return share_test(near * ours.evidence, ours.evidence, other * theirs.evidence, theirs.evidence)


def _compare_means(ours: _Side, theirs: _Side) -> Floats:
    """Welch's test or Student's, whichever finds less: a few documents may well be alike by luck."""
    n, m = ours.evidence, theirs.evidence
    pooled = (n * ours.variance + m * theirs.variance) / (n + m - 2) * (1 / n + 1 / m)
    error = np.sqrt(np.maximum(ours.variance / (n - 1) + theirs.variance / (m - 1), pooled) + 1e-12)
    fewest = np.minimum(n, m)
    p_values = 2 * stdtr(fewest - 1, -np.abs(ours.value - theirs.value) / error)
    return np.where(fewest > _FEWEST_FOR_A_MEAN - 0.5, p_values, np.nan)

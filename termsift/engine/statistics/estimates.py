"""Shares and means for each of many groups of documents, with 95% intervals.

Arrays of results are groups × names. A document's group is a number, or -1 if it is left out.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.statistics.intervals import wilson_intervals

FEWEST_FOR_THE_MODEL = 30
_FEWEST_OF_A_CLASS = 5
_MOST_UNREACHED = 0.02
"""Of a group. So few documents beyond the sample's reach only widen the interval, as skipped ones do."""
_IMAGINED_ERRORS = 2.0
"""A model that made no mistake on the sample still makes some. Chosen for coverage on the training part of r8."""


@dataclass(frozen=True)
class Estimates:
    values: Floats
    """NaN where there is none."""
    low: Floats
    high: Floats
    documents: Floats
    """How many each value speaks of."""
    evidence: Floats
    """How many documents, all of them read, would tell as much."""
    least: Floats
    most: Floats
    """What the value would be if every document that nothing speaks for fell on one side."""
    squares: Floats | None = None
    """Of means: the mean square."""


@dataclass(frozen=True)
class Sample:
    """A stratified random sample. The arrays run over all documents."""

    strata: Ints
    """-1 for a document that no sample speaks for."""
    answered: Bools
    unanswered: Bools
    """Drawn, but skipped, not returned or disputed."""


def count_by_group(groups: Ints, count: int, labels: Ints, membership: Bools) -> Ints:
    """`membership` is labels × names. A label of -1 has no name."""
    both = (groups >= 0) & (labels >= 0)
    pairs = csr_array((np.ones(both.sum(), np.int64), (groups[both], labels[both])), (count, len(membership)))
    counts: Ints = pairs @ membership.astype(np.int64)
    return counts


def sum_by_group(groups: Ints, count: int, amounts: Floats | Bools | None = None) -> Floats:
    return np.bincount(groups + 1, amounts, count + 1)[1:].astype(float)


def exact_shares(counts: Ints, sizes: Floats) -> Estimates:
    documents = np.broadcast_to(sizes[:, None], counts.shape)
    shares = _divided(counts, documents)
    return Estimates(shares, *wilson_intervals(shares, documents), documents, documents, shares, shares)


def means(sums: Floats, squares: Floats, documents: Floats) -> Estimates:
    """With Student's interval, which takes two documents."""
    from scipy.special import stdtrit

    mean, square = _divided(sums, documents), _divided(squares, documents)
    error = np.sqrt(_divided(np.maximum(square - mean**2, 0), documents - 1))
    distinct, places = np.unique(documents, return_inverse=True)
    margin = stdtrit(distinct - 1, 0.975)[places].reshape(documents.shape) * error
    return Estimates(mean, mean - margin, mean + margin, documents, documents, mean, mean, square)


def estimate_shares(
    groups: Ints, count: int, labels: Ints, membership: Bools, sample: Sample, probabilities: Floats | None = None
) -> Estimates:
    """Of a partly labelled corpus. Labels that the sample does not speak for are counted exactly.

    `probabilities` are documents × names, from a model that has not seen the label of the document that it scores.
    """
    sizes, is_unknown = sum_by_group(groups, count), labels < 0
    # A cell is the part of a stratum that is in one group.
    within, width = (groups >= 0) & (sample.strata >= 0), int(sample.strata.max(initial=0)) + 1
    cells = np.where(within, groups.astype(np.int64) * width + sample.strata, -1)
    in_cell, answered, unknown = (
        sum_by_group(cells, count * width, each) for each in (None, sample.answered, is_unknown)
    )
    is_spoken_for = np.append((answered > 0) & (unknown > 0), False)[cells]
    spoken, rest = np.where(is_spoken_for, groups, -1), np.where(is_spoken_for, -1, groups)
    rows = np.flatnonzero(is_spoken_for & sample.answered)
    weights = in_cell[cells[rows]] / answered[cells[rows]]
    share, evidence = _from_sample(spoken, count, rows, weights, membership[labels[rows]], probabilities)
    low, high = wilson_intervals(share, evidence)

    drawn = _divided(in_cell, sum_by_group(cells, count * width, sample.answered | sample.unanswered))
    silent = sum_by_group(spoken[sample.unanswered], count, drawn[cells[sample.unanswered]])[:, None]
    blank, reached = sum_by_group(rest, count, is_unknown)[:, None], sum_by_group(spoken, count)[:, None]
    exact, total = count_by_group(rest, count, labels, membership), sizes[:, None]
    known, open_ = count_by_group(groups, count, labels, membership), sum_by_group(groups, count, is_unknown)[:, None]
    unreached = sum_by_group(np.where(within, -1, groups), count, is_unknown)[:, None]
    has_estimate = (open_ == 0) | ((reached > blank) & (unreached <= _MOST_UNREACHED * total))

    def overall(share: Floats, others: Floats | float) -> Floats:
        """`others` is the share among the documents that nothing speaks for."""
        found = exact + np.nan_to_num(share * (reached - silent) + others * (silent + blank))
        return np.where(has_estimate, _divided(np.clip(found, known, known + open_), total), np.nan)

    values, documents = overall(share, share), np.broadcast_to(total, known.shape)
    if (membership[labels[~is_unknown]].sum(axis=1) == 1).all():
        values = _adding_to_one(values, _divided(known, total))
    # Never narrower than it would be with every document labelled.
    full_low, full_high = wilson_intervals(values, documents)
    low, high = np.minimum(overall(low, 0), full_low), np.maximum(overall(high, 1), full_high)
    variances = np.nan_to_num(_divided(reached, total) ** 2 * _divided(share * (1 - share) + 1e-9, evidence))
    evidence = _divided(1, _divided(variances, values * (1 - values) + 1e-9) + _divided(1, documents))
    least, most = np.minimum(overall(share, 0), values), np.maximum(overall(share, 1), values)
    return Estimates(values, low, high, documents, evidence, least, most)


def _from_sample(
    groups: Ints, count: int, rows: Ints, weights: Floats, truths: Bools, probabilities: Floats | None
) -> tuple[Floats, Floats]:
    """The shares, and the size of a plain sample that would be as precise. `rows` stand for `weights` documents each.

    Prediction-powered inference (Angelopoulos et al. 2023): the sample's share is moved by as much as the model finds
    the sample to be untypical of its group. A poor model gets a slope near 0, and so does no harm.
    """
    ours, total = groups[rows], sum_by_group(groups, count)[:, None]
    weigh = csr_array((weights / total[ours, 0], (ours, np.arange(len(rows)))), (count, len(rows)))
    sampled, share = sum_by_group(ours, count)[:, None], weigh @ truths.astype(float)
    evidence = np.broadcast_to(_divided(total**2, sum_by_group(ours, count, weights**2)[:, None]), share.shape)
    if probabilities is None:
        return share, evidence
    guesses, inside = probabilities[rows].astype(float), np.flatnonzero(groups >= 0)
    everyone = csr_array((np.ones(len(inside), np.float32), (groups[inside], inside)), (count, len(groups)))
    guessed = weigh @ guesses
    covariance = weigh @ (truths * guesses) - share * guessed
    slope = np.maximum(covariance, 0) / np.maximum(weigh @ guesses**2 - guessed**2, 1e-9)
    moved = np.clip(share + slope * (_divided(everyone @ probabilities, total) - guessed), 0, 1)
    spread, imagined = share * (1 - share), _divided(_IMAGINED_ERRORS, sampled)
    unexplained = (spread - slope * covariance + imagined) / (spread + imagined) * _divided(sampled, sampled - 2)
    # To the sample's error is added the chance in the group itself, which the interval of a full count has too.
    unsampled = sum_by_group(ours, count, weights**2 - weights)[:, None]
    hits = count_by_group(ours, count, np.arange(len(rows)), truths)
    helps = (sampled >= FEWEST_FOR_THE_MODEL) & (np.minimum(hits, sampled - hits) >= _FEWEST_OF_A_CLASS)
    return np.where(helps, moved, share), np.where(helps, _divided(total**2, unsampled * unexplained + total), evidence)


def _adding_to_one(shares: Floats, known: Floats) -> Floats:
    """What the labels already prove stays, and the remainder is shared out in proportion."""
    beyond = shares - known
    scale = _divided(1 - known.sum(axis=1, keepdims=True), beyond.sum(axis=1, keepdims=True))
    return known + beyond * np.nan_to_num(scale)


def _divided(numerators: Floats | Ints | float, denominators: Floats | Ints) -> Floats:
    """NaN where the denominator is not above 0."""
    return numerators / np.where(denominators > 0, denominators, np.nan)

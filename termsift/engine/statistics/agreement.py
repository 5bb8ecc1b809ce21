"""How well people's labels agree."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.statistics.intervals import wilson_interval

_LABELS_AT_ONCE = 256


class Alpha(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


def cohen_kappa(ours: Ints, theirs: Ints) -> float | None:
    """(observed − expected) / (1 − expected), where expected is the agreement of labels given by chance.

    None where it is undefined: with no documents, or when both gave one and the same label throughout.
    """
    if not len(ours):
        return None
    classes = int(max(ours.max(), theirs.max())) + 1
    expected = np.bincount(ours, minlength=classes) @ np.bincount(theirs, minlength=classes) / len(ours) ** 2
    return float((np.mean(ours == theirs) - expected) / (1 - expected)) if expected < 1 else None


def krippendorff_alpha(answers: Ints, membership: Bools) -> Alpha | None:
    """1 − observed / expected disagreement. None if no document has two answers, or all the answers are one label.

    `answers` is annotators × documents, of labels or -1 for none, and `membership` says which classes each label has.
    Labels differ by the MASI distance, which is the nominal one where each has a single class.
    """
    answers = answers[:, (answers >= 0).sum(axis=0) > 1]
    is_given, totals = answers >= 0, np.bincount(answers[answers >= 0], minlength=len(membership))
    counts, apart = is_given.sum(axis=0), _distances_to_all(membership, totals)
    if not (expected := float(totals @ apart)):
        return None
    within, pairable = _distances_within(answers, membership), int(counts.sum())
    observed = float(np.sum(within / (counts - 1)))
    ratio = observed * (pairable - 1) / expected
    # The same ratio without each document in turn: the jackknife.
    expected_without = expected - 2 * (apart[answers] * is_given).sum(axis=0) + within
    ratios = (observed - within / (counts - 1)) * (pairable - counts - 1) / np.maximum(expected_without, 1e-9)
    chance = expected / (pairable * (pairable - 1))
    low, high = _disagreement_interval(observed / pairable, chance**2 * (len(counts) - 1) * ratios.var(), counts)
    return Alpha(1 - ratio, max(1 - high / chance, -1), 1 - low / chance)


def alpha_of_class(votes: Ints, counts: Ints) -> float | None:
    """α of one class against the rest, where each document has `counts` answers, of which `votes` give the class."""
    given, pairable = int(votes.sum()), int(counts.sum())
    if given in (0, pairable):
        return None
    return 1 - float(np.sum(votes * (counts - votes) / (counts - 1))) * (pairable - 1) / (given * (pairable - given))


def _disagreement_interval(share: float, variance: float, counts: Ints) -> tuple[float, float]:
    """Wilson's, for as many independent comparisons as would give this variance, but no more than were made."""
    made = float(np.sum(counts - 1))
    if variance < 1e-15 or not 0 < share < 1:
        return wilson_interval(min(share, 1), len(counts))
    return wilson_interval(share, min(share * (1 - share) / variance, made))


def _distances_within(answers: Ints, membership: Bools) -> Floats:
    """For each document, the sum over all ordered pairs of its answers."""
    sums, sizes = np.zeros(answers.shape[1]), membership.sum(axis=1)
    for ours, theirs in combinations(answers, 2):
        differ = np.flatnonzero((ours >= 0) & (theirs >= 0) & (ours != theirs))
        first, second = ours[differ], theirs[differ]
        sums[differ] += 2 * _masi((membership[first] & membership[second]).sum(axis=1), sizes[first], sizes[second])
    return sums


def _distances_to_all(membership: Bools, totals: Ints) -> Floats:
    """For each label, the sum over all the answers."""
    sums, labels, sizes = np.zeros(len(membership)), membership.astype(float), membership.sum(axis=1)
    for start in range(0, len(labels), _LABELS_AT_ONCE):
        some = slice(start, start + _LABELS_AT_ONCE)
        sums[some] = _masi(labels[some] @ labels.T, sizes[some, None], sizes) @ totals
    return sums


def _masi(shared: Floats, ours: Ints, theirs: Ints) -> Floats:
    """Passonneau's distance between sets, from their sizes and that of what they share. Two empty sets are equal."""
    either = ours + theirs - shared
    monotony = np.where(shared == np.minimum(ours, theirs), 2 / 3, 1 / 3)
    return np.where(shared == either, 0.0, 1 - monotony * shared / np.maximum(either, 1))

"""How well people's labels agree."""

from itertools import combinations

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints

_LABELS_AT_ONCE = 256


def cohen_kappa(ours: Ints, theirs: Ints) -> float | None:
    """(observed − expected) / (1 − expected), where expected is the agreement of labels given by chance.

    None where it is undefined: with no documents, or when both gave one and the same label throughout.
    """
    if not len(ours):
        return None
    classes = int(max(ours.max(), theirs.max())) + 1
    expected = np.bincount(ours, minlength=classes) @ np.bincount(theirs, minlength=classes) / len(ours) ** 2
    return float((np.mean(ours == theirs) - expected) / (1 - expected)) if expected < 1 else None


def krippendorff_alpha(answers: Ints, membership: Bools) -> float | None:
    """1 − observed / expected disagreement. None if no document has two answers, or all the answers are one label.

    `answers` is annotators × documents, of labels or -1 for none, and `membership` says which classes each label has.
    Labels differ by the MASI distance, which is the nominal one where each has a single class.
    """
    counts = (answers >= 0).sum(axis=0)
    answers, counts = answers[:, counts > 1], counts[counts > 1]
    distinct, kind_of = np.unique(membership, axis=0, return_inverse=True)
    kinds, sizes = distinct.astype(float), distinct.sum(axis=1)
    totals = np.bincount(kind_of[answers[answers >= 0]], minlength=len(kinds))
    if np.count_nonzero(totals) < 2:
        return None
    observed = expected = 0.0
    for ours, theirs in combinations(answers, 2):
        both = (ours >= 0) & (theirs >= 0)
        first, second = kind_of[ours[both]], kind_of[theirs[both]]
        distances = _masi((kinds[first] * kinds[second]).sum(axis=1), sizes[first], sizes[second])
        observed += 2 * float(np.sum(distances / (counts[both] - 1)))
    for start in range(0, len(kinds), _LABELS_AT_ONCE):
        some = slice(start, start + _LABELS_AT_ONCE)
        expected += float(totals[some] @ _masi(kinds[some] @ kinds.T, sizes[some, None], sizes) @ totals)
    return 1 - observed * (int(totals.sum()) - 1) / expected


def _masi(shared: Floats, ours: Ints, theirs: Ints) -> Floats:
    """Passonneau's distance between sets, from their sizes and that of what they share. Two empty sets are equal."""
    either = ours + theirs - shared
    monotony = np.where(shared == np.minimum(ours, theirs), 2 / 3, 1 / 3)
    return np.where(shared == either, 0.0, 1 - monotony * shared / np.maximum(either, 1))

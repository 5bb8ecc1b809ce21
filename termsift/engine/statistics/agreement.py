"""How well two people's labels agree."""

import numpy as np

from termsift.engine.arrays import Ints


def cohen_kappa(ours: Ints, theirs: Ints) -> float | None:
    """(observed − expected) / (1 − expected), where expected is the agreement of labels given by chance.

    None where it is undefined: with no documents, or when both gave one and the same label throughout.
    """
    if not len(ours):
        return None
    classes = int(max(ours.max(), theirs.max())) + 1
    expected = np.bincount(ours, minlength=classes) @ np.bincount(theirs, minlength=classes) / len(ours) ** 2
    return float((np.mean(ours == theirs) - expected) / (1 - expected)) if expected < 1 else None

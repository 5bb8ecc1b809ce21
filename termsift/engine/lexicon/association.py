"""A term's association with positive or negative documents, and whether chance could explain it."""

from dataclasses import dataclass
from math import erfc, sqrt

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints

UNKNOWN = 2
"""In place of a document's polarity: it has no label, or its class is neither positive, negative nor neutral."""
MIN_DOCUMENTS = 3
FALSE_DISCOVERIES = 0.2
"""The share of significant associations that may be chance. With labels that mean nothing, it is the odds of any."""


@dataclass(frozen=True)
class Association:
    log_odds: Floats
    """Above zero for a term of positive documents."""
    errors: Floats
    """The standard errors of the log odds."""
    chi2: Floats
    """χ² with Yates's correction, which keeps rare terms honest."""
    is_testable: Bools

    @classmethod
    def of(cls, documents: Ints, totals: Ints | Floats) -> "Association":
        """`documents` is terms × (negative, positive), out of `totals`: one such pair, or one for each term."""
        total, positives = totals.sum(axis=-1), totals[..., 1]
        b, a = documents.T.astype(float)
        c, d = np.maximum(positives - a, 0), np.maximum(total - positives - b, 0)
        # Smoothed towards the classes' own balance, so that a rare term is not associated with the smaller class.
        share = (positives + 1) / (total + 2)
        log_odds = np.log((a + share) * (d + 1 - share) / ((b + 1 - share) * (c + share)))
        margins = (a + b) * (c + d) * (a + c) * (b + d)
        chi2 = total * np.maximum(np.abs(a * d - b * c) - total / 2, 0) ** 2 / np.maximum(margins, 1)
        errors = np.sqrt(sum(1 / (cell + 0.5) for cell in (a, b, c, d)))
        return cls(log_odds, errors, chi2 * (a + b >= MIN_DOCUMENTS), a + b >= MIN_DOCUMENTS)

    @property
    def z(self) -> Floats:
        """The log odds in standard errors."""
        return self.log_odds / self.errors

    def are_real(self, among: Bools) -> Bools:
        """Which of these terms lean by more than chance, by Benjamini and Hochberg's rule."""
        among = among & self.is_testable
        ordered = -np.sort(-self.chi2[among])
        p_values = np.array([erfc(sqrt(chi2 / 2)) for chi2 in ordered.tolist()])
        real = p_values <= FALSE_DISCOVERIES * np.arange(1, len(ordered) + 1) / max(len(ordered), 1)
        return among & (self.chi2 >= float(ordered[real].min(initial=np.inf)))


def has_both(polarities: Ints) -> bool:
    return bool(np.isin([1, -1], polarities).all())

"""The shares of classes in new documents, from a model's probabilities and its errors on held-out ones.

Counting predicted labels favours the large classes. But the mean probabilities in a file are those of each class's
documents, mixed in the file's shares, and that can be solved for the shares (Bella et al. 2010).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.statistics.intervals import Z_95

_FEWEST_OF_A_CLASS = 5
_LIKENESSES = (1, 4, 16, 64, np.inf)
"""How like the training corpus a file may be, as Dirichlet concentrations. Its probabilities say which fits."""


@dataclass(frozen=True)
class HeldOutErrors:
    """Of rival classes."""

    sizes: Floats
    """The held-out documents of each class."""
    means: Floats
    """The mean probabilities that each class's documents got, as classes × probabilities."""
    spread: Floats
    """Their covariance within a class."""

    @classmethod
    def of(cls, probabilities: Floats, truths: Ints, is_fair: Bools) -> "HeldOutErrors":
        """A class with too few fair documents is known by all of its own, and one with none as never mistaken."""
        classes = probabilities.shape[1]
        sizes, means = np.bincount(truths[is_fair], minlength=classes), np.eye(classes)
        for label in np.unique(truths).tolist():
            means[label] = probabilities[(truths == label) & (is_fair | (sizes[label] < _FEWEST_OF_A_CLASS))].mean(
                axis=0
            )
        residuals = (probabilities - means[truths])[is_fair]
        return cls(sizes.astype(float), means, residuals.T @ residuals / max(len(residuals) - classes, 1))

    def shares(self, found: Floats, documents: int) -> tuple[Floats, Floats, Floats]:
        """With 95% intervals, for documents with these mean probabilities.

        Solving exactly would magnify the noise in a weak model's errors, so the solution is drawn towards the training
        shares by as much as that noise could explain the gap.
        """
        sizes = self.sizes + 0.5
        shares = usual = sizes / sizes.sum()
        gap, variety = found - usual @ self.means, np.diag(usual) - np.outer(usual, usual)
        # One imagined error for each class: a rare one may be fooled in ways that the held-out documents never showed.
        spread = self.spread + np.eye(len(usual)) / sizes.sum()
        for _ in range(2):  # the noise depends on the shares
            noise = spread * (np.sum(shares**2 / sizes) + 1 / documents)
            priors = (variety * (1 / (1 + likeness) + 1 / sizes.sum() + 1 / documents) for likeness in _LIKENESSES)
            fits, shifts, variances = map(
                np.array, zip(*(self._shift(gap, each, noise) for each in priors), strict=True)
            )
            weights = np.exp(fits - fits.max()) / np.exp(fits - fits.max()).sum()
            shift = weights @ shifts
            shares = np.maximum(usual + shift, 0) / np.maximum(usual + shift, 0).sum()
        margin = Z_95 * np.sqrt(weights @ (variances + (shifts - shift) ** 2))
        return shares, np.maximum(shares - margin, 0), np.minimum(shares + margin, 1)

    def _shift(self, gap: Floats, prior: Floats, noise: Floats) -> tuple[float, Floats, Floats]:
        """Given the prior covariance of the shares: the gap's log-likelihood, and the shift's mean and variances."""
        expected = self.means.T @ prior @ self.means + noise
        gain = np.linalg.solve(expected, self.means.T @ prior).T
        fit = -(gap @ np.linalg.solve(expected, gap) + np.linalg.slogdet(expected)[1]) / 2
        return fit, gain @ gap, np.maximum(np.diag(prior - gain @ self.means.T @ prior), 0)


def errors_of(probabilities: Floats, truths: Ints, is_fair: Bools) -> tuple[HeldOutErrors, ...]:
    """With several labels a document, `truths` is documents × classes, and each class has its absence for a rival."""
    if truths.ndim == 1:
        return (HeldOutErrors.of(probabilities, truths, is_fair),)
    pairs = zip(probabilities.T, truths.T, strict=True)
    return tuple(HeldOutErrors.of(np.stack([1 - ours, ours], axis=1), has, is_fair) for ours, has in pairs)


def corrected_shares(errors: Sequence[HeldOutErrors], found: Floats, documents: int) -> Floats:
    """classes × (share, low, high), from the mean probabilities `found`."""
    if len(errors) < len(found):
        return np.stack(errors[0].shares(found, documents), axis=1)
    pairs = zip(errors, found, strict=True)
    return np.array([each.shares(np.array([1 - ours, ours]), documents) for each, ours in pairs])[:, :, 1]

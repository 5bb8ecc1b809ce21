"""Scores that need only each term's counts of documents, class by class."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.parameters import Values
from termsift.engine.training import Training
from termsift.progress import Progress

_CELLS_AT_ONCE = 250_000


@dataclass(frozen=True)
class Table:
    """terms × classes: `a` documents of the class have the term, `b` of other classes have it, `c` and `d` lack it."""

    a: Floats
    b: Floats
    c: Floats
    d: Floats

    @classmethod
    def of(cls, present: Floats, class_sizes: Floats) -> "Table":
        b = present.sum(axis=1, keepdims=True) - present
        return cls(present, b, class_sizes - present, class_sizes.sum() - class_sizes - b)

    @property
    def n(self) -> Floats:
        return self.a + self.b + self.c + self.d


def from_table(formula: Callable[[Table, Values], Floats]) -> Callable[[Training, Values, Progress], Floats]:
    """Makes a method's `score` of a formula. A formula with a column for each class is scored by its best class."""

    def score(training: Training, values: Values, progress: Progress) -> Floats:
        present, sizes = training.present, training.class_sizes.astype(float)
        step = max(1, _CELLS_AT_ONCE // len(sizes))
        blocks = (
            formula(Table.of(present[start : start + step].astype(float), sizes), values)
            for start in progress.over(range(0, len(present), step))
        )
        return np.concatenate([block.max(axis=1) if block.ndim == 2 else block for block in blocks])

    return score


def ratio(numerator: Floats, denominator: Floats) -> Floats:
    """The quotient, or 0 where the denominator is 0."""
    zeros = np.zeros(np.broadcast(numerator, denominator).shape)
    quotient: Floats = np.divide(numerator, denominator, out=zeros, where=denominator != 0)
    return quotient


def log_or_zero(x: Floats) -> Floats:
    logarithm: Floats = np.log(np.where(x > 0, x, 1))
    return logarithm


def entropy(counts: Floats) -> Floats:
    """Of each row of counts, in bits."""
    shares = ratio(counts, counts.sum(axis=-1, keepdims=True))
    bits: Floats = -(shares * log_or_zero(shares)).sum(axis=-1) / np.log(2)
    return bits


def df(t: Table, values: Values) -> Floats:
    """A + B"""
    return t.a + t.b


def ig(t: Table, values: Values) -> Floats:
    """H(class) − H(class given presence or absence), over all classes, in bits."""
    share = (t.a + t.b)[:, 0] / t.n[:, 0]
    gain = entropy((t.a + t.c)[:1]) - share * entropy(t.a) - (1 - share) * entropy(t.c)
    return np.where(gain > 1e-14, gain, 0)  # below that is rounding error, which would order ties at random


def chi(t: Table, values: Values) -> Floats:
    """N(AD − BC)² / ((A + B)(C + D)(A + C)(B + D))"""
    return ratio(t.n * (t.a * t.d - t.b * t.c) ** 2, (t.a + t.b) * (t.c + t.d) * (t.a + t.c) * (t.b + t.d))


def ig_and_chi(training: Training, values: Values, progress: Progress) -> Floats:
    """terms × 2: IG and χ², each over its maximum, because raw χ² is hundreds of times IG."""
    both = np.stack([from_table(formula)(training, values, progress.quiet()) for formula in (ig, chi)], axis=1)
    return ratio(both, both.max(axis=0))


def blend_ig_and_chi(both: Floats, values: Values) -> Floats:
    """α·IG + (1 − α)·χ²"""
    alpha: float = values["alpha"]
    return alpha * both[:, 0] + (1 - alpha) * both[:, 1]

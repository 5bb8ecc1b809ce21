"""Scores that need only each term's counts of documents, class by class."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values
from termsift.language import tr_later
from termsift.progress import Progress

CELLS_AT_ONCE = 250_000

SMOOTHING = Parameter(
    "smoothing",
    tr_later("Smoothing"),
    tr_later("Added to each count of documents, so that a term found in one class only still has a score."),
    0.5,
    0,
    100,
)
FREQUENCY_SHARE = Parameter(
    "lambda", tr_later("λ balance"), tr_later("Near 1 favours common terms, and near 0 terms of one class only."), 0.5
)


@dataclass(frozen=True)
class Contingency:
    """terms × classes: `a` documents of the class have the term, `b` of other classes have it, `c` and `d` lack it."""

    a: Floats
    b: Floats
    c: Floats
    d: Floats

    @classmethod
    def of(cls, present: Floats, class_sizes: Floats) -> "Contingency":
        b = present.sum(axis=1, keepdims=True) - present
        return cls(present, b, class_sizes - present, class_sizes.sum() - class_sizes - b)

    @property
    def n(self) -> Floats:
        return self.a + self.b + self.c + self.d

    @property
    def p(self) -> Floats:
        """The share of the class that has the term."""
        return ratio(self.a, self.a + self.c)

    @property
    def q(self) -> Floats:
        """The share of the other classes that has the term."""
        return ratio(self.b, self.b + self.d)

    @property
    def posterior(self) -> Floats:
        """P(class | term)"""
        return ratio(self.a, self.a + self.b)

    @property
    def log_lift(self) -> Floats:
        """ln(P(class | term) / P(class))"""
        return log_or_zero(ratio(self.a * self.n, (self.a + self.b) * (self.a + self.c)))

    def smoothed(self, values: Values) -> "Contingency":
        return Contingency(*(cell + values["smoothing"] for cell in (self.a, self.b, self.c, self.d)))


def from_table(
    formula: Callable[[Contingency, Values], Floats], by_class: bool = False
) -> Callable[[TrainingFold, Values, Progress], Floats]:
    """Makes a method's `score` of a formula. Of a column for each class it takes the best, unless `by_class`.

    The formula must score each row alone: it is given the distinct rows, some at a time.
    """
    return partial(_score_table, formula, by_class)


def _score_table(
    formula: Callable[[Contingency, Values], Floats],
    by_class: bool,
    training: TrainingFold,
    values: Values,
    progress: Progress,
) -> Floats:
    (present, places), sizes = training.patterns, training.class_sizes.astype(float)
    step = max(1, CELLS_AT_ONCE // len(sizes))
    blocks = (
        formula(Contingency.of(present[start : start + step].astype(float), sizes), values)
        for start in progress.over(range(0, len(present), step))
    )
    scores = np.concatenate([block.max(axis=1) if block.ndim == 2 and not by_class else block for block in blocks])
    return scores[places]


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


def df(t: Contingency, values: Values) -> Floats:
    """A + B"""
    return t.a + t.b


def ig(t: Contingency, values: Values) -> Floats:
    """H(class) − H(class given presence or absence), over all classes, in bits."""
    share = (t.a + t.b)[:, 0] / t.n[:, 0]
    gain = entropy((t.a + t.c)[:1]) - share * entropy(t.a) - (1 - share) * entropy(t.c)
    return np.where(gain > 1e-14, gain, 0)  # below that is rounding error, which would order ties at random


def chi(t: Contingency, values: Values) -> Floats:
    """N(AD − BC)² / ((A + B)(C + D)(A + C)(B + D))"""
    return ratio(t.n * (t.a * t.d - t.b * t.c) ** 2, (t.a + t.b) * (t.c + t.d) * (t.a + t.c) * (t.b + t.d))


def presence_entropy(t: Contingency) -> Floats:
    return entropy(np.stack([(t.a + t.b)[:, 0], (t.c + t.d)[:, 0]], axis=1))


def gain_ratio(t: Contingency, values: Values) -> Floats:
    """IG / H(presence)"""
    return ratio(ig(t, values), presence_entropy(t))


def symmetric_uncertainty(t: Contingency, values: Values) -> Floats:
    """2·IG / (H(presence) + H(class))"""
    return ratio(2 * ig(t, values), presence_entropy(t) + entropy((t.a + t.c)[:1]))


def mi(t: Contingency, values: Values) -> Floats:
    """ln(AN / ((A + B)(A + C)))"""
    return t.log_lift


def odds_ratio(t: Contingency, values: Values) -> Floats:
    """ln(AD / BC)"""
    t = t.smoothed(values)
    return log_or_zero(ratio(t.a * t.d, t.b * t.c))


def log_odds(t: Contingency, values: Values) -> Floats:
    """ln(AD / BC) / √(1/A + 1/B + 1/C + 1/D)"""
    variance = sum(ratio(np.ones(1), cell) for cell in vars(t.smoothed(values)).values())
    return ratio(odds_ratio(t, values), np.sqrt(variance))


def wllr(t: Contingency, values: Values) -> Floats:
    """p·ln(p / q)"""
    t = t.smoothed(values)
    return t.p * log_or_zero(ratio(t.p, t.q))


def wfo(t: Contingency, values: Values) -> Floats:
    """p^λ · ln(p / q)^(1 − λ) if p > q, else 0"""
    share = float(FREQUENCY_SHARE.parse(values["lambda"]))  # `lambda` is also DRDC's, where it may pass 1
    t = t.smoothed(values)
    odds = np.maximum(log_or_zero(ratio(t.p, t.q)), 0)
    return np.where(t.p > t.q, t.p**share * odds ** (1 - share), 0)


def ece(t: Contingency, values: Values) -> Floats:
    """P(t) Σ P(c | t)·ln(P(c | t) / P(c))"""
    summed: Floats = (t.a / t.n * t.log_lift).sum(axis=1)
    return summed


def dfs(t: Contingency, values: Values) -> Floats:
    """Σ P(c | t) / ((1 − p) + q + 1)"""
    summed: Floats = (t.posterior / (2 - t.p + t.q)).sum(axis=1)
    return summed


def bns(t: Contingency, values: Values) -> Floats:
    """|Φ⁻¹(p) − Φ⁻¹(q)|, with both rates kept away from 0 and 1"""
    from scipy.special import ndtri

    p, q = (ndtri(rate.clip(0.0005, 0.9995)) for rate in (t.p, t.q))
    separation: Floats = np.abs(p - q)
    return separation


def ig_and_chi(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """terms × 2: IG and χ², each over its maximum, because raw χ² is hundreds of times IG."""
    both = np.stack([from_table(formula)(training, values, progress.quiet()) for formula in (ig, chi)], axis=1)
    return ratio(both, both.max(axis=0))


def blend_ig_and_chi(both: Floats, values: Values) -> Floats:
    """α·IG + (1 − α)·χ²"""
    alpha: float = values["alpha"]
    return alpha * both[:, 0] + (1 - alpha) * both[:, 1]

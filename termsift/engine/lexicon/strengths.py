"""Chooses the changes to a lexicon that most improve its scores, and fits their strengths.

The model is the lexicon's own: P(positive) = σ(scale · score), with no intercept and with both classes weighing the
same. A strength is therefore worth what it adds to the entries already there, and is on their scale.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.progress import Progress

WEAKEST, STRONGEST = 0.1, 6.0
"""In long documents, one telling word must outweigh many incidental ones, so it may go past the bundled 4."""
_SPREAD = 0.35
"""How far, in log odds, an entry's effect is expected to lie from its first guess."""
_ROUNDS = 8


@dataclass(frozen=True)
class Changes:
    """Every change that could be made. Each is a column: what one unit of its size adds to each document's score."""

    scores: Floats
    """With none of the changes made."""
    added: Sparse
    removed: Sparse
    """What the entry that a change replaces adds now."""
    guesses: Floats
    """A first guess of each effect, in log odds."""
    floors: Floats
    """The least that each size may be."""
    favour: Floats
    """Multiplies a change's gain when choosing."""


def choose_changes(changes: Changes, is_positive: Bools, count: int, progress: Progress) -> tuple[Ints, Floats]:
    """The chosen columns, in the order of their choosing, and their sizes."""
    truth = is_positive.astype(float)
    weights = np.where(is_positive, 0.5 / truth.mean(), 0.5 / (1 - truth.mean()))
    count = min(count, changes.added.shape[1])
    chosen = np.empty(0, np.int64)
    sizes, scale = _fit(changes, chosen, np.empty(0), 0.3, truth, weights)
    # Small rounds first, where each choice changes most what is worth choosing next.
    for wanted in progress.over(np.unique(np.geomspace(min(10, count), count, _ROUNDS).round().astype(int)).tolist()):
        scores = changes.scores - changes.removed[:, chosen].sum(axis=1) + changes.added[:, chosen] @ sizes
        gains = _gains(changes, scores, scale, truth, weights)
        gains[chosen] = -np.inf
        fresh = np.argsort(-gains, kind="stable")[: wanted - len(chosen)]
        chosen = np.concatenate([chosen, fresh])
        sizes = np.concatenate([sizes, changes.guesses[fresh] / scale])
        sizes, scale = _fit(changes, chosen, sizes, scale, truth, weights)
    return chosen, sizes


def _gains(changes: Changes, scores: Floats, scale: float, truth: Floats, weights: Floats) -> Floats:
    """The fall in loss that each change alone would bring, to the second order."""
    probabilities = expit(scale * scores)
    pull = scale * weights * (truth - probabilities)
    stiffness = scale**2 * weights * probabilities * (1 - probabilities)
    added, removed = changes.added, changes.removed
    slope = added.T @ pull + added.multiply(removed).T @ stiffness
    curvature = added.multiply(added).T @ stiffness
    doubt = (scale / _SPREAD) ** 2
    sizes = np.clip((slope + doubt * changes.guesses / scale) / (curvature + doubt), changes.floors, STRONGEST)
    gains = sizes * slope - sizes**2 * curvature / 2 - removed.T @ pull - removed.multiply(removed).T @ stiffness / 2
    favoured: Floats = np.where(gains > 0, gains * changes.favour, gains)
    return favoured


def _fit(
    changes: Changes, chosen: Ints, sizes: Floats, scale: float, truth: Floats, weights: Floats
) -> tuple[Floats, float]:
    from scipy.optimize import minimize

    added, guesses = changes.added[:, chosen], changes.guesses[chosen] / scale
    spread = _SPREAD / scale
    rest = changes.scores - changes.removed[:, chosen].sum(axis=1)
    # Each unknown is measured in its own uncertainty, or the search would crawl.
    units = 1 / np.sqrt(np.append(added.multiply(added).T @ weights * scale**2 / 8 + 1 / spread**2, len(rest) * 2))

    def loss(point: Floats) -> tuple[float, Floats]:
        *_, scale = unknowns = point * units
        scores = rest + added @ unknowns[:-1]
        misfit = weights * (expit(scale * scores) - truth)
        drift = (unknowns[:-1] - guesses) / spread
        value = (weights * (np.logaddexp(0, scale * scores) - truth * scale * scores)).sum() + (drift**2).sum() / 2
        return value, np.append(scale * (added.T @ misfit) + drift / spread, (misfit * scores).sum()) * units

    bounds = np.array([*((floor, STRONGEST) for floor in changes.floors[chosen]), (0.05, 1.0)]) / units[:, None]
    start = np.append(sizes, scale) / units
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 40}).x * units
    return best[:-1], float(best[-1])

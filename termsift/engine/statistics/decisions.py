"""From a score for each of several labels to the labels that a document gets.

All of it is fitted on scores for documents that the classifiers have not learned from.
"""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats

_USUAL = np.array([2.0, 0.0, 0.0])
"""The weights of a label's margin, of its best rival's and of 1, before any document has been seen."""
_STIFFNESS = np.array([1.0, 1.0, 0.1])
_IMAGINED_DOCUMENTS = 20
"""A label with this many documents has its threshold halfway between its own best and that of all labels together."""
_NEVER = np.array([0.0, 0.0, -30.0])
_MOST_CELLS = 500_000


@dataclass(frozen=True)
class DecisionRule:
    weights: Floats
    """classes × 3: a logistic regression on the class's margin and that of its best rival, since labels compete."""
    thresholds: Floats
    """The probability from which each class is given."""
    at_least_one: bool
    """Whether every training document had a label, so that each document gets the likeliest one at least."""
    trust: Floats
    """Slope and intercept from the log odds that all decisions are right, were they independent, to the true ones."""

    def probabilities(self, margins: Floats) -> Floats:
        """documents × classes"""
        parts = np.array_split(margins, 1 + margins.size // _MOST_CELLS)  # the predictors take six times the memory
        return np.concatenate([_chances(_predictors(part), self.weights) for part in parts])

    def decide(self, probabilities: Floats) -> Bools:
        chosen: Bools = probabilities >= self.thresholds
        if self.at_least_one:
            chosen[np.arange(len(chosen)), (probabilities / self.thresholds).argmax(axis=1)] = True
        return chosen

    def confidences(self, probabilities: Floats) -> Floats:
        """The chance that a document gets exactly its labels."""
        return _logistic(_joint_odds(probabilities, self.decide(probabilities)) @ self.trust)


def fit_decision_rule(margins: Floats, truths: Bools) -> DecisionRule:
    """Both are documents × classes. Each threshold gives its class the best F1; those of rare classes are shrunk."""
    predictors, sizes, step = _predictors(margins), truths.sum(axis=0), 1 + truths.size // _MOST_CELLS
    common = _fit_logistic(predictors[::step].reshape(-1, 3), truths[::step].ravel(), _USUAL, np.ones(3))
    weights = np.array(
        [
            _fit_logistic(predictors[:, label], truths[:, label], common, _STIFFNESS) if size else _NEVER
            for label, size in enumerate(sizes)
        ]
    )
    probabilities = _chances(predictors, weights)
    own = np.array([_best_threshold(*pair) for pair in zip(probabilities.T, truths.T, strict=True)])
    shared = _best_threshold(probabilities[::step].ravel(), truths[::step].ravel())
    thresholds = (sizes * own + _IMAGINED_DOCUMENTS * shared) / (sizes + _IMAGINED_DOCUMENTS)
    untrusted = DecisionRule(weights, thresholds, bool(truths.any(axis=1).all()), np.array([1.0, 0.0]))
    chosen = untrusted.decide(probabilities)
    trust = _fit_logistic(
        _joint_odds(probabilities, chosen), (chosen == truths).all(axis=1), untrusted.trust, np.ones(2)
    )
    return DecisionRule(weights, thresholds, untrusted.at_least_one, trust)


def _predictors(margins: Floats) -> Floats:
    second, best = np.sort(np.column_stack([margins, margins.min(axis=1)]), axis=1)[:, -2:].T[:, :, None]
    return np.stack([margins, np.where(margins == best, second, best), np.ones_like(margins)], axis=2).astype(float)


def _chances(predictors: Floats, weights: Floats) -> Floats:
    return _logistic(np.einsum("dcp,cp->dc", predictors, weights))


def _joint_odds(probabilities: Floats, chosen: Bools) -> Floats:
    joint = np.where(chosen, probabilities, 1 - probabilities).prod(axis=1).clip(1e-9, 1 - 1e-9)
    return np.column_stack([np.log(joint / (1 - joint)), np.ones(len(joint))])


def _best_threshold(probabilities: Floats, truths: Bools) -> float:
    """Halfway between the last document that the best F1 takes and the first that it leaves."""
    if not truths.any():
        return 0.5
    # F1 can only peak at a document that has the label, and equal probabilities cannot be parted.
    ordered, right = np.append(0, np.sort(probabilities)), np.sort(probabilities[truths])[::-1]
    places = np.searchsorted(ordered, right)
    last = places[(np.arange(1, len(right) + 1) / (len(ordered) - places + len(right))).argmax()]
    return max(float(ordered[last - 1 : last + 1].mean()), 1e-6)


def _logistic(odds: Floats) -> Floats:
    shares: Floats = 1 / (1 + np.exp(-odds.clip(-30, 30)))
    return shares


def _fit_logistic(predictors: Floats, truths: Bools, prior: Floats, stiffness: Floats) -> Floats:
    """Newton's method, with a ridge that pulls the weights towards `prior`."""
    weights, columns, truths = prior, np.ascontiguousarray(predictors.T), truths.astype(float)
    for _ in range(50):
        shares = _logistic(weights @ columns)
        # Row by row: BLAS is slow to multiply matrices so narrow.
        curvature = np.diag(stiffness) + [columns @ each for each in columns * (shares * (1 - shares))]
        step = np.linalg.solve(curvature, columns @ (truths - shares) - stiffness * (weights - prior))
        weights = weights + step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-4:
            break
    return weights

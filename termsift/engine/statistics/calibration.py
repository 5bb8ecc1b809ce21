"""From a classifier's scores to confidences that mean what they say: of those at 80%, 80% are right."""

import numpy as np

from termsift.engine.arrays import Floats, Ints

_MOST_CELLS = 500_000


def probabilities(scores: Floats, inverse_temperature: float) -> Floats:
    """documents × classes, by softmax. The best class stays the best."""
    odds = np.exp(inverse_temperature * (scores - scores.max(axis=1, keepdims=True)).astype(float))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares


def margins_of(scores: Floats) -> Floats:
    """How far each document's best class is ahead of its second, or 0 if there is only one."""
    margins: Floats = np.ptp(np.sort(scores, axis=1)[:, -2:], axis=1)
    return margins


def fit_inverse_temperature(scores: Floats, labels: Ints) -> float:
    """Temperature scaling, on the scores of documents that the model has not learned from.

    Each label is doubted a little, as Platt does, or a few lucky guesses would make the model certain.
    """
    step = 1 + scores.size // _MOST_CELLS
    scores, labels = scores[::step].astype(float), labels[::step]
    doubt = 2 / (len(labels) + 2)
    wanted = (1 - doubt) * scores[np.arange(len(labels)), labels].sum() + doubt * scores.mean(axis=1).sum()
    # The log loss is least where the expected score equals that of the labels, which rises as the temperature falls.
    low, high = -12.0, 8.0
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if (probabilities(scores, np.exp(middle)) * scores).sum() < wanted else (low, middle)
    return float(np.exp(low))

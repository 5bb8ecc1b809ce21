"""From a method's scores to an order of terms, with the β boost and the analyst's pins."""

from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import descending
from termsift.engine.parameters import Values
from termsift.engine.selection.method import Cuts, Method, Ranking
from termsift.progress import SILENT, Progress

INSTANT = ("alpha", "beta")
"""The parameters that only re-sort a scoring method's scores."""
PICKED_ONE_BY_ONE = 2000
"""How far a greedy method goes when all terms are asked for. The others follow in the order they then stand in."""


def ordered_of(size: int, terms: int) -> int:
    """How many of a list of `size` are put in their true order."""
    return size if size < terms else PICKED_ONE_BY_ONE


def rank_terms(
    method: Method, training: TrainingFold, given: Values, size: int, progress: Progress = SILENT, smallest: int = 1
) -> Ranking:
    """Orders all terms. Where that is costly, the order is true only when cut between `smallest` and `size`."""
    values = method.values(given)
    # Flags cost a pass over the lexicon, which β = 1 does not need.
    polarities = training.polarities(progress) if values["beta"] != 1 else np.zeros(len(training.columns), np.int8)
    boost = boost_of(polarities, values["beta"])
    if method.select:
        ranking = method.select(training, values, boost, Cuts(smallest, min(size, len(boost))), progress)
    else:
        ranking = order_scores(method, score_terms(method, training, values, progress), values, boost)
    return pinned_first(ranking, training.pinned)


def score_terms(method: Method, training: TrainingFold, values: Values, progress: Progress = SILENT) -> Floats:
    """A scoring method's scores before α and β. They are kept, as a weighting may want them again."""
    assert method.score
    key = method.name, *sorted((name, value) for name, value in values.items() if name not in INSTANT)
    if key not in training.scored:
        training.scored[key] = method.score(training, values, progress)
    return training.scored[key]


def plain_scores(method: Method, training: TrainingFold, given: Values, progress: Progress = SILENT) -> Floats:
    """One score a term without the boost, for a weighting or another method to build on."""
    values = method.values(given)
    scores = score_terms(method, training, values, progress)
    return method.blend(scores, values) if method.blend else scores


def boost_of(polarities: Ints, beta: float) -> Floats:
    return np.where(polarities != 0, beta, 1.0)


def boosted(scores: Floats, boost: Floats) -> Floats:
    """Only positive scores are multiplied: a negative one would sink further."""
    return np.where(scores > 0, (scores.T * boost).T, scores)


def best_first(scores: Floats) -> Ints:
    """Scores that agree to seven digits are ties, which keep the order of the vocabulary."""
    return descending(scores.astype(np.float32))


def order_scores(method: Method, scores: Floats, values: Values, boost: Floats) -> Ranking:
    """The cheap last step of a scoring method, which is all that a change of α, β or a flag repeats."""
    scores = boosted(method.blend(scores, values) if method.blend else scores, boost)
    if not method.take_turns:
        return Ranking(best_first(scores), scores)
    terms, classes = scores.shape
    turn = np.full(terms, terms * classes)
    for label in range(classes):
        order = best_first(scores[:, label])
        # A class that has run out of terms with a positive score waits until all have.
        turns = (np.arange(terms) + terms * (scores[order, label] <= 0)) * classes + label
        turn[order] = turns if label == 0 else np.minimum(turn[order], turns)
    return Ranking(np.argsort(turn), scores[np.arange(terms), turn % classes])


def pinned_first(ranking: Ranking, pinned: Ints) -> Ranking:
    if not len(pinned):
        return ranking
    is_pinned = np.isin(ranking.order, pinned)
    return replace(ranking, order=np.concatenate([ranking.order[is_pinned], ranking.order[~is_pinned]]))

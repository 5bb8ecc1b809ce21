"""Sift: drop the terms that a linear SVM can best do without, and fit it again on the rest.

Terms that say the same thing share their weight, so some of them go; the survivors then take that weight over and
stay. That is what a score for each term alone cannot do. Where the labels say little about a term, the lexicon and
information gain have a say too.

The constants were chosen on folds, and on samples of 400 documents, of the training parts of nine public corpora.
"""

import numpy as np

from termsift.engine.arrays import Floats, Sparse
from termsift.engine.classifiers.table import svm
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import column_squares, take
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.contingency import from_table, ig
from termsift.engine.selection.method import Cuts, Ranking
from termsift.engine.selection.ranking import best_first
from termsift.engine.selection.ratios import RATIO_POWER, log_ratios
from termsift.language import tr_later
from termsift.progress import Progress

LEXICON_TRUST = Parameter(
    "lexicon_trust",
    tr_later("Trust in the lexicon"),
    tr_later("Favours a rare sentiment term that points to a class of its own polarity. 0 ignores the lexicon."),
    3.0,
    high=10,
)
_TRUST_HALVES_AT = 5
"""Documents with the term."""
_FEW_LABELS = 400
_TOLERANCE = 0.1
"""Only the order of the weights matters, and that settles long before the weights do."""
_CAREFUL_BELOW = 6000


def sift(training: TrainingFold, values: Values, boost: Floats, cuts: Cuts, progress: Progress) -> Ranking:
    if (key := ("sift", values["lexicon_trust"], cuts.first, boost.tobytes())) not in training.scored:
        prior = _lexicon_prior(training, values["lexicon_trust"], progress)
        training.scored[key] = _scores(training, prior, boost, cuts.first, progress)
    return Ranking(best_first(training.scored[key]), training.scored[key])


def _lexicon_prior(training: TrainingFold, trust: float, progress: Progress) -> Floats:
    """Above 1 for a sentiment term that leans to a class of its own polarity, and below for one of the other.

    A class has a polarity if the sentiment terms that lean to it are more of one kind than chance would make them,
    by two standard errors. Most topics have none, and then the lexicon changes nothing.
    """
    if not trust or not (flags := training.polarities(progress)).any():
        return np.ones(len(training.df))
    leans_to = training.leans_to
    evidence = np.sqrt(training.df) * (flags != 0)
    votes = (flags - np.average(flags, weights=evidence)) * evidence
    z = np.bincount(leans_to, votes) / np.sqrt(np.bincount(leans_to, votes**2)).clip(1e-9)
    agreement = flags * (np.sign(z) * (np.abs(z) > 2))[leans_to]
    prior: Floats = (1 + trust / (1 + training.df / _TRUST_HALVES_AT)) ** agreement
    return prior


def _scores(training: TrainingFold, prior: Floats, boost: Floats, smallest: int, progress: Progress) -> Floats:
    """A term's worth in its last round plus the bars that it cleared before, scaled so that the best has 1."""
    # As nb_ratio without IDF: rarity helps a classifier that has all terms, but a short list needs common ones.
    factors = log_ratios(training, progress) ** RATIO_POWER * np.sqrt(prior)
    features = take(training.dataset.counts.damped, training.rows, training.columns, factors, True)
    gain_power = 0.5 / (1 + len(training.rows) / _FEW_LABELS)
    favour = prior * boost * from_table(ig)(training, {}, progress.quiet()) ** gain_power
    order, scores, bar = np.arange(len(boost)), np.zeros(len(boost)), 0.0
    pinned = np.isin(order, training.pinned)
    rounds = _rounds(len(order) - int(pinned.sum()))
    for survivors in progress.over(rounds):
        terms = order[: features.shape[1]]
        worth = _worth(features, training, progress) * favour[terms]
        # Pinned terms stay to the end, so that the others are chosen to go with them.
        best = best_first(np.where(pinned[terms], np.inf, worth))
        scores[terms] = bar + worth
        terms[:] = terms[best]
        kept = survivors + int(pinned.sum())
        if not survivors or kept <= smallest:
            break
        bar = scores[terms[kept]]
        features = take(features, None, best[:kept], normalise=True)
    return scores / (scores.max() or 1)


def _rounds(terms: int) -> list[int]:
    """How many terms survive each round: half at first, and more once every term counts."""
    survivors = []
    while terms > 4:
        terms = terms // 2 if terms > _CAREFUL_BELOW else terms * 7 // 10
        survivors.append(terms)
    return [*survivors, 0]


def _worth(features: Sparse, training: TrainingFold, progress: Progress) -> Floats:
    """How far each term moves the scores of the documents: the size of its weights times the length of its column."""
    # A smoother fit than one would predict with, so that a term earns its place from many documents.
    cost = 0.1 * (1000 / len(training.rows)) ** 0.3
    fitted = svm(features, training.labels, len(training.classes), cost, progress, _TOLERANCE)
    squares = column_squares(features)
    # Between the largest weight and their sum: a term that serves two classes is worth more, but not twice as much.
    sizes = np.abs(fitted.weights)
    worth: Floats = np.cbrt(np.einsum("tc,tc,tc->t", sizes, sizes, sizes)) * np.sqrt(squares)
    return worth

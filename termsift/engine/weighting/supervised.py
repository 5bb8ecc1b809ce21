"""The papers' weightings. Most scale a term by a selection method's score."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.frequency import FIELD_WEIGHTS
from termsift.engine.selection.ranking import plain_scores, score_terms
from termsift.engine.selection.table import METHODS
from termsift.engine.weighting.weights import Weights
from termsift.language import tr_later
from termsift.progress import Progress

ITS = Parameter(
    "its",
    tr_later("Term score"),
    tr_later("The score that stands for a term's importance to the classes."),
    "mi",
    choices=(
        *("mi", "chi", "ig", "ig_chi", "gain_ratio", "odds_ratio", "log_odds"),
        *("wllr", "wfo", "ece", "dfs", "bns", "df", "tfidf"),
    ),
)


def tf_chi(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    return Weights("count", _scores("chi", training, values, progress))


def tf_ig(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    return Weights("count", _scores("ig", training, values, progress))


def itd_its(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    """(0.5 + 0.5·count / the document's highest count) · score"""
    return Weights("augmented", _scores(values["its"], training, values, progress))


def cwstf(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    """Z · (count / length) · lg(N / (df + 1)). The length drops out when rows are normalised."""
    idf = np.log10(len(training.rows) / (training.df + 1))
    return Weights("count", _scores("cwstf", training, values, progress) * idf)


def ntfidf(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    """F·idf·TCO·(1 − TCI)"""
    parts = score_terms(METHODS["ntfidf"], training, METHODS["ntfidf"].values(values), progress)
    return Weights("fielded", parts[:, 1], values={each.name: values[each.name] for each in FIELD_WEIGHTS})


def hybrid(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    """TF-IDF, and four counts of lexicon hits. A hit weighs as much as an occurrence of a typical term."""
    dataset = training.dataset
    assert dataset.lexicon
    assert dataset.hits
    matcher = dataset.lexicon.matcher(training.rows, progress)
    dataset.hits.counts(matcher, progress)  # counted now, while the job can still be cancelled
    typical = float(np.average(training.idf, weights=training.df))
    return Weights("count", training.idf, values={"hit_weight": typical}, matcher=matcher)


def _scores(method: str, training: TrainingFold, values: Values, progress: Progress) -> Floats:
    return plain_scores(METHODS[method], training, values, progress)

"""Scaling each term by how unevenly naive Bayes finds it spread over the classes."""

from dataclasses import replace

from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.frequency import FIELD_WEIGHTS
from termsift.engine.selection.ratios import RATIO_POWER, log_ratios
from termsift.engine.weighting.weights import Weights
from termsift.language import tr_later
from termsift.progress import Progress

_FIELDS = tuple(replace(weight, default=1.0) for weight in FIELD_WEIGHTS)

PARAMETERS = (
    Parameter(
        "ratio_power",
        tr_later("Ratio power"),
        tr_later("How much a one-sided term is favoured. 0 treats all terms alike."),
        RATIO_POWER,
        high=2,
    ),
    Parameter(
        "idf_power", tr_later("IDF power"), tr_later("How much a rare term is favoured. 0 ignores rarity."), 0.5, high=2
    ),
    Parameter(
        "tone",
        tr_later("Lexicon tone"),
        tr_later("The weight of two more features: the document's positive and negative tone. 0 leaves them out."),
        0.0,
        high=10,
    ),
    Parameter(
        "c_scale",
        tr_later("Scale of C"),
        tr_later("Multiplies the SVM's C. These weights have already seen the labels, so they need a smoother fit."),
        0.4,
        0.01,
    ),
    *_FIELDS,
)


def learn_nb_ratio(training: TrainingFold, values: Values, progress: Progress) -> Weights:
    """log₂(1 + count) · |ln ratio|^ratio_power · idf^idf_power"""
    factors = log_ratios(training, progress) ** values["ratio_power"] * training.idf ** values["idf_power"]
    weights = Weights("damped", factors, values={weight.name: values[weight.name] for weight in _FIELDS})
    if not values["tone"]:
        return weights
    dataset = training.dataset
    assert dataset.lexicon
    assert dataset.hits
    matcher = dataset.lexicon.matcher()
    dataset.hits.sentiment_scores(matcher, progress)  # counted now, while the job can still be cancelled
    return replace(weights, values={**weights.values, "tone": values["tone"]}, matcher=matcher)

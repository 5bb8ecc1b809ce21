"""Figures worked out by hand."""

import math

import numpy as np
import pytest

from termsift.engine.dataset import WordVectors
from termsift.engine.selection import contingency
from termsift.engine.selection.frequency import dispersion
from termsift.engine.selection.nearness import Nearness
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.problems import Problem
from termsift.progress import SILENT
from tests.engine.datasets import lexicon_of, scores_of, terms_of, training_of

FIRST_CLASS = {
    "df": 4,
    "ig": 0.256426,
    "gain_ratio": 0.264098,
    "chi": 3.402778,
    "mi": 0.628609,
    "odds_ratio": 2.708050,
    "wllr": 1.128058,
    "wfo": 1.062101,
    "ece": 0.101036,
    "dfs": 0.626186,
    "bns": 1.641911,
    "log_odds": 1.701416,
}
POSITIVE = ["cat fish", "cat mouse fish", "mouse fish", "mouse cat fish mouse fish", "fish cat fish cat", "fish mouse"]
NEGATIVE = ["dog mouse", "dog dog", "fish fish mouse", "mouse", "cat fish", "dog fish"]


@pytest.mark.parametrize(("method", "score"), FIRST_CLASS.items())
def test_scores_from_counts(method, score):
    """A = 3, B = 1, C = 1, D = 5, where the first class scores highest."""
    training = training_of(["term"] * 3 + ["other", "term"] + ["other"] * 5, [0] * 4 + [1] * 6)
    assert scores_of(method, training, smoothing=0)["term"] == pytest.approx(score, abs=1e-6)


def test_half_a_document_is_added_to_each_cell_by_default():
    training = training_of(["term", "term", "other", "other", "other"], [0, 0, 1, 1, 1])
    assert scores_of("odds_ratio", training)["term"] == pytest.approx(math.log(2.5 * 3.5 / 0.25))
    assert scores_of("odds_ratio", training, smoothing=0)["term"] == 0


def test_three_classes():
    texts = ["cat", "cat dog", "cat dog mouse", "cat mouse", "cat fish", "cat fish mouse"]
    training = training_of(texts, [0, 0, 1, 1, 2, 2])
    assert scores_of("dfs", training) == pytest.approx({"cat": 0.5, "dog": 4 / 7, "mouse": 0.7, "fish": 1})
    assert scores_of("chi", training) == pytest.approx({"cat": 0, "dog": 1.5, "mouse": 3, "fish": 6})
    # In bits, dog gains log₂3 − 4/3, mouse 2/3 and fish log₂3 − 2/3.
    best = math.log2(3) - 2 / 3
    mixed = {"cat": 0, "dog": (best - 2 / 3) / best / 2 + 1 / 8, "mouse": 1 / 3 / best + 1 / 4, "fish": 1}
    assert scores_of("ig_chi", training) == pytest.approx(mixed)
    flagged = training_of(texts, [0, 0, 1, 1, 2, 2], lexicon=lexicon_of(mouse=-1.0))
    assert scores_of("ig_chi", flagged) == pytest.approx(mixed | {"mouse": 2 * mixed["mouse"]})
    assert scores_of("ig_chi", flagged, alpha=0, beta=3) == pytest.approx(
        {"cat": 0, "dog": 0.25, "mouse": 1.5, "fish": 1}
    )


def test_ties_go_to_the_commoner_term_and_then_to_code_point_order():
    training = training_of(["b a z", "b a z", "c z", "c z", "c z"], [0, 0, 1, 1, 1])
    order = rank_terms(METHODS["chi"], training, {}, 4).order
    assert [terms_of(training)[term] for term in order] == ["c", "a", "b", "z"]


def test_rdc():
    training = training_of(POSITIVE + NEGATIVE, [0] * 6 + [1] * 6)
    assert scores_of("rdc", training) == pytest.approx({"cat": 6, "dog": 15, "mouse": 5, "fish": 1})


def test_drdc_passes_over_a_synonym_and_names_the_term_that_displaced_it():
    texts = ["money cash wheat", "money cash wheat", "money cash rare", "money", "ship", "ship"]
    given = WordVectors(np.array([0, 1, 3, 4]), np.array([[1, 0.1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]]))
    training = training_of(texts, [0, 0, 0, 0, 1, 1], vectors=given)
    terms = terms_of(training)

    def order(**values):
        ranking = rank_terms(METHODS["drdc"], training, {"vectors": "given", **values}, 5)
        displaced = {terms[term]: terms[by] for term, by in enumerate(ranking.displaced_by) if by >= 0}
        return [terms[term] for term in ranking.order], displaced

    assert order(**{"lambda": 0}) == (["ship", "money", "cash", "wheat", "rare"], {})
    assert order(**{"lambda": 0.5}) == (["ship", "money", "wheat", "cash", "rare"], {"cash": "money"})


def test_a_lambda_meant_for_drdc_is_refused_by_wfo():
    with pytest.raises(Problem, match="from 0 to 1"):
        contingency.wfo(contingency.Contingency.of(np.ones((1, 2)), np.full(2, 3.0)), {"lambda": 5, "smoothing": 0.5})


def test_two_words_stand_between_the_words_of_the_papers_example():
    training = training_of(["社交 网络 环境 隐私 保护 策略"], [0])
    ((_, cor),) = Nearness(training).rows(np.exp(-np.arange(20)), SILENT)
    place = terms_of(training).index
    assert cor[place("社交"), place("隐私")] == pytest.approx(math.exp(-2))


@pytest.mark.parametrize(
    ("values", "spread"), [([2, 2, 2, 2], 0), ([4, 0, 0, 0], 1), ([1, 1, 0, 0], 0.57735), ([3], 0), ([0, 0], 0)]
)
def test_dispersion(values, spread):
    x = np.array(values, float)
    assert dispersion(x.sum(), (x**2).sum(), np.float64(len(x))) == pytest.approx(spread, abs=1e-5)

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import cohen_kappa_score

from termsift.engine.active.label_noise import disputes
from termsift.engine.active.sampling import choose_first, choose_informative
from termsift.engine.statistics.agreement import cohen_kappa
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.statistics.intervals import wilson_interval
from termsift.engine.validation.cross_validation import Predictions
from termsift.engine.validation.learning_curve import Trend, curve_sizes, learning_curve

NONE = np.empty(0, np.int64)


def test_kappa_of_a_worked_table():
    # 20 and 15 agree, 5 and 10 do not: observed 0.7, expected 0.5.
    ours, theirs = np.repeat([0, 0, 1, 1], [20, 5, 10, 15]), np.repeat([0, 1, 0, 1], [20, 5, 10, 15])
    assert cohen_kappa(ours, theirs) == pytest.approx(0.4)
    assert cohen_kappa(NONE, NONE) is None
    assert cohen_kappa(np.ones(3, int), np.ones(3, int)) is None


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4)), max_size=30))
def test_kappa_matches_scikit_learn(pairs):
    ours, theirs = np.array([*pairs, (0, 1)]).T
    assert cohen_kappa(ours, theirs) == pytest.approx(cohen_kappa_score(ours, theirs))


def test_margins_and_disputes():
    scores = np.array([[0.5, 2.0, 1.5], [1.0, -1.0, -3.0]])
    assert margins_of(scores).tolist() == [0.5, 2.0]
    found = Predictions(np.arange(2), np.zeros(2, int), np.array([0, 0]), scores.argmax(axis=1), scores, (3,), ())
    assert disputes(found).tolist() == [1.5, 0.0]


def test_picks_cover_the_clusters_that_have_no_label():
    clusters = np.arange(60) % 4
    points = np.eye(4)[clusters]
    chosen = choose_informative(points, np.zeros(59), np.arange(1, 60), np.array([0]), 3)
    assert sorted(clusters[chosen]) == [1, 2, 3]


def test_picks_come_from_the_undecided_and_never_repeat():
    points, margins = np.random.default_rng(0).standard_normal((900, 5)), np.arange(900.0)[::-1]
    chosen = choose_informative(points, margins, np.arange(900), NONE, 2000)
    assert chosen[:400].min() == 500
    assert sorted(chosen) == list(range(900))


def test_first_picks_take_turns_between_kind_and_harsh():
    points = np.random.default_rng(0).standard_normal((90, 5))
    kind, harsh = choose_first(points, np.arange(90.0), np.arange(90), NONE, 2)
    assert kind >= 60
    assert harsh < 30


def outcomes(accuracies, documents):
    return np.arange(documents) < documents * np.array(accuracies)[:, None]


def test_the_verdict_follows_the_curve_and_the_size_of_the_sample():
    sizes = [100, 200, 400]
    rising = learning_curve(sizes, outcomes([0.70, 0.75, 0.80], 1000))
    assert (rising.trend, rising.gain) == (Trend.RISING, pytest.approx(0.05, abs=0.001))
    assert learning_curve(sizes, outcomes([0.8, 0.8, 0.8], 1000)).trend is Trend.FLAT
    assert learning_curve(sizes, outcomes([0.8, 0.8, 0.8], 30)).trend is Trend.UNCLEAR


@settings(max_examples=40)
@given(st.integers(0, 500), st.integers(0, 500))
def test_the_interval_is_wilsons(right, wrong):
    count = max(right + wrong, 1)
    expected = binomtest(right, count).proportion_ci(method="wilson")
    assert wilson_interval(right / count, count) == pytest.approx(tuple(expected), abs=1e-6)


def test_curve_sizes():
    assert curve_sizes(160) == [10, 20, 40, 57, 80, 113, 160]
    assert curve_sizes(4) == [4]

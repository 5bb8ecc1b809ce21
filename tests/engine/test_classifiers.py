"""Our solvers and measures against scikit-learn's."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.special import softmax
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from termsift.engine.classifiers.table import CLASSIFIERS, maxent, svm
from termsift.engine.matrices import descending, take
from termsift.engine.selection.sizes import parse_size, terms_at
from termsift.engine.validation.curves import Point
from termsift.engine.validation.differences import paired_difference
from termsift.engine.validation.measures import Outcomes
from termsift.problems import Problem


def documents(classes, normalise=True):
    random = np.random.default_rng(classes)
    labels = np.arange(600, dtype=np.int32) % classes
    counts = random.poisson(random.gamma(4, 0.04, (classes, 80))[labels]) * random.uniform(0.9, 1.1, (600, 80))
    return sparse.csr_array((normalize(counts) if normalise else counts).astype(np.float32)), labels


@pytest.mark.parametrize("classes", [2, 4, 19])
def test_svm_finds_liblinears_optimum(classes):
    x, y = documents(classes)
    scores = svm(x, y, classes, 0.7, tolerance=1e-8).scores(x)
    expected = LinearSVC(C=0.7, tol=1e-8).fit(x, y).decision_function(x)
    assert (scores[:, 1] - scores[:, 0] if classes == 2 else scores) == pytest.approx(expected, abs=5e-3)


@pytest.mark.parametrize("classes", [2, 4])
def test_maxent_finds_the_same_probabilities(classes):
    x, y = documents(classes)
    with_ones = np.hstack([x.toarray(), np.ones((600, 1))])
    expected = LogisticRegression(fit_intercept=False, tol=1e-8, max_iter=999).fit(with_ones, y)
    found = softmax(maxent(x, y, classes, 1, tolerance=1e-8).scores(x), axis=1)
    assert found == pytest.approx(expected.predict_proba(with_ones), abs=2e-3)


@pytest.mark.parametrize("normalise", [True, False])
@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(
    ("name", "reference"), [("svm", LinearSVC()), ("maxent", LogisticRegression()), ("nb", MultinomialNB())]
)
def test_default_tolerance_gives_nearly_the_same_labels(name, reference, classes, normalise):
    x, y = documents(classes, normalise)
    guesses = CLASSIFIERS[name].fit(x[:400], y[:400], {}).scores(x[400:]).argmax(axis=1)
    assert np.mean(guesses == reference.fit(x[:400], y[:400]).predict(x[400:])) >= (1 if name == "nb" else 0.95)


def test_neighbours_cast_the_same_votes():
    x, y = documents(3, normalise=False)
    shares = CLASSIFIERS["knn"].fit(x[:400], y[:400], {"k": 7}).scores(x[400:])
    expected = KNeighborsClassifier(7, metric="cosine").fit(x[:400], y[:400]).predict_proba(x[400:])
    assert np.floor(shares * 7 + 1e-6) == pytest.approx(expected * 7)


def test_take_slices_scales_and_normalises():
    x, _ = documents(2, normalise=False)
    rows, columns, factors = np.array([5, 3, 5]), np.arange(70, 0, -2), np.arange(35.0)
    expected = normalize(x.toarray()[rows][:, columns] * factors)
    assert take(x, rows, columns, factors, normalise=True).toarray() == pytest.approx(expected, abs=1e-6)


def test_measures():
    truth, guess = np.random.default_rng(0).integers(0, 4, (2, 200))
    outcomes = Outcomes.of(truth, guess, 5)
    assert outcomes.accuracy[0] == metrics.accuracy_score(truth, guess)
    assert outcomes.macro_f1[0] == pytest.approx(metrics.f1_score(truth, guess, average="macro"))
    against_rest = [metrics.accuracy_score(truth == label, guess == label) for label in range(4)]
    assert outcomes.one_vs_rest_accuracy[0] == pytest.approx(np.mean(against_rest))
    expected = metrics.precision_recall_fscore_support(truth, guess, average=None)[:3]
    assert np.array(outcomes.per_class())[:, :4] == pytest.approx(np.array(expected))


def test_paired_interval_worked_by_hand():
    def point(right):
        outcomes = Outcomes.of(np.ones(98, int), right.astype(int), 2)
        return Point("", "", 1, 1, outcomes, np.packbits(right).tobytes())

    # 12 wins and 2 losses in 98: √(15 − 10²/100) / 100 = 0.037417
    gap = paired_difference(point(np.arange(98) >= 2), point((np.arange(98) < 2) | (np.arange(98) >= 14)))
    assert (gap.mean, gap.high - gap.mean) == pytest.approx((10 / 98, 1.959964 * 0.037417), abs=1e-5)
    assert gap.is_real


def test_sizes():
    assert [terms_at(parse_size(size), 301) for size in (" 100", "5000", "50 %", "ALL", ".01%")] == [
        100,
        301,
        151,
        301,
        1,
    ]
    for wrong in "0", "-5", "1.5", "101%", "", "many":
        with pytest.raises(Problem, match="not a size"):
            parse_size(wrong)


@given(st.lists(st.floats(width=32, max_value=1e6) | st.sampled_from([0.0, -0.0, 1.0])))
def test_descending_is_numpys_stable_order(values):
    values = np.array(values, np.float32)
    assert descending(values).tolist() == np.argsort(-values, kind="stable").tolist()


@pytest.mark.parametrize("classes", [2, 4])
def test_many_documents_give_liblinears_optimum_with_a_smaller_intercept_feature(classes):
    x, y = documents(classes)
    many, labels = sparse.vstack([x] * 20, "csr"), np.tile(y, 20)
    scores = svm(many, labels, classes, 0.7, tolerance=1e-7).scores(x)
    expected = LinearSVC(C=0.7, tol=1e-8, intercept_scaling=0.5).fit(many, labels).decision_function(x)
    assert (scores[:, 1] - scores[:, 0] if classes == 2 else scores) == pytest.approx(expected, abs=5e-3)


@pytest.mark.parametrize("classes", [2, 4])
def test_the_last_steps_of_a_fit_do_not_shift_all_its_scores(classes):
    random = np.random.default_rng(0)
    x = sparse.csr_array(normalize(random.random((800, 400)) < 0.01).astype(np.float32))
    for _ in range(10):
        y = random.integers(classes, size=800, dtype=np.int32)
        usual, exact = (svm(x, y, classes, 1, tolerance=each).scores(x).mean(axis=0) for each in (0.01, 1e-7))
        assert usual == pytest.approx(exact, abs=0.01)

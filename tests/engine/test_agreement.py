import krippendorff
import numpy as np
import pytest
from nltk.metrics import AnnotationTask, masi_distance

from termsift.engine.statistics.agreement import alpha_of_class, krippendorff_alpha


def answers_of(seed, labels):
    """Four people who are right three times in five, and leave a third of the documents out."""
    random = np.random.default_rng(seed)
    truths, shape = random.integers(labels, size=60), (4, 60)
    answers = np.where(random.random(shape) < 0.6, truths, random.integers(labels, size=shape))
    return np.where(random.random(shape) < 1 / 3, -1, answers)


@pytest.mark.parametrize("seed", range(6))
def test_alpha_with_missing_answers_is_that_of_the_krippendorff_package(seed):
    answers = answers_of(seed, 2 + seed)
    expected = krippendorff.alpha(np.where(answers < 0, np.nan, answers), level_of_measurement="nominal")
    assert krippendorff_alpha(answers, np.eye(2 + seed, dtype=bool)).value == pytest.approx(expected)
    shared = answers[:, (answers >= 0).sum(axis=0) > 1]
    expected = krippendorff.alpha(np.where(shared < 0, np.nan, shared == 1), level_of_measurement="nominal")
    assert alpha_of_class((shared == 1).sum(axis=0), (shared >= 0).sum(axis=0)) == pytest.approx(expected)


def test_the_interval_of_alpha_holds_the_truth_19_times_in_20_and_is_no_wider_than_it_must_be():
    """Two answers are both the true class with a chance of 0.6², and unrelated otherwise, so α is 0.36."""
    found = [krippendorff_alpha(answers_of(seed, 3), np.eye(3, dtype=bool)) for seed in range(500)]
    values, lows, highs = np.transpose(found)
    assert np.mean((lows <= 0.36) & (highs >= 0.36)) == pytest.approx(0.95, abs=0.02)
    assert np.mean(highs - lows) == pytest.approx(2 * 1.96 * values.std(), rel=0.1)


def test_perfect_agreement_on_a_few_documents_is_not_certain():
    # Wilson's bound for 0 of 20 is 0.161, and two answers drawn by chance differ 20 times in 39.
    found = krippendorff_alpha(np.array([[0, 1] * 10] * 2), np.eye(2, dtype=bool))
    assert found == pytest.approx((1, 1 - 0.1611 * 39 / 20, 1), abs=0.001)


@pytest.mark.parametrize("seed", range(4))
def test_alpha_for_sets_is_that_of_nltk(seed):
    membership = (np.arange(16)[:, None] >> np.arange(4)) % 2 > 0
    answers = answers_of(seed, 16)
    # nltk cannot compare two empty sets.
    sets = [frozenset(np.flatnonzero(row).tolist() or ["none"]) for row in membership]
    given = [(coder, item, sets[label]) for (coder, item), label in np.ndenumerate(answers) if label >= 0]
    assert krippendorff_alpha(answers, membership).value == pytest.approx(AnnotationTask(given, masi_distance).alpha())


@pytest.mark.parametrize("answers", [[[0, 0], [0, 0]], [[0, -1], [-1, 1]], [[0, 1]]])
def test_alpha_is_undefined_without_two_labels_to_compare(answers):
    assert krippendorff_alpha(np.array(answers), np.eye(2, dtype=bool)) is None

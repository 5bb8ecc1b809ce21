import krippendorff
import numpy as np
import pytest
from nltk.metrics import AnnotationTask, masi_distance

from termsift.engine.statistics.agreement import krippendorff_alpha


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
    assert krippendorff_alpha(answers, np.eye(2 + seed, dtype=bool)) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(4))
def test_alpha_for_sets_is_that_of_nltk(seed):
    membership = (np.arange(16)[:, None] >> np.arange(4)) % 2 > 0
    answers = answers_of(seed, 16)
    # nltk cannot compare two empty sets.
    sets = [frozenset(np.flatnonzero(row).tolist() or ["none"]) for row in membership]
    given = [(coder, item, sets[label]) for (coder, item), label in np.ndenumerate(answers) if label >= 0]
    assert krippendorff_alpha(answers, membership) == pytest.approx(AnnotationTask(given, masi_distance).alpha())


@pytest.mark.parametrize("answers", [[[0, 0], [0, 0]], [[0, -1], [-1, 1]], [[0, 1]]])
def test_alpha_is_undefined_without_two_labels_to_compare(answers):
    assert krippendorff_alpha(np.array(answers), np.eye(2, dtype=bool)) is None

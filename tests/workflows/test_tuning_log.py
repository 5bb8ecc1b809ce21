import numpy as np
import pytest

from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import Outcomes
from termsift.workflows.models.search import Trial, candidate_of
from termsift.workflows.models.summary import trial_lines
from termsift.workflows.settings.schema import Settings


def trial(right, step, kept=False):
    """Of 100 documents."""
    outcomes = Outcomes.of(np.ones(100, int), (np.arange(100) < right).astype(int), 2)
    return Trial(candidate_of(Settings()), Point("chi", "svm", 10, 10, outcomes, b""), "accuracy", kept, step)


def test_each_trial_says_why_it_was_kept_or_not():
    trials = [trial(80, 0, True), trial(81, 1), trial(78, 1), trial(90, 3, True), trial(88, 3), trial(90, 5)]
    lines = list(trial_lines(trials))
    assert [line.reason for line in lines] == [
        "Kept: the starting point",
        "1.00 points up, which could be chance",
        "2.00 points below the best so far",
        "Kept: 10.00 points above the best so far",
        "8.00 points up, but another trial was kept",
        "No better than the best so far",
    ]
    assert (lines[0].low, lines[0].high) == pytest.approx((0.7112, 0.8666), abs=1e-4)  # Wilson's, for 80 of 100

"""Estimated shares, and tests of differences."""

import numpy as np
import pytest
from scipy import stats

from termsift.engine.statistics import contrasts
from termsift.engine.statistics.estimates import Sample, estimate_shares, means
from termsift.engine.statistics.quantification import HeldOutErrors


def test_the_test_of_shares_follows_fishers():
    for counts in (8, 100, 19, 100), (5, 12, 60, 1000), (0, 80, 100, 1000), (30, 90, 200, 2000), (3, 3, 50, 500):
        a, n, b, m = counts
        exact = 2 * min(stats.fisher_exact([[a, n - a], [b, m - b]], side).pvalue for side in ("less", "greater"))
        assert 0.6 < contrasts.share_test(*np.array(counts, float)) / exact < 1.6


def test_means_are_compared_no_more_boldly_than_by_welch():
    chance = np.random.default_rng(0)
    scores = chance.normal(1, 3, 40), chance.normal(0, 1, 400)
    found = means(*(np.array([[(each**power).sum()] for each in scores]) for power in (1, 2, 0)))
    p = contrasts.contrast(found, np.arange(2), (1, 2), contrasts.cell_and_rest).p_values[0, 0, 0]
    assert p == pytest.approx(stats.ttest_ind(*scores, equal_var=False).pvalue, rel=0.02)


def sampled(chance, truths, count):
    answered = chance.permutation(len(truths)) < count
    return (
        np.where(answered, truths, -1),
        np.eye(2, dtype=bool),
        Sample(np.zeros_like(truths), answered, answered & False),
    )


def test_the_model_moves_the_samples_share_by_the_published_formula():
    chance = np.random.default_rng(1)
    guesses = chance.beta(0.5, 1, 5000)
    truths = (chance.random(5000) < guesses).astype(int)
    labels, membership, sample = sampled(chance, truths, 300)
    found = estimate_shares(np.zeros(5000, int), 1, labels, membership, sample, np.stack([1 - guesses, guesses], 1))
    y, f = truths[sample.answered], guesses[sample.answered]
    slope = np.cov(y, f)[0, 1] / f.var(ddof=1)
    assert found.values[0, 1] == pytest.approx(y.mean() + slope * (guesses.mean() - f.mean()))
    width = 2 * 1.96 * np.sqrt((1 - 300 / 5000) * np.var(y - slope * f, ddof=1) / 300 + y.var() / 5000)
    assert found.high[0, 1] - found.low[0, 1] == pytest.approx(width, rel=0.03)


def test_intervals_cover_the_truth_even_with_a_biased_model():
    chance, covered = np.random.default_rng(2), []
    groups = chance.choice(3, 4000, p=[0.75, 0.2, 0.05])
    truths = (chance.random(4000) < np.array([0.3, 0.1, 0.6])[groups]).astype(int)
    guesses = np.clip(0.4 + 0.3 * truths + chance.normal(0, 0.15, 4000), 0, 1)
    real = np.bincount(groups, truths) / np.bincount(groups)
    for _ in range(150):
        found = estimate_shares(groups, 3, *sampled(chance, truths, 300), np.stack([1 - guesses, guesses], 1))
        covered.append((found.low[:, 1] <= real) & (real <= found.high[:, 1]))
    assert np.mean(covered, axis=0).min() > 0.9


@pytest.mark.parametrize("share", [0.05, 0.3, 0.8])
def test_a_new_files_shares_are_corrected_by_the_held_out_errors(share):
    chance = np.random.default_rng(3)

    def documents(count, share):
        truths = (chance.random(count) < share).astype(int)
        second = 1 / (1 + np.exp(2 - chance.normal(2 * truths, 1)))
        return np.stack([1 - second, second], axis=1), truths

    errors, (found, truths) = HeldOutErrors.of(*documents(1000, 0.3), np.ones(1000, bool)), documents(3000, share)
    values, low, high = errors.shares(found.mean(axis=0), 3000)
    assert low[1] < truths.mean() < high[1] < low[1] + 0.15
    assert (values.sum(), values[1]) == (pytest.approx(1), pytest.approx(share, abs=0.04))

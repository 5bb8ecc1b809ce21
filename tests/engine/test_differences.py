from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import f1_score

from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.method import Method
from termsift.engine.splits import Split, make_folds, repeat_seeds
from termsift.engine.statistics.significance import holm
from termsift.engine.validation.curves import Point, blocks_of, draw_curves, left_out_measures
from termsift.engine.validation.differences import corrected, paired_difference, resampled_difference
from termsift.engine.validation.measures import Outcomes
from termsift.engine.validation.refits import with_refits
from tests.engine.datasets import dataset_of, topical


def point(rights, repeats=1):
    totals = np.full((len(rights), 1), 100)
    return Point("", "", 1, 1, Outcomes(np.array(rights)[:, None], totals, totals), b"", repeats=repeats)


def test_the_corrected_resampled_t_test_is_the_paired_one_with_a_wider_error():
    ours, theirs = [85, 88, 84, 90, 86, 87], [83, 85, 85, 86, 84, 84]
    gap = resampled_difference(point(ours, 2), point(theirs, 2), "accuracy")
    t = stats.ttest_rel(ours, theirs).statistic * np.sqrt((1 / 6) / (1 / 6 + 1 / 2))
    assert gap.p == pytest.approx(2 * stats.t.sf(t, 5))
    assert (gap.low, gap.high) == pytest.approx(stats.t.interval(0.95, 5, 0.13 / 6, 0.13 / 6 / t))


def test_folds_that_agree_exactly_prove_nothing():
    assert resampled_difference(point([80] * 5), point([80] * 5), "accuracy").p == 1
    assert not resampled_difference(point([81] * 5), point([80] * 5), "accuracy").is_real
    assert resampled_difference(point([100] * 5), point([50] * 5), "accuracy").is_real


def test_a_few_blocks_that_agree_do_not_narrow_an_interval():
    lucky = replace(point([80] * 3), left_out={"macro_f1": np.array([0.8, 0.8001, 0.8])})
    assert lucky.interval("macro_f1") == lucky.interval("accuracy")


def test_holm_by_hand():
    assert holm(np.array([0.04, 0.01, 0.03, 0.9]), 4) == pytest.approx([0.09, 0.04, 0.09, 0.9])
    assert holm(np.array([0.01, 0.3]), 6) == pytest.approx([0.06, 1])


def test_the_jackknife_of_macro_f1_agrees_with_a_bootstrap():
    dataset, split = dataset_of(*topical(900, 3)), Split(np.arange(300), np.arange(300, 900))
    ((few, many),) = draw_curves(
        [(dataset, PipelineSpec("chi", "tfidf"))], [split], ["svm"], [4, 30], with_predictions=True
    )
    draws = np.random.default_rng(0).integers(600, size=(120, 600))
    drawn = [
        np.array([f1_score(each.truths[draw], each.predicted[draw], average="macro") for draw in draws])
        for each in (many.predictions, few.predictions)
    ]
    gap = paired_difference(many, few, "macro_f1")
    assert gap.high - gap.mean == pytest.approx(1.96 * np.std(drawn[0] - drawn[1]), rel=0.25)
    assert np.ptp(many.interval("macro_f1")) == pytest.approx(2 * 1.96 * np.std(drawn[0]), rel=0.25)


@pytest.mark.parametrize("measure", ["accuracy", "macro_f1"])
def test_equally_good_models_seldom_differ_on_a_test_set(measure):
    random, blocks = np.random.default_rng(0), blocks_of(np.arange(300))

    def guessing(truths):
        guesses = np.where(random.random(300) < 0.7, truths, random.integers(3, size=300))
        by_block = Outcomes.of(truths, guesses, 3, blocks, blocks.max() + 1)
        right = np.packbits(guesses == truths).tobytes()
        return Point("", "", 1, 1, Outcomes.of(truths, guesses, 3), right, left_out_measures(by_block))

    test_sets = random.choice(3, (600, 300), p=[0.6, 0.3, 0.1])
    found = np.mean([paired_difference(guessing(each), guessing(each), measure).is_real for each in test_sets])
    assert found == pytest.approx(0.05, abs=0.02)  # two standard errors of 600 runs


def by_lot(dataset):
    """Two methods that are equally good."""

    def score(name, training, values, progress):
        return np.random.default_rng([name, *training.rows]).random(len(training.columns))

    return [(dataset, PipelineSpec(Method(str(name), "", "", "", partial(score, name)), "tfidf")) for name in (1, 2)]


def test_equally_good_methods_seldom_differ_on_a_test_set_where_their_models_do():
    dataset = dataset_of(*topical(900, 2))

    def differ(trials, seed, training=150):
        rows = np.random.default_rng(seed).permutation(900)
        splits = [Split(np.sort(rows[:training]), rows[training:])]
        points = [curve[0] for curve in draw_curves(trials, splits, ["nb"], [10])]
        return [paired_difference(*pair).is_real for pair in (points, with_refits(points, trials, splits))]

    of_models, of_methods = np.mean([differ(by_lot(dataset), seed) for seed in range(40)], axis=0)
    assert of_methods <= 0.05 < 0.2 < of_models
    rarest_first = Method("rare", "", "", "", lambda training, values, progress: 1 / training.df)
    assert all(differ([(dataset, PipelineSpec(each, "tfidf")) for each in ("chi", rarest_first)], 0, 450))


def test_equally_good_methods_seldom_differ():
    """Both draw their terms by lot, afresh in each fold. benchmarks/significance.py does this on real corpora."""
    dataset, rows, found = dataset_of(*topical(150, 2)), np.arange(150), 0

    for seed in range(25):
        splits = [each for at in repeat_seeds(seed, 2) for each in make_folds(rows, dataset.labels, rows, 5, at)]
        pairs = zip(*draw_curves(by_lot(dataset), splits, ["nb"], [5, 10, 20]), strict=True)
        found += any(each.is_real for each in corrected([resampled_difference(*pair, "accuracy") for pair in pairs], 3))
    assert found <= 1

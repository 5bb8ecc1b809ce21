from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import log_softmax

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.dataset import TrainingFold
from termsift.engine.explanation import explain
from termsift.engine.pipeline import PipelineSpec, fit_pipeline
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import Split
from termsift.engine.statistics.calibration import fit_inverse_temperature, probabilities
from termsift.engine.text.counts import count_terms
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.validation.adequate import _standard_error, smallest_adequate
from termsift.engine.validation.curves import Point, draw_curves
from termsift.engine.validation.measures import Outcomes
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.progress import Cancelled, Progress
from tests.engine.datasets import dataset_of, lexicon_of, predicted, scores_of, terms_of, topical, training_of


def best_terms(method, training, count, **given):
    names = terms_of(training)
    return [names[term] for term in rank_terms(METHODS[method], training, given, count).order[:count]]


def echoing_corpus():
    """Eight words that nearly always come together cover most of one class, and `rare` covers the rest of it."""
    random, texts = np.random.default_rng(0), []
    for number in range(1200):
        echoes = [f"echo{each}" for each in range(8) if random.random() < 0.97]
        telling = [] if number % 2 else echoes if number % 10 < 7 or number % 20 == 8 else ["rare"]
        texts.append(" ".join([*telling, *(f"w{each}" for each in random.choice(30, 6))]))
    return texts, [number % 2 for number in range(1200)]


@pytest.mark.parametrize("size", [3, 8, 20])
def test_stopping_at_a_size_selects_the_terms_of_the_whole_ranking(size):
    training = training_of(*echoing_corpus())
    whole, stopped = (rank_terms(METHODS["sift"], training, {}, size, smallest=cut).order for cut in (1, size))
    assert set(stopped[:size]) == set(whole[:size])


def test_sift_spends_its_terms_on_different_evidence():
    training = training_of(*echoing_corpus())
    assert "rare" in best_terms("sift", training, 5)
    assert "rare" not in best_terms("chi", training, 8)


def test_sift_chooses_terms_to_go_with_the_pinned_ones():
    dataset = dataset_of(*echoing_corpus())
    pinned = np.array([dataset.counts.terms.index(term) for term in ("echo0", "echo1", "echo2", "w3")])
    chosen = best_terms("sift", TrainingFold(replace(dataset, pinned=pinned), np.arange(1200)), 5)
    assert (set(chosen[:4]), chosen[4]) == ({"echo0", "echo1", "echo2", "w3"}, "rare")


def test_sift_trusts_the_lexicon_only_where_the_classes_have_polarities():
    """`fine`, `poor` and `plain` are each in two documents of the first class."""
    good, bad = ([f"{kind}{number}" for number in range(6)] for kind in ("good", "bad"))
    rare = ["poor", "plain", "fine"]
    texts, labels = [*good * 4, *rare * 2, *bad * 5], [0] * 30 + [1] * 30

    def scores(strengths, **values):
        return scores_of("sift", training_of(texts, labels, lexicon=lexicon_of(fine=1, poor=-1, **strengths)), **values)

    agreeing = dict.fromkeys(good, 1) | dict.fromkeys(bad, -1)
    trusting = scores(agreeing)
    assert trusting["fine"] > trusting["plain"] > trusting["poor"]
    mixed = {term: (-1) ** at for at, term in enumerate(good + bad)}
    assert scores(agreeing, lexicon_trust=0) == scores(mixed) == scores_of("sift", training_of(texts, labels))


def test_sift_can_be_cancelled():
    with pytest.raises(Cancelled):
        rank_terms(METHODS["sift"], training_of(*topical(50, 3)), {}, 5, Progress(cancelled=lambda: True))


def test_nb_ratio_by_hand():
    training = training_of(["a a a b", "a", "b c", "b"], [0, 0, 1, 1])
    # With two imagined documents a side, (a, b, c) are in (4, 3, 2) of 9 and in (2, 4, 3) of 9.
    ratios = {"a": np.log(2), "b": np.log(4 / 3), "c": np.log(3 / 2)}
    weights = WEIGHTINGS["nb_ratio"].fit(training, {"ratio_power": 1, "idf_power": 0})
    assert dict(zip(terms_of(training), weights.factors, strict=True)) == pytest.approx(ratios)
    first = np.array([{"a": 2, "b": 1, "c": 0}[term] * ratios[term] for term in terms_of(training)])
    features = weights.apply(training.dataset, None, training.columns).toarray()
    assert features[0] == pytest.approx(first / np.linalg.norm(first))


def test_rich_terms_keep_telling_signs_but_no_pauses():
    counts = count_terms(tokenize([("7/10, fine. 图：好", ())], Tokenizer()), TermRules("rich"))
    assert set(counts.terms) == {"7", "/", "10", "7 /", "/ 10", "fine", "图", ":", "好", "图:", ":好"}


@pytest.mark.parametrize("classifier", CLASSIFIERS)
@pytest.mark.parametrize("spec", [PipelineSpec("sift", "nb_ratio"), PipelineSpec("chi", "tfidf")])
def test_a_model_is_the_one_behind_a_point_of_the_curve(spec, classifier):
    dataset, split = dataset_of(*topical(300, 4)), Split(np.arange(200), np.arange(200, 300))
    (points,) = draw_curves([(dataset, spec)], [split], [classifier], [12, "all"])
    for point in points:
        pipeline = fit_pipeline(dataset, split.train, replace(spec, classifier=classifier, size=point.size))
        guesses = predicted(pipeline, dataset, split.held)
        assert np.packbits(guesses == dataset.labels[split.held]).tobytes() == point.right


@pytest.mark.parametrize("classifier", CLASSIFIERS)
def test_reasons_point_the_right_way(classifier):
    texts = ["cat pet", "dog pet", "fish pet"] * 6 + ["cat cat dog pet", "", "fish"]
    dataset = dataset_of(texts, [2, 0, 1] * 6 + [3, 3, 3])
    model = fit_pipeline(dataset, np.arange(18), PipelineSpec("df", "tfidf", classifier=classifier))
    rows, towards, against = np.array([18, 18, 19, 20]), np.array([2, 0, 2, 1]), np.array([0, 2, 0, 3])
    reasons = explain(model, dataset, rows, [(texts[row], ()) for row in rows], towards, against, top=1)
    assert [[term for term, _ in each] for each in reasons] == [["cat"], ["dog"], [], ["fish"]]


def test_linear_contributions_add_up_to_the_margin():
    dataset = dataset_of(*topical(100, 3))
    model = fit_pipeline(dataset, np.arange(100), PipelineSpec("sift", "nb_ratio", size=20))
    first, second = np.full(100, model.classes[0]), np.full(100, model.classes[1])
    net = model.contributions(dataset, None, first, second).sum(axis=1)
    scores = model.scores(dataset) - model.fitted.intercepts
    assert net == pytest.approx(scores[:, 0] - scores[:, 1], abs=1e-5)


def point(terms, *rights):
    totals = np.full((len(rights), 1), 100)
    return Point("sift", "svm", terms, terms, Outcomes(np.array(rights)[:, None], totals, totals), b"")


def test_the_smallest_size_within_one_standard_error():
    assert _standard_error(point(1, 90), "accuracy") == pytest.approx(0.03, rel=0.02)
    assert _standard_error(point(1, 89, 91), "accuracy") == pytest.approx(0.01)
    assert _standard_error(point(1, 80, 100, 80, 100), "accuracy") == pytest.approx(0.015, rel=0.01)
    assert smallest_adequate([point(40, 90), point(10, 86), point(20, 87), point(80, 89)]).terms == 20
    assert smallest_adequate([point(10, 88, 88), point(20, 90, 88), point(40, 89, 91)]).terms == 20


@settings(max_examples=15)
@given(st.floats(0.3, 5), st.integers(2, 6))
def test_calibration_finds_the_temperature_that_made_the_labels(inverse_temperature, classes):
    random = np.random.default_rng(0)
    scores = random.normal(size=(4000, classes))
    labels = (inverse_temperature * scores + random.gumbel(size=scores.shape)).argmax(axis=1)
    found = fit_inverse_temperature(scores, labels)
    assert found == pytest.approx(inverse_temperature, rel=0.15)
    assert probabilities(scores, found) == pytest.approx(np.exp(log_softmax(found * scores, axis=1)))


def test_a_few_lucky_guesses_do_not_make_a_model_certain():
    scores, labels = np.eye(2)[[0, 1] * 4], np.array([0, 1] * 4)
    assert probabilities(scores, fit_inverse_temperature(scores, labels)).max() == pytest.approx(0.9, abs=1e-3)
    assert probabilities(scores, fit_inverse_temperature(scores, 1 - labels)).max() == pytest.approx(0.5, abs=1e-3)

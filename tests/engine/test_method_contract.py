"""What every row of the method and weighting tables promises."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.dataset import TrainingFold
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import make_folds
from termsift.engine.text.settings import TERM_KINDS
from termsift.engine.validation.curves import draw_curves
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.progress import Cancelled, Progress
from termsift.workflows.settings.presets import PRESETS
from tests.engine.datasets import dataset_of, lexicon_of, topical, training_of

QUICK = {"trees": 8}
TEXTS, LABELS = topical(150, 3, longest=40)
every_method = pytest.mark.parametrize("method", METHODS)
every_weighting = pytest.mark.parametrize("weighting", WEIGHTINGS)


def with_lexicon(texts, labels):
    return dataset_of(texts, labels, lexicon=lexicon_of(w1=1.0, w2=-1.0), hits=HitCounter(texts))


def ranked(method, training, size=1000, **values):
    return rank_terms(METHODS[method], training, QUICK | values, size)


def accuracy(dataset, spec):
    folds = make_folds(np.arange(len(dataset.labels)), dataset.labels, dataset.groups, 3, 0)
    ((point,),) = draw_curves([(dataset, spec)], folds, ["svm"], [30])
    return point.outcomes.accuracy.mean()


@pytest.fixture(scope="module")
def noise():
    """Many rare terms and labels by chance."""
    random = np.random.default_rng(1)
    texts = [" ".join(f"w{word}" for word in random.integers(600, size=30)) for _ in range(300)]
    return with_lexicon(texts, random.permutation(300) % 2)


@every_method
def test_a_ranking_is_repeatable_and_ignores_the_names_of_classes(method):
    first, again = (ranked(method, training_of(TEXTS, LABELS)) for _ in range(2))
    renamed = ranked(method, training_of(TEXTS, [(label + 1) % 3 for label in LABELS]))
    for other in again, renamed:
        assert other.order.tolist() == first.order.tolist()
        assert other.scores.tolist() == first.scores.tolist()


@every_method
def test_each_size_is_a_prefix(method):
    training = training_of(TEXTS, LABELS)
    assert ranked(method, training, 5).order[:5].tolist() == ranked(method, training).order[:5].tolist()


@every_method
def test_other_documents_have_no_say(method):
    others, other_labels = topical(60, 3, seed=5, words=60)
    among_others = TrainingFold(dataset_of(TEXTS + others, LABELS + other_labels), np.arange(len(TEXTS)))
    alone, among = ranked(method, training_of(TEXTS, LABELS)), ranked(method, among_others)
    assert among.order.tolist() == alone.order.tolist()


@every_method
def test_the_boost_lifts_sentiment_terms(method):
    plain = training_of(TEXTS, LABELS)
    term = ranked(method, plain, beta=1.0).order[8]
    flagged = training_of(TEXTS, LABELS, lexicon=lexicon_of(**{plain.dataset.counts.terms[plain.columns[term]]: 1.0}))
    assert ranked(method, flagged, beta=1.0).order[8] == term
    assert term in ranked(method, flagged, beta=50.0).order[:8]


@every_method
def test_a_method_finds_what_is_there_and_nothing_in_shuffled_labels(method, noise):
    spec = PipelineSpec(method, METHODS[method].weighting, QUICK)
    assert accuracy(dataset_of(TEXTS, LABELS), spec) > np.bincount(LABELS).max() / len(LABELS) + 0.15
    assert accuracy(noise, spec) < 0.59  # three standard deviations above chance


def test_the_shuffled_labels_would_show_a_leak(noise):
    everything = TrainingFold(noise, np.arange(300))
    peeked = replace(noise, banned=everything.columns[ranked("chi", everything).order[30:]])
    assert accuracy(peeked, PipelineSpec("chi", "tfidf")) > 0.63


@every_method
def test_a_method_can_be_cancelled(method):
    with pytest.raises(Cancelled):
        rank_terms(METHODS[method], training_of(TEXTS, LABELS), QUICK, 10, Progress(cancelled=lambda: True))


DOCUMENTS = st.tuples(st.lists(st.sampled_from(["w1", "w2", "w3", "w4"]), max_size=5).map(" ".join), st.integers(0, 2))


@settings(max_examples=25)
@given(st.lists(DOCUMENTS, max_size=7), st.sampled_from([0.0, 0.5]))
@pytest.mark.filterwarnings("error")
def test_scores_and_weights_are_finite_on_any_corpus(documents, smoothing):
    """Empty documents, one class, one term and terms that are everywhere all turn up here."""
    texts, labels = zip(("w1", 0), *documents, strict=True)
    dataset = with_lexicon(texts, labels)
    training = TrainingFold(dataset, np.arange(len(texts)))
    for method in METHODS:
        ranking = ranked(method, training, smoothing=smoothing)
        assert sorted(ranking.order) == list(range(len(training.columns))), method
        assert np.isfinite(ranking.scores).all(), method
    for name, weighting in WEIGHTINGS.items():
        features = weighting.fit(training, QUICK).apply(dataset, None, training.columns)
        assert np.isfinite(features.data).all(), name
        assert (features.data > 0).all(), name


@every_weighting
def test_narrowing_features_equals_choosing_fewer_terms(weighting):
    dataset = with_lexicon(TEXTS, LABELS)
    training = TrainingFold(dataset, np.arange(100))
    weights, rows = WEIGHTINGS[weighting].fit(training, QUICK), np.arange(100, 150)
    narrowed = weights.narrow(weights.narrow(weights.apply(dataset, rows, training.columns), 20), 7)
    direct = weights.of_terms(np.arange(7)).apply(dataset, rows, training.columns[:7])
    assert narrowed.toarray() == pytest.approx(direct.toarray(), abs=1e-6)
    assert len(weights.names(dataset.counts, training.columns[:7])) == direct.shape[1]


@every_weighting
def test_a_weighting_finds_nothing_in_shuffled_labels(weighting, noise):
    assert accuracy(noise, PipelineSpec("chi", weighting, QUICK)) < 0.59


def test_the_manual_has_a_row_for_everything_in_the_tables():
    pages = {path.name: path.read_text(encoding="utf-8") for path in Path(__file__).parents[2].glob("docs/*.md")}
    page = pages["methods.md"]
    sections = {section.split("\n")[0]: section for section in page.split("\n## ")}

    def row_of(section, name):
        (row,) = (line for line in sections[section].splitlines() if line.startswith(f"| `{name}` |"))
        return row

    for name, method in METHODS.items():
        assert ("reconstructed" in row_of("Methods", name).lower()) == method.reconstructed, name
    for section, table in ("Weightings", WEIGHTINGS), ("Classifiers", CLASSIFIERS), ("Presets", PRESETS):
        assert all(row_of(section, name) for name in table)
    assert all(row_of("From text to terms", kind) for kind in TERM_KINDS)
    rows = [*METHODS.values(), *WEIGHTINGS.values(), *CLASSIFIERS.values()]
    explained = page + pages.get("sift.md", "")
    assert not {each.name for row in rows for each in row.parameters if f"`{each.name}`" not in explained}

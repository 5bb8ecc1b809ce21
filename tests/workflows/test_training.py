import random
from dataclasses import replace

import numpy as np
import pytest

from termsift.engine.pipeline import fit_pipeline
from termsift.problems import Problem
from termsift.progress import Cancelled, Progress
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.models import training
from termsift.workflows.models.saved import load_model
from termsift.workflows.models.search import TrainingRequest, settings_of
from termsift.workflows.models.summary import trial_lines
from termsift.workflows.models.training import FINAL_TOLERANCE, train
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews
from tests.engine.datasets import predicted


def trained_on(tmp_path, rows, test_rows=(), name="p", **request):
    project = make_project(tmp_path / f"{name}.termsift", rows, test_rows)
    return train(project, TrainingRequest(request.pop("settings", Settings()), **request), tmp_path / f"{name}.model")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_twenty_labels_are_enough(tmp_path, language):
    card = trained_on(tmp_path, reviews(20, language, noise=0), reviews(100, language, seed=1, noise=0)).card
    assert card.score.documents == 20
    assert card.test_score.accuracy > 0.9


def test_a_class_with_one_document_and_too_few_documents(tmp_path):
    card = trained_on(tmp_path, [*reviews(20), ("lonely words", "other")], size="all").card
    assert [each.documents for each in card.classes] == [10, 10, 1]
    with pytest.raises(Problem, match="too few"):
        trained_on(tmp_path, reviews(3) * 10, name="tiny")


def test_the_reported_accuracy_is_not_the_tuned_one(tmp_path):
    """On labels that mean nothing the best trial is above chance, by luck; the reported figure must not be."""
    reported, best = [], []
    for seed in range(4):
        chance = random.Random(seed)
        rows = [(text, chance.choice("ab")) for text, _ in reviews(80, seed=seed)]
        trained = trained_on(tmp_path, rows, name=str(seed), size="all")
        reported.append(trained.card.score.accuracy)
        best.append(max(trial.score for trial in trained.choice.trials))
    assert np.mean(reported) == pytest.approx(0.5, abs=0.07)
    assert np.mean(best) > np.mean(reported)


def test_a_large_corpus_is_tuned_on_a_sample_and_measured_on_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "FEW_LABELS", 100)
    monkeypatch.setattr(training, "_TRIAL_DOCUMENTS", 150)
    trained = trained_on(tmp_path, reviews(500))
    assert {int(trial.point.outcomes.actual.sum()) for trial in trained.choice.trials} == {150}
    assert trained.choice.curve[0].outcomes.actual.sum() + trained.card.score.documents == 500
    assert trained.card.documents == 500


def test_what_is_given_is_left_alone(tmp_path):
    settings = Settings(method="ig_chi", classifiers=("maxent",), parameters={"ig_chi.beta": 3.0, "alpha": 0.9})
    given = frozenset({"method", "classifier", "ig_chi.beta"})
    trained = trained_on(tmp_path, reviews(60), settings=settings, given=given, size=10)
    candidates = [trial.candidate for trial in trained.choice.trials]
    names = "method", "classifier", "beta", "min_df", "forms"
    fixed = {tuple(map({**each.settings, **each.values}.get, names)) for each in candidates}
    assert fixed == {("ig_chi", "maxent", 3.0, 2, "exact")}
    assert {candidate.values["alpha"] for candidate in candidates} == {0, 0.5, 1}
    assert (trained.card.size, trained.choice.curve) == (10, ())


def test_the_search_finds_the_field_that_matters(tmp_path):
    """The title tells the class, and the body has the same words at random."""
    chance, words = random.Random(0), [[f"{letter}{number}" for number in range(6)] for letter in "ab"]
    rows = []
    for number in range(300):
        title, body = chance.choice(words[number % 2]), " ".join(chance.choices(words[0] + words[1], k=8))
        rows.append((f"{title}\n{body}", "ab"[number % 2], "imported", None, (("title", title), ("body", body))))
    trained = trained_on(tmp_path, rows, size="all")
    assert trained.choice.winner.values["title_weight"] == 8
    assert trained.card.score.accuracy > trained.choice.trials[0].score + 0.15


def test_the_test_set_changes_nothing_but_its_own_figure(tmp_path):
    rows = [*reviews(40), *((text, None) for text, _ in reviews(300, seed=2))]
    tests = reviews(60, seed=1)
    flipped = [(f"{text} secret", "positive" if label == "negative" else "negative") for text, label in tests]
    first, second = (
        trained_on(tmp_path, rows, part, name, size="all") for name, part in (("a", tests), ("b", flipped))
    )
    assert first.choice.winner.self_training
    assert list(trial_lines(first.choice.trials)) == list(trial_lines(second.choice.trials))
    assert first.card.test_score.accuracy + second.card.test_score.accuracy == pytest.approx(1)
    ours, theirs = (load_model(tmp_path / f"{name}.model").predictor for name in "ab")
    assert ours.terms == theirs.terms
    assert ours.model.fitted.weights == pytest.approx(theirs.model.fitted.weights, abs=1e-5)
    assert not trained_on(tmp_path, rows, name="c", size="all", unlabelled=False).choice.winner.self_training


def test_pins_and_bans_reach_the_model(tmp_path):
    trained_on(tmp_path, reviews(60), settings=Settings(pinned=("cable",), banned=("great",)), size=12)
    terms = load_model(tmp_path / "p.model").predictor.terms
    assert (len(terms), terms[0], "great" in terms) == (12, "cable", False)


def test_a_banned_word_does_not_come_back_through_the_lexicon(tmp_path):
    settings = Settings(banned=("great",), parameters={"tone": 1.0}, folds=2)
    trained_on(tmp_path, reviews(60), settings=settings, given=frozenset({"tone"}), size="all")
    banned, kept = load_model(tmp_path / "p.model").predictor.predict([("great", ()), ("wonderful", ())])
    assert (banned.is_blind, [term for term, _ in kept.reasons]) == (True, ["wonderful"])


def test_a_stem_is_pinned_or_banned_under_any_of_its_spellings(tmp_path):
    """The ranking shows "loved" and "cables", which only the unlabelled documents make the commonest."""
    rows = [*reviews(60), *((f"loved cables {number}",) for number in range(60))]
    settings = Settings(method="chi", forms="stem", pinned=("cables",), banned=("loved",), folds=2)
    trained_on(tmp_path, rows, settings=settings, given=frozenset({"method", "classifier"}), size=15)
    terms = load_model(tmp_path / "p.model").predictor.terms
    assert (terms[0], "love" in terms) == ("cable", False)


def test_cancelling_keeps_the_model_that_was_there(tmp_path):
    project, path = make_project(tmp_path / "p.termsift", reviews(40)), tmp_path / "p.model"
    path.write_text("before")
    published = []
    with pytest.raises(Cancelled):
        train(
            project,
            TrainingRequest(Settings()),
            path,
            Progress(cancelled=lambda: bool(published), publish=published.append),
        )
    assert path.read_text() == "before"
    assert {each.name for each in tmp_path.iterdir()} == {"p.termsift", "p.model"}


@pytest.mark.parametrize(
    ("method", "weighting", "classifier", "terms", "forms"),
    [
        ("sift", "nb_ratio", "svm", "rich", "stem"),
        ("chi", "hybrid", "maxent", "words", "exact"),
        ("ig", "itd_its", "knn", "phrases", "exact"),
        ("ntfidf", "ntfidf", "nb", "plain", "exact"),
        ("cwstf", "cwstf", "svm", "words", "exact"),
    ],
)
def test_a_saved_model_scores_as_the_projects_own(tmp_path, method, weighting, classifier, terms, forms):
    def fielded(seed):
        pairs = zip(reviews(40, "en", seed), reviews(40, "zh", seed), strict=True)
        return [
            (f"{title}\nnot {body}s", label, "imported", None, (("title", title), ("body", f"not {body}s")))
            for (body, label), (title, _) in pairs
        ]

    parameters = {"c": 1.0, "k": 5, "alpha": 0.5, "beta": 1.0, "title_weight": 2.0, "ratio_power": 1.0, "trees": 10}
    settings = Settings(method=method, weighting=weighting, classifiers=(classifier,), terms=terms, forms=forms)
    settings = replace(settings, parameters=parameters, folds=2)
    given = frozenset({"method", "weighting", "classifier", "terms", *parameters})
    project = make_project(tmp_path / "p.termsift", fielded(0), fielded(1))
    winner = train(project, TrainingRequest(settings, given, 25), tmp_path / "p.model").choice.winner
    corpus = load_corpus(project)
    dataset = load_dataset(project, corpus, settings_of(winner, settings), method)
    own = fit_pipeline(dataset, corpus.training, replace(winner.spec(25), tolerance=FINAL_TOLERANCE))
    saved = load_model(tmp_path / "p.model").predictor
    texts = [(row[0], row[4]) for row in fielded(1)]
    assert saved.model.scores(saved.read(texts)) == pytest.approx(own.scores(dataset, corpus.test), abs=1e-5)
    assert [each.labels[0] for each in saved.predict(texts)] == predicted(own, dataset, corpus.test).tolist()

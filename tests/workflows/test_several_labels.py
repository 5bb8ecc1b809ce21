import csv
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score, hamming_loss

from termsift.engine.pipeline import PipelineSpec
from termsift.engine.splits import Split
from termsift.engine.statistics.decisions import fit_decision_rule
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.engine.validation.measures import Outcomes
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.dataset import load_dataset, splits_of
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.evaluation.error_analysis import find_errors
from termsift.workflows.evaluation.runs import load_run, save_run
from termsift.workflows.features.ranking import rank
from termsift.workflows.labelling.accepting import accept_guesses, propose_labels
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.labelling.predictions import likely_mistakes, predict_documents
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.settings.schema import Settings
from tests.corpora import TOPICS, complaints, make_multi_project, write_csv

ROWS = complaints(300)
SPEC = PipelineSpec("chi", "nb_ratio")


@pytest.fixture
def project(tmp_path):
    return make_multi_project(tmp_path / "p.termsift", ROWS[:240], ROWS[240:])


def dataset_of(project):
    corpus = load_corpus(project)
    return corpus, load_dataset(project, corpus, Settings(), "chi")


def test_the_measures_agree_with_scikit_learn():
    truths, guesses = np.random.default_rng(0).random((2, 80, 5)) < [0.5, 0.3, 0.2, 0.1, 0.05]
    found = Outcomes.of(truths.astype(np.int8), guesses.astype(np.int8), 5)
    assert (found.micro_f1, found.macro_f1, found.accuracy, found.one_vs_rest_accuracy) == pytest.approx(
        (
            f1_score(truths, guesses, average="micro"),
            f1_score(truths, guesses, average="macro"),
            accuracy_score(truths, guesses),
            1 - hamming_loss(truths, guesses),
        )
    )
    fixed = (np.tile(np.arange(5) < count, (80, 1)) for count in range(1, 6))
    assert found.majority == pytest.approx(max(f1_score(truths, each, average="micro") for each in fixed))


def test_the_rule_is_calibrated_and_gives_a_rare_label_a_lower_threshold():
    chance = np.random.default_rng(0)
    margins = chance.normal([0, -1.6, -1], 0.6, (8000, 3))
    truths = chance.random(margins.shape) < np.array([1, 1, 0]) / (1 + np.exp(-3 * margins))
    rule = fit_decision_rule(margins[:4000], truths[:4000])
    chances = rule.probabilities(margins[4000:])
    chosen = rule.decide(chances)
    assert chances.mean(axis=0) == pytest.approx(truths.mean(axis=0), abs=0.02)
    assert rule.confidences(chances).mean() == pytest.approx((chosen == truths[4000:]).all(axis=1).mean(), abs=0.02)
    assert (rule.thresholds[1] < rule.thresholds[0] < 0.5, chosen[:, 2].any(), rule.at_least_one) == (
        True,
        False,
        False,
    )


def test_no_held_label_has_a_say_in_its_thresholds(project):
    corpus, dataset = dataset_of(project)
    split = Split(corpus.training, corpus.test)
    others = dataset.labels.copy()
    others[corpus.test] = 0
    first, second = (
        cross_val_predict(replace(dataset, labels=each), SPEC, [split]) for each in (dataset.labels, others)
    )
    assert (first.predicted == second.predicted).all()
    assert first.correct.mean() > 0.9


def test_on_shuffled_labels_no_label_beats_always_answering_yes(tmp_path):
    rows = complaints(900)
    labels = random.Random(0).sample([label for _, label in rows], len(rows))
    project = make_multi_project(tmp_path / "p.termsift", zip((text for text, _ in rows), labels, strict=True))
    corpus, dataset = dataset_of(project)
    found = cross_val_predict(dataset, SPEC, splits_of(project, corpus, Settings()))
    always = f1_score(found.truths, np.ones_like(found.truths), average=None)
    assert (f1_score(found.truths, found.predicted, average=None) < always + 0.03).all()


@pytest.mark.parametrize("method", ["ig_chi", "sift"])
def test_each_label_has_its_own_ranking_and_they_take_turns(project, method):
    settings = Settings(method=method)
    first = list(rank(project, settings).features(3))
    assert {each.label for each in first} == set(TOPICS)
    for each in first:
        assert vars(each) | {"rank": 1} == vars(next(rank(project, settings, only_class=each.label).features()))
        having = [label.split(";") for text, label in ROWS[:240] if each.term in text.split()]
        assert (each.documents, each.per_class) == (len(having), {n: sum(n in x for x in having) for n in TOPICS})


def test_methods_and_classifiers_cope_with_a_class_that_folds_lack(tmp_path):
    project = make_multi_project(tmp_path / "p.termsift", [*ROWS[:24], ("box odd", "rare")])
    add_classes(project, "unused")
    few = Settings(methods=("ig_chi", "sift", "mrmr"), sizes=(5,), folds=2)
    for settings in few, replace(few, methods=("chi",), classifiers=("nb", "maxent", "knn")):
        for point in evaluate(project, settings).points:
            assert (point.documents, point.outcomes.guessed[:, -1].sum()) == (25, 0)


def test_curves_errors_and_a_saved_run_agree(project):
    settings = Settings(methods=("chi",), sizes=(1, "all"))
    evaluation = load_run(project, save_run(project, evaluate(project, settings)))
    point, whole = evaluation.points
    assert (evaluation.measure, point.documents, evaluation.recommended()) == ("micro_f1", 240, whole)
    errors = find_errors(project, settings, "chi", "svm", 1)
    right, actual, guessed = (getattr(point.outcomes, name).sum(axis=0) for name in ("right", "actual", "guessed"))
    assert errors.confusion().T.tolist() == [right.tolist(), (actual - right).tolist(), (guessed - right).tolist()]
    name, missed = errors.classes[0].name, errors.places((0, 1))
    assert all(name in each.label for each in fetch_documents(project, errors.ids[missed]))
    assert len(missed)
    assert not any(name in errors.guess_at(place) for place in missed)


def test_queues_guesses_and_likely_mistakes(tmp_path):
    project = make_multi_project(tmp_path / "p.termsift", [*ROWS[:200], *((text,) for text, _ in ROWS[200:])])
    wrong = next(key for key, (_, label) in enumerate(ROWS, 1) if label == "room;food")
    label_documents(project, [wrong], "room;price")
    ((key, guess),) = likely_mistakes(project, Settings(), 1).items()
    assert (key, set(guess.label.split(";"))) == (wrong, {"room", "food"})
    assert set(" ".join(guess.terms).split()) & set(TOPICS["food"])
    assert min(next_documents(project, Settings(), Queue.INFORMATIVE, 10).ids) > 200
    guesses = predict_documents(project, Settings(), [1, *range(201, 301)])
    assert accept_guesses(project, propose_labels(project, Settings()), 0) == 100
    accepted = fetch_documents(project, range(201, 301))
    assert [each.label for each in accepted] == [guesses[each.id].label for each in accepted]
    assert sum(set(each.label.split(";")) == set(ROWS[each.id - 1][1].split(";")) for each in accepted) > 90


@pytest.mark.parametrize(
    "flags", [(), ("--size", "all", "--classifier", "knn"), ("--weighting", "hybrid", "--size", "9")]
)
def test_the_saved_model_predicts_what_training_scored(terminal, project, flags):
    add_classes(project, "unused")
    trained = terminal.json("train", project.path, "-o", "m.model", *flags)
    counts = terminal.json("predict", "m.model", write_csv(Path("new.csv"), ROWS[240:]), "-o", "out.csv")
    written = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    truths, guesses = ([[name in row[key] for name in TOPICS] for row in written] for key in ("label", "predicted"))
    for average in "micro", "macro":
        assert trained[f"test_{average}_f1"] == pytest.approx(f1_score(truths, guesses, average=average))
    assert trained["test_micro_f1"] > 0.75
    assert (counts["documents"], counts["labels"]["room"]) == (60, sum("room" in row["predicted"] for row in written))


def test_the_other_commands_work_or_say_why_not(terminal, project):
    path = project.path
    terminal.json("report", path, "-o", "r.html", "--sizes", "5")
    assert "Wrongly given" in Path("r.html").read_text("utf-8")
    terminal.json("evaluate", path, "--sizes", "all", "--on", "test", "--predictions", "p.csv", "-o", "c.csv")
    assert "(none),(none)" in Path("p.csv").read_text("utf-8")
    assert terminal.json("rank", path, "--top", "9", "--stability")["features"][0]["folds"] == 1
    assert "for one class" in terminal.refusal("export", path, "matrix", "-o", "m.npz")
    terminal.json("export", path, "matrix", "-o", "m.npz", "--class", "food")
    assert np.load("m.npz")["labels"].tolist() == ["food" in label for _, label in ROWS]
    assert "one label a document" in terminal.refusal("lexicon", "beta", path)
    assert terminal.json("label", path, "--curve")["curve"]["points"][-1]["accuracy"] > 0.8

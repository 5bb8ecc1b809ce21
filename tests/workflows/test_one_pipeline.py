"""Every figure comes from one pipeline, so no screen can forget a group, a ban or a copy."""

import random
from dataclasses import fields, is_dataclass

import numpy as np
import pytest

from termsift.engine.pipeline import PipelineSpec
from termsift.engine.splits import Split, holdout_splits
from termsift.engine.text import tokenizer
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.dataset import load_dataset
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.labelling.accepting import propose_labels
from termsift.workflows.labelling.accuracy import project_accuracy
from termsift.workflows.labelling.editing import skip_documents
from termsift.workflows.labelling.predictions import predict_documents
from termsift.workflows.lexicon import suggesting
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings, save_settings
from tests.corpora import make_project, reviews, write_csv
from tests.engine.datasets import dataset_of
from tests.workflows.test_labelling import pseudo_labelled

CHANCE = pytest.approx(0.5, abs=0.2)


def noise(chance, words=6):
    return " ".join(f"w{chance.randrange(400)}" for _ in range(words))


def accuracy(project, settings):
    return project_accuracy(project, settings).curve.accuracies[-1]


@pytest.mark.parametrize("hold_out", [0, 0.4])
def test_no_figure_learns_the_label_from_the_group(tmp_path, hold_out):
    chance = random.Random(0)
    rows = [
        (f"shop{at % 20} street{at % 20} town{at % 20} {noise(chance, 2)}", "ab"[at % 2] * (at < 120), at % 20)
        for at in range(130)
    ]
    file = write_csv(tmp_path / "shops.csv", rows, ("text", "label", "shop"))
    import_files(path := tmp_path / "p.termsift", [Source(file)], hold_out)
    project, grouped = Project(path), Settings(group_by="shop", sizes=("all",), on="test" if hold_out else "folds")
    skip_documents(project, range(121, 131))
    assert accuracy(project, Settings()) > 0.9
    assert accuracy(project, grouped) < 0.65
    assert evaluate(project, grouped).points[0].outcomes.accuracy.mean() < 0.65
    proposal = propose_labels(project, grouped)
    assert proposal.precision(0).share == accuracy(project, grouped)
    assert sum(proposal.counts(0.9)) == 0
    assert train(project, TrainingRequest(grouped, size="all"), tmp_path / "m").card.test_score is None


@pytest.mark.parametrize(
    ("words", "forms"), [(("alpha", "omega"), "exact"), (("苹果", "香蕉"), "exact"), (("cables", "boxes"), "stem")]
)
def test_a_banned_word_tells_nothing_even_in_a_pair_or_by_its_characters(tmp_path, words, forms):
    chance = random.Random(0)
    rows = [(f"the {words[at % 2]} is {noise(chance)}", "ab"[at % 2]) for at in range(500)]
    project = make_project(tmp_path / "p.termsift", rows[:200] + [row[:1] for row in rows[200:400]], rows[400:])
    banned = Settings(forms=forms, banned=tuple(word.removesuffix("s") for word in words))
    assert accuracy(project, Settings()) == 1
    assert accuracy(project, banned) == CHANCE
    assert np.mean(propose_labels(project, banned).labels.argmax(axis=1) == np.arange(200) % 2) == CHANCE
    taught, labels = pseudo_labelled(project, np.arange(200), banned)
    assert np.mean(labels[taught[200:]] == taught[200:] % 2) == CHANCE
    reasons = " ".join(
        term for guess in predict_documents(project, banned, range(1, 50)).values() for term in guess.terms
    )
    assert not any(word[:2] in reasons for word in words)
    assert train(project, TrainingRequest(banned, size="all"), tmp_path / "m").card.test_score.accuracy == CHANCE


def test_test_documents_that_an_updated_file_repeats_are_not_learned(tmp_path):
    chance = random.Random(0)
    rows = [(noise(chance, 12), chance.choice("ab")) for _ in range(200)]
    project = make_project(tmp_path / "p.termsift", rows, rows[100:])
    assert accuracy(project, Settings()) == CHANCE
    evaluation = evaluate(project, Settings(on="test", sizes=("all",)))
    assert evaluation.points[0].outcomes.actual.sum() == 100
    assert evaluation.points[0].outcomes.accuracy.mean() == CHANCE


def test_even_a_careless_split_does_not_score_a_document_by_its_own_label():
    dataset, rows = dataset_of([f"w{at} both" for at in range(20)], [0, 1] * 10), np.arange(20)
    found = cross_val_predict(dataset, PipelineSpec("df", "tfidf"), [Split(rows, rows[:10])])
    assert (found.rows.tolist(), found.correct.mean()) == (list(range(10)), 0.5)


def test_a_hold_out_that_shares_many_groups_is_scored_in_parts():
    groups, rows = np.arange(100) % 10, np.arange(100)
    splits = holdout_splits(rows[:60], rows[60:], groups, 0)
    assert sorted(np.concatenate([split.held for split in splits])) == list(range(60, 100))
    assert [len(split.train) for split in splits] == [48] * 5
    assert not any(set(groups[split.train]) & set(groups[split.held]) for split in splits)


def test_every_command_gives_the_same_accuracy_for_a_project_with_chosen_labels(terminal, tmp_path):
    rows = reviews(400, noise=0.2)
    path = make_project(tmp_path / "p.termsift", [row[:1] for row in rows]).path

    def answer(queue, count):
        offered = terminal.json("label", path, "--next", count, "--queue", queue)["next"]
        terminal.json("label", path, *(f"{each['id']}={rows[each['id'] - 1][1]}" for each in offered))

    answer("informative", 40)
    trained = terminal.json("train", path, "-o", tmp_path / "m", "--size", "all")
    assert (trained["basis"], trained["project_accuracy"]) == ("chosen", None)
    answer("random", 50)
    curve, evaluated = terminal.json("label", path, "--curve"), terminal.json("evaluate", path, "--seed", 3)
    trained = terminal.json("train", path, "-o", tmp_path / "m", "--size", "all")
    assert curve["project_accuracy"] == evaluated["project_accuracy"] == trained["project_accuracy"]
    assert curve["project_accuracy"]["accuracy"] == curve["curve"]["points"][-1]["accuracy"]
    assert (trained["basis"], trained["measured_on"]) == ("sample", curve["curve"]["checked"])
    assert "not the project's accuracy" in evaluated["notes"][0]


def test_suggestions_use_the_projects_segmenter(tmp_path, monkeypatch):
    project, asked = make_project(tmp_path / "p.termsift", reviews(20, "zh")), []
    save_settings(project, segmenter="jieba")
    monkeypatch.setattr(tokenizer, "_segmenter", lambda name: asked.append(name) or list)
    suggesting.suggest(project)
    assert set(asked) == {"jieba"}


def test_a_dataset_holds_no_callback_and_needs_no_project(tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(100))
    dataset = load_dataset(project, load_corpus(project), Settings(weighting="hybrid"), "ig_chi")
    project.path.unlink()

    def values(of):
        return [part for each in fields(of) for part in values(getattr(of, each.name))] if is_dataclass(of) else [of]

    assert not any(callable(each) for each in values(dataset))
    split = Split(np.arange(70), np.arange(70, 100))
    assert cross_val_predict(dataset, PipelineSpec("ig_chi", "hybrid", size=10), [split]).correct.mean() > 0.8

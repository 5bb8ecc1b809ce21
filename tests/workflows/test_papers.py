"""Presets, word vectors, the hybrid weighting and the matrix export, on a real project."""

from dataclasses import replace

import arff
import numpy as np
import pytest
from scipy.sparse import load_npz
from sklearn.datasets import load_svmlight_file
from sklearn.feature_extraction.text import TfidfVectorizer

from termsift.engine.lexicon.entries import Entry, Origin
from termsift.problems import Problem
from termsift.workflows.corpus import vectors
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.features.matrix_export import export_matrix
from termsift.workflows.features.ranking import rank
from termsift.workflows.lexicon.editing import drafting
from termsift.workflows.settings.presets import PRESETS, apply_preset, with_preset
from termsift.workflows.settings.schema import Settings, load_settings, save_settings
from tests.corpora import make_project, reviews

TRAINING, TEST = [*reviews(80), ("not great, not excellent, but awful", None)], reviews(20, seed=1)


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "reviews.termsift", TRAINING, TEST)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_runs_and_is_one_step_that_spares_the_analysts_own_lists(project, name):
    save_settings(project, banned=["box"], min_length=4, parameters={"beta": 9.0})
    before = load_settings(project)
    apply_preset(project, name)
    settings = load_settings(project)
    assert settings == replace(Settings(), banned=("box",), **PRESETS[name].departures)
    quick = replace(settings, folds=2, parameters={**settings.parameters, "trees": 4})
    assert {point.method for point in evaluate(project, quick).points} == set(settings.methods)
    project.undo()
    assert load_settings(project) == before


def test_flags_go_on_top_of_a_preset_and_nothing_is_saved(project, terminal):
    results = terminal.json("evaluate", project.path, "--preset", "DRDC", "--sizes", "5", "--classifiers", "nb")[
        "results"
    ]
    assert [(each["method"], each["size"]) for each in results] == [
        (m, 5) for m in ("drdc", "rdc", "mrdc", "dfs", "ig")
    ]
    assert load_settings(project) == Settings()
    with pytest.raises(Problem, match="Use one of: defaults"):
        with_preset(Settings(), "bert")


def test_a_file_of_vectors_is_read_once_until_it_changes(project, tmp_path, monkeypatch):
    first, second, third = (each.term for each in rank(project, Settings(method="rdc")).features(3))
    path, reads, read = tmp_path / "vectors.txt", [], vectors.read_vectors
    monkeypatch.setattr(vectors, "read_vectors", lambda *arguments: reads.append(1) or read(*arguments))
    path.write_text(f"{first.upper()} 1 0\n{second} 1 0.1\n{third} 0 1\n", encoding="utf-8")
    settings = Settings(method="drdc", methods=("drdc",), parameters={"vectors": str(path), "lambda": 5.0})
    features = {each.term: each for each in rank(project, settings).features()}
    assert (features[third].rank, features[second].displaced_by) == (2, first)
    evaluate(project, settings)
    assert len(reads) == 1
    path.write_text("bonjour 1 0\n", encoding="utf-8")
    with pytest.raises(Problem, match="none of the terms"):
        rank(project, settings)


def test_the_matrix_is_scikit_learns_tfidf_fitted_on_the_training_documents(project, tmp_path, terminal):
    written = terminal.json(
        "export", project.path, "matrix", "-o", tmp_path / "m.npz", "--method", "mrmr", "--size", "6"
    )
    assert (written["documents"], written["features"], written["unlabelled"], written["test"]) == (101, 6, 1, 20)
    terms = [each.term for each in rank(project, Settings(method="mrmr")).features(6)]
    theirs = TfidfVectorizer(vocabulary=terms).fit([text for text, label in TRAINING if label])
    expected = theirs.transform([text for text, _ in TRAINING + TEST]).toarray()
    with np.load(tmp_path / "m.npz") as saved:
        assert saved["vocabulary"].tolist() == terms
        assert [[*saved["classes"], None][label] for label in saved["labels"]] == [y for _, y in TRAINING + TEST]
    assert load_npz(tmp_path / "m.npz").toarray() == pytest.approx(expected, abs=1e-6)
    export_matrix(project, Settings(method="mrmr"), 6, tmp_path / "m.svmlight")
    assert load_svmlight_file(tmp_path / "m.svmlight")[0].toarray() == pytest.approx(expected, abs=1e-6)


def test_hybrid_adds_the_hits_before_and_after_negation(project, tmp_path):
    export_matrix(project, Settings(weighting="hybrid"), 3, tmp_path / "m.arff")
    table = arff.loads((tmp_path / "m.arff").read_text(encoding="utf-8"))
    assert [name for name, _ in table["attributes"]][3:5] == ["[positive words]", "[negative words]"]
    first, mixed = np.array(table["data"][0][:7]), np.array(table["data"][80][3:7])
    assert mixed / mixed[1] == pytest.approx([2, 1, 0, 3])
    assert np.linalg.norm(first) == pytest.approx(1)
    (point,) = evaluate(project, Settings(weighting="hybrid", methods=("df",), sizes=(1,))).points
    assert point.outcomes.accuracy.mean() > 0.75  # the one term is neutral, so this is the lexicon's doing


def test_accepted_suggestions_do_not_leak_into_hybrid(tmp_path):
    random = np.random.default_rng(0)
    words = ["".join(letters) for letters in random.choice(list("bdgkptvz"), (500, 7))]
    rows = [(" ".join(random.choice(words, 25)), ["negative", "positive"][at % 2]) for at in range(400)]
    project = make_project(tmp_path / "noise.termsift", rows)
    leans = {word: sum((1 if y == "positive" else -1) for text, y in rows if word in text) for word in words}
    peeked = {word: association for word, association in leans.items() if abs(association) > 4}

    def accuracy_with(origin):
        with drafting(project, "Add") as draft:
            for word, association in peeked.items():
                draft.put(Entry(word, float(np.sign(association)), origin=origin))
        (point,) = evaluate(project, Settings(weighting="hybrid", methods=("df",), sizes=(1,), folds=3)).points
        return point.outcomes.accuracy.mean()

    assert accuracy_with(Origin.CORPUS) < 0.58
    assert accuracy_with(Origin.ANALYST) > 0.7  # the same words, when taken on trust, do give the labels away

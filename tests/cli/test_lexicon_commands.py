import random

import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from termsift.engine.lexicon import association
from termsift.engine.lexicon.entries import Status
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon
from termsift.workflows.corpus.holdout import move_documents
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.verdict import sentence_for
from termsift.workflows.lexicon_state import matcher_in_use
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews


def slang(count=300, labels=("pos", "neg"), seed=0):
    """The lexicon knows half of the telling words, and has "sick" the wrong way round."""
    chance = random.Random(seed)
    sides = [
        ("very snappy", "sick", "great", "from Acme"),
        ("very janky", "not snappy", "awful", "the hinge"),
    ]
    return [
        (f"item {number} is " + ", ".join(chance.sample(sides[number % 2], 2)), labels[number % 2])
        for number in range(count)
    ]


def suggested(terminal, project, *flags):
    return {each["term"]: each for each in terminal.json("lexicon", "suggest", project.path, *flags)["suggestions"]}


def balanced(terminal, project, *flags):
    return terminal.json("lexicon", "check", project.path, *flags)["balanced_accuracy"]


def test_suggestions_add_correct_and_help(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", slang(), [*slang(60, seed=1), *[("a secret", "pos")] * 30])
    before = balanced(terminal, project)
    found = suggested(terminal, project)
    assert [found[term]["polarity"] for term in ("snappy", "janky", "sick")] == ["positive", "negative", "positive"]
    order = list(found)
    assert max(map(order.index, ("snappy", "janky"))) < order.index("hinge") < order.index("acme")
    assert not {"secret", "very", "not snappy", "very janky", "the"} & found.keys()
    assert project.undo_and_redo_steps()[0].description == "Import"

    terminal.json("lexicon", "set", project.path, "negative", "hinge")
    editing.decide(project, ["sick"], Status.REJECTED)
    assert not {"hinge", "sick"} & suggested(terminal, project, "--accept").keys()
    assert before < 0.8 < 0.95 < balanced(terminal, project)


def test_without_labels_suggestions_come_from_company(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", [(text.replace("sick", "lovely"),) for text, _ in slang()])
    found = suggested(terminal, project)
    assert (found["snappy"]["polarity"], found["janky"]["polarity"]) == ("positive", "negative")
    assert balanced(terminal, project) is None


def test_check_agrees_with_scikit_learn(terminal, tmp_path):
    held = reviews(80, "zh", seed=1, noise=0.3)
    project = make_project(tmp_path / "p.termsift", reviews(40, "zh"), held)
    scores = [each["score"] for each in terminal.json("lexicon", "score", project.path, *dict(held))["scores"]]
    truths = [label == "好评" for _, label in held]
    result = terminal.json("lexicon", "check", project.path, "--on", "test")
    assert result["balanced_accuracy"] == pytest.approx(balanced_accuracy_score(truths, np.array(scores) > 0))
    assert result["auc"] == pytest.approx(roc_auc_score(truths, scores))


def test_findings(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", slang())
    (tmp_path / "a.txt").write_text("zorble\t2\nwibble\t1\nwibble\t-1\nthe hinge\t-1\n")
    result = terminal.json("lexicon", "import", project.path, "a.txt")
    assert (result["added"], result["conflicts"], result["skipped"]) == (2, 1, 0)
    findings = terminal.json("lexicon", "check", project.path)["findings"]
    assert {each["term"]: each["problem"] for each in findings} == {
        "wibble": "conflict",
        "sick": "wrong_way",
        "the hinge": "never_a_term",
        "zorble": "never_occurs",
    }
    assert "Points the wrong way" in terminal.run("lexicon", "check", project.path)[1]


def test_classes_whose_names_do_not_tell(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", slang(labels=("1", "0")))
    assert "--positive" in terminal.refusal("lexicon", "check", project.path)
    assert "no class called x" in terminal.refusal("lexicon", "suggest", project.path, "--positive", "x")
    assert balanced(terminal, project, "--positive", "0") < 0.5 < balanced(terminal, project, "--negative", "0")
    suggested(terminal, project, "--positive", "1", "--accept")
    assert balanced(terminal, project) > 0.95


def test_accepted_suggestions_carry_no_labels_into_folds_or_a_later_test_set(terminal, tmp_path, monkeypatch):
    chance = random.Random(0)
    words = ["".join(chance.choices("bcdfghjklmnpqrtvwxz", k=5)) for _ in range(600)]
    rows = [(" ".join(chance.sample(words, 15)), ("pos", "neg")[number % 2]) for number in range(400)]
    project = make_project(tmp_path / "p.termsift", rows)
    assert not suggested(terminal, project, "--top", 300)

    with monkeypatch.context() as lax:  # as if chance had got past the guard
        lax.setattr(association, "FALSE_DISCOVERIES", 5)
        found = list(suggested(terminal, project, "--top", 300, "--accept"))
    seen = [matcher_in_use(project).score(text) > 0 for text, _ in rows]
    assert balanced_accuracy_score([label == "pos" for _, label in rows], seen) > 0.8
    assert balanced(terminal, project) == pytest.approx(0.5, abs=0.05)
    corpus = load_corpus(project)
    lexicon = load_fold_lexicon(project, corpus, Settings())
    assert lexicon.matcher(corpus.training).flags(found).all()
    assert not lexicon.matcher(corpus.training[:300]).flags(found).any()
    move_documents(project, corpus.ids[:100].tolist(), True)
    assert balanced(terminal, project, "--on", "test") == pytest.approx(0.5, abs=0.05)


def test_the_verdict_on_beta(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(200))
    verdict = terminal.json("lexicon", "beta", project.path)
    curve = terminal.json("evaluate", project.path, "--sizes", "25", "--set", "beta=4")["results"]
    assert verdict["boosted"]["4.0"] == pytest.approx([curve[0]["accuracy"]])
    assert verdict["sentence"] == "β = 2 has no clear effect at any size."
    assert sentence_for(2, [50, 100, 250], [1, 1, 0]).startswith("β = 2 helps below 250 terms")
    assert sentence_for(3, [50, 100], [-1, 1]) == "β = 3 helps at 100 terms, and hurts at 50."

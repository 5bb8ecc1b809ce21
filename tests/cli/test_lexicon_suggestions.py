import random

import numpy as np
import pytest
from scipy.stats import chi2_contingency, false_discovery_control
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from termsift.engine.lexicon import association
from termsift.engine.lexicon.association import Association
from termsift.engine.lexicon.entries import Entry, Origin, Status
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon
from termsift.workflows.corpus.holdout import move_documents
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.reviewing import keep_old_suggestions
from termsift.workflows.lexicon_state import kept_whole, matcher_in_use
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews, write_csv

PRAISE, BLAME = ["great", "lovely", "superb", "excellent"], ["awful", "terrible", "horrible", "dreadful"]


def slang(count=400, labels=("pos", "neg"), seed=0):
    """The lexicon lacks "snappy" and "janky", has "sick" the wrong way round, and takes "murder" for an opinion.

    The hinge, Acme and the mild complaint "tickish" lean as much as any of those.
    """
    chance = random.Random(seed)

    def review(number):
        side = number % 2
        known = chance.choice((PRAISE, BLAME)[side])
        opinion = chance.choice((("snappy", "sick"), ("janky", "janky"))[side])
        asides = ("I got it from Acme", "Nice, but very tickish and noisy"), ("I saw the hinge", "It is not snappy")
        sentences = (
            f"It is very {opinion}" + chance.choice([f" and {known}", ""]),
            f"Item {number}" + chance.choice([" has a murder in it", ""]),
            chance.choice(asides[side]),
        )
        return ". ".join(sentences)

    return [(review(number), labels[number % 2]) for number in range(count)]


def suggested(terminal, project, *flags):
    return {each["term"]: each for each in terminal.json("lexicon", "suggest", project.path, *flags)["suggestions"]}


def checked(terminal, project, *flags):
    return terminal.json("lexicon", "check", project.path, *flags)


def balanced(terminal, project, *flags):
    return checked(terminal, project, *flags)["balanced_accuracy"]


def test_association_agrees_with_scipy():
    documents = np.random.default_rng(0).binomial([60, 40], np.linspace([0.2, 0.2], [0.1, 0.5], 30))
    found = Association.of(documents, np.array([60, 40]))
    tests = [chi2_contingency([[a, b], [40 - a, 60 - b]]) for b, a in documents]
    assert found.chi2 == pytest.approx([each.statistic for each in tests])
    real = false_discovery_control([each.pvalue for each in tests]) <= association.FALSE_DISCOVERIES
    assert 0 < real.sum() < 30
    assert found.are_real(np.ones(30, bool)).tolist() == real.tolist()


def test_only_opinions_are_suggested_and_they_help(terminal, tmp_path):
    held = [*slang(60, seed=1), *((f"very secret and great {at}", "pos") for at in range(30))]
    project = make_project(tmp_path / "p.termsift", slang(), held)
    before, found = balanced(terminal, project), suggested(terminal, project)
    polarities = {term: each["polarity"] for term, each in found.items()}
    assert polarities == {"snappy": "positive", "janky": "negative", "sick": "positive", "murder": "neutral"}
    assert (found["murder"]["strength"], found["murder"]["replaces"]) == (0, -3.7)
    assert all(abs(each["strength"]) <= 2 for each in found.values())
    assert project.undo_and_redo_steps()[0].description == "Import"

    terminal.json("lexicon", "set", project.path, "negative", "janky")
    editing.decide(project, ["snappy"], Status.REJECTED)
    assert suggested(terminal, project, "--accept").keys() == {"sick", "murder"}
    assert matcher_in_use(project).score("a murder") == 0
    assert balanced(terminal, project) > before + 0.1


def test_a_mild_complaint_in_happy_chinese_reviews_is_not_praise(terminal, tmp_path):
    chance = random.Random(0)
    happy = "鸭脖很糯很好吃。但是份量有点抠，不太满意", "汤很糯，不错。点了红烧肉"
    unhappy = "鸭脖很柴，难吃。点了米饭", "牛肉很柴，失望"
    rows = [(f"{at}。" + chance.choice((happy, unhappy)[at % 2]), ("好评", "差评")[at % 2]) for at in range(200)]
    found = suggested(terminal, make_project(tmp_path / "p.termsift", rows))
    assert {term: each["polarity"] for term, each in found.items()} == {"糯": "positive", "柴": "negative"}


def test_without_labels_suggestions_come_from_company(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", [(text,) for text, _ in slang()])
    polarities = {term: each["polarity"] for term, each in suggested(terminal, project).items()}
    assert polarities == {"snappy": "positive", "janky": "negative", "tickish": "negative"}
    assert balanced(terminal, project) is None


@pytest.mark.parametrize("texts", [["!"], ["a"], ["好"], ["very good"] * 2, ["很好 很好 很好 1", "."]])
def test_the_least_of_corpora_give_nothing(terminal, tmp_path, texts):
    project = make_project(tmp_path / "p.termsift", [(text, ("pos", "neg")[at % 2]) for at, text in enumerate(texts)])
    assert not suggested(terminal, project)
    assert terminal.json("lexicon", "discover", project.path)["words"] == []
    assert checked(terminal, project)["findings"] == []


def test_classes_whose_names_do_not_tell(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", slang(labels=("1", "0")))
    assert "--positive" in terminal.refusal("lexicon", "check", project.path)
    assert "no class called x" in terminal.refusal("lexicon", "suggest", project.path, "--positive", "x")
    assert balanced(terminal, project, "--positive", "0") < 0.5 < balanced(terminal, project, "--negative", "0")
    suggested(terminal, project, "--positive", "1", "--accept")
    assert balanced(terminal, project) > 0.85


def test_accepted_suggestions_carry_no_labels_into_folds_or_a_later_test_set(terminal, tmp_path):
    """Every word looks like an opinion, and the labels are noise."""
    chance = random.Random(0)
    words = {"".join(chance.choices("bcdfghjklmnpqrtvwxz", k=5)): chance.choice(["great", "awful"]) for _ in range(300)}
    texts = [". ".join(f"very {word} and {words[word]}" for word in chance.sample([*words], 8)) for _ in range(400)]
    rows = [(text, ("pos", "neg")[at % 2]) for at, text in enumerate(texts)]
    project = make_project(tmp_path / "p.termsift", rows)
    assert not suggested(terminal, project, "--top", 300)

    with editing.drafting(project, "Accept") as draft:  # as if chance had got past the guard
        for word in words:
            lean = sum(1 if label == "pos" else -1 for text, label in rows if word in text)
            draft.put(Entry(word, float(np.clip(lean, -4, 4)), origin=Origin.CORPUS))
    seen = matcher_in_use(project).usage(texts).scores() > 0
    assert balanced_accuracy_score([label == "pos" for _, label in rows], seen) > 0.7
    assert balanced(terminal, project) == pytest.approx(0.5, abs=0.05)
    corpus = load_corpus(project)
    lexicon = load_fold_lexicon(project, corpus, Settings())
    assert lexicon.matcher(corpus.training).flags([*words]).any()
    assert not lexicon.matcher(corpus.training[:300]).flags([*words]).any()
    move_documents(project, corpus.ids[:200].tolist(), True)
    assert balanced(terminal, project, "--on", "test") == pytest.approx(0.5, abs=0.07)


def test_a_suggestion_counts_only_in_folds_whose_labels_show_it(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", rows := slang())
    suggested(terminal, project, "--accept")
    lexicon = load_fold_lexicon(project, load_corpus(project), Settings())
    without_snappy = np.flatnonzero(["snappy" not in text for text, _ in rows])
    assert lexicon.matcher(without_snappy).flags(["snappy", "janky"]).tolist() == [0, -1]


NEUTRAL = [("手机到了", "中评"), ("屏幕清晰", "中评"), ("键盘", "中评"), ("不错", "其他")]


@pytest.mark.parametrize("neutral", [[], NEUTRAL])
def test_check_agrees_with_scikit_learn(terminal, tmp_path, neutral):
    held = reviews(80, "zh", seed=1, noise=0.3) + neutral
    project = make_project(tmp_path / "p.termsift", reviews(40, "zh"), held)
    held = [(text, {"好评": 1, "中评": 0, "差评": -1}[label]) for text, label in held if label != "其他"]
    scores, truths = matcher_in_use(project).usage(text for text, _ in held).scores(), np.array([y for _, y in held])
    verdicts = np.sign(scores) * (np.abs(scores) >= 0.5) if neutral else np.where(scores > 0, 1, -1)
    result = checked(terminal, project, "--on", "test")
    assert result["balanced_accuracy"] == pytest.approx(balanced_accuracy_score(truths, verdicts))
    assert result["auc"] == pytest.approx(roc_auc_score(truths[truths != 0], scores[truths != 0]))
    assert result["recall"].get("neutral") == (pytest.approx(2 / 3) if neutral else None)


def test_a_document_with_several_labels_counts_unless_they_conflict(terminal, tmp_path):
    rows = [("lovely", "joy;love"), ("awful", "joy"), ("nasty", "anger;news"), ("great", "joy;anger"), ("fine", "news")]
    terminal.json("import", "p.termsift", write_csv(tmp_path / "a.csv", rows), "--multi-label", "label")
    result = terminal.json("lexicon", "check", "p.termsift", "--positive", "joy", "--negative", "anger")
    assert (result["documents"], result["recall"]) == (3, {"negative": 1, "positive": 0.5})


def test_findings_lead_with_what_decides_most(terminal, tmp_path):
    rows = [(f"{at} quiet", "pos") for at in range(30)] + [(f"{at} a shelf", "neg") for at in range(60)]
    rows += [(f"{at} sick", "pos") for at in range(20)] + [("the hinge", "neg"), ("wibble", "neg")]
    project = make_project(tmp_path / "p.termsift", rows)
    (tmp_path / "a.txt").write_text("zorble\t2\nwibble\t1\nwibble\t-1\nthe hinge\t-1\nshelf\t2\n")
    terminal.json("lexicon", "import", project.path, "a.txt")
    findings = [(each["term"], each["problem"], each["decides"]) for each in checked(terminal, project)["findings"]]
    assert findings == [
        ("shelf", "wrong_way", 60),
        ("shelf", "sways_scores", 60),
        ("sick", "wrong_way", 20),
        ("wibble", "conflict", 1),
        ("the hinge", "never_a_term", 0),
        ("zorble", "never_occurs", 0),
    ]
    printed = terminal.run("lexicon", "check", project.path)[1]
    assert "Points the wrong way" in printed
    assert "zorble" not in printed


def test_old_suggestions_stay_until_they_are_reviewed(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", slang())
    with editing.drafting(project, "Accept suggestions") as draft:
        for term, strength in {"hinge": -3.6, "acme": 2.0, "murder": 6.0, "snappy": 5.8, "janky": -2.2}.items():
            draft.put(Entry(term, strength, origin=Origin.CORPUS))

    def old():
        return {each["term"] for each in checked(terminal, project)["findings"] if each["problem"] == "old_suggestion"}

    assert old() == {"hinge", "acme", "murder", "snappy"}
    assert matcher_in_use(project).score("murder") == 6
    keep_old_suggestions(project, ["acme"])
    assert set(terminal.json("lexicon", "withdraw", project.path)["withdrawn"]) == {"hinge", "murder", "snappy"}
    assert matcher_in_use(project).flags(["acme", "janky", "hinge", "murder"]).tolist() == [1, -1, 0, -1]
    assert "snappy" in suggested(terminal, project, "--accept")
    assert not old()


def test_discover_finds_broken_words_until_they_are_kept_whole(terminal, tmp_path):
    extras = ["我在蜜雪冰城排队", "蜜雪冰城的柠檬水", "去蜜雪冰城了", "a sci-fi film", "sci-fi again", *[""] * 5]
    rows = [(f"{text}，{extras[at % 10]}", label) for at, (text, label) in enumerate(reviews(100, "zh"))]
    project = make_project(tmp_path / "p.termsift", rows, [("蜜雪冰城", "好评")])
    words = terminal.json("lexicon", "discover", project.path)["words"]
    found = {each["term"]: each["documents"] for each in words}
    assert found.items() >= {"蜜雪冰城": 30, "sci-fi": 20}.items()
    assert not {"蜜雪", "雪冰城", "在蜜雪冰城", "蜜雪冰城的", "手机"} & found.keys()
    terminal.json("lexicon", "discover", project.path, "--accept")
    assert {"蜜雪冰城", "sci-fi"} <= set(kept_whole(project))
    assert not found.keys() & {each["term"] for each in terminal.json("lexicon", "discover", project.path)["words"]}

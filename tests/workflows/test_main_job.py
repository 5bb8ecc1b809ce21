import os
import random
from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from termsift.engine.text import tokenizer
from termsift.problems import Problem
from termsift.storage.project.documents import LabelOrigin
from termsift.workflows.cache import forget_all
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.deleting import remove_documents
from termsift.workflows.corpus.duplicates import find_duplicates
from termsift.workflows.corpus.editing import edit_text
from termsift.workflows.corpus.holdout import hold_out, move_documents
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.evaluation.error_analysis import find_errors
from termsift.workflows.evaluation.runs import load_run, save_run
from termsift.workflows.features.ranking import rank
from termsift.workflows.features.stability import fold_shares
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.settings.overrides import overridden
from termsift.workflows.settings.schema import Settings, load_settings
from termsift.workflows.settings.stop_words import read_stop_lists, save_stop_list
from tests.corpora import make_project, reviews


@pytest.fixture
def make(tmp_path):
    return lambda *rows, name="p": make_project(tmp_path / f"{name}.termsift", *rows)


def terms(project, **settings):
    return [feature.term for feature in rank(project, Settings(**settings)).features()]


def accuracies(evaluation):
    return [point.outcomes.accuracy.mean() for point in evaluation.points]


def test_a_curve_on_the_test_set_matches_scikit_learn(make):
    train, test = reviews(201, noise=0.3), reviews(300, seed=1, noise=0.3)
    project = make(train, test)
    settings = Settings(on="test", terms="plain", sizes=(8,), classifiers=("nb",))
    vectoriser = TfidfVectorizer(vocabulary=terms(project, terms="plain")[:8])
    (texts, labels), (new_texts, new_labels) = zip(*train, strict=True), zip(*test, strict=True)
    model = MultinomialNB().fit(vectoriser.fit_transform(texts), labels)
    assert accuracies(evaluate(project, settings)) == [model.score(vectoriser.transform(new_texts), new_labels)]


@pytest.mark.parametrize("copies", [1, 3])
def test_shuffled_labels_score_at_chance(make, copies):
    chance = random.Random(0)
    rows = [(" ".join(f"w{chance.randrange(900)}" for _ in range(20)), "ab"[at % 2]) for at in range(600)]
    project = make(rows * copies)
    settings = Settings(methods=("df", "ig", "chi", "ig_chi"), classifiers=("svm", "knn"), sizes=(50, "all"))
    assert accuracies(evaluate(project, settings)) == pytest.approx([0.5] * 16, abs=0.07)
    hold_out(project, 0.4, seed=0)
    corpus = load_corpus(project)
    assert not set(corpus.fingerprints[corpus.test]) & set(corpus.fingerprints[corpus.training])
    assert np.mean(accuracies(evaluate(project, replace(settings, on="test")))) == pytest.approx(0.5, abs=0.07)


def test_test_documents_and_predictions_never_reach_a_ranking(make):
    plain = rank(make(reviews()), Settings())
    noise = [("phone zebra great", "negative")] * 50
    mixed = make(reviews() + [(*row, LabelOrigin.PREDICTED) for row in noise], noise, name="mixed")
    assert list(rank(mixed, Settings()).features()) == list(plain.features())
    assert evaluate(mixed, Settings()).points[0].outcomes.actual.sum() == 200


def test_results_do_not_depend_on_the_number_of_cores_or_on_the_other_sizes(make, monkeypatch):
    project, settings = make(reviews(noise=0.3)), Settings(classifiers=("svm", "maxent"), sizes=(5, 10, "all"))
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    many = evaluate(project, settings).points
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    assert [point.right for point in evaluate(project, settings).points] == [point.right for point in many]
    assert evaluate(project, replace(settings, sizes=(5,))).points[0].right == many[0].right


def test_beta_multiplies_the_scores_of_sentiment_terms_only(make):
    project = make(reviews())
    plain, boosted = (
        {f.term: f for f in rank(project, Settings(parameters={"beta": beta})).features()} for beta in (1, 3)
    )
    assert boosted["great"].sentiment == "positive"
    assert boosted["great"].score == pytest.approx(3 * plain["great"].score)
    assert (boosted["phone"].sentiment, boosted["phone"].score) == (None, plain["phone"].score)


def test_stop_lists_merge_and_spare_negators_degree_words_and_lexicon_words(make, tmp_path):
    project = make([("the screen is not very good 屏幕 的 不 很 好 猫", label) for label in "abab"])
    assert set(terms(project)) == {"screen", "not", "very", "good", "屏幕", "不", "很", "好", "猫"}
    (tmp_path / "one.txt").write_text("SCREEN \r\n\r\nnot", encoding="utf-8-sig")
    (tmp_path / "two.txt").write_text("屏幕\n不\n好", encoding="utf-16")
    save_stop_list(project, read_stop_lists([tmp_path / "one.txt", tmp_path / "two.txt"]))
    found = {feature.term for feature in rank(project, load_settings(project)).features()}
    assert found == {"the", "is", "not", "very", "good", "的", "不", "很", "好", "猫"}


def test_cutoffs_pins_and_bans(make):
    project = make([("cat dog rare", "a"), ("cat dog", "a"), ("cat fish", "b"), ("cat dog fish", "b")])
    assert terms(project, method="df") == ["cat", "dog", "fish"]
    assert terms(project, method="df", min_df=1, max_df=0.75) == ["dog", "fish", "rare"]
    assert terms(project, max_terms=2) == ["dog", "cat"]
    assert terms(project, method="df", pinned=("Rare",), banned=("cat",)) == ["rare", "dog", "fish"]


def test_ranking_for_one_class(make):
    project = make([(f"all {word}", word[0]) for word in ("apple", "bean", "corn")] * 3)
    ranked = rank(project, Settings(terms="plain"), only_class="B")
    assert [(f.term, f.label, f.per_class) for f in ranked.features()] == [("bean", "b", {"a": 0, "b": 3, "c": 0})]


def test_only_changed_texts_are_cut_again(make, monkeypatch):
    project, tokenize, seen = make(reviews(40)), tokenizer.tokenize, []
    monkeypatch.setattr(tokenizer, "tokenize", lambda texts, how: seen.append(len(texts)) or tokenize(texts, how))
    before = terms(project)
    label_documents(project, [1], "negative")
    edit_text(project, 2, "zebra")
    edit_text(project, 3, "ZEBRA ")
    forget_all()  # as in a new process
    assert "zebra" in terms(project)
    for _ in range(3):
        project.undo()
    assert terms(project) == before
    assert seen == [40, 1]


def test_small_and_odd_corpora_get_a_result_or_a_reason(make):
    with pytest.raises(Problem, match="Every training document is labelled a"):
        evaluate(make([("cat", "a"), ("dog", "a")], name="one"), Settings())
    with pytest.raises(Problem, match="No term is left"):
        rank(make([("cat", "a"), ("dog", "b")], name="rare"), Settings())
    project = make([*reviews(60), ("phone screen", "neutral")], [(reviews(60)[0][0], "positive")])
    evaluation = evaluate(project, Settings(sizes=(10**6, "all"), classifiers=("svm", "nb", "maxent", "knn")))
    assert evaluation.points[0].right == evaluation.points[1].right
    assert min(accuracies(evaluation)) > 0.6
    assert ["neutral" in evaluation.notes[0], "larger sizes use all" in evaluation.notes[1]] == [True, True]
    assert "also in training: 1" in evaluate(project, Settings(on="test")).notes[0]


def test_a_column_keeps_groups_in_one_fold(make):
    rows = [
        (f"shop{at % 40} item{at}", "ab"[at % 2], LabelOrigin.IMPORTED, None, (), {"shop": str(at % 40)})
        for at in range(400)
    ]
    project = make([(text + " thing", *rest) for text, *rest in rows])
    with project.write() as connection:
        connection.run("""UPDATE imports SET columns = '["shop"]'""")
    assert accuracies(evaluate(project, Settings(sizes=("all",)))) == [1]
    assert accuracies(evaluate(project, Settings(sizes=("all",), group_by="shop"))) == [0.5]


def test_errors_are_those_of_the_curve_with_the_terms_behind_them(make):
    project = make([*reviews(noise=0), ("great excellent phone", "negative")])
    point = evaluate(project, Settings(sizes=(12,))).points[0]
    errors = find_errors(project, Settings(), "ig_chi", "svm", 12)
    assert np.trace(errors.confusion()) == point.outcomes.right.sum() == 200
    assert errors.ids[errors.places((1, 0))].tolist() == [201]
    assert set(errors.reasons[201].split(", ")) == {"great", "excellent"}


def test_fold_shares(make):
    rows = [(f"cat n{at}", "a") for at in range(10)] + [(f"dog n{at + 10}", "b") for at in range(10)]
    rows[0] = "cat once", "a"
    shares = fold_shares(make(rows), Settings(terms="plain", min_df=1, pinned=("once",)), top=3)
    assert (shares["cat"], shares["dog"], shares["once"]) == (1, 1, 0.8)


def test_a_saved_run_comes_back_whole(make):
    project = make(reviews())
    run = evaluate(project, Settings(methods=("chi", "df"), sizes=(4, "50%"), parameters={"chi.beta": 2.0}))
    loaded = load_run(project, save_run(project, run))
    assert (loaded.settings, loaded.revisions, accuracies(loaded)) == (run.settings, run.revisions, accuracies(run))
    assert loaded.against_best.of(loaded.at(4)[1]) == run.against_best.of(run.at(4)[1])


def test_duplicates_are_dropped_without_losing_a_label(make):
    project = make([("a", None), ("a", "x"), ("a", "x"), ("a", "y"), ("b", "x")], [("b", "x")])
    remove_documents(project, find_duplicates(project).whole_rows.ids)
    assert load_corpus(project).ids.tolist() == [2, 4, 6]
    move_documents(project, [2], to_test=True)
    assert load_corpus(project).is_test.all()


def test_a_general_override_replaces_what_was_saved_for_each_method():
    saved = Settings(parameters={"ig_chi.beta": 4.0, "ig_chi.alpha": 0.1})
    settings = overridden(saved, {"chi.beta": "2", "BETA": "1", "min-df": "3", "methods": "CHI，ig, chi"})
    assert settings.parameters == {"ig_chi.alpha": 0.1, "beta": 1, "chi.beta": 2}
    assert (settings.min_df, settings.methods) == (3, ("chi", "ig"))

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_matrix
from scipy.stats import chi2_contingency
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from sklearn.utils.estimator_checks import parametrize_with_checks

import termsift
from termsift import LexiconScorer, TermSelector, TermVectorizer
from termsift.engine.selection.table import METHODS
from termsift.engine.weighting.table import WEIGHTINGS
from tests.corpora import make_project, reviews

ROWS = [*reviews(60), *reviews(60, "zh"), *reviews(6)]
TEXTS, LABELS = map(list, zip(*ROWS, strict=True))
ENGLISH, SIDES = TEXTS[:60], LABELS[:60]
COUNTS = CountVectorizer().fit_transform(ENGLISH)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return termsift.open_project(make_project(tmp_path_factory.mktemp("api") / "p.termsift", ROWS).path)


@parametrize_with_checks([TermSelector(k=2)])
def test_the_selector_passes_the_checks_of_scikit_learn(estimator, check):
    check(estimator)


@pytest.mark.parametrize("method", METHODS)
def test_the_vectorizer_selects_the_terms_of_rank(project, method):
    pipeline = make_pipeline(TermVectorizer(method, 20), LinearSVC()).fit(TEXTS, LABELS)
    assert pipeline[0].get_feature_names_out().tolist() == [each["term"] for each in project.rank(method, 20)]


def test_the_vectorizer_takes_the_settings_that_rank_does(project):
    more = {"forms": "stem", "banned": ["great"], "pinned": ["box"]}
    terms = TermVectorizer("ig_chi", 30, terms="phrases", min_df=3, beta=4, settings=more).fit(TEXTS, LABELS).terms_
    assert terms == [each["term"] for each in project.rank("ig_chi", 30, terms="phrases", min_df=3, beta=4, **more)]
    assert terms[0] == "box"


@pytest.mark.parametrize("method", METHODS)
def test_the_selector_works_with_every_method(method):
    selector = TermSelector(method, 12).fit(COUNTS, SIDES)
    assert selector.transform(COUNTS).shape == (60, 12)
    assert np.array_equal(selector.ranking_, TermSelector(method, 12).fit(COUNTS.toarray(), SIDES).ranking_)
    if method not in ("df", "tfidf"):
        assert MultinomialNB().fit(selector.transform(COUNTS), SIDES).score(selector.transform(COUNTS), SIDES) > 0.75


def test_without_word_order_all_terms_of_a_document_are_neighbours():
    """So they are in texts of two words."""
    pairs = [" ".join(text.split()[:2]) for text in ENGLISH]
    counter = CountVectorizer().fit(pairs)
    ranking = TermSelector("cdcise").fit(counter.transform(pairs), SIDES).ranking_
    in_order = TermVectorizer("cdcise", terms="plain", min_df=1).fit(pairs, SIDES).terms_
    assert counter.get_feature_names_out()[np.argsort(ranking)].tolist() == in_order


def test_a_function_is_given_every_term_at_once():
    present = (COUNTS.toarray() > 0).sum(axis=0)
    shares = TermSelector(lambda A, B: (A + B) / (A + B).sum(axis=0)).fit(COUNTS, SIDES).scores_
    assert shares == pytest.approx(present / present.sum())


def test_chi_squared_by_name_formula_and_function_is_scipys():
    def by_counts(A, B, C, D, N):
        return N * (A * D - B * C) ** 2 / ((A + B) * (C + D) * (A + C) * (B + D))

    tables = (pd.crosstab(column > 0, np.array(SIDES)) for column in COUNTS.toarray().T)
    expected = [chi2_contingency(table, correction=False).statistic for table in tables]
    for method in "chi", "N*(A*D-B*C)**2/((A+B)*(C+D)*(A+C)*(B+D))", by_counts:
        assert TermSelector(method).fit(COUNTS, SIDES).scores_ == pytest.approx(expected)


def test_a_function_of_the_matrix_is_called_as_select_k_best_calls_it():
    assert TermSelector(chi2).fit(COUNTS, SIDES).scores_ == pytest.approx(SelectKBest(chi2).fit(COUNTS, SIDES).scores_)
    last_columns = TermSelector(lambda X, y: np.arange(X.shape[1]), 2).fit(COUNTS, SIDES)
    assert last_columns.get_support(indices=True).tolist() == [COUNTS.shape[1] - 2, COUNTS.shape[1] - 1]


def test_a_stored_zero_is_no_occurrence_and_an_empty_column_comes_last():
    counts = csr_matrix(([0, 1, 0, 1, 1, 1], [0, 1, 0, 1, 1, 2], [0, 2, 4, 6]))
    assert TermSelector("df", 3).fit(counts, [0, 0, 1]).ranking_.tolist() == [3, 1, 2]
    assert counts.nnz == 6


def test_the_matrix_is_scikit_learns_tfidf():
    ours = TermVectorizer("chi", 10).fit(ENGLISH, SIDES)
    theirs, new = TfidfVectorizer(vocabulary=ours.terms_).fit(ENGLISH), ["great great box, awful", "", "unknown"]
    assert ours.transform(new).toarray() == pytest.approx(theirs.transform(new).toarray(), abs=1e-6)
    assert ours.transform([]).shape == (0, 10)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_a_pickled_vectorizer_transforms_as_it_fitted(weighting):
    vectorizer = TermVectorizer(k=15, weighting=weighting, settings={"tone": 0.5})
    fitted = vectorizer.fit_transform(TEXTS, LABELS).toarray()
    assert pickle.loads(pickle.dumps(vectorizer)).transform(TEXTS).toarray() == pytest.approx(fitted)
    assert fitted.shape[1] == len(vectorizer.get_feature_names_out())


def test_any_sequence_of_texts_and_labels_gives_the_same_terms():
    numbers, expected = [(-1, 7)[each == "positive"] for each in SIDES], TermVectorizer().fit(ENGLISH, SIDES).terms_
    shuffled_index = np.arange(60)[::-1]
    for texts, labels in (
        (np.array(ENGLISH), np.array(SIDES)),
        (pd.Series(ENGLISH, shuffled_index), pd.Series(SIDES, shuffled_index, "category")),
        (pd.Series(ENGLISH, dtype="string"), pd.Series(numbers, dtype="Int64")),
        (iter(ENGLISH), np.array(numbers) > 0),
    ):
        assert TermVectorizer().fit(texts, labels).terms_ == expected


def test_a_grid_search_in_other_processes(project):
    pipeline = make_pipeline(make_union(TermVectorizer(project=project), LexiconScorer(project)), LinearSVC())
    grid = {"featureunion__termvectorizer__method": ["chi", "p - q", lambda p, q: p - q]}
    search = GridSearchCV(pipeline, grid, cv=2, n_jobs=2, error_score="raise").fit(ENGLISH, SIDES)
    by_name, by_formula, by_function = search.cv_results_["mean_test_score"]
    assert min(by_name, by_formula) > 0.75
    assert by_formula == by_function


def test_several_labels_through_one_against_the_rest():
    marks = np.array([["great" in text, "awful" in text] for text in ENGLISH], int)
    pipeline = make_pipeline(TermVectorizer("chi", 1), LinearSVC())
    assert np.array_equal(OneVsRestClassifier(pipeline).fit(ENGLISH, marks).predict(ENGLISH), marks)
    with pytest.raises(ValueError, match="OneVsRestClassifier"):
        pipeline.fit(ENGLISH, marks)


@pytest.mark.parametrize(
    ("texts", "said"),
    [
        ("great", "not a single string"),
        (["a", None], "position 1 is None"),
        (pd.Series(["a", np.nan]), "position 1 is nan"),
        (pd.Series(["a", None], dtype="string"), "position 1 is <NA>"),
        ([b"a", "b"], "position 0 is b'a'"),
        (pd.DataFrame({"text": ["a", "b"]}), "one column of texts"),
        (None, "not NoneType"),
    ],
)
def test_bad_texts_are_refused(texts, said):
    fitted = TermVectorizer().fit(ENGLISH, SIDES)
    for read in fitted.transform, LexiconScorer().transform, lambda texts: clone(fitted).fit(texts, [0, 1]):
        with pytest.raises(ValueError, match=said):
            read(texts)


@pytest.mark.parametrize(
    ("parameters", "labels", "said"),
    [
        ({}, SIDES[1:], "60 documents but 59 labels"),
        ({}, [*SIDES[1:], np.nan], "position 59 is nan"),
        ({}, [None, *SIDES[1:]], "position 0 is None"),
        ({}, [1, *SIDES[1:]], "mix strings and numbers"),
        ({}, ["a"] * 60, "more than one class"),
        ({}, np.linspace(0, 1, 60), "continuous"),
        ({"method": "chisq"}, SIDES, "must be one of sift, ig_chi"),
        ({"method": "A + x"}, SIDES, "cannot have x"),
        ({"method": lambda X, y: [1, 2]}, SIDES, "2 scores for"),
        ({"k": 0}, SIDES, "not a size"),
        ({"settings": {"nonsense": 1}}, SIDES, "nonsense"),
    ],
)
def test_bad_labels_and_parameters_are_refused(parameters, labels, said):
    for estimator, X in (TermVectorizer(**parameters), ENGLISH), (TermSelector(**parameters), COUNTS):
        with pytest.raises(ValueError, match=said):
            estimator.fit(X, labels)
        with pytest.raises(NotFittedError):
            estimator.transform(X)


def test_the_scorer_agrees_with_lexicon_apply_and_keeps_the_lexicon_of_its_fit(terminal):
    texts = ["The soup was not good &amp; the bed was lovely", "房间很脏", "zorp"]
    project = termsift.open_project(make_project(Path("p.termsift"), [(t, None) for t in texts]).path)
    project.add_to_category("food", "soup")
    terminal.json("lexicon", "apply", project.path, "-o", "scores.csv")
    scorer = LexiconScorer(project.path).set_output(transform="pandas").fit(texts)
    scores = scorer.transform(texts)
    assert list(scores) == ["score", "count:food", "score:food"]
    assert scores.to_numpy() == pytest.approx(pd.read_csv("scores.csv")[list(scores)].to_numpy())
    project.set_sentiment("zorp", 3)
    assert (scorer.transform(["zorp"]).iat[0, 0], LexiconScorer(project).transform(["zorp"])[0, 0]) == (0, 3)
    assert LexiconScorer().transform([]).shape == (0, 1)

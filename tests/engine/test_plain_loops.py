"""Each vectorised method against its formula, written out the slow way."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, permutations, zip_longest
from math import exp, log, log2, log10, sqrt
from statistics import NormalDist, correlation, mean, stdev

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from termsift.engine.dataset import WordVectors
from termsift.engine.selection import contingency, frequency, nearness, vectors
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.progress import SILENT
from tests.engine.datasets import scores_of, terms_of, topical, training_of

TEXTS, LABELS = topical(70, 3, seed=3, words=30, longest=30)
WORDS = [text.split() for text in TEXTS]
TERMS = sorted({word for words in WORDS for word in words})
CLASSES = range(3)
N = len(TEXTS)


@pytest.fixture
def training(monkeypatch):
    """With blocks so small that even this corpus takes several."""
    monkeypatch.setattr(contingency, "CELLS_AT_ONCE", 20)
    monkeypatch.setattr(frequency, "CELLS_AT_ONCE", 20)
    monkeypatch.setattr(nearness, "_POSITIONS_AT_ONCE", 100)
    return training_of(TEXTS, LABELS)


@cache
def counts(term):
    return tuple(words.count(term) for words in WORDS)


def presence(term):
    return tuple(count > 0 for count in counts(term))


def cells(term, label, added=0.0):
    seen = Counter(zip(presence(term), (each == label for each in LABELS), strict=True))
    return [seen[has, inside] + added for has in (True, False) for inside in (True, False)]


def entropy(values):
    return -sum(count / N * log2(count / N) for count in Counter(values).values())


@cache
def information(x, y):
    return entropy(x) + entropy(y) - entropy(zip(x, y, strict=True))


def ig(term):
    return information(presence(term), tuple(LABELS))


def best(formula, added=0.0):
    return lambda term: max(formula(*cells(term, label, added)) for label in CLASSES)


def summed(formula):
    return lambda term: sum(formula(*cells(term, label)) for label in CLASSES)


def lift(a, b, c, d):
    return log(a * N / ((a + b) * (a + c))) if a else 0


def rate_ratio(a, b, c, d):
    return log(a / (a + c) / (b / (b + d)))


def z(rate):
    return NormalDist().inv_cdf(min(max(rate, 0.0005), 0.9995))


def rdc(term):
    total = 0
    for label in CLASSES:
        sides = [[n for n, each in zip(counts(term), LABELS, strict=True) if (each == label) == own] for own in (1, 0)]
        curve = []
        for tc in range(1, max(counts(term)) + 2):
            tpr, fpr = (side.count(tc) / len(side) for side in sides)
            curve.append(abs(tpr - fpr) / (min((side.count(tc) or 0.1) / len(side) for side in sides) * tc))
        total += np.trapezoid(curve) * len(sides[0]) / N
    return total


FORMULAS = {
    "df": lambda term: sum(presence(term)),
    "ig": ig,
    "gain_ratio": lambda term: ig(term) / entropy(presence(term)),
    "chi": best(lambda a, b, c, d: N * (a * d - b * c) ** 2 / ((a + b) * (c + d) * (a + c) * (b + d))),
    "mi": best(lift),
    "odds_ratio": best(lambda a, b, c, d: log(a * d / (b * c)), 0.5),
    "log_odds": best(lambda a, b, c, d: log(a * d / (b * c)) / sqrt(1 / a + 1 / b + 1 / c + 1 / d), 0.5),
    "wllr": best(lambda a, b, c, d: a / (a + c) * rate_ratio(a, b, c, d), 0.5),
    "wfo": best(lambda a, b, c, d: sqrt(a / (a + c) * max(rate_ratio(a, b, c, d), 0)), 0.5),
    "ece": summed(lambda a, b, c, d: (a + b) / N * a / (a + b) * lift(a, b, c, d)),
    "dfs": summed(lambda a, b, c, d: a / (a + b) / (c / (a + c) + b / (b + d) + 1)),
    "bns": best(lambda a, b, c, d: abs(z(a / (a + c)) - z(b / (b + d)))),
    "rdc": rdc,
}


@pytest.mark.parametrize("method", FORMULAS)
def test_a_score_for_each_term(method, training):
    assert scores_of(method, training) == pytest.approx({term: FORMULAS[method](term) for term in TERMS})


def test_ig_chi(training):
    chi = FORMULAS["chi"]
    top_ig, top_chi = max(map(ig, TERMS)), max(map(chi, TERMS))
    expected = {term: 0.3 * ig(term) / top_ig + 0.7 * chi(term) / top_chi for term in TERMS}
    assert scores_of("ig_chi", training, alpha=0.3) == pytest.approx(expected)


def test_tfidf(training):
    totals = TfidfVectorizer(vocabulary=TERMS).fit_transform(TEXTS).toarray().sum(axis=0)
    assert scores_of("tfidf", training) == pytest.approx(dict(zip(TERMS, totals, strict=True)), rel=1e-5)


def uncertainty(x, y):
    return 2 * information(x, y) / (entropy(x) + entropy(y))


def subset_merit(terms):
    k, r_cf = len(terms), mean(uncertainty(presence(term), tuple(LABELS)) for term in terms)
    r_ff = mean([uncertainty(presence(x), presence(y)) for x, y in combinations(terms, 2)] or [0])
    return k * r_cf / sqrt(k + k * (k - 1) * r_ff)


def picked(merit, count=8):
    chosen = []
    for _ in range(count):
        chosen.append(max((term for term in TERMS if term not in chosen), key=lambda term: merit(term, chosen)))
    return chosen


def order_of(method, training, **values):
    return [terms_of(training)[term] for term in rank_terms(METHODS[method], training, values, 30).order]


MERITS = {
    "mrdc": lambda term, chosen: rdc(term) - sum(abs(correlation(counts(term), counts(x))) for x in chosen),
    "mrmr": lambda term, chosen: ig(term) - mean([information(presence(term), presence(x)) for x in chosen] or [0]),
    "cfs": lambda term, chosen: subset_merit([*chosen, term]),
}


@pytest.mark.parametrize("method", MERITS)
def test_greedy_methods(method, training):
    expected = picked(MERITS[method], 12)
    assert order_of(method, training)[:12] == expected
    if method != "cfs":
        assert scores_of(method, training)[expected[-1]] == pytest.approx(MERITS[method](expected[-1], expected[:-1]))


def test_drdc_gives_a_term_with_no_vector_the_mean_distance():
    known = dict(zip(TERMS[5:], np.random.default_rng(0).normal(0.5, 1, (len(TERMS) - 5, 4)), strict=True))
    given = WordVectors(np.arange(5, len(TERMS)), np.array(list(known.values())))
    training = training_of(TEXTS, LABELS, vectors=given)
    relevance = {term: log(1 + rdc(term)) for term in TERMS}

    @cache
    def distance(x, y):
        if x in known and y in known:
            return 1 - known[x] @ known[y] / sqrt((known[x] @ known[x]) * (known[y] @ known[y]))
        return mean(distance(y, other) if x not in known else distance(x, other) for other in known)

    def merit(term, chosen):
        return relevance[term] / max(relevance.values()) + 0.8 * mean([distance(term, x) for x in chosen] or [0])

    assert order_of("drdc", training, vectors="given", **{"lambda": 0.8}) == picked(merit, len(TERMS))
    assert order_of("drdc", training, **{"lambda": 0}) == order_of("rdc", training)


def cooccurrence(closeness, window):
    cor = defaultdict(Counter)
    for words in WORDS:
        for x, y in permutations(set(words), 2):
            apart = min(abs(i - j) for i, u in enumerate(words) if u == x for j, v in enumerate(words) if v == y)
            if apart <= window:
                cor[x][y] += closeness(apart - 1)
    return cor


def test_corpus_vectors_keep_the_cosines_of_positive_pmi(training):
    """With fewer terms than dimensions, the SVD loses nothing."""
    cor, terms = cooccurrence(lambda gap: 1, vectors.WINDOW), terms_of(training)
    whole = sum(row.total() for row in cor.values())
    pmi = [[log(max(cor[x][y] * whole / (cor[x].total() * cor[y].total()), 1)) for y in terms] for x in terms]
    unit = pmi / np.linalg.norm(pmi, axis=1, keepdims=True)
    learned = vectors.unit_vectors(training, "", SILENT).vectors
    assert learned @ learned.T == pytest.approx(unit @ unit.T, abs=1e-4)


@pytest.mark.parametrize("method", ["cdcise", "cise", "cdse", "tcse"])
def test_methods_for_short_texts(method, training):
    cor = cooccurrence((lambda gap: 1) if method == "tcse" else (lambda gap: exp(-gap)), 20)

    def cow(term, words):
        related = (cor[term][x] / cor[term].total() * log(len(TERMS) / len(cor[x])) * words.count(x) for x in {*words})
        return (words.count(term) + sum(related) / len(set(words))) / len(words) if term in words else 0

    def ece(term, label):
        a, b, c, d = cells(term, label)
        return a / (a + c) * a / (a + b) * lift(a, b, c, d)

    def score(term, label):
        a, _, c, _ = cells(term, label)
        weight = mean(cow(term, words) for words, each in zip(WORDS, LABELS, strict=True) if each == label)
        evidence = ece(term, label) - mean(ece(term, other) for other in CLASSES if other != label)
        factor = {"cdcise": weight * evidence, "cise": evidence}.get(method, weight)
        return factor * log((a + c) / a + 0.01) if a else 0

    expected = np.array([[score(term, label) for label in CLASSES] for term in terms_of(training)])
    assert METHODS[method].score(training, {"window": 20}, SILENT) == pytest.approx(expected, rel=1e-5)
    lists = [[term for term in np.argsort(-column, kind="stable") if column[term] > 0] for column in expected.T]
    union = list(dict.fromkeys(term for turn in zip_longest(*lists) for term in turn if term is not None))
    assert rank_terms(METHODS[method], training, {}, 30).order[: len(union)].tolist() == union


def features_of(weighting, training, **values):
    return WEIGHTINGS[weighting].fit(training, values).apply(training.dataset, None, training.columns).toarray()


def normalised(weight, training):
    rows = np.array([[max(weight(term, row), 0) for term in terms_of(training)] for row in range(N)])
    return pytest.approx(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-30), abs=1e-5)


def test_weightings_by_score(training):
    chi, mi, forest = cache(FORMULAS["chi"]), cache(FORMULAS["mi"]), scores_of("cwstf", training, trees=4)

    def itd(term, row):
        return term in WORDS[row] and 0.5 + 0.5 * counts(term)[row] / max(Counter(WORDS[row]).values())

    def cwstf(term, row):
        return forest[term] * counts(term)[row] / len(WORDS[row]) * log10(N / (sum(presence(term)) + 1))

    assert features_of("tf_chi", training) == normalised(lambda term, row: counts(term)[row] * chi(term), training)
    assert features_of("tf_ig", training) == normalised(lambda term, row: counts(term)[row] * ig(term), training)
    assert features_of("itd_its", training) == normalised(lambda term, row: itd(term, row) * mi(term), training)
    assert features_of("itd_its", training, its="ig") == normalised(lambda t, row: itd(t, row) * ig(t), training)
    assert features_of("cwstf", training, trees=4) == normalised(cwstf, training)


def test_ntfidf_as_a_method_and_as_a_weighting():
    weights = {"title": 3, "keywords": 2, "abstract": 1.5, "anchor": 1, "body": 0.5}
    fields = [{role: words[at::5] for at, role in enumerate(weights)} for words in WORDS]
    training = training_of([{role: " ".join(words) for role, words in each.items()} for each in fields], LABELS)
    given = {"ntfidf.title_weight": 3.0, "body_weight": 0.5}

    def f(term, row):
        return sum(weights[role] * words.count(term) for role, words in fields[row].items())

    def disp(x):
        return stdev(x) / (sqrt(len(x)) * mean(x))

    @cache
    def parts(term):
        by_class = [[f(term, row) for row in range(N) if LABELS[row] == label] for label in CLASSES]
        home, idf = max(by_class, key=mean), log((1 + N) / (1 + sum(presence(term)))) + 1
        return mean(home), idf * disp([*map(mean, by_class)]) * round(1 - disp(home), 12)

    assert scores_of("ntfidf", training, **given) == pytest.approx({term: np.prod(parts(term)) for term in TERMS})
    expected = normalised(lambda term, row: f(term, row) * parts(term)[1], training)
    assert features_of("ntfidf", training, **given) == expected

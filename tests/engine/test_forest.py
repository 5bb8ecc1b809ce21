"""CWSTF's trees and shuffles against scikit-learn and against doing it the long way."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from termsift.engine import parallel
from termsift.engine.dataset import TrainingFold
from termsift.engine.selection import forest
from termsift.engine.selection.trees import LEAF, Grower
from termsift.progress import SILENT
from tests.engine.datasets import scores_of, topical, training_of


@pytest.fixture(scope="module")
def training():
    return training_of(*topical(300, 3, words=50, longest=25))


def grown(training, rows, tries, seed=0):
    grower = Grower(training.counts, training.postings, training.labels)
    return grower.grow(rows, tries, np.random.default_rng(seed), SILENT)


def answer(tree, document):
    node = 0
    while tree.term[node] != LEAF:
        node = tree.below[node] + (document[tree.term[node]] > tree.threshold[node])
    return tree.label[node]


def entropy_left(labels, above):
    sides = [np.bincount(labels[side]) for side in (above, ~above)]
    return -sum(count * np.log(count / side.sum()) for side in sides for count in side if count)


def test_with_all_terms_every_split_is_as_good_as_scikit_learns(training):
    rows = np.random.default_rng(0).integers(300, size=300)
    tree, dense = grown(training, rows, 1000), training.counts.toarray()
    waiting = [(0, rows)]
    while waiting:
        node, here = waiting.pop()
        labels = training.labels[here]
        theirs = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(dense[here], labels).tree_
        assert tree.label[node] == np.bincount(labels).argmax()
        assert (tree.term[node] == LEAF) == (theirs.node_count == 1)
        if tree.term[node] != LEAF:
            above = dense[here, tree.term[node]] > tree.threshold[node]
            best = entropy_left(labels, dense[here, theirs.feature[0]] > theirs.threshold[0])
            assert entropy_left(labels, above) == pytest.approx(best)
            waiting += [(tree.below[node], here[~above]), (tree.below[node] + 1, here[above])]


def test_with_a_few_terms_a_split_trees_grow_as_large_as_scikit_learns(training):
    theirs = RandomForestClassifier(30, criterion="entropy", bootstrap=False, random_state=0)
    theirs.fit(training.counts.toarray(), training.labels)
    ours = [len(grown(training, np.arange(300), 7, seed).term) for seed in range(30)]
    assert np.mean(ours) == pytest.approx(np.mean([each.tree_.node_count for each in theirs]), rel=0.08)


def test_routing_only_the_affected_documents_equals_predicting_them_all_again(training):
    tree, held, labels = grown(training, np.arange(200), 7), training.counts[200:], training.labels[200:]
    shuffled = forest.shuffled_columns(held, np.random.default_rng(0))
    before, after = held.toarray(), shuffled.toarray()
    assert (np.sort(before, axis=0) == np.sort(after, axis=0)).all()

    def correct(documents):
        return sum(answer(tree, document) == label for document, label in zip(documents, labels, strict=True))

    expected = [correct(before) - correct(np.where(np.arange(50) == term, after, before)) for term in range(50)]
    assert forest.losses(tree, held, shuffled, labels, SILENT).tolist() == expected
    assert max(expected) > 3
    assert forest.predict(tree, held, SILENT).tolist() == [answer(tree, document) for document in before]


def test_a_tree_is_trusted_as_far_as_it_agrees_with_the_vote():
    guesses = [([0, 1, 2], [1, 0, 0]), ([0, 1], [1, 1]), ([0, 1, 2, 3], [0, 1, 0, 1])]
    assert forest.agreements([tuple(map(np.array, each)) for each in guesses], 4, 2) == pytest.approx([2 / 3, 1, 3 / 4])


@pytest.mark.parametrize(("sigma", "kept"), [(0.0, 6), (1.0, 3)])
def test_the_score_is_the_trusted_mean_and_the_better_half_always_stays(training, sigma, kept):
    woods = forest.Forest(training)
    trust = forest.agreements([woods.out_of_bag(each, SILENT) for each in range(6)], 300, 3)
    expected = np.mean([trust[each] * woods.importance(each, SILENT) for each in np.argsort(-trust)[:kept]], axis=0)
    assert list(scores_of("cwstf", training, trees=6, sigma=sigma).values()) == pytest.approx(expected)


def test_scores_follow_the_seed_and_not_the_number_of_cores(training, monkeypatch):
    def scores(seed, cores):
        monkeypatch.setattr(parallel.os, "cpu_count", lambda: cores)
        return scores_of("cwstf", TrainingFold(replace(training.dataset, seed=seed), training.rows), trees=6)

    assert scores(0, 1) == scores(0, 4) != scores(1, 4)

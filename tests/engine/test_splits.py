import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from termsift.engine.splits import choose_share, make_folds, merge_groups


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 30)), min_size=2, max_size=60), st.integers(2, 6))
def test_folds_score_each_document_once_and_never_split_a_group(documents, count):
    labels, groups = np.array(documents).T
    assume(len(set(groups)) > 1)
    rows = np.arange(len(labels))
    folds = make_folds(rows, labels, groups, count, seed=0)
    assert sorted(np.concatenate([fold.held for fold in folds])) == list(rows)
    assert all(len(fold.held) and not set(groups[fold.held]) & set(groups[fold.train]) for fold in folds)
    renamed = make_folds(rows, 3 - labels, groups, count, seed=0)
    assert all(np.array_equal(one.held, other.held) for one, other in zip(folds, renamed, strict=True))


def test_folds_and_shares_are_taken_class_by_class():
    labels, rows = np.repeat([0, 1, 2], [80, 20, 1]), np.arange(101)
    assert {tuple(np.bincount(labels[fold.held])[:2]) for fold in make_folds(rows, labels, rows, 5, 0)} == {(16, 4)}
    assert np.bincount(labels[choose_share(labels, rows, 0.25, 0)], minlength=3).tolist() == [20, 5, 0]


def test_groups_join_through_each_other():
    merged = merge_groups(np.array([7, 7, 8, 9]), np.array([1, 2, 2, 3]))
    assert merged[0] == merged[1] == merged[2] != merged[3]

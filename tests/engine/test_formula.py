import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.pipeline import PipelineSpec, fit_pipeline
from termsift.engine.selection.contingency import Contingency, from_table
from termsift.engine.selection.formula import Formula, check_formula, formula_method
from termsift.engine.selection.method import Method
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.problems import Problem
from tests.engine.datasets import lexicon_of, topical, training_of

CHI = "N*(A*D-B*C)**2/((A+B)*(C+D)*(A+C)*(B+D))"
TABLE = Contingency(*np.array([6.0, 2, 4, 8]).reshape(4, 1, 1))
examples = settings(max_examples=150)


def value(typed):
    return Formula(check_formula(typed))(TABLE, {}).item()


@pytest.mark.parametrize("beta", [1, 3])
@pytest.mark.parametrize("classes", [2, 5])
def test_chi_squared_typed_gives_the_ranking_of_chi(classes, beta):
    training = training_of(*topical(200, classes), lexicon=lexicon_of(w7=1, w20=-1))
    typed = pickle.loads(pickle.dumps(formula_method("mine", CHI)))  # as it reaches the window from a worker
    ours, theirs = (rank_terms(method, training, {"beta": beta}, 40) for method in (typed, METHODS["chi"]))
    assert ours.order.tolist() == theirs.order.tolist()
    assert ours.scores == pytest.approx(theirs.scores)


def test_a_pipeline_takes_a_method_that_is_not_in_the_table():
    training = training_of(["a b", "a", "a c b", "a c b"], [0, 0, 1, 1])
    rarest = Method("rarest", "", "", "", score=from_table(lambda table, values: table.c + table.d))
    model = fit_pipeline(training.dataset, training.rows, PipelineSpec(rarest, "tfidf", size=2))
    assert [training.dataset.counts.terms[column] for column in model.columns] == ["c", "b"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("p * log(p / q)", 0.6 * math.log(3)),
        ("-A**2 + N - 1e1 + .5", -25.5),
        ("max(A, B, D) - min(C, B) + abs(B - A) * sqrt(C)", 14),
        ("（A×D − B·C）² ÷ [N ^ 2]", 4),
        ("Ａ\n＋ ln(1)", 6),
        ("A / (B - 2) + 0 ** -1 + log(0) + log(-A) + sqrt(-A) + (-A) ** 0.5", 0),
    ],
)
def test_worked_by_hand(typed, expected):
    assert value(typed) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("print(A)", "cannot have print"),
        ("A.real", "cannot have A.real"),
        ("'A' * 9", "cannot have '"),
        ("A > B", "cannot have >"),
        ("A // B", "cannot have A // B"),
        ("True + 1", "cannot have True"),
        ("max(*A, B)", r"cannot have \*A"),
        ("AD - BC", "cannot have AD"),
        ("(A+B)(C+D)", r"Write \*"),
        ("2A", r"2\*A"),
        ("log(A, 2)", "take one number"),
        ("(A + B", "incomplete"),
        ("", "incomplete"),
        ("9" * 400, "incomplete"),
        ("9**9**9**9", "too large"),
        ("1e999 - 1e999", "too large"),
        ("-" * 400 + "A", "nest up to"),
        ("(" * 240 + "A" + ")" * 240, "incomplete"),
        ("A+" * 10**5 + "A", "up to 500 characters"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_not_arithmetic_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Problem, match=cause):
        value(typed)


PIECES = [*"ABCDNpq+-*/(),. 09e_j", "**", "log", "sqrt", "max", "if", "not", "1e300", "好", "\0"]


@examples
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
@pytest.mark.filterwarnings("error")
def test_any_text_gives_a_finite_number_or_a_refusal(typed):
    try:
        number = value(typed)
    except Problem:
        return
    assert math.isfinite(number)


def joined(parts):
    return st.builds(lambda a, sign, b: (f"({a[0]}{sign}{b[0]})", ARITHMETIC[sign](a[1], b[1])), parts, SIGNS, parts)


ARITHMETIC = {"+": float.__add__, "-": float.__sub__, "*": float.__mul__, "/": lambda a, b: a / b if b else 0.0}
SIGNS = st.sampled_from(list(ARITHMETIC))


@examples
@given(
    st.recursive(st.sampled_from([("A", 6.0), ("B", 2.0), ("N", 20.0), ("q", 0.2), ("2", 2.0)]), joined, max_leaves=8)
)
def test_arithmetic_agrees_with_plain_floats(case):
    assert value(case[0]) == pytest.approx(case[1])

"""Explanations are in the text's own words, whatever the model counts."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.classifiers.table import Linear
from termsift.engine.lexicon.entries import Entries, Entry, Lexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.pipeline import Pipeline
from termsift.engine.predictor import Predictor
from termsift.engine.text.keys import string_keys
from termsift.engine.text.places import find_phrases
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.weighting.weights import Weights


def reasons(text, weights, matcher=None, lexicon_weights=(), values=None, **rules):
    """For the first class, of a model in which each use of a term adds its weight."""
    terms, leads = list(weights), [*weights.values(), *lexicon_weights]
    fitted = Linear(np.array([[lead, 0] for lead in leads], np.float32), np.array([99, 0], np.float32))
    counting = Weights("count", np.ones(len(terms)), False, values or {}, matcher)
    model = Pipeline(np.arange(len(terms)), counting, fitted, np.arange(2))
    predictor = Predictor(Tokenizer(), TermRules("rich", **rules), terms, string_keys(terms), model, 1.0)
    return [(term, round(weight, 3)) for term, weight in predictor.predict([(text, ())], top=99)[0].reasons]


@pytest.mark.parametrize(
    ("text", "weights", "expected"),
    [
        ("环境还不错", {"境还": 1, "错": 2, "不错": 1}, [("不错", 3), ("环境", 1)]),
        ("難吃，難吃，難得", {"难": 1, "得": -2}, [("難吃", 2)]),
        ("米饭不好吃", {"不": 2, "好吃": -1, "不好": 1}, [("不好吃", 2)]),
        ("it's not a good one!", {"not": 3, "good": -1, "!": 5, "it's": 4}, [("not a good", 2)]),
        ("no. good", {"no": 2, "good": 1}, [("no", 2), ("good", 1)]),
        ("my exchange rate", {"exchange": 1, "exchange rate": 2, "my exchange": 1}, [("exchange rate", 4)]),
        ("waste of time", {"waste of": 2, "time": 0.01}, [("waste", 2)]),
        ("等了两个小时", {"两": 1, "小时": 1}, [("两个小时", 2)]),
        ("a £1 fee", {"£": 1, "1": 1}, [("£1 fee", 2)]),
        ("why ?", {"why": 1, "?": 2}, [("?", 2), ("why", 1)]),
        ("", {"a": 1}, []),
    ],
)
def test_a_word_is_told_with_all_that_it_holds(text, weights, expected):
    assert reasons(text, weights) == expected


def test_a_stem_is_told_as_the_text_spells_it():
    assert reasons("loving, loved, loved", {"love": 1}, forms="stem") == [("loved", 2), ("loving", 1)]


def test_the_lexicons_columns_are_told_as_its_hits():
    matcher = Matcher(Lexicon(Entries.of([Entry("great", 2), Entry("rip off", -2)]), ("far from",), ()))
    found = reasons("A rip off… far from great", {"a": 0}, matcher, [0, 0, 0, 3], {"hit_weight": 1})
    assert found == [("rip off", 3), ("far from great", 3)]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["好", "不", "环境", "的", " not ", " Good ", " a ", "，", "😀", "…", "\u200b"])))
def test_every_reason_can_be_found_in_its_text(pieces):
    text = "".join(pieces)
    for term, _ in reasons(text, dict.fromkeys(["好", "不好", "境", "境的", "not", "good", "a good", "😀"], 1)):
        assert find_phrases(text, [term], Tokenizer())


def test_phrases_are_found_whole_and_as_written():
    text = "<b>ＮＯＴ</b>  good… 好像，好 😀 goodness, won\xadderful. Reply: not good"
    spans = find_phrases(text, ["not good", "good", "好", "b", "wonderful"], Tokenizer(cut=("reply:*",)))
    assert [text[start:end] for start, end in spans] == ["ＮＯＴ</b>  good", "好", "won\xadderful"]

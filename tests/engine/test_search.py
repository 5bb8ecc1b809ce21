"""Searching finds exactly the documents that the counts have, and the search language means what it says."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.lexicon.contexts import hit_contexts
from termsift.engine.lexicon.entries import Entries, Entry, Lexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.text.characters import normalise
from termsift.engine.text.counts import count_terms
from termsift.engine.text.search import Sought, TermIndex, parse_search
from termsift.engine.text.settings import FORMS, TERM_KINDS, TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize


def index_of(texts, rules=TermRules(), tokenizer=Tokenizer()):  # noqa: B008
    return TermIndex(tokenize([(text, ()) for text in texts], tokenizer), tokenizer, rules)


def found(index, search):
    return np.flatnonzero(index.search(parse_search(search))).tolist()


@pytest.mark.parametrize("forms", FORMS)
@pytest.mark.parametrize("kind", TERM_KINDS)
def test_every_counted_term_is_found_in_exactly_its_documents(kind, forms):
    english = ["art", "Arts", "start", "own", "owned", "laid", "lie", "done", "do", "the", "C++", "new york", "don't"]
    pieces = [*(f" {word} " for word in english), *"不错好很吃的，!* 😀", "不错", "很好", "好吃", "送餐", "速度", "T恤"]
    choose = random.Random(0).choices
    texts = ["".join(choose(pieces, k=length % 9)) for length in range(120)]
    rules = TermRules(kind, frozenset({"own", "do", "the", "的"}), forms="exact" if kind == "plain" else forms)
    index = index_of(texts, rules, Tokenizer(kept_whole=("c++", "new york", "t恤")))
    counts = count_terms(index.tokens, rules)
    for term, column in zip(counts.terms, counts.matrix.toarray().T, strict=True):
        rows = np.unique(index.rows_of(index.spans(Sought(term), is_ranked=True)))
        assert rows.tolist() == np.flatnonzero(column).tolist(), term
        if forms != "lemma":
            assert found(index, f'"{term}"') == rows.tolist(), term


@pytest.mark.parametrize(
    ("search", "rows"),
    [
        ("art", [0]),
        ("ＡＲＴ", [0]),
        ("art*", [0, 2]),
        ("*art", [0, 1]),
        ("the", [0]),
        ("“state of the art”", [0]),
        ('"of the', [0]),
        ('"art smart"', []),
        ("art OR", [0]),
        ("CRÈME", [2]),
        ("%", [2]),
        ("送餐速度", [3]),
        ("辣", [4]),
        ("*辣*", [3, 4]),
        ("＊度很＊", [3]),
        ("*body*", []),
    ],
)
def test_what_analysts_type(search, rows):
    texts = ["State of the art", "Smart start", "<title>artist</title> crème 5%", "送餐速度很快，有辣椒", "辣"]
    assert found(index_of(texts, TermRules(stop_words=frozenset({"of", "the"}))), search) == rows


def test_a_stop_word_is_found_though_a_kept_word_has_its_stem():
    assert found(index_of(["own", "owned"], TermRules(stop_words=frozenset({"own"}), forms="stem")), "own") == [0, 1]


PHRASES = st.lists(st.sampled_from(["a", "ab", "b", "or"]), min_size=1, max_size=3).map(" ".join)
CLAUSES = st.lists(st.lists(st.tuples(st.booleans(), PHRASES), min_size=1, max_size=3), max_size=3)


@settings(max_examples=150)
@given(st.lists(PHRASES, min_size=1, max_size=8), CLAUSES)
def test_search_agrees_with_a_plain_loop(texts, clauses):
    def typed(excluded, phrase):
        return "-" * excluded + (f'"{phrase}"' if " " in phrase else phrase)

    def matches(text):
        return all(any((f" {phrase} " in f" {text} ") != minus for minus, phrase in clause) for clause in clauses)

    search = " ".join(" OR ".join(typed(*each) for each in clause) for clause in clauses)
    assert found(index_of(texts), search) == [row for row, text in enumerate(texts) if matches(text)]


@settings(max_examples=150)
@given(st.text('a好*-" OR\x01\u200b<', max_size=12))
def test_anything_can_be_typed(search):
    assert set(found(index_of(["a 好", ""]), search)) <= {0, 1}


def test_contexts_of_lexicon_hits():
    matcher = Matcher(Lexicon(Entries.of([Entry("win", 2)]), negators=("not",)))
    (contexts,) = hit_contexts(matcher, Entry("win"), ["Winter: we won.\nThey did not win."])
    assert [(each.left[-3:], each.written, each.negated) for each in contexts] == [
        ("we ", "won", False),
        ("ot ", "win", True),
    ]


def test_the_normaliser_takes_further_steps_only_when_asked():
    assert normalise("Ａ體ﬁ…") == "a體fi..."
    assert normalise("Ａ體ﬁ…", simplified=True) == "a体fi..."
    assert normalise("Ａ體ﬁ…", simplified=True, in_place=True) == "a体ﬁ…"

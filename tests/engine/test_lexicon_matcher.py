import pickle
from itertools import pairwise

import pytest
import rjieba
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.lexicon.entries import Entries, Entry, Lexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.text.characters import fold
from termsift.workflows.lexicon_state import lexicon_state

WORDS = {"good": 2, "bad": -2, "win": 2, "lag": -1, "happy": 2, "like": 1, "rip off": -3, ":(": -2, "👍": 2}
WORDS |= {"好": 2, "差": -2, "高": 1, "性价比高": 3, "是非": -1, "高兴": 2, "差强人意": -1, "太差": -3, "a+": 3}
SMALL = Matcher(
    Lexicon(
        Entries.of(Entry(term, strength) for term, strength in WORDS.items()),
        ("not", "不", "没有", "不是"),
        (("very", 1.5), ("很", 1.5), ("非常", 1.5), ("好", 1.5)),
    )
)
BUNDLED = lexicon_state(None).matcher


@pytest.mark.parametrize(
    "text",
    ["不好", "不太满意", "没有想象中好", "質量很差", "I don’t like it", "not very good", "fed up with it", "ＢＡＤ"],
)
def test_scores_below_zero(text):
    assert BUNDLED.score(text) < 0


@pytest.mark.parametrize(
    "text",
    [
        "不错",
        "不贵",
        "不得不说很好",
        "没有问题，很满意",
        "not bad",
        "not only good but cheap",
        "No delays. Great crew",
        "❤️",
    ],
)
def test_scores_above_zero(text):
    assert BUNDLED.score(text) > 0


@pytest.mark.parametrize(
    "text", ["快递好像出差了", "at 10:30 (see above):", "http://a.io/great", "Windows XP, 143 of them", ""]
)
def test_nothing_is_found_in(text):
    assert list(BUNDLED.hits_of([text])) == [[]]


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("good", 2),
        ("bad", -2 * 1.5),
        ("very good", 2 * 1.5),
        ("not good", 2 * -0.8 * 1.5),
        ("not very good", 2 * -0.8 * 1.5),
        ("not bad", -2 * -0.4),
        ("not today, good", 2),
        ("not that it was ever going to be good", 2),
        ("not good or happy", 2 * (2 * -0.8 * 1.5)),
        ("good good good", 2 + 2 / 2 + 2 / 3),
        ("happy. good but bad", 2 + 2 * 0.5 - 2 * 1.5 * 1.5),
        ("好差", -2 * 1.5 * 1.5),
        ("不是不好", 2),
        ("高兴不起来", 2 * -0.8 * 1.5),
        ("没有筷子很好", 2 * 1.5),
        ("好不好", 2 + 2 / 2),
    ],
)
def test_hand_worked_scores(text, score):
    assert SMALL.score(text) == pytest.approx(score)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("İİ 😀 性價比高!", [("性價比高", "性价比高")]),
        ("太差强人意", [("差强人意", "差强人意")]),
        ("还是非常好", [("好", "好")]),
        ("Ripped\n off, lagging, HAPPIER", [("Ripped\n off", "rip off"), ("lagging", "lag"), ("HAPPIER", "happy")]),
        ("rip, off; wined, likely, goods, goodness", []),
        ("won, gooood", [("won", "win"), ("gooood", "good")]),
        ("质量A+很good:(👍🏽", [("A+", "a+"), ("good", "good"), (":(", ":("), ("👍", "👍")]),
    ],
)
def test_spans_are_in_the_original_text(text, found):
    assert [(text[hit.start : hit.end], hit.entry.term) for hit in next(SMALL.hits_of([text]))] == found


def test_flags():
    terms = {
        "很差": -1,
        "not good": -1,
        "不错": 1,
        "不贵": 1,
        "good movie": 1,
        "快递": 0,
        "不太": 0,
        "no one": 0,
        "the": 0,
    }
    assert dict(zip(terms, BUNDLED.flags(list(terms)).tolist(), strict=True)) == terms


def test_an_empty_lexicon_and_a_pickled_matcher_work():
    assert Matcher(Lexicon()).score("很好 good") == 0
    assert pickle.loads(pickle.dumps(SMALL)).score("not good") == SMALL.score("not good")


PIECES = st.sampled_from([*WORDS, "not", "不", "很", "but", "但", " ", ",", "\n", "İ", "體", "\ud800", "不起来", "or"])


@settings(max_examples=300)
@given(st.lists(PIECES | st.text(max_size=3)).map("".join))
def test_hits_are_ordered_and_add_up(text):
    assert len(fold(text)) == len(text)
    for matcher in SMALL, BUNDLED:
        [hits] = matcher.hits_of([text])
        assert all(0 <= hit.opening <= hit.start < hit.end <= len(text) for hit in hits)
        assert all(one.end <= other.start for one, other in pairwise(hits))
        assert matcher.score(text) == pytest.approx(sum(hit.value for hit in hits), abs=1e-5)


def test_a_corpus_is_segmented_once_for_all_lexicons(monkeypatch):
    texts = ["出差很差", "还是非常好", "ok 差死了"] * 2000
    BUNDLED.read(texts)
    expected = list(SMALL.hits_of(texts[:3])) * 2000
    monkeypatch.delattr(rjieba, "cut")
    assert list(SMALL.hits_of(texts)) == expected

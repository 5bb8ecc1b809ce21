from dataclasses import replace

import pytest

from termsift.engine.lexicon.entries import Entries, Entry, Kind, Lexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.workflows.lexicon_state import lexicon_state

BUNDLED = lexicon_state(None).matcher
CATEGORIES = {
    "food": "food pizza flavo* tasty",
    "staff": "waiter service 服务",
    "joy": "great",
    "room": "房间 卫生",
    "all": "pizza 服务*",
}
MATCHER = Matcher(
    Lexicon(
        Entries.of(Entry(*each) for each in {"great": 3, "tasty": 2, "slow": -2, "干净": 2, "差": -2}.items()),
        ("not",),
        category_words=Entries.of(
            Entry(word, kind=Kind.CATEGORY, category=name)
            for name, words in CATEGORIES.items()
            for word in words.split()
        ),
    )
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tasty pizza, slow waiters", {"food": (2, 2), "staff": (1, -3), "all": (1, 2)}),
        ("tasty food and slow service", {"food": (2, 2), "staff": (1, -3)}),
        ("the food was not tasty and service was great", {"food": (2, -2.4), "staff": (1, 3), "joy": (1, 3)}),
        ("food and service were slow", {"food": (1, -3), "staff": (1, -3)}),
        ("I had the food but the service was slow", {"food": (1, 0), "staff": (1, -4.5)}),
        ("We tried the flavours... Great!", {"food": (1, 3), "joy": (1, 3)}),
        ("Slow, as ever, the waiter. Anyway. Great", {"staff": (1, -3), "joy": (1, 3)}),
        ("food for 4.50 was slow, tasty", {"food": (2, -1)}),
        ("房间干净服务差", {"room": (1, 2), "staff": (1, -3), "all": (1, -3)}),
        ("服务员在卫生间", {"all": (1, 0)}),
        ("", {}),
    ],
)
def test_hand_worked_counts_and_scores(text, expected):
    topics = MATCHER.read(["slow food", text, "tasty"]).topics
    found = {name: topics.score(name) for name in CATEGORIES}
    assert {name: (each.counts[1], each.scores[1]) for name, each in found.items() if each.counts[1]} == expected
    assert not any(each.scores[1] for each in found.values() if not each.counts[1])


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("油耗有点高", -1),
        ("油耗不高", 1),
        ("高油耗", -1),
        ("性价比真的高", 1),
        ("噪音比较小", 1),
        ("空间不大", -1),
        ("看看油耗，他很高", 0),
        ("后备箱大小", 0),
        ("the prices are high", -1),
        ("the quality is high", 1),
        ("卫生间在左边", 0),
        ("很安全", 1),
        ("安全带", 0),
        ("我的积分卡", 0),
        ("有点卡", -1),
        ("过了几天才说", 0),
        ("no charger :(", -1),
        ("不是这个😡", -1),
        ("it does n't look great", -1),
        ("It isn`t great", -1),
        ("it doesn t look great", -1),
        ("thank you so so much", 1),
        ("@开心的小猪 ", 0),
    ],
)
def test_bundled_polarities(text, polarity):
    score = BUNDLED.score(text)
    assert (score > 0) - (score < 0) == polarity


def test_a_model_of_the_first_rules_reads_as_it_did():
    entries = Entry("卫生", 2), Entry(":(", -2), Entry("good", 2), Entry("like"), Entry("happ*", 2)
    now = Lexicon(Entries.of(entries), ("not", "isn't"))
    texts = ["卫生间", "not :(", "isn`t good", "not like good", "happy"]
    assert Matcher(now).usage(texts).scores().tolist() == [0, -3, -2.4, -2.4, 2]
    assert Matcher(replace(now, rules=1)).usage(texts).scores().tolist() == [2, 0.8, 2, 2, 0]

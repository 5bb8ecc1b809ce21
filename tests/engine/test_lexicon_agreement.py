"""The matcher against a plain loop, on seeded random texts and lexicons."""

import random

import pytest

from termsift.engine.lexicon import batch
from termsift.engine.lexicon.entries import Entries, Entry, Kind, Lexicon
from termsift.engine.lexicon.grammar import listed
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.matcher import listed as by_document
from termsift.engine.lexicon.spelling import Occurring, key_of, keys_of, may_hold
from tests.engine.plain_matcher import PlainReading

ENTRIES = listed("""
    good, bad, win, no, pretty, rip off, good deal, happ*, hap*, happy, high, price, print, café, unquestionablenesses,
    :(, ;), 👍, 好, 差, 卡, 高, 好吃, 不好, 卫生, 卫生*, 天才, 是非, 高兴, 噪音, 舒适, 哈哈,
    性价比高, 不大
""")
NEGATORS = listed("not, no, isn't, far from, 不, 没有, 不是, 不大")
DEGREE_WORDS = listed("very, pretty, a bit, 很, 好, 非常, 有点")
TOPICS = listed("price, print, deal, good deal, 油耗, 性价比, 噪音, 卫生, 舒适, 服务*")
OTHERS = listed("""
    but, 但是, or, 或, and, as well, 不起来, 不得不, the, it, Goooood, won, winning, ripped  off, rip-off,
    HAPPIER, haphazard,    prices, printer, printed, is n't, isn`t, CAFÉ,
    unquestionablenesse, 10, 出差, 卫生间, 积分, 几天, 还, 常, 了, 的, 舒适性, 服务员, 衛生, 哈, 死, 说, 东西, Ｇood
""")
BETWEEN = "", "", "", " ", " ", " ", ", ", "，", ". ", "\n", "-"


def random_lexicon(chance):
    def some(words):
        return [word for word in words if chance.random() < 0.7]

    def strength():
        return chance.choice([-3, -1.5, 0, 1, 2])

    return Lexicon(
        Entries.of(Entry(term, strength()) for term in some(ENTRIES)),
        tuple(some(NEGATORS)),
        tuple((term, chance.choice([0.6, 1.5, 2, 3])) for term in some(DEGREE_WORDS)),
        frozenset(some(["winning"])),
        Entries.of(
            Entry(term, strength(), beside=word) for term in ("high", "高", "不大") for word in some(TOPICS[:-1])
        ),
        Entries.of(Entry(term, kind=Kind.CATEGORY, category=name) for name in "AB" for term in some(TOPICS)),
    )


def random_texts(chance, count):
    def text():
        words = [word.rstrip("*") for word in (*ENTRIES, *TOPICS, *OTHERS, *NEGATORS * 2, *DEGREE_WORDS * 2)]
        is_ascii = chance.choice([True, False, None])
        words = [word for word in words if is_ascii in (None, word.isascii())]
        between = {True: BETWEEN[2:6] * 3 + BETWEEN, False: BETWEEN[:3] * 5 + BETWEEN, None: BETWEEN}[is_ascii]
        return "".join(chance.choice(words) + chance.choice(between) for _ in range(chance.randrange(12))).strip()

    return [text() for _ in range(count)]


@pytest.mark.parametrize("seed", range(12))
def test_the_matcher_agrees_with_a_plain_loop(seed, monkeypatch):
    monkeypatch.setattr(batch, "_BATCH_CHARACTERS", 500)
    chance = random.Random(seed)
    lexicon, texts = random_lexicon(chance), random_texts(chance, 80)
    reading = Matcher(lexicon).read(texts)
    assert len(reading.hits.rows) > 40
    for text, hits, mentions in zip(texts, by_document(reading.hits), by_document(reading.mentions), strict=True):
        plain = PlainReading(lexicon, text)
        expected, values = plain.hits()
        assert [(hit.start, hit.end, hit.entry, hit.negated, hit.opening) for hit in hits] == expected, text
        assert [hit.value for hit in hits] == pytest.approx(values), text
        assert sorted((each.entry.category, each.start, each.end) for each in mentions) == sorted(plain.mentions()), (
            text
        )


def test_the_quick_tests_miss_no_hit():
    chance = random.Random(0)
    texts, matcher = random_texts(chance, 300), Matcher(random_lexicon(chance))
    for text, hits in zip(texts, matcher.hits_of(texts), strict=True):
        for hit in hits:
            assert may_hold([hit.entry.term])(text)
            assert Occurring([text]).may_occur(hit.entry.term) == [True]
            assert set(Occurring([text]).unused_letters).isdisjoint(hit.entry.term)


def test_many_terms_have_the_keys_that_each_has_alone():
    chance, characters = random.Random(0), [*"aΣİＡ好個’ \n\u3000\ufe0f👍" * 9, "\0"]
    for _ in range(300):
        terms = ["".join(chance.choices(characters, k=chance.randrange(5))) for _ in range(chance.randrange(5))]
        assert keys_of(terms) == [key_of(term) for term in terms]

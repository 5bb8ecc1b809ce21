import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.text.counts import count_known_terms, count_terms
from termsift.engine.text.keys import number_distinct
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize


def tokens_of(text, fields=(), **how):
    return tokenize([(text, fields)], Tokenizer(**how)).of(0)


def rows_of(counts, matrix=None):
    dense = (counts.matrix if matrix is None else matrix).toarray()
    return [{term: int(count) for term, count in zip(counts.terms, row, strict=True) if count} for row in dense]


def terms_of(text, kind="words", **rules):
    return rows_of(count_terms(tokenize([(text, ())], Tokenizer()), TermRules(kind, **rules)))[0]


@pytest.mark.parametrize("segmenter", ["rjieba", "jieba"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don’t like ＴＨＩＳ café!", "i don't like this café !"),
        ("这个iPhone屏幕不错，very good😀", "这个 iphone 屏幕 不错 , very good 😀"),
        ("'quoted' rock'n'roll'", "quoted rock'n'roll"),
        ("２.０T的油耗8.5，3年", "2.0t 的 油耗 8.5 , 3 年"),
        ("$1,200.50 for 10,000mAh, USB3.0.", "$ 1,200.50 for 10,000mah , usb3.0 ."),
        ("1.good 2. bad a.3 4,5 6,7000 8..9", "1 . good 2 . bad a . 3 4 , 5 6 , 7000 8 . . 9"),
        ("price a<b but quality a>b", "price a < b but quality a > b"),
        ("one<br /><BR>two &amp; three &notes", "one two & three & notes"),
        ('<p class="x">Hello <b>there</b></p><script>var a</script>', "hello there"),
        ("a\x01b\x02c\x03d\x04e\x00f", "a b c d e f"),
        ("", ""),
    ],
)
def test_cutting(text, expected, segmenter):
    assert tokens_of(text, segmenter=segmenter) == expected.split()


def test_the_tokenizer_of_an_older_model_still_splits_numbers():
    assert tokens_of("2.0t 1,000", tidies=False) == ["2", ".", "0t", "1", ",", "000"]


def test_words_kept_whole_stay_whole_in_that_cutting_only():
    text = "性价比高的Wi-Fi, not hiwi-fi"
    assert tokens_of(text, kept_whole=("性价比高", "wi-fi"))[:3] == ["性价比高", "的", "wi-fi"]
    assert tokens_of(text, kept_whole=("wi-fi",))[-3:] == ["hiwi", "-", "fi"]
    assert tokens_of(text)[:2] == ["性价比", "高"]


@settings(max_examples=150)
@given(st.lists(st.text(st.characters() | st.sampled_from("好不错 a'<>&;\n\x01\x02\x03\x04")), max_size=5))
def test_a_text_is_cut_the_same_alone_and_in_a_batch(texts):
    batch = tokenize([(text, ()) for text in texts], Tokenizer())
    assert [batch.of(at) for at in range(len(batch))] == [tokens_of(text) for text in texts]
    assert not any("\n" in token or not token for token in batch.vocabulary)


@given(st.lists(st.text("ab11 ,.'", max_size=20), min_size=1, max_size=6))
def test_counts_of_words_and_pairs_agree_with_a_regular_expression(texts):
    pause = r"(?<!1)[.,]|\.(?!1)|,(?!111(?!1))"

    def by_hand(text):
        clauses = [re.findall(r"\w+(?:['.,]\w+)*", clause) for clause in re.split(pause, text)]
        return Counter(term for words in clauses for term in (*words, *map(" ".join, pairwise(words))))

    counts = count_terms(tokenize([(text, ()) for text in texts], Tokenizer()), TermRules("phrases"))
    assert rows_of(counts) == [by_hand(text) for text in texts]
    assert list(counts.terms) == sorted(counts.terms)


def test_text_settings():
    text = "The 2 of us loved it, no 3rd loves 的 好"
    assert terms_of(text, stop_words=frozenset({"the", "的"}), drop_digits=True, min_length=3, protected={"no"}) == {
        "loved": 1,
        "loves": 1,
        "no": 1,
        "好": 1,
    }
    assert terms_of("loves loved loved", forms="stem") == {"loved": 3}
    assert terms_of("mice were", forms="lemma") == {"mouse": 1, "be": 1}
    assert terms_of("The loves 😀", "plain", stop_words=frozenset({"the"}), forms="stem") == {"the": 1, "loves": 1}


def test_a_dropped_word_does_not_join_its_neighbours():
    assert terms_of("waste of time", "phrases", stop_words=frozenset({"of"})) == {"waste": 1, "time": 1}


def test_rich_terms_count_each_string_once():
    assert terms_of("屏幕不错", "rich") == dict.fromkeys(
        ["屏", "幕", "不", "错", "屏幕", "幕不", "不错", "屏幕不错"], 1
    )


def test_fields_come_from_columns_and_from_pages():
    page = '<html><title>Cats</title><body>cats and <a href="x">dogs</a></body></html>'
    texts = [(page, [("html", page)]), ("", [("title", "dogs"), ("abstract", "cats")]), ("cats", ())]
    counts = count_terms(tokenize(texts, Tokenizer()), TermRules("plain"))
    assert rows_of(counts) == [{"cats": 2, "and": 1, "dogs": 1}, {"dogs": 1, "cats": 1}, {"cats": 1}]
    assert rows_of(counts, counts.fields["title"]) == [{"cats": 1}, {"dogs": 1}, {}]
    assert rows_of(counts, counts.fields["anchor"]) == [{"dogs": 1}, {}, {}]


def test_new_text_is_counted_in_known_columns():
    rules = TermRules("phrases", forms="stem")
    known = count_terms(tokenize([("loved it", ())], Tokenizer()), rules)
    counts = count_known_terms(tokenize([("loves it, hates it", ())], Tokenizer()), rules, known.terms, known.keys)
    assert rows_of(counts) == [{"loved": 1, "it": 2, "loved it": 1}]


def test_numbering_outgrows_its_first_table():
    keys = np.random.default_rng(0).integers(0, 400_000, 900_000).astype(np.uint64)
    numbers, firsts = number_distinct(keys)
    assert np.array_equal(keys[firsts][numbers], keys)
    assert np.array_equal(firsts, np.sort(np.unique(keys, return_index=True)[1]))

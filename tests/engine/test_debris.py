"""Text settings keep content and drop debris, at a cost in step with the text."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.debris import is_unit, plain_forms
from termsift.engine.text import markup
from termsift.engine.text.counts import count_terms
from termsift.engine.text.cuts import checked_patterns, cut_out, kept_and_cut
from termsift.engine.text.search import TermIndex, parse_search
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.problems import Problem

examples = settings(max_examples=150)


def tokens_of(*texts, **how):
    return tokenize([(text, ()) for text in texts], Tokenizer(**how))


def totals(texts, kind="words", **rules):
    counts = count_terms(tokens_of(*texts), TermRules(kind, **rules))
    return dict(zip(counts.terms, counts.matrix.sum(axis=0).tolist(), strict=True))


@pytest.mark.parametrize(
    ("text", "units", "words"),
    [
        ("see HTTP://t.co/X1y2?a=b. Lovely", ["http://t.co/x1y2?a=b"], "see lovely"),
        ("(www.shop.co.uk) pic.twitter.com/ab bit.ly/3x", ["www.shop.co.uk", "pic.twitter.com/ab", "bit.ly/3x"], ""),
        ("RT @Ann_1: good, thanks@bob", ["rt @ann_1", "@bob"], "good thanks"),
        ("mail ann.lee@shop.com now", ["ann.lee@shop.com"], "mail now"),
        ("不错//@小明同学:转发微博 http://t.cn/a1，难吃", ["//@小明同学", "转发微博", "http://t.cn/a1"], "不错 难吃"),
        ("回复＠小明：谢谢 @kfc难吃极了真的不想再吃", ["回复@小明", "@kfc"], "谢谢 难吃 极了 真的 不想 再 吃"),
        ("go @5pm (www.a.org/x_(y)/1,2), ok", ["www.a.org/x_(y)/1,2"], "go 5pm ok"),
        ("RT-PCR @ 5, and/or 2@30 on Booking.com", [], "rt pcr 5 and or 2 30 on booking com"),
    ],
)
def test_links_names_and_repost_marks_are_units_that_are_left_out(text, units, words):
    assert list(filter(is_unit, tokens_of(text).of(0))) == units
    assert set(totals([text])) == set(words.split())
    assert set(totals([text], links=True)) == {*words.split(), *units}


def test_a_unit_is_in_no_phrase_and_gives_no_characters():
    assert set(totals(["good @小明 food"], "rich")) == {"good", "food"}


def test_a_word_kept_whole_is_found_in_either_script_and_never_inside_a_unit():
    found = tokens_of("性價比高 http://a.com/wi-fi wi-fi", kept_whole=("性价比高", "性价", "wi-fi")).of(0)
    assert found == ["性價比高", "http://a.com/wi-fi", "wi-fi"]


@pytest.mark.parametrize("mark", "\xad\u200b\u200c\u200d\u200e\u202c\u2060\u2066\ufeff\ufe0f\u034f\u3164\U000e0041")
def test_invisible_characters_split_no_word(mark):
    assert totals([f"{mark}won{mark}derful 垃{mark}圾{mark}", "won&shy;derful"]) == {"wonderful": 2, "垃圾": 1}


@pytest.mark.parametrize("forms", ["exact", "stem", "lemma"])
def test_both_scripts_are_one_term_in_its_commonest_spelling(forms):
    texts = ["質量這麼差", "質量", "质量这么差", "这么", "著名"]
    assert totals(texts, forms=forms) == {"質量": 3, "这么": 3, "差": 2, "著名": 1}
    assert totals(texts, "phrases", stop_words=frozenset({"这么"}), banned=frozenset({"质量"})) == {"差": 2, "著名": 1}
    assert totals(texts, "rich")["質"] == 3


@pytest.mark.parametrize(
    ("search", "rows"), [("质量", [0, 1]), ("*質*", [0, 1]), ("@ann", [2, 3]), ("ann", [2, 3]), ("t.co/x", [3])]
)
def test_a_search_finds_either_script_and_the_units_that_are_left_out(search, rows):
    index = TermIndex(tokens_of("質量", "质量", "RT @ann: hi", "@ann t.co/x"), Tokenizer(), TermRules())
    assert index.search(parse_search(search)).nonzero()[0].tolist() == rows


@pytest.mark.parametrize(
    ("pattern", "text", "left"),
    [
        ("宾馆反馈*", "房间小。賓館反饋 2008年：\n谢谢", "房间小。"),
        ("*message:", "From Ann\nMESSAGE： late", " late"),
        ("【*】", "【广告】好【图】吃【", "好 | 吃【"),
        ("sent from my iphone", "ok. Sent  from\nmy iPhone", "ok. "),
        ("ad", "a bad ad, adding", "a bad  | , adding"),
        (r"5\* (a+)+$", "a 5* (a+)+$ hotel", "a  |  hotel"),
    ],
)
def test_patterns_cut(pattern, text, left):
    assert cut_out(text, (pattern,)) == left


@examples
@given(st.text("一二三", max_size=14), st.text("一二*", min_size=1, max_size=5).filter(lambda each: each.strip("*")))
def test_a_pattern_cuts_what_a_regular_expression_would(text, pattern):
    start, end = "^.*?" * pattern.startswith("*"), ".*" * pattern.endswith("*")
    expression = start + pattern.strip("*").replace("*", ".*?") + end
    stretches = kept_and_cut(text, (pattern,))
    assert ("".join(stretches), "".join(stretches[::2])) == (text, re.sub(expression, "", text))


def test_a_pattern_that_would_hang_a_regular_expression_is_one_pass():
    assert cut_out(text := "一" * 200_000, ("一*" * 100 + "二",)) == text


@pytest.mark.parametrize("lines", [["* *"], ["a" * 301], map(str, range(101))])
def test_patterns_past_the_limits_are_refused(lines):
    with pytest.raises(Problem):
        checked_patterns(lines)


def test_a_large_page_reads_as_a_small_one(monkeypatch):
    page = """<!DOCTYPE html><title>Cats &amp; dogs</title><style>p > b {}</style><!-- <b>no</b> --><P title="a>b">one
        <a name=x>two</a><A HREF='y'>th<b>ree</b></A> 1 < 2<script>if (a<b) c</script><table><td>four<td>five"""
    small = tokenize([(page, [("html", page)])], Tokenizer()).of(0)
    monkeypatch.setattr(markup, "_MOST_TAGS", 0)
    assert tokenize([(page, [("html", page)])], Tokenizer()).of(0) == small


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("<div>" * 200_000 + "x", id="nested"),
        pytest.param("<p a=1 " + " ".join(f"a{at}" for at in range(150_000)) + ">x", id="attributes"),
        pytest.param("<p>" + "".join(f"<b a={at}>" for at in range(20_000)) + "<p>x" * 20_000, id="reopened"),
    ],
)
def test_markup_that_would_stall_a_parser_is_read(text):
    assert set(totals([text])) == {"x"}


@examples
@given(st.text("e\u0301\u0316ﬁ好 ｶﾞ", max_size=30))
def test_a_long_text_is_normalised_as_a_whole(end):
    assert plain_forms(text := "a" * 990 + end) == unicodedata.normalize("NFKC", text)

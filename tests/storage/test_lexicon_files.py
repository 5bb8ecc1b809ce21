import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.formats.readers.lexicons import read_lexicon
from termsift.storage.polarity_names import polarity_named, polarity_of_file

CASES = {
    "opinion-neg.txt": (
        ";;;;\n; A header\n;\n\nshoddy\n;(\nnot bad\ntext\n",
        {"shoddy": -1, ";(": -1, "not bad": -1, "text": -1},
    ),
    "vader.txt": (
        "=)\t2.2\t0.9\t[2, 3]\n;-(\t-1\t0.1\t[1]\nfed up\t-1.8\t1\t[1]\n",
        {"=)": 1, ";-(": -1, "fed up": -1},
    ),
    "afinn.txt": ("fed up\t-3\nkind of\t0\nyay\t2\n", {"fed up": -1, "kind of": 0, "yay": 1}),
    "spaced.txt": ("给力 2.5\n坑爹 -1\n", {"给力": 1, "坑爹": -1}),
    "clues.tff": (
        "type=weaksubj len=1 word1=drab pos1=adj m priorpolarity=negative\n"
        "priorpolarity=positive word1=zest type=strongsubj\n"
        "type=weaksubj word1=aloof polarity=positive priorpolarity=weakneg\n"
        "type=weaksubj word1=brag priorpolarity=both\n",
        {"drab": -1, "zest": 1, "aloof": -1},
    ),
    "nrc.txt": (
        "mud\tanger\t1\nmud\tnegative\t1\nmud\tpositive\t0\nsun\tnegative\t0\nsun\tpositive\t1\n",
        {"mud": -1, "sun": 1},
    ),
    "wide.csv": ("Word,Negative,Positive,Joy\nmud,2009,0,0\nsun,0,1,1\nthe,0,0,0\n", {"mud": -1, "sun": 1}),
    "two-lists.csv": ("正面,负面\n给力,坑爹\n,拉胯\n", {"给力": 1, "坑爹": -1, "拉胯": -1}),
    "two-lists.txt": ("positive\tnegative\nsun\tmud\n\tfog\n", {"sun": 1, "mud": -1, "fog": -1}),
    "bare.csv": ("good,negative\nzest,positive\n", {"good": -1, "zest": 1}),
    "titled.csv": ("My words\n\n词语;得分\n给力;1,5\n坑爹;(2)\n拉胯;−1\n", {"给力": 1, "坑爹": -1, "拉胯": -1}),
    "reordered.csv": ("id,polarity,strength,term\n1,NEG,3,mud\n2,好评,1,sun\n", {"mud": -1, "sun": 1}),
    "negative.csv": ("word,weight\nmud,3\nfog,1\n", {"mud": -1, "fog": -1}),
}


def polarities(found):
    return {word.term: word.polarity for word in found.words}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_formats(tmp_path, name, encoding, newline):
    content, expected = CASES[name]
    (tmp_path / name).write_text(content, encoding, newline=newline)
    assert polarities(read_lexicon(tmp_path / name)) == expected


def test_hownet(tmp_path):
    def read(content):
        (tmp_path / "list.txt").write_bytes(content.replace("\n", "\r\n").encode("gb18030"))
        return read_lexicon(tmp_path / "list.txt")

    assert polarities(read("中文负面评价词语\t2\n\n粗制滥造 \n华而不实 \n")) == {"粗制滥造": -1, "华而不实": -1}
    degrees = read("中文程度级别词语\t\t2(个数)\n\n1. “极其|extreme”\t1\n绝顶\n\n4. “稍|-ish”\t1\n略加\n").words
    assert [(word.term, word.kind, word.size) for word in degrees] == [("绝顶", "degree", 2), ("略加", "degree", 0.7)]
    claims = read("中文主张词语\t\t2\n\n1. {perception|感知}\t2\n察觉\n发觉\n")
    assert (claims.words, len(claims.skipped)) == ([], 2)


def test_big5(tmp_path):
    words = ["令人討厭", "品質低劣", "亂七八糟", "無法接受", "態度惡劣", "浪費時間", "沒有誠意", "非常失望"]
    (tmp_path / "負面詞.txt").write_bytes("\r\n".join(words).encode("big5"))
    assert polarities(read_lexicon(tmp_path / "負面詞.txt")) == dict.fromkeys(words, -1)


def test_dutir(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(
        ["词语", "词性种类", "词义数", "词义序号", "情感分类", "强度", "极性", "辅助情感分类", "强度", "极性"]
    )
    for term, code, strength, polarity in (
        ("气愤", "NA", 9, 2),
        ("雅致", "PH", 3, 1),
        ("惊奇", "PC", 5, 0),
        ("傲", "PH", 5, 3),
    ):
        book.active.append([term, "adj", 1, 1, code, strength, polarity, "PA", 1, 1])
    book.save(tmp_path / "本体.xlsx")
    found = read_lexicon(tmp_path / "本体.xlsx")
    assert [(word.term, word.polarity, word.size) for word in found.words] == [("气愤", -1, 4), ("雅致", 1, 1.3)]
    assert [skip.row for skip in found.skipped] == [4, 5]


@pytest.mark.parametrize("content", ["word,polarity\nmud,0\nsun,1\n", "mud,2\nsun,1\n"])
def test_codes_that_could_mean_either_are_refused(tmp_path, content):
    (tmp_path / "codes.csv").write_text(content)
    with pytest.raises(Problem, match="below zero"):
        read_lexicon(tmp_path / "codes.csv")


def test_names():
    assert [polarity_named(name) for name in ("好评", " POS ", "very negative", "中评", "sports")] == [
        1,
        1,
        -1,
        0,
        None,
    ]
    stems = "positive-words", "NegWords", "正面詞", "posts", "negators", "pos_neg", "neg-positive"
    assert [polarity_of_file(stem) for stem in stems] == [1, -1, 1, None, None, None, 1]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.sampled_from([*'\t\t,,;\n\n\n "#', "word", "positive", "negative", "1", "0", "-2", "好", "极性", "nan"])
    ),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_file_is_read_or_refused(tmp_path_factory, pieces, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text("".join(pieces), "utf-8")
    try:
        found = read_lexicon(path, encoding="utf-8")
    except Problem:
        return
    assert all(word.polarity in (1, 0, -1, None) and (word.size or 0) >= 0 for word in found.words)

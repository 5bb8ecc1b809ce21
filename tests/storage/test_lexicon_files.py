import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.formats.readers.lexicons.reading import read_lexicon
from termsift.storage.formats.readers.lexicons.words import LexiconOptions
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
    "neg.csv": (",0\n0,mud\n1,fog\n2,rot\n", {"mud": -1, "fog": -1, "rot": -1}),
    "neg-numbered.txt": ("1. mud\n2. fog\n3、坑爹\n", {"mud": -1, "fog": -1, "坑爹": -1}),
    "pos.txt": (
        "sun, zest\n给力、奈思，靠谱\n舒心 省心\n;)\n",
        dict.fromkeys(["sun", "zest", "给力", "奈思", "靠谱", "舒心", "省心", ";)"], 1),
    ),
    "pos.csv": ("sun,zest,glee\njoy\nfun,wit\n", dict.fromkeys(["sun", "zest", "glee", "joy", "fun", "wit"], 1)),
    "neg.txt": (
        "mud # wet\n##later\n#todo\n// more\n% also\nfog\n前怕狼，后怕虎\n",
        {"mud": -1, "fog": -1, "前怕狼，后怕虎": -1},
    ),
    "sections.txt": ("Positive words:\nsun\n\n[negative]\nmud\n", {"sun": 1, "mud": -1}),
    "degrees.csv": ("Details,Values\nword,score\nsun,3\nmud,-1\nTotal,2\n", {"sun": 1, "mud": -1}),
    "scores.json": ('{"sun": 2, "mud": -1}', {"sun": 1, "mud": -1}),
    "colons.txt": ("给力：2\n坑爹：-1\n", {"给力": 1, "坑爹": -1}),
    "counted.csv": ("word,freq,senti\nsun,120,2\nmud,48,-3\n", {"sun": 1, "mud": -1}),
    "inquirer.csv": ("Entry,Positiv,Negativ,POS\nSUN#1,Positiv,,\nMUD,,Negativ,\nNINTH,,,POS\n", {"SUN": 1, "MUD": -1}),
    "senses.txt": (
        "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
        "a\t001\t0.75\t0\tfine#1 tip_top#1\tgood\nn\t002\t0\t0.5\tfine#2 mud#1\ta penalty\n"
        "n\t003\t0\t0\tcup#1\ta cup\n",
        {"fine": 1, "tip top": 1, "mud": -1},
    ),
}


def polarities(found):
    return {word.term: word.polarity for word in found.words if word.kind == "sentiment"}


def categories(found):
    return {(word.term, word.category) for word in found.words if word.kind == "category"}


def read(folder, name, content, **options):
    (folder / name).write_text(content, "utf-8")
    return read_lexicon(folder / name, LexiconOptions(encoding="utf-8", **options))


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
    assert [(w.term, w.polarity, w.size) for w in found.words if w.polarity] == [("气愤", -1, 4), ("雅致", 1, 1.3)]
    main = {("气愤", "怒"), ("雅致", "好"), ("惊奇", "惊"), ("傲", "好")}
    assert categories(found) == main | {(term, "乐") for term, _ in main}
    coded = read_lexicon(tmp_path / "本体.xlsx", LexiconOptions(category="情感分类"))
    assert (polarities(coded), ("气愤", "NA") in categories(coded)) == (polarities(found), True)


@pytest.mark.parametrize("content", ["word,polarity\nmud,0\nsun,1\n", "mud,2\nsun,1\n"])
def test_codes_that_could_mean_either_are_refused(tmp_path, content):
    (tmp_path / "codes.csv").write_text(content)
    with pytest.raises(Problem, match="below zero"):
        read_lexicon(tmp_path / "codes.csv")


@pytest.mark.parametrize(
    ("name", "content", "expected", "sides"),
    [
        ("nrc.txt", "mud\tdisgust\t1\nmud\tjoy\t0\nmud\tnegative\t1\n", {("mud", "disgust")}, {"mud": -1}),
        (
            "nrc-zh.txt",
            "English Word\tjoy\tnegative\tpositive\tChinese-Simplified Word\nsun\t1\t0\t1\t阳光\nmud\t0\t1\t0\t泥\n",
            {("阳光", "joy")},
            {"阳光": 1, "泥": -1},
        ),
        (
            "master.csv",
            "Word,Seq_num,Negative,Positive,Uncertainty,Modal,Syllables\n"
            "MAY,1,0,0,2009,3,1\nLOSS,2,2009,0,0,0,1\nCLOSED,3,-2020,0,0,0,1\n",
            {("MAY", "Uncertainty"), ("MAY", "Weak_Modal")},
            {"LOSS": -1},
        ),
        (
            "mine.dic",
            "%\n01\tposemo (Positive Emotions)\n\t2\tspace\n%\nsun*\t01\t2\nkind of\t2\nlike\t(2 9)1/2\nodd\t7\n",
            {("sun*", "posemo"), ("sun*", "space"), ("kind of", "space"), ("like", "space")},
            {"sun*": 1},
        ),
        (
            "mine.dicx",
            "DicTerm,Food,emo_neg\nrot*,X,X\npie,X,\n",
            {("rot*", "Food"), ("rot*", "emo_neg"), ("pie", "Food")},
            {"rot*": -1},
        ),
        ("topics.csv", "词语,类别\n吵,噪音\n贵,价格；服务\n", {("吵", "噪音"), ("贵", "价格"), ("贵", "服务")}, {}),
    ],
)
def test_categories_are_kept(tmp_path, name, content, expected, sides):
    found = read(tmp_path, name, content)
    assert (categories(found), polarities(found)) == (expected, sides)


@pytest.mark.parametrize(
    ("name", "content", "choice"),
    [
        ("a.csv", "word,valence\nsun,8.2\nmud,1.9\n", "neutral_at"),
        ("a.csv", "word,freq\nsun,120\nmud,48\n", "score"),
        ("a.txt", "sun 120 2\nmud 48 -3\n", "score"),
        ("a.csv", "sun,noun,2\nmud,noun,-1\n", "term"),
        ("negative.txt", "mud\t泥\nfog\t雾\n", "term"),
        ("负面词.txt", "英文正面评价词语\t2\n\nmud\nfog\n", "polarity"),
        ("a.txt", "mud\nfog\n", "polarity"),
        ("negative.txt", "{\\rtf1\\ansi mud}", ""),
        ("negative.txt", "<html><p>mud</p></html>", ""),
    ],
)
def test_what_is_not_clear_is_asked(tmp_path, name, content, choice):
    with pytest.raises(Problem) as refusal:
        read(tmp_path, name, content)
    assert refusal.value.choice.partition(" ")[0] == choice


@pytest.mark.parametrize(
    ("high", "low", "neutral", "sizes"), [(8, 2.5, 5, [3, 2.5]), (1, 0.25, 0.5, [2, 1]), (100, 25, 50, [4, 2])]
)
def test_the_analyst_names_the_columns_and_the_neutral_point(tmp_path, high, low, neutral, sizes):
    content = f"Norms\nn,Mot,V.Mean,Champ\n7,sun,{high},sky\n3,mud,{low},soil\n"
    found = read(tmp_path, "a.csv", content, term="mot", score="3", category="Champ", neutral_at=neutral)
    assert (polarities(found), categories(found)) == ({"sun": 1, "mud": -1}, {("sun", "sky"), ("mud", "soil")})
    assert [word.size for word in found.words if word.polarity] == sizes
    assert "Columns that were not read: n." in found.notes


def test_each_sheet_is_read_or_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About these lists"])
    for title, words in {"Negative": ["Negative Word", "LOSS"], "Positive": ["GAIN"], "Litigious": ["TORT"]}.items():
        sheet = book.create_sheet(title)
        for word in words:
            sheet.append([word])
    book.save(tmp_path / "lists.xlsx")
    found = read_lexicon(tmp_path / "lists.xlsx")
    assert (polarities(found), categories(found)) == ({"LOSS": -1, "GAIN": 1}, {("TORT", "Litigious")})
    assert found.notes[0].startswith("Sheets that were not read: Sheet.")
    assert polarities(read_lexicon(tmp_path / "lists.xlsx", LexiconOptions(sheet="positive"))) == {"GAIN": 1}


@pytest.mark.parametrize(
    ("name", "content", "kind", "expected"),
    [
        ("程度副词.txt", "非常,2\n稍微,0.6\n", None, [("非常", "degree", 2), ("稍微", "degree", 0.6)]),
        ("否定词.txt", "不\n并非\n", None, [("不", "negator", None), ("并非", "negator", None)]),
        ("a.txt", "云帆 5 nt\n松果派 nz\n", "whole", [("云帆", "whole", None), ("松果派", "whole", None)]),
        ("a.txt", "云帆 5\n松果派 300\n", "whole", [("云帆", "whole", None), ("松果派", "whole", None)]),
        ("hit_stopwords.txt", "the\n,\nword\n", None, [(word, "stop", None) for word in ("the", ",", "word")]),
    ],
)
def test_other_kinds_of_list(tmp_path, name, content, kind, expected):
    assert [(word.term, word.kind, word.size) for word in read(tmp_path, name, content, kind=kind).words] == expected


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


@settings(max_examples=60)
@given(
    st.lists(
        st.sampled_from(
            [
                *'\t\t,,;\n\n\n "#',
                "word",
                "positive",
                "negative",
                "1",
                "0",
                "-2",
                "好",
                "极性",
                "nan",
                "%",
                "：",
                "term",
            ]
        )
    ),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_file_is_read_or_refused(tmp_path_factory, pieces, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text("".join(pieces), "utf-8")
    try:
        found = read_lexicon(path, LexiconOptions(encoding="utf-8"))
    except Problem:
        return
    assert all(word.polarity in (1, 0, -1, None) and (word.size or 0) >= 0 for word in found.words)

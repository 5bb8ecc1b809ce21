"""Files as people save them, each with the documents that it must give."""

import gzip
import json
import zipfile

import openpyxl
import pytest

from termsift.problems import Problem
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.readers.text import open_text
from tests.storage.reading import pairs, read

GOOD, BAD = "Works well, and it was cheap", "Broke after a week of use"
PAIR = [(GOOD, "pos"), (BAD, "neg")]
CHINESE = "text,label\n" + "屏幕很清晰，开机也快,a\n" * 20
UNLABELLED = [(GOOD, None), (BAD, None)]


CASES = {
    "no header.csv": (f'"{GOOD}",pos\n{BAD},neg\n', PAIR),
    "label first.txt": (f"1\t{GOOD}\n0\t{BAD}\n", [(GOOD, "1"), (BAD, "0")]),
    "bars.txt": (f"{GOOD}|pos\n{BAD}|neg\n", PAIR),
    "tabs under the wrong name.csv": (f"text\tlabel\n{GOOD}\tpos\n{BAD}\tneg\n", PAIR),
    "tabs under the name of a workbook.xls": (f"text\tlabel\n{GOOD}\tpos\n{BAD}\tneg\n", PAIR),
    "unknown names.csv": (f'avis,note_client\n"{GOOD}",pos\n{BAD},neg\n', UNLABELLED),
    "v1 v2.csv": (f'v1,v2,,\nham,"{GOOD}",,\nspam,{BAD},,\n', UNLABELLED),
    "pandas index.csv": (f',text,label\n0,"{GOOD}",1.0\n1,{BAD},\n', [(GOOD, "1"), (BAD, None)]),
    "pandas numbers.csv": (f',0,1\n0,"{GOOD}",pos\n1,{BAD},neg\n', PAIR),
    "pandas numbers over numbers.csv": (f'0,1\n"{GOOD}",1\n{BAD},0\n', [(GOOD, "1"), (BAD, "0")]),
    "class index.csv": (f'Class Index,Description\n3,"{GOOD}"\n4,{BAD}\n', [(GOOD, "3"), (BAD, "4")]),
    "label name.csv": (f'text,label_name\n"{GOOD}",tools\n{BAD},toys\n', [(GOOD, "tools"), (BAD, "toys")]),
    "类别名称.csv": (
        "内容,用户名称,类别名称\n很好看,甲,图书\n不新鲜,乙,水果\n",
        [("很好看", "图书"), ("不新鲜", "水果")],
    ),
    "评价.csv": ("评论,评价\n很好看,好评\n不新鲜,差评\n", [("很好看", "好评"), ("不新鲜", "差评")]),
    "a class called label.csv": ("text,label\nFine,label\nPoor,\n", [("Fine", "label"), ("Poor", None)]),
    "remarks.csv": (f"Remarks\n{BAD}\n", [(BAD, None)]),
    "declared.csv": (f"sep=;\ntext;label\n{GOOD};pos\n{BAD};neg\n", PAIR),
    "typed by hand.csv": (f'label, text\npos, "{GOOD}"\nneg, {BAD}\n', PAIR),
    "details above.csv": (f'Title,March\nSource,Shop\n\ntext,label\n"{GOOD}",pos\n{BAD},neg\n', PAIR),
    "title above unknown names.csv": (f'Export for March\n\navis,verdict\n"{GOOD}",pos\n{BAD},neg\n', UNLABELLED),
    "title above no header.csv": (f'Export for March\n\n"{GOOD}",pos\n{BAD},neg\n', PAIR),
    "joined.csv": (f'text,label\n"{GOOD}",pos\ntext,label\n{BAD},neg\n', PAIR),
    "short row.csv": (f'text,label\n"{GOOD}"\n{BAD},neg\n', [(GOOD, None), (BAD, "neg")]),
    "one column.csv": (f'review\n{GOOD}\n"{BAD}"\n', [(GOOD, None), (BAD, None)]),
    "one column without a name.csv": (f"{BAD}\n{GOOD}\nFine\n", [(BAD, None), (GOOD, None), ("Fine", None)]),
    "lines with commas.txt": (f'{GOOD}\n\n"Loud", but fine\n', [(GOOD, None), ('"Loud", but fine', None)]),
    "lines in Chinese.txt": (
        "很好,下次再来\n太慢了,不会再点\n一般,没有惊喜\n",
        [("很好,下次再来", None), ("太慢了,不会再点", None), ("一般,没有惊喜", None)],
    ),
    "first text ends in a name.txt": (
        "Great product\t1\nBad review\t0\nNice\t1\n",
        [("Great product", "1"), ("Bad review", "0"), ("Nice", "1")],
    ),
    "first text ends in a name.csv": (
        "很好的产品,book\n太差了不想再买,fruit\n还可以吧一般般,book\n物流很快包装也好,fruit\n",
        [
            ("很好的产品", "book"),
            ("太差了不想再买", "fruit"),
            ("还可以吧一般般", "book"),
            ("物流很快包装也好", "fruit"),
        ],
    ),
    "stray quotes.tsv": (
        'text\tlabel\n"Great value\t1\nA 15" screen\t0\n"Loud"\t0\nthe end"\t1\n',
        [('"Great value', "1"), ('A 15" screen', "0"), ('"Loud"', "0"), ('the end"', "1")],
    ),
    "stray quotes that pair up.tsv": (
        'text\tlabel\n"Great value\t1\nToo loud\t0\nthe end"\t1\n',
        [('"Great value', "1"), ("Too loud", "0"), ('the end"', "1")],
    ),
    "quoted as Excel does.txt": (
        'label\ttext\n1\t"two\nlines"\n0\t"a ""b"""\n1\t"c, d"\n',
        [("two\nlines", "1"), ('a "b"', "0"), ("c, d", "1")],
    ),
    "texts that look missing.csv": (
        "text,label\nNA,a\nnull,a\n666,b\n'=1+1,b\n'tis,None\n",
        [("NA", "a"), ("null", "a"), ("666", "b"), ("=1+1", "b"), ("'tis", "None")],
    ),
    "a count called comments.csv": (
        f'comments,Review Text,rating\n12,"{GOOD}",5\n3,{BAD},1\n',
        [(GOOD, "5"), (BAD, "1")],
    ),
    "airline.csv": (
        f'tweet_id,airline_sentiment_confidence,airline_sentiment,text\n71,0.5,pos,"{GOOD}"\n72,1.0,neg,{BAD}\n',
        PAIR,
    ),
    "shop.csv": (
        f'Id,ProductId,Score,Summary,Text\n1,B01,5,Nice,"{GOOD}"\n2,B01,1,Bad,{BAD}\n',
        [(GOOD, "5"), (BAD, "1")],
    ),
    "nothing like a label.csv": (
        f'date,user,text\n2024-01-02,ann,"{GOOD}"\n2024-01-02,ann,{BAD}\n',
        [(GOOD, None), (BAD, None)],
    ),
    "printed lists.csv": (f"text,labels\n\"{GOOD}\",['pos']\n{BAD},[]\n", [(GOOD, "pos"), (BAD, None)]),
    "labels last.txt": (f"{GOOD}\t__label__pos\n{BAD}\t__label__neg\n", PAIR),
    "fasttext.train": (f"__label__pos {GOOD}\n{BAD}\n", [(GOOD, "pos"), (BAD, None)]),
    "array.json": (json.dumps([{"text": t, "label": label} for t, label in PAIR], indent=2), PAIR),
    "wrapped.json": (json.dumps({"version": 1, "data": [{"text": t, "label": label} for t, label in PAIR]}), PAIR),
    "by column.json": (json.dumps({"text": {"0": GOOD, "1": BAD}, "label": {"0": "pos", "1": "neg"}}), PAIR),
    "lists by column.json": (json.dumps({"text": [GOOD, BAD], "label": ["pos", "neg"]}), PAIR),
    "by class.json": (json.dumps({"pos": [GOOD], "neg": [BAD]}), PAIR),
    "split.json": (json.dumps({"columns": ["text", "label"], "index": [0, 1], "data": PAIR}), PAIR),
    "pairs.json": (json.dumps(PAIR), PAIR),
    "pairs.jsonl": ("\n".join(map(json.dumps, PAIR)), PAIR),
    "strings.json": (json.dumps([GOOD, BAD]), [(GOOD, None), (BAD, None)]),
    "one record.jsonl": (json.dumps({"sentence": GOOD, "label": ["pos"], "Comments": []}), PAIR[:1]),
    "nested.txt": ("\n".join(json.dumps({"review": {"text": t}, "meta": {"label": n}}) for t, n in PAIR), PAIR),
    "numbers.jsonl": ('{"text": 666, "label": 5.0}\n{"text": "x", "label": 0}', [("666", "5"), ("x", "0")]),
    "row names.tsv": (f'"text"\t"label"\n"1"\t"{GOOD}"\t"pos"\n"7"\t"{BAD}"\t"neg"\n', PAIR),
    "row names.csv": (f'text,label\nd1,"{GOOD}",pos\nd2,{BAD},neg\n', PAIR),
    "qualtrics.csv": (
        'StartDate,EndDate,Q1\nStart Date,End Date,Any comments\n"{""ImportId"":""startDate""}",{},{}\n'
        f'2026-01-02,2026-01-02,"{GOOD}"\n2026-01-03,2026-01-03,{BAD}\n',
        UNLABELLED,
    ),
    "surveymonkey.csv": (f'ID,What did you think?\n,Open-Ended Response\n1,"{GOOD}"\n2,{BAD}\n', UNLABELLED),
    "unanswered.csv": (f'序号,1、您的意见\n1,"{GOOD}"\n2,(空)\n3,(跳过)\n4,{BAD}\n', UNLABELLED),
    "a switch that names itself.csv": (f'text,verified\n"{GOOD}",verified\n{BAD},verified\n', UNLABELLED),
    "doccano.txt": (
        '"__label__pos Says ""hi"",\nand more"\n__label__neg Plain\n',
        [('Says "hi",\nand more', "pos"), ("Plain", "neg")],
    ),
    "web table.xls": (
        "<style>td{}</style><table><tr><td colspan=2>March</td><tr><th>label<th>text"
        "<tr><td rowspan=2>pos<td><b>a &lt; b</b><br>c<tr><td>Fine<tr><td>neg<td>Poor</table>",
        [("a < b\nc", "pos"), ("Fine", "pos"), ("Poor", "neg")],
    ),
    "web table.csv": ("<html><table><tr><td>text</td></tr>\n<tr><td>Fine</td></tr></table>", [("Fine", None)]),
    "packed.tsv.gz": (gzip.compress(f"text\tlabel\n{GOOD}\tpos\n{BAD}\tneg\n".encode()), PAIR),
}


@pytest.mark.parametrize("name", CASES)
def test_a_file_gives_its_documents(save, name):
    content, expected = CASES[name]
    assert pairs(save(name, content)) == expected


REFUSALS = {
    "unclosed.csv": ('text,label\nFine,a\n"Great,a\nBad,b\n', "Line 3 .* never closes"),
    "closed by a later text.csv": ('text,label\n"Great,a\n"Bad, very",b\n', "Line 2 .* never closes"),
    "after the quote, and open.csv": ('text,label\nFine,a\n"He said "no" and\nleft",a\n', "Line 3 .* never closes"),
    "unclosed.txt": ('__label__a Fine\n"__label__b Bad, very\n__label__a Good\n', "Line 2 .* never closes"),
    "empty.csv": ("", "empty"),
    "header only.csv": ("text,label\n", "empty"),
    "codes.csv": ("order,label\nA901,a\nA902,b\n", "no column that looks like text"),
    "numbers.csv": ("a,b\n1,2\n3,4\n", "no column that looks like text"),
    "cut.json": ('[{"text": "a"},\n{"text": "b"}', "Line 2 .* JSON"),
    "fenced.json": ('```json\n[{"text": "a"}]\n```', "Line 1 .* JSON"),
    "deep.json": ('{"text": "a", "x": ' + "[" * 100 + "]" * 100 + "}", "limit of 100"),
    "very deep.json": ("[" * 100_000, "limit of 100"),
    "cut.csv.gz": (gzip.compress(b"text,label\nFine,a\n" * 100)[:-12], "damaged"),
    "paper.pdf": (b"%PDF-1.7\n", "in PDF format"),
    "weka.txt": ("% made by hand\n\n@RELATION r\n@data\na,'b'\n", "in ARFF format"),
    "office.xls": ('<?xml version="1.0"?>\n<Workbook xmlns:html="x"></Workbook>', "in XML format"),
    "survey.sav": (b"$FL2@(#) SPSS", "in SPSS format"),
    "write.table.txt": ('"text" "label"\n"1" "Fine" "a"\n', "in R format"),
    "corpus.tar.gz": (gzip.compress(b"a"), "Unpack it"),
    "broken.zip": (b"PK\x03\x04", "damaged"),
    "page.xls": ("<html><p>Please log in</p></html>", "without a table"),
    "half a character.csv": (CHINESE.encode("gbk") + "不".encode("gbk")[:1] + b",a\n", "encoding .* cannot be told"),
    "russian.csv": ("text\nОчень хороший чайник, всем советую\n".encode("cp1251"), "encoding .* cannot be told"),
    "broken.xlsx": (b"PK\x03\x04 and nothing else", "damaged"),
    "one bad byte.csv": (
        b"text,label\n" + "屏幕很清晰，开机也快,好评\n".encode() * 20 + b"\xff\n",
        "Line 22 .* not utf-8",
    ),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_faulty_file_is_refused_with_its_cause(save, name):
    content, cause = REFUSALS[name]
    with pytest.raises(Problem, match=cause):
        read(save(name, content))


@pytest.mark.parametrize(
    ("name", "content", "row", "cause"),
    [
        ("a.csv", "text,label\nFine,a\n ,b\n", 3, "no text"),
        ("a.csv", 'text,label\n"Fine\nindeed",a\nGood, cheap,a\n', 4, "more cells"),
        ("a.csv", "id,text,label,Comments\n1,Fine,a,\n2,Both,a#b,\n", 3, "several labels"),
        ("a.csv", 'text,label\nFine,a\nBoth,"{""choices"": [""a"", ""b""]}"\n', 3, "several labels"),
        ("a.csv", 'text,label\n"Great" value,b\nFine,a\n', 2, "after a closing quote"),
        ("a.csv", 'text,label\n"A 15" screen",b\nFine,a\n', 2, "after a closing quote"),
        ("a.jsonl", '{"text": "Cut sho\n{"text": "Fine", "label": "a"}\n', 1, "not valid JSON"),
        ("a.txt", "__label__a Fine\n__label__a __label__b Both\n", 2, "several labels"),
        ("a.jsonl", '{"text": "Fine", "label": ["a", "a"]}\n\n{"text": "Both", "label": ["a", "b"]}', 3, "several"),
        ("a.jsonl", '{"text": "Fine", "label": "a"}\n{"text": "Cut \\ud83d", "label": "b"}', 2, "half of a character"),
    ],
)
def test_a_row_that_makes_no_document_is_reported(save, name, content, row, cause):
    documents, table = read(save(name, content))
    assert [document.label for document in documents] == ["a"]
    assert [(skip.row, cause in skip.reason) for skip in table.skipped] == [(row, True)]


def test_label_studio_counts_only_what_people_chose(save):
    def chose(label, **more):
        return {"result": [{"type": "choices", "value": {"choices": [label]}}], **more}

    tasks = [
        {"id": 1, "data": {"text": "one"}, "annotations": [chose("a", was_cancelled=True), chose("b")]},
        {"id": 2, "data": {"text": "two", "label": "a"}, "annotations": [], "predictions": [chose("a")]},
        {"id": 3, "data": {"text": "three"}, "annotations": [chose("a"), chose("b")]},
        {"id": 4, "data": {"text": "four"}, "annotations": [chose("a"), chose("a")]},
    ]
    documents, table = read(save("tasks.json", json.dumps(tasks)))
    assert [(each.source_id, each.label) for each in documents] == [("1", "b"), ("2", None), ("4", "a")]
    assert [skip.row for skip in table.skipped] == [3]


def test_one_of_several_label_studio_questions_can_be_the_label(save):
    result = [
        {"from_name": name, "value": {"choices": [answer]}} for name, answer in [("mood", "good"), ("on", "price")]
    ]
    path = save("tasks.json", json.dumps([{"data": {"text": "Cheap"}, "annotations": [{"result": result}]}]))
    assert (pairs(path), pairs(path, label="answer.on")) == ([], [("Cheap", "price")])


def test_predictions_come_back_as_predictions_and_other_labels_do_not(save):
    predicted = save("a.csv", "text,predicted,confidence,because\nFine,positive,0.9,fine\n")
    exported = save("b.csv", "id,text,label,label_source\n1,Fine,positive,predicted\n")
    assert [read(path)[0][0].origin for path in (predicted, exported)] == ["predicted", "predicted"]
    assert read(exported, label_all="good")[0][0].origin == "imported"


def test_a_label_that_first_appears_in_the_last_record_is_read(save):
    records = [{"text": f"review {number} " * 30} for number in range(3000)] + [{"text": "last", "label": "pos"}]
    for name, content in ("a.json", json.dumps(records)), ("a.jsonl", "\n".join(map(json.dumps, records))):
        assert pairs(save(name, content)) == [(record["text"], record.get("label")) for record in records]


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "cp1252"])
def test_the_encoding_is_found_when_the_start_is_plain_ascii(save, encoding):
    last = "I don’t like it – très cher" if encoding == "cp1252" else "屏幕很清晰，开机也快，I don’t mind"
    content = "text,label\n" + f"{BAD},neg\n" * 5000 + f"{last},pos\n"
    assert pairs(save("a.csv", content.encode(encoding)))[-1] == (last, "pos")


def test_an_encoding_can_be_given(save):
    path = save("a.txt", "Хороший экран\n".encode("koi8-r"))
    with open_text(path, "koi8-r") as text:
        assert list(text.lines()) == ["Хороший экран\n"]
    for wrong, cause in ("utf-8", "Line 1"), ("klingon", "no encoding"), ("hex", "no encoding"), ("utf-16", "Line 1"):
        with pytest.raises(Problem, match=cause):
            read(path, ReadOptions(encoding=wrong))


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "cp949"])
def test_one_row_of_another_script_among_english_ones_is_not_garbled(save, encoding):
    last = {"gb18030": "屏幕很清晰，开机也快", "big5": "這家餐廳的服務不錯", "cp949": "아주 좋은 주전자입니다"}[
        encoding
    ]
    content = "text,label\n" + f"{BAD},neg\n" * 15 + f"{last},pos\n"
    assert pairs(save("a.csv", content.encode(encoding)))[-1] == (last, "pos")


def test_with_the_encoding_given_a_damaged_row_is_skipped(save):
    path = save("a.csv", CHINESE.encode("gbk") + "不".encode("gbk")[:1] + b",a\nFine,b\n")
    documents, table = read(path, ReadOptions(encoding="gbk"))
    assert (len(documents), documents[-1].label, [skip.row for skip in table.skipped]) == (21, "b", [22])


def test_a_zip_file_is_read_if_it_holds_one_table(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("out/all.tsv", f"text\tlabel\n{GOOD}\tpos\n{BAD}\tneg\n")
        archive.writestr("__MACOSX/out/._all.tsv", "litter")
        archive.writestr("README.md", "About")
    assert pairs(path) == PAIR
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("more.csv", "text\nFine\n")
    with pytest.raises(Problem, match=r"out/all\.tsv, more\.csv"):
        read(path)


def test_folders_around_the_classes_are_looked_through(save, tmp_path):
    for name in "README", "imdb/train/pos/1.txt", "imdb/train/unsup/2.txt", "imdb/test/neg/3.txt":
        save(f"c/unpacked/{name}", "Fine")
    documents, table = read(tmp_path / "c")
    assert ([each.label for each in documents], table.notes) == (["neg", "pos", None], ["Encoding: utf-8."])


def test_guesses_can_be_overridden(save):
    path = save("a.csv", "text,label\nFine,a\n")
    assert pairs(path, ReadOptions(header_row=0), text="1", label="2") == [("text", "label"), ("Fine", "a")]
    assert pairs(path, ReadOptions("lines")) == [("text,label", None), ("Fine,a", None)]
    assert pairs(path, text="LABEL", no_labels=True) == [("a", None)]
    with pytest.raises(Problem, match=r"no column called stars\. Choose one of: text, label"):
        read(path, label="stars")


def test_fields_are_guessed_only_when_no_column_is_the_text(save):
    (paper,), _ = read(save("a.csv", "摘要,标题,关键词,类别\nLong,Short,,a\n"))
    assert (paper.text, paper.fields) == ("Short\nLong", (("title", "Short"), ("abstract", "Long")))
    path = save("b.csv", "title,text,label\nShort,Long,a\n")
    (review,), _ = read(path)
    assert (review.text, review.fields, review.columns) == ("Long", (), {"title": "Short"})
    (review,), _ = read(path, fields=(("title", "title"),))
    assert review.fields == (("title", "Short"), ("body", "Long"))


def test_a_folder_per_class(save, tmp_path):
    save("c/好评/1.txt", "屏幕很清晰，开机也快".encode("gb18030"))
    save("c/neg/deeper/2", BAD)
    for other in "c/README.txt", "c/neg/.DS_Store", "c/neg/photo.png":
        save(other, "no document")
    documents, table = read(tmp_path / "c")
    assert [(each.text, each.label) for each in documents] == [(BAD, "neg"), ("屏幕很清晰，开机也快", "好评")]
    assert [skip.reason.split()[0] for skip in table.skipped] == ["README.txt", "neg/photo.png"]


def test_folders_of_pages_under_train_and_test(save, tmp_path):
    save("c/train/course/a.html", "<p>one</p>")
    save("c/test/student/b.HTM", "<p>two</p>")
    documents, _ = read(tmp_path / "c")
    assert [(each.label, each.fields[0][0]) for each in documents] == [("student", "html"), ("course", "html")]


def test_a_workbook_is_read_from_the_sheet_with_the_documents(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes on this export"])
    sheet = workbook.create_sheet("评论")
    for number, row in enumerate([["序号", "评分", "评论内容"], [1, 5.0, 666], [2, 4.5, "好"], [3, 1, None]], 3):
        for place, value in enumerate(row, 2):
            sheet.cell(number, place, value)
    workbook.save(path := tmp_path / "misnamed.xls")
    documents, table = read(path)
    assert [(each.source_id, each.text, each.label) for each in documents] == [("1", "666", "5"), ("2", "好", "4.5")]
    assert (table.used.sheet, table.used.header_row, table.skipped[0].row) == ("评论", 3, 6)
    assert pairs(path, ReadOptions(sheet="sheet")) == [("Notes on this export", None)]
    with pytest.raises(Problem, match=r"no sheet called x\. Choose one of: Sheet, 评论"):
        read(path, ReadOptions(sheet="x"))


def test_an_open_document_spreadsheet(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    rows = "".join(f"<table:table-row>{cell(a)}{cell(b)}</table:table-row>" for a, b in [("text", "label"), *PAIR])
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content><office:body><office:spreadsheet><table:table table:name="s">{rows}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    assert pairs(path) == PAIR

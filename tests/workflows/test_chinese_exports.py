"""Tables that the Chinese window writes have Chinese headers, and are read back in any language."""

import csv
import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from termsift.gui.translation import use_language
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.file import Project
from termsift.workflows.corpus.star_ratings import polarities_of_stars
from termsift.workflows.labelling.handing_out import hand_out


@contextmanager
def chinese():
    use_language("zh_CN")
    try:
        yield
    finally:
        use_language("en")


def rows_in(name):
    return list(csv.reader(Path(name).read_text("utf-8-sig").splitlines()))


def in_chinese(terminal, *arguments):
    with chinese():
        status, _, errors = terminal.run(*arguments)
    assert status == 0, errors


@pytest.fixture
def project(terminal):
    rows = [("A7", "送餐太慢", "差评", "配送;包装", "望京", "5"), ("B2", "味道很好", "好评", "(none)", "国贸", "x")]
    write_table(Path("in.csv"), ["id", "text", "label", "话题", "文本", "polarity"], rows)
    labels = "--label", "label", "--label", "话题", "--multi-label", "话题"
    terminal.json("import", "p.termsift", "in.csv", "--text", "text", *labels)
    return "p.termsift"


def test_our_headers_and_cells_are_chinese_and_the_analysts_are_untouched(terminal, project):
    in_chinese(terminal, "export", project, "documents", "-o", "out.csv")
    assert rows_in("out.csv") == [
        ["文档编号", "text", "标签", "标签来源", "话题", "话题_来源", "原编号", "文本", "polarity"],
        ["1", "送餐太慢", "差评", "导入", "配送;包装", "导入", "A7", "望京", "5"],
        ["2", "味道很好", "好评", "导入", "（都不是）", "导入", "B2", "国贸", "x"],
    ]
    in_chinese(terminal, "export", project, "documents", "-o", "out.jsonl")
    assert json.loads(Path("out.jsonl").read_text("utf-8").splitlines()[0])["label_source"] == "imported"


def test_explore_names_the_polarities_as_the_screen_does(terminal, project):
    in_chinese(terminal, "explore", project, "--of", "sentiment", "-o", "zh.csv")
    terminal.json("explore", project, "--of", "sentiment", "-o", "en.csv")
    assert [row[0] for row in rows_in("zh.csv")] == ["名称", "正面", "中性", "负面"]
    assert [row[0] for row in rows_in("en.csv")] == ["name", "positive", "neutral", "negative"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_chinese_export_is_imported_as_an_english_one_is(terminal, project, suffix):
    terminal.json("export", project, "documents", "-o", "en" + suffix)
    in_chinese(terminal, "export", project, "documents", "-o", "zh" + suffix)
    for language in "en", "zh":
        labels = "--label", {"en": "label", "zh": "标签"}[language], "--label", "话题", "--multi-label", "话题"
        terminal.json("import", f"{language}.termsift", language + suffix, *labels)
        terminal.json("export", f"{language}.termsift", "documents", "-o", f"again-{language}.csv")
    assert rows_in("again-zh.csv") == rows_in("again-en.csv")
    assert rows_in("again-zh.csv")[2][:7] == ["2", "味道很好", "好评", "imported", "(none)", "imported", "B2"]


def test_guesses_do_not_come_back_as_true_labels(terminal):
    with chinese():
        write_table(Path("a.csv"), ["id", "text", "label", "label_source"], [(9, "太慢了", "差评", "predicted")])
        write_table(Path("b.csv"), ["text", "predicted", "confidence", "because"], [("很好吃", "好评", 0.9, "好吃")])
    assert rows_in("b.csv")[0] == ["文本", "预测类别", "置信度", "预测依据"]
    terminal.json("import", "p.termsift", "a.csv", "b.csv")
    terminal.json("export", "p.termsift", "documents", "-o", "out.csv")
    assert [row[1:4] for row in rows_in("out.csv")[1:]] == [
        ["太慢了", "差评", "predicted"],
        ["很好吃", "好评", "predicted"],
    ]


def test_a_chinese_lexicon_table_is_read_back_whole(terminal, project):
    terminal.json("import", "q.termsift", "in.csv", "--text", "text")
    Path("mine.csv").write_text("term,polarity,category\n磨叽,negative,配送\n", encoding="utf-8")
    terminal.json("lexicon", "import", project, "mine.csv")
    in_chinese(terminal, "lexicon", "export", project, "-o", "zh.csv")
    assert rows_in("zh.csv")[0][:5] == ["词语", "极性", "强度", "来源", "状态"]
    terminal.json("lexicon", "import", "q.termsift", "zh.csv")
    for name in project, "q.termsift":
        terminal.json("lexicon", "export", name, "-o", f"{name}.csv")
    assert rows_in("q.termsift.csv") == rows_in(f"{project}.csv")


def test_made_up_names_follow_the_language(terminal):
    Path("bare.csv").write_text("送餐太慢了,差评\n味道很好啊,好评\n" * 5, encoding="utf-8")
    with chinese():
        assert polarities_of_stars(["1", "3", "5"]) == (("1", "负面"), ("5", "正面"))
        assert "第 1 列、第 2 列" in terminal.run("import", "p.termsift", "bare.csv", "--text", "无")[2].replace(
            ", ", "、"
        )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_chinese_hand_out_merges_back(terminal, suffix):
    write_table(Path("in.csv"), ["text", "label"], [("送餐太慢", "差评"), ("默认好评", None), ("默认好评", None)])
    terminal.json("import", "p.termsift", "in.csv")
    path = Path("sheet" + suffix)
    with chinese():
        hand_out(Project.open(Path("p.termsift")), 0, 2, path)
    with open_table(path, ReadOptions()) as table:
        assert table.columns == ("文档编号", "文本", "标签", "备注")
    write_table(Path("小王.csv"), table.columns, [(3, "默认好评", "好评", "")])
    terminal.json("label", "p.termsift", "--merge", "小王.csv")
    terminal.json("export", "p.termsift", "documents", "-o", "out.csv")
    assert [row[2] for row in rows_in("out.csv")[1:]] == ["差评", "", "好评"]

import csv
import re
from itertools import islice, product

import jieba
import openpyxl
import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from termsift.engine.lexicon.entries import Kind, Status
from termsift.problems import Problem
from termsift.storage.project.file import Project
from termsift.workflows.lexicon import editing, sources
from termsift.workflows.lexicon.categories import category_names
from termsift.workflows.lexicon.exporting import export_lexicon
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons
from termsift.workflows.lexicon_state import lexicon_state, matcher_for, matcher_in_use
from tests.corpora import make_project
from tests.workflows.test_lexicon_editing import flags, merge

RARE_WORDS = "\n".join(map("".join, islice(product("忉怛惙悁悒惄慅懆", repeat=3), 500)))


@pytest.fixture
def project(tmp_path):
    return Project.open(tmp_path / "p.termsift", create=True)


def bring(project, paths):
    return import_lexicons(project, list(map(LexiconFile, paths)))


def inactive(result):
    return {entry.term: entry.remark for file in result.files for entry in file.entries if entry.inactive}


def test_a_general_list_holds_back_what_a_short_one_does_not(project):
    words = "是\nthe\n非常\n水\n時間\n差劲\n好\n奈思\n"
    held = {
        "是": "A function word",
        "the": "A function word",
        "非常": "A negator or degree word",
        "水": "An everyday word",
    }
    assert inactive(merge(project, positive=words)) == held
    assert flags(project, "是", "水", "时间", "差劲", "好") == [0, 0, 1, 1, 1]
    project.undo()
    result = merge(project, positive=words + RARE_WORDS)
    assert inactive(result) == held | {"時間": "An everyday word", "差劲": "The bundled list disagrees"}
    assert (result.added, result.inactive) == (508, 6)
    assert flags(project, "时间", "差劲", "好", "奈思") == [0, -1, 1, 1]

    editing.decide(project, ["时间"], Status.ACCEPTED)
    assert flags(project, "时间", "水") == [1, 0]
    sources.activate_sources(project, ["positive.txt"])
    assert merge(project, positive=words + RARE_WORDS).added == 0
    assert flags(project, "水", "差劲") == [1, 1]


def test_a_source_is_switched_off_and_removed_alone(project):
    merge(project, positive="zorble\nwibble\n", pos="zorble\n", topics="term,category\nnoisy,Noise\n")
    sources.switch_sources(project, ["POSITIVE.txt", "vader", "topics.txt"], on=False)
    assert flags(project, "zorble", "wibble", "adorable", "好") == [1, 0, 0, 1]
    assert matcher_for(project, ["adorable wibble"]).usage(["adorable wibble"]).scores().tolist() == [0]
    assert category_names(project) == []

    editing.set_polarity(project, ["wibble"], -1)
    editing.revert(project, ["wibble"])
    sources.switch_sources(project, ["positive.txt"], on=True)
    sources.remove_sources(project, ["pos.txt", "Termsift Chinese"])
    assert flags(project, "zorble", "wibble", "好") == [1, 1, 0]
    assert "pos.txt" not in {source.name for source in sources.list_sources(project)}
    project.undo()
    assert (flags(project, "好"), sources.list_sources(project)[-2].name) == ([1], "pos.txt")

    merge(project, topics="term,category\nnoisy,Noise\n")
    assert (category_names(project), lexicon_state(project).off) == (["Noise"], {"VADER"})
    with pytest.raises(Problem, match="no source called"):
        sources.remove_sources(project, ["other.txt"])


@pytest.fixture
def curated(project):
    merge(project, positive="ZORBLE\nwibble\n到\n", negative="wibble\n踩大雷\n", topics="term,category\nnois*,Noise\n")
    editing.set_polarity(project, [editing.beside("long", "queue")], -1)
    editing.set_strength(project, ["=bad()"], -1.25)
    editing.set_note(project, "good", '+1, "quoted"')
    editing.set_polarity(project, ["like"], 0)
    editing.decide(project, ["好"], Status.REJECTED)
    editing.add_words(project, ["nary"], Kind.NEGATOR)
    editing.add_words(project, ["开机速度"], Kind.WHOLE)
    return project


@pytest.mark.parametrize(("name", "format"), [("a.csv", None), ("a.txt", "vader"), ("a.txt", "lists")])
def test_export_then_import_changes_nothing(curated, tmp_path, name, format):
    def strengths():
        return {entry.key: entry.strength for entry in matcher_in_use(curated).lexicon.entries}

    before = strengths()
    result = bring(curated, export_lexicon(curated, tmp_path / name, format).paths)
    assert (result.added, result.conflicts, result.skipped) == (0, (), 0)
    assert strengths() == before


def test_a_table_carries_everything_to_another_project(curated, tmp_path):
    other = Project.open(tmp_path / "other.termsift", create=True)
    assert bring(other, export_lexicon(curated, tmp_path / "a.xlsx").paths).conflicts == ("wibble",)
    ours, theirs = (
        export_lexicon(each, each.path.with_suffix(".csv")).paths[0].read_text("utf-8-sig") for each in (curated, other)
    )
    assert ours == theirs
    rows = {row["term"]: row for row in reversed([*csv.DictReader(ours.splitlines())]) if not row["beside"]}
    assert (rows["'=bad()"]["polarity"], rows["好"]["status"]) == ("negative", "rejected")
    assert (rows["到"]["status"], rows["nois*"]["category"]) == ("inactive", "Noise")
    assert (rows["not"]["source"], rows["very"]["kind"]) == ("Termsift negators", "degree")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx", read_only=True)
    assert {cell.data_type for cell, *_ in book.active.iter_rows(max_row=200)} == {"s"}
    book.close()


def test_vader_and_jieba_read_their_exports(curated, tmp_path):
    (vader,) = export_lexicon(curated, tmp_path / "v.txt", "vader").paths
    assert SentimentIntensityAnalyzer(str(vader)).lexicon["zorble"] == 2
    (words,) = export_lexicon(curated, tmp_path / "j.txt", "jieba").paths
    (tmp_path / "tiny.txt").write_text("开机 9\n速度 9\n", "utf-8")
    tokenizer = jieba.Tokenizer(tmp_path / "tiny.txt")
    tokenizer.tmp_dir = tmp_path
    with words.open("rb") as file:
        tokenizer.load_userdict(file)
    assert tokenizer.lcut("开机速度") == ["开机速度"]


def test_nltk_loads_the_vader_layout(curated, tmp_path, monkeypatch):
    import nltk
    from nltk.sentiment import vader

    export_lexicon(curated, tmp_path / "v.txt", "vader")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    analyzer = vader.SentimentIntensityAnalyzer("v.txt")
    assert (analyzer.lexicon["zorble"], analyzer.lexicon["踩大雷"]) == (2, -2)
    assert analyzer.polarity_scores("a Zorble day")["compound"] > 0 == analyzer.polarity_scores("like")["compound"]


@pytest.mark.parametrize(("format", "scope"), [("lists", "all"), ("vader", "changes"), ("jieba", "corpus")])
def test_all_that_is_left_out_is_counted(curated, tmp_path, format, scope):
    everything = export_lexicon(curated, tmp_path / "all.csv", scope="all")
    result = export_lexicon(curated, tmp_path / "part.txt", format, scope)
    assert (everything.notes, result.entries + result.left_out) == ([], everything.entries)
    told = re.findall(r"\(([\d,]+)\)", " ".join(result.notes))
    assert sum(int(count.replace(",", "")) for count in told) == result.left_out


def test_an_export_is_in_the_languages_of_the_corpus_or_only_the_changes(tmp_path):
    project = make_project(tmp_path / "p.termsift", [("房间很干净", "a"), ("服务 nice", "b")])

    def terms(scope):
        export_lexicon(project, tmp_path / "a.csv", scope=scope)
        return {row["term"] for row in csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())}

    with pytest.raises(Problem, match="no entry to write"):
        terms("changes")
    editing.set_polarity(project, ["zorble"], 1)
    editing.decide(project, ["好"], Status.REJECTED)
    assert terms("corpus") & {"干净", "不", "nice", "zorble", "awful", "never"} == {"干净", "不", "nice", "zorble"}
    assert terms("changes") == {"zorble", "好"}

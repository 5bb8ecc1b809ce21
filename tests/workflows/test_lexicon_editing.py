import csv

import jieba
import openpyxl
import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from termsift.engine.lexicon.entries import Kind, Status
from termsift.problems import Problem
from termsift.storage.project.file import Project
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.exporting import export_lexicon
from termsift.workflows.lexicon.importing import import_lexicons
from termsift.workflows.lexicon_state import kept_whole, matcher_in_use, protected_words


@pytest.fixture
def project(tmp_path):
    return Project.open(tmp_path / "p.termsift", create=True)


def merge(project, **files):
    paths = [project.path.with_name(f"{name}.txt") for name in files]
    for path, content in zip(paths, files.values(), strict=True):
        path.write_text(content, "utf-8")
    return import_lexicons(project, paths)


def flags(project, *terms):
    return matcher_in_use(project).flags(terms).tolist()


@pytest.mark.parametrize("term", ["很差", "not good", "good", "not", "very", "zorble", "不得不", "likes"])
def test_a_tick_gives_that_flag_and_undo_takes_it_back(project, term):
    before = flags(project, term)
    for polarity in 1, 0, -1:
        editing.set_flag(project, term, polarity)
        assert flags(project, term) == [polarity]
    while project.undo():
        pass
    assert flags(project, term) == before


def test_rejecting_removes_an_entry_in_that_form_only(project):
    editing.decide(project, ["loves"], Status.REJECTED)
    assert flags(project, "loves", "love") == [0, 1]
    editing.revert(project, ["loves"])
    assert flags(project, "loves") == [1]


def test_the_word_lists_are_editable(project):
    editing.add_words(project, ["nary"], Kind.NEGATOR)
    editing.decide(project, ["never"], Status.REJECTED, Kind.NEGATOR)
    editing.set_strength(project, ["hella"], 3, Kind.DEGREE)
    editing.add_words(project, ["性价比高"], Kind.WHOLE)
    score = matcher_in_use(project).score
    assert score("nary good") < 0 < score("never good")
    assert score("hella good") == pytest.approx(3 * score("good"))
    assert kept_whole(project) == ("性价比高",)
    assert {"nary", "hella", "不", "good"} <= protected_words(project)


def test_a_bad_edit_and_an_idle_one_leave_no_step(project):
    with pytest.raises(Problem, match="number from"):
        editing.set_strength(project, ["good"], float("nan"))
    editing.set_polarity(project, ["good"], 1)
    assert project.undo() is None


def test_conflicts_wait_for_the_analyst(project):
    first = merge(project, positive="zorble\n質感好好\nterrible\n")
    assert (first.added, first.conflicts) == (3, ())
    assert merge(project, negative="Zorble\n质感好好\nblarg\n").conflicts == ("zorble", "質感好好")
    assert flags(project, "zorble", "terrible", "blarg") == [0, 1, -1]
    with pytest.raises(Problem, match="one or the other"):
        editing.set_size(project, ["zorble"], 3)
    editing.set_polarity(project, ["zorble"], -1)
    again = merge(project, positive="zorble\n質感好好\nterrible\n")
    assert (again.added, again.conflicts, again.kept) == (0, (), 1)
    assert flags(project, "zorble") == [-1]


def test_an_import_is_all_or_nothing(project):
    with pytest.raises(Problem, match=r"words\.txt"):
        merge(project, positive="zorble\n", words="blarg\n")
    assert flags(project, "zorble") == [0]


@pytest.fixture
def curated(project):
    merge(project, positive="zorble\nwibble\n", negative="wibble\n踩大雷\n")
    editing.set_strength(project, ["=bad()"], -1.25)
    editing.set_note(project, "good", '+1, "quoted"')
    editing.set_polarity(project, ["like"], 0)
    editing.decide(project, ["好"], Status.REJECTED)
    editing.add_words(project, ["nary"], Kind.NEGATOR)
    editing.add_words(project, ["开机速度"], Kind.WHOLE)
    return project


@pytest.mark.parametrize(("name", "format"), [("a.csv", None), ("a.txt", "vader"), ("a.txt", "lists")])
def test_export_then_import_changes_nothing(curated, tmp_path, name, format):
    before = set(matcher_in_use(curated).lexicon.entries)
    result = import_lexicons(curated, export_lexicon(curated, tmp_path / name, format))
    assert (result.added, result.conflicts, result.skipped) == (0, (), ())
    assert set(matcher_in_use(curated).lexicon.entries) == before


def test_a_table_carries_everything_to_another_project(curated, tmp_path):
    other = Project.open(tmp_path / "other.termsift", create=True)
    assert import_lexicons(other, export_lexicon(curated, tmp_path / "a.xlsx")).conflicts == ("wibble",)
    ours, theirs = (
        export_lexicon(each, each.path.with_suffix(".csv"))[0].read_text("utf-8-sig") for each in (curated, other)
    )
    assert ours == theirs
    rows = {row["term"]: row for row in csv.DictReader(ours.splitlines())}
    assert (rows["'=bad()"]["polarity"], rows["好"]["status"]) == ("negative", "rejected")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx", read_only=True)
    assert {cell.data_type for cell, *_ in book.active.iter_rows(max_row=200)} == {"s"}
    book.close()


def test_vader_and_jieba_read_their_exports(curated, tmp_path):
    (vader,) = export_lexicon(curated, tmp_path / "v.txt", "vader")
    assert SentimentIntensityAnalyzer(str(vader)).lexicon["zorble"] == 2
    (words,) = export_lexicon(curated, tmp_path / "j.txt", "jieba")
    (tmp_path / "tiny.txt").write_text("开机 9\n速度 9\n", "utf-8")
    tokenizer = jieba.Tokenizer(tmp_path / "tiny.txt")
    tokenizer.tmp_dir = tmp_path
    with words.open("rb") as file:
        tokenizer.load_userdict(file)
    assert tokenizer.lcut("开机速度") == ["开机速度"]

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
from sklearn.metrics import cohen_kappa_score

from termsift.problems import Problem
from termsift.storage.project import changes
from termsift.storage.project.annotations import labelling_turns
from termsift.storage.project.answers import read_answers
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.importing import Source
from termsift.workflows.corpus.label_sets import new_label_set
from termsift.workflows.labelling import state
from termsift.workflows.labelling.agreement import measure_agreement
from termsift.workflows.labelling.annotators import accept_majority, majority_of, partly_recorded, rename_annotator
from termsift.workflows.labelling.class_names import match_name
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.codebook import define_class
from termsift.workflows.labelling.draws import load_sample
from termsift.workflows.labelling.editing import answer_documents, assign_labels, label_documents
from termsift.workflows.labelling.handing_out import Sample, hand_out
from termsift.workflows.labelling.matching import Match
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, write_csv
from tests.workflows.colleagues import merge_labels


@pytest.fixture
def project(tmp_path):
    texts = [f"第{number}条<br>评论 &amp; {'好坏'[number % 2]}" for number in range(40)] + ["此用户没有填写评价"] * 40
    made = make_project(tmp_path / "p.termsift", [(text,) for text in texts])
    add_classes(made, "正面", "负面")
    return made


def merge(project, name, labels, **more):
    path = write_csv(project.path.with_name("theirs.csv"), list(enumerate(labels, 1)), ("id", "label"))
    return merge_labels(project, Source(path), annotator=name, **more)


def labels_of(project, count):
    return [each.label for each in fetch_documents(project, range(1, count + 1))]


def queued(project, queue):
    return list(next_documents(project, Settings(), queue, 100).ids)


def test_a_sheet_comes_back_sorted_shortened_respelled_and_as_csv(project, tmp_path):
    define_class(project, "正面", "=满意")
    ids = hand_out(project, 0, 30, tmp_path / "s.xlsx").ids
    sheet, codebook = openpyxl.load_workbook(tmp_path / "s.xlsx")
    assert [(cell.value, cell.data_type) for cell in codebook[2][:2]] == [("正面", "s"), ("=满意", "s")]
    (rule,) = sheet.data_validations.dataValidation
    assert (str(rule.sqref), rule.formula1) == ("C2:C31", "Codebook!$A$2:$A$3")
    header, *rows = sheet.values
    assert (header, [row[0] for row in rows]) == (("id", "text", "label", "note"), list(ids))
    said = ["好评", " 正面 ", "負面", "", "?", "差评"] * 4
    filled = [[row[0], row[1], label, "反话" * (label == "")] for row, label in zip(sorted(rows), said, strict=False)]
    filled[0][1] += "（改了字）"
    with (path := tmp_path / "李.csv").open("w", encoding="gb18030", newline="") as file:
        csv.writer(file).writerows([header, *reversed(filled)])
    merged = merge_labels(project, Source(path))
    assert (merged.added, merged.unmatched, merged.new_names) == (15, 1, ())
    assert merged.renamed == {"好评": "正面", "負面": "负面", "差评": "负面", "?": None}
    back = fetch_documents(project, [row[0] for row in filled])
    assert [each.label for each in back] == [None, *(["正面", "正面", "负面", None, None, "负面"] * 4)[1:]]
    assert back[3].note == "李.csv: 反话"
    assert load_sample(project, load_corpus(project)).answered.sum() == 15


def test_a_sheet_without_its_texts_still_brings_its_notes(project, tmp_path):
    ids = hand_out(project, 0, 3, tmp_path / "s.csv").ids
    rows = [(key, "正面", f"I am not sure about review number {key} at all") for key in ids]
    merge_labels(project, Source(write_csv(tmp_path / "Li.csv", rows, ("id", "label", "note"))), Match.ID)
    assert [each.note for each in fetch_documents(project, ids)] == [f"Li.csv: {row[2]}" for row in rows]


def test_answers_that_are_stored_in_parts_are_undone_as_one(project, monkeypatch):
    def answers():
        with project.read() as connection:
            return [each.names[0] for each in read_answers(connection)]

    monkeypatch.setattr(changes, "_PUT_AT_ONCE", 3)
    merge(project, "Li", ["正面"] * 5)
    merge(project, "Li", ["负面"] * 8)
    project.undo()
    assert answers() == ["正面"] * 5
    project.redo()
    assert answers() == ["负面"] * 8


def test_a_sample_that_is_still_out_is_handed_out_again(project, tmp_path):
    first, again, other = (hand_out(project, 0, 20, tmp_path / "s.csv", kind).ids for kind in (None, None, Sample.NEW))
    assert (first == again, set(first) & set(other)) == (True, set())
    label_documents(project, range(1, 81), "正面")
    assert hand_out(project, 0, 5, tmp_path / "s.csv", Sample.LABELLED).ids == first[:5]


def test_several_labels_come_back_from_several_columns_and_only_to_their_set(project, tmp_path):
    topics = project.on(new_label_set(project, "topics", True).id)
    add_classes(topics, "room", "service", "price")
    ids = hand_out(topics, 0, 5, path := tmp_path / "s.xlsx").ids
    book = openpyxl.load_workbook(path)
    for row, cells in enumerate([("Room", None, "price"), ("room, servce, Room",), ("none",), (None, "price"), ()], 2):
        for place, cell in enumerate(cells, 3):
            book.active.cell(row, place, cell)
    book.save(path)
    with pytest.raises(Problem, match="for the label set topics"):
        merge_labels(project, Source(path))
    assert "not read" not in merge_labels(topics, Source(path)).summary
    labels = [each.label for each in fetch_documents(topics, ids)]
    assert labels == ["room;price", "room;service", "(none)", "price", None]


@pytest.mark.parametrize(
    ("name", "ours", "meant"),
    [
        ("好评", "positive|negative", ("positive",)),
        ("NEG", "正面|负面", ("负面",)),
        ("Negitive.", "positive|negative", ("negative",)),
        ("card-lost", "card_lost|card_found", ("card_lost",)),
        ("-", "positive|negative", None),
        ("-", "+|-", ("-",)),
        ("好评", "positive|very positive", ("好评",)),
        ("atypical", "typical", ("atypical",)),
        ("type c", "type a", ("type c",)),
        ("-1", "1|0", ("-1",)),
        ("mixed", "neutral|positive", ("mixed",)),
    ],
)
def test_their_names_are_matched_only_where_there_is_no_doubt(name, ours, meant):
    assert match_name(name, ours.split("|"), multi=False) == meant


def test_only_a_persons_own_answers_count_and_settling_changes_no_figure(project):
    mine, li, wang = "aabb", "abbbaabb", "bbbaabbc"
    assign_labels(project, dict(enumerate(mine, 1)), copies=False)
    merge(project, "Li", li)
    merged = merge(project, "Wang", wang)
    assert (merged.agreed, merged.disagreed, merged.disputed) == (1, 3, 5)
    assert merged.kappa == pytest.approx(cohen_kappa_score(list(mine), list(wang[:4])))
    found = measure_agreement(project)
    pairs = [(each.a, each.b, each.documents) for each in found.pairs]
    assert pairs == [("analyst", "Li", 4), ("analyst", "Wang", 4), ("Li", "Wang", 8)]
    assert found.pairs[2].kappa == pytest.approx(cohen_kappa_score(list(li), list(wang)))
    assert vars(found.confusions[0]) == {"a": "analyst", "a_said": "a", "b": "Wang", "b_said": "b", "ids": (1, 2)}
    assert (accept_majority(project), queued(project, Queue.DISAGREEMENTS)) == ((3, 2), [6, 8])
    for label in "ba":  # the second is a change of mind, once it is no longer disputed
        label_documents(project, [2, 6], label)
    merge(project, "wang", wang)
    after = measure_agreement(project)
    assert (after.alpha, after.pairs, after.disputed) == (found.alpha, found.pairs, 1)
    assert measure_agreement(project, ["li", "Wang"]).pairs == found.pairs[2:]


def test_a_misspelt_colleague_becomes_one_person_again(project):
    assign_labels(project, {1: "a"}, copies=False)
    merge(project, "Wang", "aabb")
    merge(project, "Li", "abb")
    merge(project, "Lii", ["", "a", "b", "a"])
    before = measure_agreement(project)
    rename_annotator(project, "lii", "LI")
    found = measure_agreement(project)
    assert (found.annotators, queued(project, Queue.DISAGREEMENTS)) == (("analyst", "Li", "Wang"), [4])
    assert (found.pairs[-1].documents, found.pairs[-1].agreed) == (4, 3)
    project.undo()
    assert measure_agreement(project) == before
    rename_annotator(project, "Li", "LI")
    assert measure_agreement(project).colleagues == ("LI", "Lii", "Wang")
    for old, new, cause in ("analyst", "Me", "Only a colleague"), ("Zhao", "Me", "Nobody"), ("Wang", " ", "needs"):
        with pytest.raises(Problem, match=cause):
            rename_annotator(project, old, new)


def test_a_corrected_sheet_corrects_only_the_labels_that_rest_on_it(project):
    merge(project, "Li", "aaa")
    merge(project, "Wang", "ab")
    assert merge(project, "Li", "bbb").revised == 3
    assert (labels_of(project, 3), queued(project, Queue.DISAGREEMENTS)) == (["a", "b", "b"], [1])


def test_labels_that_come_together_do_not_enter_the_learning_curve_class_by_class(project):
    merge(project, "Li", "abab")
    assign_labels(project, {9: "a", 2: "a", 10: "b", 11: "a"}, copies=False)
    with project.read() as connection:
        assert labelling_turns(connection) == {9: 0, 10: 0, 11: 0}


def test_two_files_of_one_name_are_not_taken_for_one_person(project, tmp_path):
    merge(project, None, "ab")
    (tmp_path / "wang").mkdir()
    with pytest.raises(Problem, match="Say whose"):
        merge_labels(project, Source(write_csv(tmp_path / "wang" / "theirs.csv", [(1, "b")], ("id", "label"))))


def test_a_copy_of_the_project_gives_only_what_its_owner_added(project, tmp_path):
    label_documents(project, [1, 2], "正面")
    merge(project, "Wang", ["", "", "负面"])
    theirs = Project(shutil.copyfile(project.path, tmp_path / "li.termsift"))
    with pytest.raises(Problem, match="no labels of its owner's own"):
        merge_labels(project, Source(theirs.path))
    label_documents(theirs, [2, 4, 50], "负面")
    before = theirs.path.read_bytes()
    merged = merge_labels(project, Source(theirs.path), annotator="Li")
    assert (merged.answers, merged.added, merged.agreed, merged.disagreed) == (3, 2, 0, 1)
    assert theirs.path.read_bytes() == before


def test_answers_to_the_teams_sample_in_a_copy_go_to_whoever_gave_them(project, tmp_path):
    merge(project, "Wang", "aaa")
    answer_documents(project, {1: "a"})
    theirs = Project(shutil.copyfile(project.path, tmp_path / "li.termsift"))
    for each in project, theirs:
        answer_documents(each, {2: "a", 3: "b"})
    merged = merge_labels(project, Source(theirs.path), annotator="Li")
    assert (merged.answers, merged.agreed) == (2, 2)


def test_a_colleague_of_format_1_counts_once_their_file_is_merged_again(tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "version-1-labelled.termsift"
    old = Project.open(shutil.copyfile(fixture, tmp_path / "old.termsift"))
    name, *_ = partly_recorded(old)
    found = measure_agreement(old)
    assert (name in found.everyone, name in found.notes[0]) == (False, True)
    merge(old, name, "ab")
    assert name in measure_agreement(old).everyone


def test_the_analyst_answers_the_teams_sample_blind_and_overrules_nobody(project):
    merge(project, "Li", ["正面", "正面"])
    shown = state.move_to(project, state.QueuePosition(Queue.TEAM, ahead=tuple(queued(project, Queue.TEAM))))
    card = shown.card
    assert (card.document.label, card.history, card.opinions, shown.questions[0].label) == (None, (), None, None)
    for name in "正面", "负面":
        shown = state.decide(project, shown.place, name)
    assert (labels_of(project, 2), queued(project, Queue.DISAGREEMENTS)) == (["正面", "正面"], [2])
    assert (queued(project, Queue.TEAM), measure_agreement(project).pairs[0].agreed) == ([], 1)


@pytest.mark.parametrize(
    ("answers", "multi", "majority"),
    [
        ("a a b", False, ("a",)),
        ("a a b c", False, None),
        ("ab a bc", True, ("a", "b")),
        ("ab a", True, None),
        ("a b c", True, None),
        ("- - a", True, ()),
    ],
)
def test_the_majority(answers, multi, majority):
    assert majority_of([tuple(each.strip("-")) for each in answers.split()], multi) == majority

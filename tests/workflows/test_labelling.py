import random
from dataclasses import replace

import numpy as np
import pytest

from termsift.engine.active.label_noise import robust_predictions
from termsift.engine.pipeline import PipelineSpec, training_fold
from termsift.engine.text import tokenizer
from termsift.problems import Problem
from termsift.progress import SILENT
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.additions import add_documents
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import LabelOrigin, NewDocument
from termsift.storage.project.file import Project
from termsift.workflows.cache import forget_all
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.deleting import remove_documents
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.exporting import export_documents
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.corpus.overview import overview
from termsift.workflows.corpus.query import Query
from termsift.workflows.labelling import classes, editing, model, state
from termsift.workflows.labelling.accepting import accept_guesses, propose_labels
from termsift.workflows.labelling.accuracy import project_accuracy
from termsift.workflows.labelling.annotators import load_opinions
from termsift.workflows.labelling.merging import Match, Merged
from termsift.workflows.labelling.model import labelling_dataset
from termsift.workflows.labelling.predictions import _folds, likely_mistakes, predict_documents
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.settings.class_polarities import ClassPolarities, find_class_polarities, save_class_polarities
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews, write_csv
from tests.workflows.colleagues import merge_labels

SETTINGS = Settings()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "p.termsift"


def unlabelled(rows):
    return [(text,) for text, _ in rows]


def labels_of(project):
    return [each.label for each in fetch_documents(project, load_corpus(project).ids)]


def offer(project, queue=Queue.INFORMATIVE, count=1000, **others):
    return list(next_documents(project, SETTINGS, queue, count, **others).ids)


def pseudo_labelled(project, rows, settings=SETTINGS):
    pool = labelling_dataset(project, load_corpus(project), settings)
    fold = training_fold(replace(pool, pool=pool), rows, PipelineSpec("df", "tfidf", self_training=True))
    return fold.rows, fold.dataset.labels


def answer(project, rows, ids):
    editing.assign_labels(project, {key: rows[key - 1][1] for key in ids}, copies=False)


def test_history_has_origin_and_what_was_replaced_and_undo_survives_reopening(path):
    project = make_project(path, [("a", "good", LabelOrigin.MAPPED)])
    editing.label_documents(project, [1], "bad")
    editing.label_documents(project, [1], None)
    assert [(each.label, each.replaced, each.origin) for each in editing.label_history(project, 1)] == [
        ("good", None, LabelOrigin.MAPPED),
        ("bad", "good", LabelOrigin.HAND),
        (None, "bad", LabelOrigin.HAND),
    ]
    Project.open(path).undo()
    assert labels_of(project) == ["bad"]
    assert len(editing.label_history(project, 1)) == 2


def test_one_unknown_id_changes_nothing(path):
    project = make_project(path, [("a",)])
    with pytest.raises(Problem, match="id 9"):
        editing.assign_labels(project, {1: "x", 9: "y"}, copies=False)
    assert overview(project).classes == ()


def test_duplicates_follow_unless_labelled_otherwise_or_in_the_test_set(path):
    project = make_project(path, [("same",), ("Same ",), ("same", "other")], [("same",)])
    for name in "x", "corrected":
        editing.assign_labels(project, {1: name}, copies=True)
        assert labels_of(project) == [name, name, "other", None]


def test_class_operations(path):
    project = make_project(path, [("a", "x"), ("b", "y", LabelOrigin.PREDICTED), ("c", "z")])
    save_class_polarities(project, ClassPolarities(("x",), ("z",)))
    with pytest.raises(Problem, match="already a class called y"):
        classes.rename_class(project, "x", " Y")
    with pytest.raises(Problem, match="needs a name"):
        classes.add_classes(project, " ")
    classes.rename_class(project, "x", "X")
    assert find_class_polarities(project, overview(project).classes) == ClassPolarities(("X",), ("z",))
    classes.merge_classes(project, "y", "X")
    classes.recolour_class(project, "X", 7)
    classes.delete_class(project, "z")
    assert labels_of(project) == ["X", "X", None]
    assert (overview(project).predicted, overview(project).classes[0].colour) == (1, 7)
    for _ in range(4):
        project.undo()
    assert labels_of(project) == ["x", "y", "z"]


def test_a_negative_class_has_the_colour_of_negative_words(path):
    project = make_project(path, [("a", "差评"), ("b", "好评")])
    assert [each.colour for each in overview(project).classes] == [1, 0]


def test_another_class_leaves_that_colour_free(path):
    project = make_project(path, [("a", "好评"), ("b", "无关"), ("c", "差评")])
    assert [each.colour for each in overview(project).classes] == [0, 2, 1]


@pytest.mark.parametrize("queue", [Queue.INFORMATIVE, Queue.FILE, Queue.SEARCH])
def test_queues_offer_no_text_twice_and_nothing_of_the_test_set(path, queue):
    rows = [("done", "x"), ("done",), ("twice",), ("Twice",), ("tested",), ("skipped",), ("skipped",), ("free",)]
    project = make_project(path, rows, [("tested",), ("held",)])
    editing.skip_documents(project, [7])
    assert sorted(offer(project, queue)) == [3, 8]
    assert offer(project, queue, seen=[4]) == [8]
    assert sorted(offer(project, Queue.RANDOM)) == [2, 3, 4, 8]
    assert sorted(offer(project, Queue.TEST)) == [9, 10]
    assert offer(project, Queue.SKIPPED) == [7]


@pytest.mark.parametrize("queue", [Queue.INFORMATIVE, Queue.RANDOM, Queue.FILE])
def test_a_queue_offers_the_copy_that_the_query_chose(tmp_path, path, queue):
    rows = [("art", "A"), ("art", "B"), ("smart", "B"), ("art show", "A")]
    import_files(
        path, [Source(write_csv(tmp_path / "f.csv", rows, ("text", "shop")), columns=ColumnChoices(no_labels=True))]
    )
    assert offer(Project(path), queue, query=Query("art", (parse_condition("shop=B"),))) == [2]


@pytest.mark.parametrize(
    "rows",
    [
        [],
        [("...",), ("、",)],
        [("one", "x"), ("two",)],
        [("one", "x"), ("two", "y"), ("three",)],
        [("." * n, "xy"[n % 2]) for n in range(1, 40)] + [(",",)],
        [(f"word{n}", f"class {n}") for n in range(40)] + [("more",)],
    ],
)
def test_tiny_and_odd_corpora(path, rows):
    project = make_project(path, rows)
    waiting = [key for key, row in enumerate(rows, 1) if len(row) == 1]
    assert sorted(offer(project)) == waiting
    assert project_accuracy(project, SETTINGS).verdict
    if overview(project).trainable_classes < 2:
        with pytest.raises(Problem, match=r"[Ll]abel"):
            likely_mistakes(project, SETTINGS, 5)
    else:
        assert len(likely_mistakes(project, SETTINGS, 5)) <= 5
        assert list(predict_documents(project, SETTINGS, waiting)) == waiting


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_few_labels_teach_the_rest_and_text_is_cut_once(path, language, monkeypatch):
    rows = reviews(400, language, noise=0)
    project = make_project(path, unlabelled(rows))
    first = offer(project, count=2)
    assert {rows[key - 1][1] for key in first} == {label for _, label in rows}
    monkeypatch.setattr(tokenizer, "tokenize", None)
    forget_all()
    for _ in range(2):
        answer(project, rows, offer(project, count=10))
    corpus = load_corpus(project)
    taught, labels = pseudo_labelled(project, corpus.training)
    assert len(taught) > 300
    assert all(corpus.classes[labels[row]].name == rows[row][1] for row in taught)


def test_self_training_sees_no_test_document_and_no_label_but_those_given(path):
    rows = reviews(400)
    project = make_project(path, rows[:40] + unlabelled(rows[40:350]), unlabelled(rows[350:]))
    corpus = load_corpus(project)
    taught, labels = pseudo_labelled(project, corpus.training[:20])
    assert not set(taught) & {*range(20, 40), *range(350, 400)}
    editing.label_documents(project, range(21, 41), "negative")
    assert pseudo_labelled(project, corpus.training[:20])[1].tolist() == labels.tolist()


def test_documents_beyond_the_pool_are_offered_and_guessed(path, monkeypatch):
    monkeypatch.setattr(model, "_UNLABELLED", 50)
    monkeypatch.setattr(model, "_STEP", 20)
    rows = reviews(300, noise=0)
    project = make_project(path, rows[:60] + unlabelled(rows[60:]))
    assert sorted(offer(project)) == list(range(61, 301))
    guesses = predict_documents(project, SETTINGS, range(61, 301))
    assert [guesses[key].label for key in range(61, 301)] == [label for _, label in rows[60:]]


def test_a_guess_of_any_class_has_terms_behind_it(path):
    rows = reviews(80, noise=0)
    guesses = predict_documents(make_project(path, rows[:60] + unlabelled(rows[60:])), SETTINGS, range(1, 81))
    assert {guess.label for guess in guesses.values() if guess.terms} == {"positive", "negative"}


def test_likely_mistakes_are_the_flipped_labels_until_kept(path):
    rows = reviews(200, noise=0)
    for at in 4, 50:
        rows[at] = rows[at][0], "negative"
    project = make_project(path, [*rows, rows[4]], [("great excellent", "negative")])
    found = likely_mistakes(project, SETTINGS, 10)
    assert set(found) == {5, 51}
    assert found[5].label == "positive"
    assert set(found[5].terms[0].split()) & {"great", "excellent", "love", "sturdy", "crisp", "recommend"}
    editing.keep_labels(project, [5])
    assert list(likely_mistakes(project, SETTINGS, 10)) == [51]


def test_accepted_guesses_are_never_truth_and_overwrite_nothing(path):
    rows = reviews(200, noise=0)
    project = make_project(path, rows[:60] + unlabelled(rows[60:190]), unlabelled(rows[190:]))
    proposal = propose_labels(project, SETTINGS)
    editing.label_documents(project, [61], "negative")
    assert accept_guesses(project, proposal, 0.5) == 129
    assert labels_of(project)[60:] == ["negative"] + [label for _, label in rows[61:190]] + [None] * 10
    assert len(load_corpus(project).training) == 61
    assert offer(project) == []
    assert len(offer(project, Queue.RANDOM)) == 129
    assert editing.withdraw_guesses(project) == 129


def test_accuracy_comes_from_a_random_sample_and_not_from_chosen_documents(path):
    rows = reviews(400, noise=0)
    project = make_project(path, unlabelled(rows))
    answer(project, rows, offer(project, count=40))
    measured = project_accuracy(project, SETTINGS)
    assert (measured.curve, measured.on_test, measured.more_to_check) == (None, False, True)
    answer(project, rows, offer(project, Queue.RANDOM, 40))
    measured = project_accuracy(project, SETTINGS)
    assert 40 <= measured.checked < 60
    assert (measured.curve.sizes[-1], measured.curve.accuracies[-1]) == (80, 1)


def test_labels_without_meaning_score_at_chance(path):
    rows = [(text, "xy"[at // 2 % 2]) for at, (text, _) in enumerate(reviews(400))]
    assert project_accuracy(make_project(path, rows), SETTINGS).curve.accuracies[-1] == pytest.approx(0.5, abs=0.08)


def test_a_label_has_no_say_in_the_guess_that_checks_it(path):
    chance = random.Random(0)
    project = make_project(path, [(text, chance.choice("xy")) for text, _ in reviews(300)])

    def guess():
        dataset = labelling_dataset(project, load_corpus(project), SETTINGS)
        found = robust_predictions(dataset, _folds(dataset, np.arange(1)), SILENT)
        return found.scores[found.places_of(np.arange(1))].tolist()

    editing.label_documents(project, [1], "x")
    before = guess()
    editing.label_documents(project, [1], "y")
    assert guess() == before


def test_a_queue_passes_over_what_was_labelled_or_deleted_meanwhile(path):
    project = make_project(path, [(text,) for text in "abcd"])
    place = state.move_to(project, state.QueuePosition(Queue.FILE, ahead=(1, 2, 3, 4))).place
    editing.label_documents(project, [2], "x")
    remove_documents(project, [3])
    moved = state.decide(project, place, "y")
    assert moved.card.text == "d"
    assert state.resume_labelling(project) == moved


def test_a_web_page_is_shown_without_markup(path):
    project, page = Project.open(path, create=True), "<title>Home</title><p>A <b>great</b>\n page<script>x</script>"
    with project.change("Import", Topic.DOCUMENTS) as change:
        add_documents(change, [NewDocument(page, fields=(("html", page),))], name="pages")
    assert state.look(project, state.QueuePosition(trail=(1,))).card.text == "Home\n\nA great page"


OURS = [("first text", "x"), ("second text", "x"), ("third text", "y"), ("fourth text", "y"), ("fifth text",)]
THEIRS = ["X", "y", "y", "y", "z"]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (("text", "label"), lambda key, text, label: (text.upper(), label)),
        (("id", "label"), lambda key, text, label: (key, label)),
        (("id", "label", "checker"), lambda key, text, label: (f"{key}.0", label, "Li")),
        (("id", "text", "label"), lambda key, text, label: (key, text * (key != 2), label)),
        (("id", "text", "label"), lambda key, text, label: (6 - key, text, label)),  # ids of another project
    ],
)
def test_merging_by_id_or_text(path, header, row):
    project = make_project(path, OURS)
    rows = [row(key, ours[0], label) for key, (ours, label) in enumerate(zip(OURS, THEIRS, strict=True), 1)]
    source = Source(write_csv(path.with_name("theirs.csv"), [*rows, row(77, "a stranger", "x")], header))
    assert merge_labels(project, source) == Merged(1, 3, 1, 0.5, 1, 0, ("z",))
    assert labels_of(project) == ["x", "x", "y", "y", "z"]
    assert offer(project, Queue.DISAGREEMENTS) == [2]
    assert load_opinions(project, [2])[2].labels == {"imported": "x", "theirs.csv": "y"}
    editing.keep_labels(project, [2])
    assert offer(project, Queue.DISAGREEMENTS) == []


@pytest.mark.parametrize("ending", ["csv", "jsonl", "xlsx"])
def test_merging_an_export_leaves_out_its_predictions(path, ending):
    theirs = make_project(
        path.with_name("t.termsift"), [("b b", "y", LabelOrigin.PREDICTED), ("a a", "x", LabelOrigin.HAND)]
    )
    export_documents(theirs, file := path.with_suffix(f".{ending}"))
    project = make_project(path, [("a a",), ("b b",)])
    merge_labels(project, Source(file))
    assert labels_of(project) == ["x", None]


def test_ids_that_could_mean_two_things_are_not_guessed(path):
    corpus = write_csv(path.with_name("ours.csv"), [(2, "some text"), (1, "other text")], ("id", "text"))
    import_files(path, [Source(corpus)])
    project, source = Project(path), Source(write_csv(path.with_name("theirs.csv"), [(1, "x")], ("id", "label")))
    with pytest.raises(Problem, match="own or the imported"):
        merge_labels(project, source)
    merge_labels(project, source, Match.SOURCE_ID)
    assert labels_of(project) == [None, "x"]


def test_a_document_that_the_file_labels_two_ways_is_left_alone(path):
    project = make_project(path, [("a a",)])
    source = Source(write_csv(path.with_name("theirs.csv"), [("a a", "x"), ("a a", "y")]))
    assert merge_labels(project, source) == Merged(0, 0, 0, None, 0, 1)

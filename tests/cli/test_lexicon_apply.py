import csv
import json
from pathlib import Path

import pytest

from termsift.storage.project.file import Project
from termsift.workflows.cache import forget_all
from termsift.workflows.corpus.concordance import find_hits
from termsift.workflows.corpus.sentiment import score_corpus
from termsift.workflows.lexicon import applying, categories, editing
from termsift.workflows.lexicon.evidence import examine
from termsift.workflows.lexicon_state import matcher_for, matcher_in_use

REVIEWS = """text,label,shop,score
"very blorfy pizza, snargle waiter",a,north,5
=pizzas again,b,south,4
房间奈思,a,north,3
"""


def read(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def project(terminal, save):
    terminal.json("import", "p.termsift", save("reviews.csv", REVIEWS), "--text", "text", "--label", "label")
    words = save("words.csv", "term,score\nblorf*,2\nsnargle,-2\n奈思,1\n")
    topics = save("topics.csv", "term,category\npizza,food; Italian\nwaiter,staff\n房间,room\npasta,FOOD\nlost,\n")
    imported = terminal.json("lexicon", "import", "p.termsift", words, topics)
    assert (imported["added"], imported["skipped"]) == (8, 1)
    return Project.open(words.with_name("p.termsift"))


def test_apply_writes_the_projects_documents(terminal, project):
    told = terminal.json("lexicon", "apply", project.path, "-o", "out.csv")
    assert told["polarities"] == {"positive": 1, "neutral": 2, "negative": 0}
    assert told["categories"] == {"food": 2, "Italian": 2, "staff": 1, "room": 1}
    first, second, third = read("out.csv")
    assert list(first)[:9] == ["id", "text", "label", "shop", "score (original)", "score", "polarity", "words", "hits"]
    assert (first["score"], first["polarity"], first["words"]) == ("0.0", "neutral", "5")
    assert first["hits"] == "very blorfy +3.00, snargle -3.00"
    assert [first[name] for name in ("count:food", "score:food", "score:staff", "count:room")] == [
        "1",
        "3.0",
        "-3.0",
        "0",
    ]
    assert (second["text"], second["count:Italian"], third["score:room"]) == ("'=pizzas again", "1", "1.0")

    terminal.json("lexicon", "apply", project.path, "-o", "out.csv", "--where", "shop=north", "--search", "pizza")
    assert [row["id"] for row in read("out.csv")] == ["1"]


def test_apply_copies_a_file_and_never_writes_over_it(terminal, project, save):
    source = save("new.csv", "n,text\n1,not blorfy\n2,\n3,<b>snargle</b> pasta\n")
    told = terminal.json("lexicon", "apply", project.path, source, "-o", "out.jsonl")
    rows = list(map(json.loads, source.with_name("out.jsonl").read_text(encoding="utf-8").splitlines()))
    assert [(row["n"], row["score"], row["score:food"]) for row in rows] == [
        ("1", -2.4, 0),
        ("2", None, None),
        ("3", -3, -3),
    ]
    assert (told["documents"], len(told["notes"])) == (2, 1)
    assert "would be lost" in terminal.refusal("lexicon", "apply", project.path, source, "-o", source)
    assert "--where" in terminal.refusal("lexicon", "apply", project.path, source, "-o", "o.csv", "--where", "n=1")


def test_categories_are_edited_and_counted(terminal, project):
    def counted():
        found = terminal.json("lexicon", "categories", project.path)["categories"]
        return {each.pop("name"): tuple(each.values()) for each in found}

    assert counted()["food"] == (2, 2, 1, 0, 1.5)
    terminal.json("lexicon", "set", project.path, "rejected", "pizza", "--category", "Food")
    terminal.json("lexicon", "set", project.path, "category", "blorfy", "--category", "joy")
    assert (counted()["food"], counted()["joy"]) == ((1, 0, 0, 0, None), (1, 1, 1, 0, 3))
    categories.rename_category(project, "staff", "ROOM")
    categories.rename_category(project, "joy", "Joy")
    terminal.json("lexicon", "categories", project.path, "--remove", "italian")
    assert {name: figures[:2] for name, figures in counted().items()} == {"room": (2, 2), "food": (1, 0), "Joy": (1, 1)}
    project.undo()
    assert "Italian" in counted()
    assert "The categories are" in terminal.refusal("lexicon", "propose", project.path, "weather")


def test_a_polarity_beside_a_word_leaves_the_others_alone(terminal, project):
    terminal.json("lexicon", "set", project.path, "positive", "snargle", "--beside", "pizza")
    terminal.json("lexicon", "set", project.path, "rejected", "高", "--beside", "油耗")
    texts = "the pizza was snargle", "snargle pizzas", "pizza, snargle", "油耗高", "油耗低"
    scores = terminal.json("lexicon", "score", project.path, *texts)["scores"]
    assert [each["score"] for each in scores] == [2, 2, -3, 0, 1.5]
    assert list(matcher_for(project, texts).hits_of(texts)) == list(matcher_in_use(project).hits_of(texts))
    assert len(matcher_for(project, texts).lexicon.entries) < 100


def test_an_edit_gives_the_scores_that_a_fresh_reading_would(project):
    def facts(scored):
        hits = [scored.hits.entries[column] for column in scored.hits.columns]
        return scored.scores.tolist(), hits, [scored.category(name).scores.tolist() for name in scored.categories]

    for edit in (
        lambda: editing.set_polarity(project, ["again"], -1),
        lambda: editing.set_strength(project, ["blorf*"], 1),
        lambda: categories.add_to_category(project, ["奈思"], "joy"),
        project.undo,
    ):
        before = facts(score_corpus(project))
        edit()
        after = facts(score_corpus(project))
        forget_all()
        assert before != after == facts(score_corpus(project))


def test_contexts_are_the_same_from_a_kept_reading(project):
    def contexts():
        pizza = categories.word_of("pizza", "food")
        return (
            find_hits(project, "blorf*"),
            find_hits(project, "pizza", most=1, scoped=pizza),
            find_hits(project, "good"),
        )

    forget_all()
    fresh = contexts()
    score_corpus(project)
    assert contexts() == fresh
    assert [(len(each.lines), each.uses, each.ids) for each in fresh] == [(1, 1, (1,)), (1, 2, (1, 2)), (0, 0, ())]


def test_the_contexts_of_a_waiting_entry_are_those_that_its_row_counts(terminal, save, project):
    terminal.json("lexicon", "import", project.path, save("for.csv", "term,score\npizza,2\npizzas again,2\n"))
    terminal.json("lexicon", "import", project.path, save("against.csv", "term,score\npizza,-2\npizzas again,-2\n"))
    forget_all()
    fresh = find_hits(project, "pizza")
    assert (examine(project).evidence["pizza"].documents, fresh.ids) == (1, (1,))
    assert find_hits(project, "pizza") == fresh


def test_a_few_texts_are_scored_as_by_the_whole_lexicon(project):
    editing.set_polarity(project, ["Zorp", "ｑｕｘ", "wug-like", "go kaput", "isn't fab", "讚喔", "x2 ^^"], 1)
    for text in "zorping", "QUX", "wug like", "went kaput", "is n't fab", "赞喔", "X2 ^^", "blorfy":
        [hits] = matcher_for(project, [text]).hits_of([text])
        assert [hit.entry.origin for hit in hits] in (["analyst"], ["imported"])
        assert [hits] == list(matcher_in_use(project).hits_of([text]))


def test_a_second_process_writes_the_same_scores(terminal, project, monkeypatch):
    Path("more.csv").write_text(REVIEWS + ",b,west,1\n" + REVIEWS.split("\n", 1)[1] * 3, "utf-8")
    told = terminal.json("lexicon", "apply", project.path, "more.csv", "-o", "here.csv")
    monkeypatch.setattr(applying, "_BATCH_ROWS", 2)
    monkeypatch.delattr("termsift.engine.lexicon.scores._hits_in_words")  # so that this process cannot score
    assert terminal.json("lexicon", "apply", project.path, "more.csv", "-o", "apart.csv") == told
    assert read("apart.csv") == read("here.csv")


def test_a_change_of_strength_from_minus_one_to_minus_two_is_noticed(project):
    for strength in -1, -2:
        editing.set_strength(project, ["奈思"], strength)
        assert score_corpus(project).scores[2] == strength * 1.5

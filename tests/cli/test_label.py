from functools import partial

import pytest

from tests.corpora import make_project, reviews, write_csv

ROWS = reviews(120, noise=0)


@pytest.fixture
def command(tmp_path):
    return "label", make_project(tmp_path / "p.termsift", [(text,) for text, _ in ROWS]).path


@pytest.fixture
def label(terminal, command):
    return partial(terminal.json, *command)


def test_labelling_what_it_lists_and_finding_a_slip(label, terminal, command):
    first = label("--next", 60)
    assert first["suspects"] == []
    assert all(each == {"id": each["id"], "text": ROWS[each["id"] - 1][0]} for each in first["next"])
    given = {each["id"]: ROWS[each["id"] - 1][1] for each in first["next"]}
    slip = next(key for key, name in given.items() if name == "positive")
    answers = [f"{key}={name}" for key, name in (given | {slip: "negative"}).items()]
    result = label(*answers, "--next", 100, "--suspects", 1)
    assert {each["id"] for each in result["next"]} == set(range(1, 121)) - set(given)
    (suspect,) = result["suspects"]
    assert (suspect["id"], suspect["label"], suspect["predicted"]) == (slip, "negative", "positive")
    assert "confidence" in terminal.run(*command, "--guess", "--curve")[1]
    assert label("--accept", 0.5)["accepted"] == 60


def test_a_number_too_long_for_an_id_is_only_unknown(terminal, command):
    for arguments in ["--history", 10**20], ["--keep", 10**20], [f"{10**20}＝positive", "1=positive"]:
        assert f"no document with id {10**20}" in terminal.refusal(*command, *arguments)


def test_suspects_can_be_asked_for_from_the_first_round(label):
    for answers in [], ["1=positive"]:
        result = label(*answers, "--next", 3, "--suspects", 3)
        assert (len(result["next"]), result["suspects"]) == (3, [])


def test_a_typed_label_joins_its_class_however_it_is_spelled(label, terminal, command):
    label("1=5", "2=Good")
    label("3=5.0", "4= good")
    assert terminal.json("info", command[1])["labels"] == {"5": 2, "Good": 2}


def test_test_labels_change_no_queue_suspect_or_confidence(terminal, tmp_path):
    training = reviews(80, noise=0.3) + [(text,) for text, _ in reviews(30, seed=1)]
    held = reviews(20, seed=2)
    results = [
        terminal.json("label", make_project(tmp_path / name, training, rows).path, "--guess", "--suspects", 5)
        for name, rows in [("true.termsift", held), ("other.termsift", [(text, "other") for text, _ in held])]
    ]
    assert results[0] == results[1]
    assert (len(results[0]["next"]), len(results[0]["suspects"])) == (10, 5)


def test_the_seed_decides_the_order(label):
    assert label() == label("--seed", 0) != label("--seed", 1)
    assert label("--next", 0) == {"next": [], "suspects": []}


def test_history_undo_and_merging(label, tmp_path):
    label("1=a=b", "2=x", "--flag", 3)
    label("1=")
    assert [each["label"] for each in label("--history", 1)["history"]] == ["a=b", None]
    assert [each["label"] for each in label("--undo", "--history", 1)["history"]] == ["a=b"]
    assert [each["id"] for each in label("--queue", "flagged")["next"]] == [3]
    theirs = write_csv(tmp_path / "theirs.csv", [(ROWS[1][0], "y")])
    assert label("--merge", theirs, "--queue", "disagreements")["next"] == [
        {"id": 2, "label": "x", "theirs": "y", "answers": {"analyst": "x", "theirs.csv": "y"}, "text": ROWS[1][0]}
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["999=x"], "id 999"),
        (["x=1"], "not a document's id"),
        (["5"], "no ="),
        (["1=x", "1=y"], "given twice"),
        (["--merge", "missing.csv"], "missing.csv"),
        (["--delete-class", "x"], "no class called x"),
    ],
)
def test_mistakes_are_one_line(terminal, command, arguments, cause):
    assert cause in terminal.refusal(*command, *arguments)

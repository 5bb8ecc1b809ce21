import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from termsift.storage.project.file import Project
from termsift.workflows.evaluation.runs import command_for, load_run
from termsift.workflows.settings.schema import Settings, load_settings, save_settings
from tests.corpora import reviews, write_csv

PROJECT = "评论 集.termsift"


@pytest.fixture(autouse=True)
def imported(terminal):
    terminal.json("import", PROJECT, write_csv(Path("reviews.csv"), reviews(200, "zh")), "--hold-out", 0.2)


def words_of(command):
    return [PROJECT if word == "P" else word for word in command.split()]


def test_info(terminal):
    labels = {"labels": {"好评": 100, "差评": 100}, "unlabelled": 0}
    expected = {"documents": 200, **labels, "test": 40, "label_sets": {"label": {"multi": False, **labels}}}
    assert terminal.json("info", PROJECT) == expected


@pytest.mark.parametrize(
    "command",
    [
        "--json --seed 1 info P",
        "export --json P documents -o out.csv",
        "export P -o out.csv --seed 1 documents --json",
        "export documents P --json -o out.csv",
        "export P --json --size 5 matrix -o out.npz",
    ],
)
def test_flags_may_stand_anywhere(terminal, command):
    status, output, _ = terminal.run(*words_of(command))
    assert (status, json.loads(output)["documents"]) == (0, 200)


def test_a_text_to_score_may_start_with_a_dash(terminal):
    texts = ["-1 star, horrible", "- good", "--great--"]
    scores = terminal.json("lexicon", "--seed", 1, "score", PROJECT, *texts)["scores"]
    assert [(each["text"], each["score"] > 0) for each in scores] == list(zip(texts, [False, True, True], strict=True))


def test_rank_prints_and_writes_the_same_terms(terminal):
    features = terminal.json("rank", PROJECT, "--top", 12, "-o", "terms.txt", "--stability")["features"]
    assert [each["rank"] for each in features] == list(range(1, 13))
    assert Path("terms.txt").read_text(encoding="utf-8").split() == [each["term"] for each in features]
    (happy,) = (each for each in features if each["term"] == "满意")
    assert (happy["label"], happy["sentiment"], happy["folds"]) == ("好评", "positive", 1)
    training = [text for text, _ in reviews(200, "zh")]
    assert 0 < happy["documents"] <= sum("满意" in text for text in training)
    assert terminal.run("rank", PROJECT, "--top", 1)[1].splitlines()[1].split()[:2] == ["1", features[0]["term"]]


def test_evaluate_gives_each_size_as_asked_and_saves_no_flag(terminal):
    flags = "--methods", "chi,df", "--sizes", "5,50%,all", "--on", "test", "--set", "chi.beta=3", "-o", "curves.json"
    results = terminal.json("evaluate", PROJECT, *flags)["results"]
    assert [(each["method"], each["size"]) for each in results] == [
        (m, s) for m in ("chi", "df") for s in (5, "50%", "all")
    ]
    assert results[1]["accuracy"] > 0.75 > results[4]["accuracy"]
    written = json.loads(Path("curves.json").read_text(encoding="utf-8"))
    assert [each["accuracy"] for each in written] == [each["accuracy"] for each in results]
    assert load_settings(Project(Path(PROJECT))) == Settings()


def words_from_the_shell(command):
    """What the system's own shell hands to a program."""
    echo = f'"{sys.executable}" -S -c "import json, sys; print(json.dumps(sys.argv[1:]))" {command}'
    return json.loads(subprocess.run(echo, shell=True, capture_output=True, check=True).stdout)


def test_a_runs_command_repeats_it_after_the_settings_have_changed(terminal):
    flags = "--sizes", "3,6", "--classifiers", "knn", "--set", "k=3", "--set", "banned=满意", "--seed", 4
    formula = "--formula", "mine=(A*D-B*C)^2", "--methods", "ig_chi,mine"
    first = terminal.json("evaluate", PROJECT, *flags, *formula, "--save", "first")
    project = Project(Path(PROJECT))
    save_settings(project, weighting="tf", min_df=30, parameters={"ig_chi.beta": 0.0})
    command = command_for(project.path, load_run(project, 1).settings, load_settings(project))
    assert terminal.json(*words_from_the_shell(command)[1:]) == first
    for name in 'R&D <"1">', "a|b\\":
        assert words_from_the_shell(command_for(project.path, Settings(), Settings(), name))[4] == name


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("info missing.termsift", "no project at"),
        ("info reviews.csv", "not a Termsift project"),
        ("rnak", "no command called rnak"),
        ("lexcon import P reviews.csv", "no command called lexcon"),
        ("export P -o out.csv", "documents, matrix"),
        (f"info {'x' * 300}", "xxx"),
        ("import new.termsift reviews.csv --label-all caf\udce9", "is not"),
        ("rank", "Missing argument"),
        ("rank P --method best", "must be one of"),
        ("rank P --top 0", "--top"),
        ("rank P --set beta", "KEY=VALUE"),
        ("rank P --set beta=nan", "from 0 to 100"),
        ("rank P --set gamma=1", "no setting called gamma"),
        ("rank P --min-df 9999", "--min-df"),
        ("rank P --class other", "好评, 差评"),
        ("rank P -o terms.doc", "xlsx"),
        ("rank P -o no/folder/terms.csv", "terms.csv"),
        ("evaluate P --sizes 10,lots", "lots is not a size"),
        ("evaluate P --methods ,", "must be one of"),
        ("evaluate P --set group_by=shop", "no column called shop"),
        ("report P -o report.pdf", "html"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(terminal, command, cause):
    assert cause in terminal.refusal(*words_of(command))


@pytest.mark.parametrize(
    ("command", "absent"),
    [
        ("import P reviews.csv", {"PySide6", "numpy"}),
        ("info P", {"PySide6", "numba", "scipy"}),
        ("evaluate P", {"PySide6", "sklearn"}),
    ],
)
def test_a_command_imports_no_more_than_it_needs(command, absent):
    ascii_pipe = os.environ | {"PYTHONIOENCODING": "ascii"}
    arguments = sys.executable, "-X", "importtime", "-m", "termsift", *words_of(command), "--json"
    done = subprocess.run(arguments, capture_output=True, env=ascii_pipe, check=True)
    assert "好评" in str(json.loads(done.stdout))
    assert {"click", *absent} & set(done.stderr.decode().split()) == {"click"}


@pytest.mark.parametrize(("command", "status"), [("info P", 0), ("info missing.termsift", 1), ("info P --nonsense", 2)])
def test_a_command_ends_with_its_status_after_the_libraries_have_cleaned_up(command, status):
    script = (
        "import atexit, termsift.cli.root as root; from termsift.__main__ import main; run = root.run\n"
        "root.run = lambda words: (atexit.register(print, 'cleaned up', flush=True), run(words)); main()"
    )
    done = subprocess.run([sys.executable, "-c", script, *words_of(command)], capture_output=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (status, b"cleaned up")

import csv
import io
import json
import random
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import openpyxl
import pytest

from termsift.engine.pipeline import fit_pipeline
from termsift.problems import Problem
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.models import predicting as labels
from termsift.workflows.models.saved import load_model
from termsift.workflows.models.search import TrainingRequest, settings_of
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews, write_csv
from tests.engine.datasets import predicted

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.model"


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def altered(path, change=lambda description: None, compression=0, **arrays):
    with ZipFile(VERSION_1) as source, ZipFile(path, "w", compression) as target:
        description = json.loads(source.read("model.json"))
        change(description)
        target.writestr("model.json", json.dumps(description))
        for name in source.namelist()[1:]:
            array = np.load(io.BytesIO(source.read(name)))
            np.save(content := io.BytesIO(), arrays.get(name[:-4], np.asarray)(array))
            target.writestr(name, content.getvalue())
    return path


def test_train_tells_what_it_chose_and_is_repeatable(terminal, tmp_path):
    make_project(tmp_path / "p.termsift", reviews(60), reviews(50, seed=1))
    result = terminal.json("train", "p.termsift", "-o", "a.model")
    assert (result["method"], type(result["size"]), result["measured_on"]) == ("sift", int, 60)
    assert result["accuracy"] > 0.65  # guessing gives 0.5 ± 0.13 on 60 documents
    assert result["test_accuracy"] >= 0.75
    assert {trial["method"] for trial in result["trials"]} == {"sift", "ig_chi", "dfs"}
    status, output, _ = terminal.run("train", "p.termsift", "-o", "b.model")
    assert status == 0
    assert f"Test accuracy: {result['test_accuracy']:.2%}" in output
    assert Path("a.model").read_bytes() == Path("b.model").read_bytes()


def test_train_takes_flags_and_refuses_mistakes(terminal, tmp_path):
    make_project(tmp_path / "p.termsift", reviews(40))
    flags = "--method", "chi", "--classifier", "nb", "--size", "7", "--set", "beta=3"
    result = terminal.json("train", "p.termsift", "-o", "m", *flags)
    assert (result["method"], result["classifier"], result["size"], result["parameters"]) == (
        "chi",
        "nb",
        7,
        {"beta": 3},
    )
    assert "test_accuracy" not in result
    assert "is not a size" in terminal.refusal("train", "p.termsift", "-o", "m", "--size", "some")
    assert "would be lost" in terminal.refusal("train", "p.termsift", "-o", "p.termsift")
    assert "does not exist" in terminal.refusal("train", "p.termsift", "-o", "nowhere/m")


def test_a_new_process_predicts_what_the_projects_own_model_does(tmp_path):
    new = reviews(80, "zh", seed=1, noise=0.4)
    project = make_project(tmp_path / "p.termsift", reviews(60, "zh"), new)
    trained = train(project, TrainingRequest(Settings(), size=30), tmp_path / "m.model")
    corpus, winner = load_corpus(project), trained.choice.winner
    dataset = load_dataset(project, corpus, settings_of(winner, Settings()), "sift")
    own = predicted(fit_pipeline(dataset, corpus.training, winner.spec(30)), dataset, corpus.test)
    project.path.unlink()
    write_csv(tmp_path / "new.csv", new)
    command = [sys.executable, "-m", "termsift", "predict", "m.model", "new.csv", "-o", "out.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    rows = read_csv(tmp_path / "out.csv")
    assert [row["predicted"] for row in rows] == [corpus.classes[label].name for label in own]
    assert np.mean([row["predicted"] == row["label"] for row in rows]) == trained.card.test_score.accuracy


def test_a_file_of_the_first_version_still_predicts_the_same():
    saved = load_model(VERSION_1)
    found = saved.predictor.predict([("<p>Not <b>great</b></p>", ()), ("屏幕清晰", ()), ("qqq", ())], top=1)
    told = [(saved.card.label_of(each.labels), [term for term, _ in each.reasons], each.is_blind) for each in found]
    assert told == [("negative", ["not great"], False), ("positive", ["清晰"], False), ("positive", [], True)]
    assert [each.confidence for each in found] == pytest.approx([0.7857, 0.9118, 0.5293], abs=1e-3)


def test_a_file_of_the_second_version_still_predicts_the_same():
    saved = load_model(VERSION_1.with_stem("version-2"))
    texts = "a dirty room", "早餐很好吃", "room and breakfast", "great stay"
    found = saved.predictor.predict([(text, ()) for text in texts], top=1)
    told = [(saved.card.label_of(each.labels), [term for term, _ in each.reasons]) for each in found]
    assert told == [("room", ["room"]), ("food", ["早餐"]), ("room;food", ["breakfast"]), ("(none)", [])]
    assert [each.confidence for each in found] == pytest.approx([0.9683, 0.9926, 0.9892, 0.9855], abs=1e-3)
    assert (saved.text_columns, len(saved.errors)) == ((("text", "body"),), 2)


def test_predict_copies_every_row_and_column(terminal, monkeypatch, tmp_path):
    monkeypatch.setattr(labels, "_BATCH_DOCUMENTS", 2)
    rows = [("007", "love it", "old"), ("=1+1", "awful refund", ""), ("x", " ", "kept"), ("y", "qqq", "")]
    write_csv(tmp_path / "in.csv", [*rows, ("a", "b", "c", "too many")], ("code", "text", "predicted"))
    result = terminal.json("predict", VERSION_1, "in.csv", "-o", "out.xlsx")
    header, *found = openpyxl.load_workbook("out.xlsx").active.values
    assert header == ("code", "text", "predicted (original)", "predicted", "confidence", "because")
    assert [tuple(cell or "" for cell in row[:3]) for row in found] == rows
    assert [row[3] for row in found[:3]] == ["positive", "negative", None]
    assert 0.5 < found[1][4] < 1
    assert set(found[1][5].split(", ")) == {"awful", "refund"}
    assert (result["documents"], sum(result["labels"].values())) == (3, 3)
    assert result["training_shares"] == {"positive": 0.5, "negative": 0.5}
    assert [skip["row"] for skip in result["skipped"]] == [6]
    assert (len(result["notes"]), result["intervals"]["positive"]) == (3, None)


def test_shares_are_corrected_where_counting_labels_favours_the_large_class(terminal, tmp_path):
    def some(count, one_in, seed):
        return [row for at, row in enumerate(reviews(count, seed=seed, noise=0.3)) if at % 2 or at // 2 % one_in == 0]

    make_project(tmp_path / "p.termsift", some(1200, 4, 0))
    terminal.json("train", "p.termsift", "-o", "p.model", "--method", "df", "--size", "all", "--classifier", "svm")
    result = terminal.json("predict", "p.model", write_csv(tmp_path / "in.csv", some(1500, 1, 1)), "-o", "out.csv")
    low, high = result["intervals"]["positive"]
    assert result["labels"]["positive"] / 1500 < low < 0.5 < high
    assert sum(result["shares"].values()) == pytest.approx(1)


@pytest.mark.parametrize("flags", [("--text", "said"), ("--field", "said=title", "--field", "text=body")])
def test_predict_reads_the_columns_that_were_imported(terminal, flags):
    rows = [(text, f"order number {number}", label) for number, (text, label) in enumerate(reviews(60, noise=0))]
    terminal.json("import", "p.termsift", write_csv(Path("in.csv"), rows, ("said", "text", "label")), *flags)
    terminal.json("train", "p.termsift", "-o", "m", "--method", "chi", "--classifier", "nb", "--size", "all")
    terminal.json("predict", "m", "in.csv", "-o", "out.csv")
    assert [row["predicted"] for row in read_csv("out.csv")] == [label for *_, label in rows]
    assert "text from text" in terminal.run("predict", "m", "in.csv", "-o", "out.csv", "--text", "text")[2]
    other = write_csv(Path("other.csv"), [("awful refund",)], ["review"])
    assert terminal.json("predict", "m", other, "-o", "out.csv")["labels"]["negative"] == 1


def test_predict_overwrites_none_of_its_inputs(terminal, tmp_path):
    before = write_csv(tmp_path / "in.csv", reviews(5)).read_bytes()
    assert "would be lost" in terminal.refusal("predict", VERSION_1, "in.csv", "-o", "./in.csv")
    assert "--output-format" in terminal.refusal("predict", VERSION_1, "in.csv", "-o", "out.pdf")
    assert "absent.model" in terminal.refusal("predict", "absent.model", "in.csv", "-o", "out.csv")
    assert "not a Termsift model" in terminal.refusal("predict", "in.csv", VERSION_1, "-o", "out.csv")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"change": lambda stored: stored.update(version=3, card=None)}, "newer version"),
        ({"change": lambda stored: stored.update(format="other")}, "not a Termsift model"),
        ({"compression": ZIP_DEFLATED}, "not a Termsift model"),
        ({"change": lambda stored: stored["terms"].pop()}, "damaged"),
        ({"change": lambda stored: stored.pop("rules")}, "damaged"),
        ({"change": lambda stored: stored["weighting"].update(local="other")}, "damaged"),
        ({"change": lambda stored: stored["weighting"]["values"].pop("title_weight")}, "damaged"),
        ({"change": lambda stored: stored.update(sharpness=10**400)}, "damaged"),
        ({"weights": lambda array: array[1:]}, "damaged"),
        ({"weights": lambda array: array * np.nan}, "damaged"),
        ({"weights": lambda array: array.astype(object)}, "damaged"),
        ({"classes": lambda array: array + 1}, "damaged"),
        ({"keys": np.zeros_like}, "damaged"),
    ],
)
def test_unsound_models_are_refused(tmp_path, changes, words):
    with pytest.raises(Problem, match=words):
        load_model(altered(tmp_path / "m.model", **changes))


def test_a_cut_or_changed_byte_is_refused_or_harmless(tmp_path):
    content, chance, path = VERSION_1.read_bytes(), random.Random(0), tmp_path / "m.model"
    texts = [("love the screen", ()), ("卡顿", ())]
    right, refused = load_model(VERSION_1).predictor.predict(texts), 0
    for at in [*chance.sample(range(len(content)), 100), *range(len(content) - 150, len(content))]:
        for broken in content[:at], content[:at] + bytes([content[at] ^ 0x81]) + content[at + 1 :]:
            path.write_bytes(broken)
            try:
                assert load_model(path).predictor.predict(texts) == right
            except Problem:
                refused += 1
    assert refused > 350

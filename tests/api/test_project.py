import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import termsift
from tests.corpora import complaints, reviews, write_csv

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(terminal):
    rows = [(text, label, "AB"[at % 3 == 0]) for at, (text, label) in enumerate(reviews(60))]
    write_csv(Path("reviews.csv"), rows, ("text", "label", "shop"))
    project = termsift.open_project("p.termsift", create=True)
    assert project.import_files("reviews.csv") == terminal.json("import", "other.termsift", "reviews.csv")
    return project


def test_results_are_those_of_the_commands(terminal, project):
    def command(*words):
        return terminal.json(*(project.path if each == "P" else each for each in words))

    assert project.info(where="shop=B") == command("info", "P", "--where", "shop=B")
    assert (
        project.rank("dfs", 5, min_df=3)
        == command("rank", "P", "--method", "dfs", "--top", 5, "--min-df", 3)["features"]
    )
    assert project.rank(by="shop", search="box") == command("rank", "P", "--by", "shop", "--search", "box")["features"]
    flags = "--formula", "mine=p-q", "--methods", "chi,df", "--sizes", "5,all"
    assert project.evaluate(formulas={"mine": "p-q"}, methods=["chi", "df"], sizes=[5, "all"]) == command(
        "evaluate", "P", *flags
    )
    assert project.explore("sentiment", "shop") == command("explore", "P", "--of", "sentiment", "--by", "shop")
    assert project.score(["not great"]) == command("lexicon", "score", "P", "not great")["scores"]
    assert project.suggest() == command("lexicon", "suggest", "P")["suggestions"]


def test_labels_label_sets_and_the_lexicon(project):
    first, second = (each["id"] for each in project.documents(where="shop=B")[:2])
    assert project.label({np.int64(first): "mixed", second: None}) == 2
    assert project.documents(where="label=mixed") == [
        {"id": first, "text": reviews(1)[0][0], "label": "mixed", "label_origin": "hand", "test": False}
        | {"source_id": None, "columns": {"shop": "B"}}
    ]
    assert project.undo() == "Label documents"
    assert project.add_label_set("branch", column="shop").info()["labels"] == {"A": 40, "B": 20}
    assert project.on("branch").rank(top=1)[0]["label"] in "AB"
    assert project.info()["labels"] == {"positive": 30, "negative": 30}
    Path("words.txt").write_text("zorp\n")
    assert project.import_lexicon("words.txt", polarity="negative")["added"] == 1
    (entry,) = (each for each in project.lexicon() if each["term"] == "zorp")
    assert (entry["strength"] < 0, entry["origin"], entry["in_use"]) == (True, "imported", True)


def test_a_table_in_memory_is_imported_as_its_file_is(terminal, project):
    other = termsift.open_project("frame.termsift", create=True)
    assert other.import_table(pd.read_csv("reviews.csv"))["added"] == 60
    assert other.documents() == project.documents()
    assert other.import_table(pd.read_csv("reviews.csv"))["already_imported"] == ["table"]
    assert other.import_table({"text": ["__label__a 很好"], "label": np.array([7])}, test=True)["added"] == 1
    assert [(each["text"], each["label"]) for each in other.documents() if each["test"]] == [("__label__a 很好", "7")]


def test_the_cells_of_a_data_frame_keep_their_meaning(tmp_path):
    texts = ['\'=1+1\r\n\u2028"NA" ', None, "NA", "666"]
    frame = pd.DataFrame(
        {
            "review": pd.Series(texts, dtype="string"),
            "stars": [5, 1, np.nan, 1],
            "topics": [np.array(["room", "C#"]), None, (), {"food"}],
            "date": pd.to_datetime(["2026-08-01 09:30", None, None, "2026-09-02 00:00"]),
            "votes": pd.Series([None, 1, 2, 3], dtype="Int64"),
        }
    ).set_axis([9, 8, 7, 6])
    project = termsift.open_project(tmp_path / "p.termsift", create=True)
    assert [each["row"] for each in project.import_table(frame, label="stars", multi_label="topics")["skipped"]] == [2]
    assert [(each["text"], each["label"], each["columns"]) for each in project.documents()] == [
        (texts[0], "5", {"date": "2026-08-01 09:30:00"}),
        ("NA", None, {"votes": "2"}),
        ("666", "1", {"date": "2026-09-02 00:00:00", "votes": "3"}),
    ]
    assert project.on("topics").info()["labels"] == {"room": 1, "C#": 1, "food": 1}
    project.label(pd.Series([2.0], [2]))
    project.on("topics").label({1: [], 2: np.array(["C#", "food"])})
    assert project.info()["labels"] == {"5": 1, "1": 1, "2": 1}
    assert project.on("topics").info()["labels"] == {"C#": 1, "food": 2}
    assert project.import_table(pd.DataFrame([["good", "a text"]]), text=1, label=0)["labels"]["good"] == 1


def test_refusals_change_nothing(project):
    before = project.documents()
    for said, act in {
        "no project": lambda: termsift.open_project("missing.termsift"),
        "no document with id 999": lambda: project.label({1: "x", 999: "x"}),
        "is nan": lambda: project.label({1: np.nan}),
        "is <NA>": lambda: project.label(pd.Series([None], [1], "string")),
        "Give a DataFrame": lambda: project.import_table(["a text"]),
        "text must be one column": lambda: project.import_table({"text": "a text"}),
        "label must be one column": lambda: project.import_table(pd.DataFrame([["a", "b"]], columns=["label"] * 2)),
        "text has 2, label has 1": lambda: project.import_table({"text": ["a", "b"], "label": ["x"]}),
        "Decode it": lambda: project.import_table({"text": [b"a text"]}),
        "no rows": lambda: project.import_table(pd.DataFrame({"text": []})),
        "table has no column called body": lambda: project.import_table({"text": ["a text"]}, text="body"),
        "no setting called mindf": lambda: project.rank(mindf=2),
        "labels, sentiment, categories, and not topics": lambda: project.explore("topics"),
        "whole number": lambda: project.rank(top=-1),
        "p.termsift": lambda: project.train(project.path),
        "reviews.csv": lambda: termsift.load_model("reviews.csv"),
    }.items():
        with pytest.raises(termsift.Problem, match=said):
            act()
    assert project.documents() == before


def test_a_model_answers_as_predict_does(terminal, project):
    assert project.train("a.model", method="chi", classifier="nb", size=10)["classifier"] == "nb"
    terminal.json("predict", "a.model", "reviews.csv", "-o", "out.csv")
    model, written = termsift.load_model("a.model"), pd.read_csv("out.csv")
    chances = model.predict_proba(written["text"])
    assert model.classes_.tolist() == ["negative", "positive"]
    assert model.predict(written["text"]).tolist() == written["predicted"].tolist()
    assert chances[np.arange(60), model.classes_.searchsorted(written["predicted"])] == pytest.approx(
        written["confidence"], abs=1e-4
    )
    assert (model.predict([]).shape, model.predict_proba([]).shape, model.explain([])) == ((0,), (0, 2), [])


def test_a_model_with_several_labels(tmp_path):
    project = termsift.open_project(tmp_path / "p.termsift", create=True)
    project.import_files(write_csv(tmp_path / "a.csv", complaints(80), ("text", "topics")), multi_label="topics")
    project.train(tmp_path / "a.model", size=10)
    model = termsift.load_model(tmp_path / "a.model")
    assert model.classes_.tolist() == ["food", "price", "room"]
    assert model.predict(["bed soup", "fee"]).tolist() == [[1, 0, 1], [0, 1, 0]]
    assert model.predict_proba(["fee"]).argmax() == 1


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "termsift" / "resources" / "sample_en.csv", "reviews.csv")
    page, names = (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), {}
    exec("".join(re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)), names)
    assert names["model"].predict(names["new"]).tolist() == ["positive", "negative"]
    assert [name for name in vars(termsift.Project) if name[0] != "_" and f"`{name}(" not in page] == []


def test_importing_loads_nothing_until_it_is_used_and_never_qt():
    script = """
import sys, termsift
assert not {"numpy", "termsift.api"} & set(sys.modules)
termsift.open_project, termsift.load_model
assert "sklearn" not in sys.modules
from termsift import *
assert not {"PySide6", "click"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)

from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest

from termsift.workflows.features.charts import term_map
from termsift.workflows.features.ranking import rank
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews, write_csv


@pytest.fixture
def project(terminal):
    return make_project(Path("p.termsift"), reviews(60), reviews(50, seed=1)).path


def words(name):
    return [each.text for each in ElementTree.parse(name).iter("{http://www.w3.org/2000/svg}text")]


def test_a_ranking_by_a_column_says_what_it_counted(terminal):
    write_csv(Path("shops.csv"), reviews(60), ("text", "shop"))
    terminal.json("import", "p.termsift", "shops.csv", "--no-labels")
    terminal.json("rank", "p.termsift", "--by", "shop", "-o", "top.svg")
    assert "Counted in 60 documents outside the test set" in words("top.svg")


def test_a_table_of_terms_has_the_stability_that_was_asked_for(terminal, project):
    features = terminal.json("rank", project, "--top", 9, "--stability", "-o", "terms.xlsx")["features"]
    *_, last_column = openpyxl.load_workbook("terms.xlsx").active.iter_cols(values_only=True)
    assert last_column == ("folds", *(each["folds"] for each in features))


def test_commands_draw_what_they_print(terminal, project):
    terms = [each["term"] for each in terminal.json("rank", project, "--top", 5, "-o", "top.svg")["features"]]
    assert [each for each in words("top.svg") if each in terms] == terms
    terminal.json("rank", project, "--term-map", "--class", "negative", "-o", "map.svg", "--no-title")
    assert {"Commoner in negative", "Not selected", "Documents with the term: positive"} <= set(words("map.svg"))
    curves = "evaluate", project, "--methods", "chi,df", "--sizes", "5,20"
    terminal.json(*curves, "-o", "curves.svg", "--figure-size", "5x4in")
    assert {"Document frequency", "Accuracy against the number of terms"} <= set(words("curves.svg"))
    assert ElementTree.parse("curves.svg").getroot().get("width") == "12.7cm"
    results = terminal.json(*curves, "-o", "curves.xlsx")["results"]
    _, sheet = openpyxl.load_workbook("curves.xlsx")
    assert [row[2] for row in sheet.values][1:] == pytest.approx([each["accuracy"] for each in results])
    assert len(sheet._charts[0].series) == 2
    terminal.json("label", project, "--curve", "-o", "learning.svg")
    assert "Training labels" in words("learning.svg")
    assert "from 5 to 60" in terminal.refusal(*curves, "-o", "a.png", "--figure-size", "1600x900")


def test_the_map_has_true_shares_and_zero_for_a_term_that_is_absent(tmp_path):
    rows = [
        ("lamp glows", "a"),
        ("lamp", "a"),
        ("lamp glows", "a"),
        ("lamp hums", "a"),
        ("hums", "b"),
        ("lamp hums", "b"),
    ]
    chart = term_map(rank(make_project(tmp_path / "p.termsift", rows), Settings(method="chi")), top=10, up=0)
    found = {
        name: (each.name, x, y)
        for each in chart.series
        for name, x, y in zip(each.labels, each.x, each.values, strict=True)
    }
    assert found == {
        "glows": ("Commoner in a", 0, 0.5),
        "lamp": ("Commoner in a", 0.5, 1),
        "hums": ("Commoner in b", 1, 0.25),
    }

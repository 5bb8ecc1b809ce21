"""--where and --search, and that a term has one count wherever it is shown."""

import json
from pathlib import Path

import pytest

from termsift.storage.project.file import Project
from termsift.workflows.corpus.concordance import find_contexts, find_hits
from termsift.workflows.corpus.filters import summarise_column
from termsift.workflows.settings.schema import save_settings

REVIEWS = """text,label,Shop,stars,weight
Fine… ﬁne ART here,good,A,5,1kg
art is not good,bad,a,1,2
a smart start,good,B,4.0,
start again,bad,"C, Ltd",n/a,
味道不错，很好,good,,"1,200",
还不错 不错,bad,B,2,
good art,,A,3,
"""


@pytest.fixture
def project(terminal, save):
    terminal.json("import", "p.termsift", save("reviews.csv", REVIEWS), "--text", "text", "--label", "label")
    return "p.termsift"


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        (["--search", "art"], [1, 2, 7]),
        (["--search", "art OR start -smart", "--where", "label=good"], [1]),
        (["--where", " ｓhop ＝ a， b "], [1, 2, 3, 6, 7]),
        (["--where", "shop=C, Ltd"], [4]),
        (["--where", "shop!=A,B"], [4, 5]),
        (["--where", "shop="], [5]),
        (["--where", "stars=4"], [3]),
        (["--where", "stars>=4"], [1, 3, 5]),
        (["--where", "stars>1", "--where", "stars≤3"], [6, 7]),
        (["--where", "Label=BAD"], [2, 4, 6]),
        (["--where", "label="], [7]),
        (["--where", "shop=Z"], []),
    ],
)
def test_counts_and_exports_choose_the_same_documents(terminal, project, flags, ids):
    assert terminal.json("info", project, *flags)["documents"] == len(ids)
    assert terminal.json("export", project, "documents", *flags, "-o", "out.jsonl")["documents"] == len(ids)
    assert [json.loads(line)["id"] for line in Path("out.jsonl").read_text("utf-8").splitlines()] == ids


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("town=A", "label, Shop, stars, weight"),
        ("stars>many", "“many” is not one"),
        ("weight>1", "“1kg”"),
        ("shop>1", "no numbers"),
        ("label=god", "no class called god"),
        ("shop", "not a condition"),
    ],
)
def test_a_faulty_condition_is_named(terminal, project, condition, cause):
    assert cause in terminal.refusal("info", project, "--where", condition)


def test_ranking_some_documents(terminal, project):
    features = terminal.json("rank", project, "--where", "shop=A")["features"]
    assert [(each["term"], each["per_class"]) for each in features] == [("art", {"good": 1, "bad": 1})]
    assert "two classes" in terminal.refusal("rank", project, "--where", "label=good")


@pytest.mark.parametrize("terms", ["words", "rich"])
def test_a_ranking_and_its_concordance_count_alike(terminal, project, terms):
    save_settings(Project.open(Path(project)), terms=terms)
    features = terminal.json("rank", project, "--set", "min_df=1")["features"]
    assert {"art", "不错"} <= {each["term"] for each in features}
    for each in features:
        assert len(find_contexts(Project.open(Path(project)), each["term"], is_ranked=True).ids) == each["documents"]


def test_contexts_show_the_text_as_it_was_written(project):
    opened = Project.open(Path(project))
    lines = sorted(find_contexts(opened, "art").lines, key=lambda line: line.document_id)
    assert [(each.context.left, each.context.written) for each in lines] == [
        ("Fine… ﬁne ", "ART"),
        ("", "art"),
        ("good ", "art"),
    ]
    save_settings(opened, terms="rich")
    assert {each.context.written for each in find_contexts(opened, "错", is_ranked=True).lines} == {"错"}
    assert summarise_column(opened, "Shop").values[0] == ("A", 3)


def test_a_sample_of_lines_still_counts_every_document(project):
    for find in find_contexts, find_hits:
        found = find(Project.open(Path(project)), "不错", most=1)
        assert (len(found.lines), found.uses, found.ids) == (1, 3, (5, 6))


def test_part_of_a_chinese_word_gets_a_hint(terminal, project):
    assert "*错*. It finds 2 more" in terminal.run("info", project, "--search", "错")[2]

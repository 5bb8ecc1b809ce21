import csv
import shlex
from pathlib import Path

import docx
import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import f1_score

from termsift.storage.project.file import Project
from termsift.storage.project.runs import list_runs
from termsift.workflows.evaluation.runs import command_for, load_run
from termsift.workflows.settings.schema import load_settings, save_settings
from tests.corpora import make_project, reviews
from tests.engine.test_formula import CHI

P = "p.termsift"
EVALUATE = "evaluate", P, "--sizes", "4,12"


@pytest.fixture(autouse=True)
def project(terminal):
    return make_project(Path(P), reviews(150, noise=0.2), reviews(60, seed=1))


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_methods_share_their_terms_and_weighting_unless_a_paper_has_its_own(terminal):
    answer = terminal.json(*EVALUATE, "--methods", "sift,chi,ntfidf")
    used = {each["method"]: (each["term_kind"], each["weighting"]) for each in answer["results"]}
    assert used == {"sift": ("words", "tfidf"), "chi": ("words", "tfidf"), "ntfidf": ("words", "ntfidf")}
    assert answer["verdict"].endswith("With its own weighting, so not compared on selection alone: NTF-IDF.")
    assert "NTF-IDF (own weighting)" in terminal.run(*EVALUATE, "--methods", "chi,ntfidf")[1]
    assert "own weighting" not in terminal.run(*EVALUATE, "--methods", "chi,ntfidf", "--weighting", "tfidf")[1]


def test_every_figure_of_a_repeated_comparison_follows_from_the_predictions(terminal):
    flags = "--methods", "chi", "--baseline", "df", "--repeats", 3, "--measure", "macro_f1", "-o", "curves.csv"
    results = terminal.json(*EVALUATE, *flags, "--predictions", "each.csv")["results"]
    folds = {}
    for row in rows_of("each.csv"):
        folds.setdefault((row["method"], int(row["size"])), {}).setdefault((row["repeat"], row["fold"]), []).append(row)

    def scores(*key):
        labels = (zip(*((row["label"], row["predicted"]) for row in rows), strict=True) for rows in folds[key].values())
        return np.array([f1_score(*each, average="macro") for each in labels])

    ids = {key: frozenset(row["id"] for row in rows) for key, rows in folds["chi", 4].items()}
    assert len(set(ids.values())) == 15
    assert sorted(int(each) for key in ids if key[0] == "3" for each in ids[key]) == list(range(1, 151))
    gaps = [scores("chi", size) - scores("df", size) for size in (4, 12)]
    raw = [2 * stats.t.sf(abs(each.mean()) / np.sqrt(each.var(ddof=1) * (1 / 15 + 1 / 4)), 14) for each in gaps]
    tested = [each["against_baseline"] for each in results]
    assert tested[2:] == [None, None]
    assert [each["mean"] for each in tested[:2]] == pytest.approx([each.mean() for each in gaps])
    assert sorted(each["p"] for each in tested[:2]) == pytest.approx([2 * min(raw), max(2 * min(raw), *raw)], rel=1e-4)
    first, exported = results[0], rows_of("curves.csv")[0]
    assert first["low"] < first["macro_f1"] == pytest.approx(scores("chi", 4).mean())
    assert first["classes"]["positive"]["documents"] == 75
    assert [float(exported[key]) for key in ("low", "high", "p")] == [first["low"], first["high"], tested[0]["p"]]


def test_sizes_past_the_vocabulary_are_one_comparison(terminal):
    def p_values(sizes):
        results = terminal.json("evaluate", P, "--methods", "chi", "--baseline", "df", "--sizes", sizes)["results"]
        return [each["against_baseline"]["p"] for each in results if each["method"] == "chi"]

    few, past = p_values("4,all")
    assert few < 0.5
    assert p_values("4,1000,2000,all") == [few, past, past, past]


def test_tables_for_word_and_latex_hold_the_figures(terminal):
    flags = "--methods", "df", "--formula", "my_chi=" + CHI, "--baseline", "df", "--on", "test"
    point = terminal.json(*EVALUATE, *flags, "-o", "table.docx")["results"][2]
    gap, (table,) = point["against_baseline"], docx.Document("table.docx").tables
    expected = [
        "4",
        "my_chi",
        f"{100 * point['accuracy']:.2f}",
        f"[{100 * point['low']:.2f}, {100 * point['high']:.2f}]",
    ]
    assert [cell.text for cell in table.rows[1].cells][:5] == [*expected, f"{100 * gap['mean']:+.2f}"]
    terminal.json(*EVALUATE, *flags, "-o", "table.tex")
    latex = Path("table.tex").read_text(encoding="ascii")
    assert rf"4 & my\_chi & {expected[2]} & " in latex
    assert r"Accuracy (\%)" in latex
    assert "all 2 comparisons (Holm)" in latex


def test_a_formula_serves_wherever_a_method_does(terminal):
    def ranked(*flags):
        return [each["term"] for each in terminal.json("rank", P, *flags)["features"]]

    assert ranked("--formula", "mine=" + CHI) == ranked("--method", "chi")
    assert terminal.json("formula", P, "My-卡方=" + CHI.replace("**", "^"))["formulas"] == {"My-卡方": CHI}
    assert ranked("--method", "my-卡方", "--set", "My-卡方.beta=0") == ranked("--method", "chi", "--set", "beta=0")
    assert ranked("--method", "my-卡方", "--set", "beta=0") != ranked("--method", "chi")
    assert terminal.json("train", P, "-o", "m.model", "--formula", "odds=p/q", "--size", 8)["method"] == "odds"
    assert (
        terminal.json("predict", "m.model", Path("new.txt").write_text("great\n") and "new.txt", "-o", "o.csv")[
            "documents"
        ]
        == 1
    )
    terminal.json("report", P, "-o", "r.html", "--methods", "My-卡方", "--sizes", 8)
    assert CHI in Path("r.html").read_text(encoding="utf-8")
    assert "another name" in terminal.refusal("rank", P, "--formula", "Chi=A")
    assert "NAME=EXPRESSION" in terminal.refusal("rank", P, "--formula", "A/B")


def test_a_saved_run_outlives_its_formula(terminal, project):
    terminal.json("formula", P, "mine=p-q")
    save_settings(project, method="mine", methods=("mine",), baseline="mine", parameters={"mine.beta": 2.0})
    before = terminal.json(*EVALUATE, "--baseline", "df", "--repeats", 2, "--save", "run")["results"]
    terminal.json("formula", P, "--remove", "mine")
    now, run = load_settings(project), load_run(Project.open(Path(P)), list_runs(project)[0].id)
    assert (now.method, now.methods, now.baseline, now.parameters) == ("ig_chi", ("ig_chi",), "", {})
    assert vars(run.comparison.of(run.points[0])) == before[0]["against_baseline"]
    assert terminal.json(*shlex.split(command_for(Path(P), run.settings, now))[1:])["results"] == before


def test_a_command_names_the_saved_settings_that_it_reads(terminal, project):
    assert "Saved" not in terminal.run("rank", P)[2]
    save_settings(project, banned=("great", "box"), folds=3, top=7, parameters={"beta": 3.0, "k": 5, "c": 2.0})
    assert "Saved settings in use: banned=great,box; ig_chi.beta=3.0\n" in terminal.run("rank", P)[2]
    assert "in use: banned=great,box; folds=3; svm.c=2.0\n" in terminal.run(*EVALUATE, "--set", "beta=1")[2]
    save_settings(project, banned=(), parameters={"beta": 3.0, "idf_power": 1.0})
    assert "in use: folds=3; nb_ratio.idf_power=1.0\n" in terminal.run("train", P, "-o", "m.model", "--size", 5)[2]


def test_the_lexicon_check_names_no_setting_that_it_ignores(terminal, project):
    save_settings(project, banned=("great",), folds=3, parameters={"beta": 3.0})
    assert "Saved settings in use: folds=3\n" in terminal.run("lexicon", "check", P)[2]


def test_the_table_for_a_paper_names_the_settings_that_are_not_the_defaults(terminal, project):
    terminal.json(*EVALUATE, "--formula", "mine=p-q", "--repeats", 2, "-o", "plain.tex")
    assert "Other settings" not in Path("plain.tex").read_text()
    save_settings(project, formulas={"mine": "p-q"}, parameters={"mine.beta": 3.0})
    terminal.json(*EVALUATE, "--methods", "mine", "--set", "forms=stem", "-o", "boosted.tex")
    assert "Other settings: forms=stem; mine.beta=3.0." in Path("boosted.tex").read_text()


def test_the_matrix_says_that_cross_validating_on_it_flatters(terminal):
    assert "cross-validating on this matrix flatters" in terminal.run("export", P, "matrix", "-o", "m.npz")[2]

import pytest

from termsift.workflows.lexicon.verdict import sentence_for
from tests.corpora import make_project, reviews


def test_the_verdict_on_beta(terminal, tmp_path):
    project = make_project(tmp_path / "p.termsift", reviews(200))
    verdict = terminal.json("lexicon", "beta", project.path)
    curve = terminal.json("evaluate", project.path, "--sizes", "25", "--set", "beta=4")["results"]
    assert verdict["boosted"]["4.0"] == pytest.approx([curve[0]["accuracy"]])
    assert verdict["sentence"] == "β = 2 has no clear effect at any size."
    assert sentence_for(2, [50, 100, 250], [1, 1, 0]).startswith("β = 2 helps below 250 terms")
    assert sentence_for(3, [50, 100], [-1, 1]) == "β = 3 helps at 100 terms, and hurts at 50."

import csv
from pathlib import Path

import pytest

from tests.corpora import write_csv

P = "p.termsift"


def test_from_the_hand_out_to_the_majority(terminal, tmp_path):
    terminal.json("import", P, write_csv(tmp_path / "r.csv", [(f"text {n}", "N") for n in range(9)], ("text", "shop")))
    assert terminal.json("agreement", P)["alpha"] is None
    codebook = "--add-class", "正面", "--add-class", "负面", "--define", "正面=满意", "--show", "shop", "--codebook"
    made = terminal.json("label", P, *codebook, "--hand-out", 4, "-o", "s.csv")
    assert made["codebook"][0] == {"name": "正面", "definition": "满意", "seeds": []}
    header, *rows = csv.reader(Path("s.csv").read_text(encoding="utf-8-sig").splitlines())
    for name, said in ("Li", ["好评", "好评", "差评", "烂"]), ("Wnag", ["正面", "负面", "负面", "负面"]):
        write_csv(tmp_path / "back.csv", [(*row[:3], each, "") for row, each in zip(rows, said, strict=True)], header)
        merge = "label", P, "--merge", "back.csv", "--annotator", name, "--map", "烂=负面"
        assert {each["label"] for each in terminal.json(*merge, "--preview")["preview"]} == {"正面", "负面"}
        terminal.json(*merge)
    found = terminal.json("agreement", P, "--rename", "Wnag=Wang", "-o", "a.csv")
    assert found["pairs"] == [{"a": "Li", "b": "Wang", "documents": 4, "agreed": 3, "kappa": 0.5}]
    assert [found["alpha"], *found["classes"].values()] == pytest.approx([1 - 7 * 2 / (2 * 3 * 5)] * 3)
    assert found["alpha_interval"][0] < 0 < found["alpha"] < found["alpha_interval"][1] < 1
    assert "kappa,,Li,Wang,,,4,3,0.5" in Path("a.csv").read_text(encoding="utf-8")
    listed = terminal.json("label", P, "--queue", "team")["next"]
    assert [(each.keys(), each["columns"]) for each in listed] == [({"id", "columns", "text"}, {"shop": "N"})] * 4
    terminal.json("label", P, f"{rows[1][0]}=负面", "--alone")
    assert terminal.json("agreement", P, "--accept-majority")["settled"] == 1
    assert terminal.json("info", P)["labels"] == {"正面": 1, "负面": 3}
    accepted = terminal.json("label", P, "--accept", 0)
    assert (accepted["accepted"], accepted["precision"]["on"], accepted["precision"]["checked"]) == (5, "labels", 4)

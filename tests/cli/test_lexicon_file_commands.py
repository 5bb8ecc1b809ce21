from tests.corpora import make_project


def test_preview_import_sources_and_export(terminal, tmp_path):
    path = make_project(tmp_path / "p.termsift", [("kettle lovely", "a"), ("kettle broken", "b")] * 2).path
    (norms := tmp_path / "norms.csv").write_text("word,valence\nblorfy,8\nthe,6\nodd,?\n")

    def score():
        return terminal.json("lexicon", "score", path, "blorfy")["scores"][0]["score"]

    preview = terminal.json("lexicon", "import", path, norms, "--neutral-at", 5, "--preview")
    (file,) = preview["files"]
    assert [(each["term"], each["strength"], each["inactive"]) for each in file.pop("entries")] == [
        ("blorfy", 3, False),
        ("the", 1, True),
    ]
    assert (file["skipped_rows"][0]["row"], score()) == (4, 0)
    assert terminal.json("lexicon", "import", path, norms, "--neutral-at", 5) == preview
    assert score() == 3

    listed = terminal.json("lexicon", "sources", path, "--off", "norms.csv")["sources"]
    assert listed[-1] == {"name": "norms.csv", "bundled": False, "on": False, "entries": 2, "inactive": 1}
    assert score() == 0
    notes = terminal.json("lexicon", "export", path, "-o", tmp_path / "out.csv")["notes"]
    assert "Chinese entries" in notes[0]
    assert "norms.csv" in notes[1]

    (tmp_path / "mine.txt").write_text("Kettle\nthe\n")
    assert terminal.json("lexicon", "import", path, tmp_path / "mine.txt", "--kind", "stop")["added"] == 1
    assert {each["term"] for each in terminal.json("rank", path)["features"]} == {"lovely", "broken"}

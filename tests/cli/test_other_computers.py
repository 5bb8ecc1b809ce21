"""What a shell, a Python or a Weka on another system leaves to Termsift."""

import sqlite3

TABLE = "text,label\n" + "{0} lovely,a\n{0} broken,b\n" * 2


def test_a_pattern_is_expanded_only_in_a_list_of_files(terminal, save):
    for name in "b", "a":
        save(f"in [1]/{name}.csv", TABLE.format(name))
    files = terminal.json("import", "p.termsift", "in [1]/*.csv")["files"]
    assert [file["name"] for file in files] == ["a.csv", "b.csv"]
    assert terminal.json("lexicon", "score", "p.termsift", "*")["scores"][0]["text"] == "*"
    assert "no file *.tsv" in terminal.refusal("import", "p.termsift", "*.tsv")


def test_an_old_sqlite_is_named(terminal, save, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "SQLite 3.35" in terminal.refusal("import", "p.termsift", save("a.csv", TABLE.format("a")))
    assert not (tmp_path / "p.termsift").exists()


def test_weka_needs_a_flag_only_for_terms_outside_ascii(terminal, save):
    for word, is_told in ("kettle", False), ("水壶", True):
        terminal.json("import", "p.termsift", save(f"{word}.csv", TABLE.format(word)))
        _, _, notes = terminal.run("export", "p.termsift", "matrix", "-o", "m.arff")
        assert ("-Dfile.encoding=UTF-8" in notes) == is_told

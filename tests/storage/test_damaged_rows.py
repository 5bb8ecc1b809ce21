import sqlite3
from contextlib import closing

import pytest


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("contents", "columns"),
        ("contents", "fields"),
        ("documents", "fingerprint"),
        ("labels", "origin"),
        ("labels", "class_ids"),
        ("imports", "columns"),
        ("revisions", "token"),
    ],
)
def test_a_damaged_row_gives_a_message(tmp_path, save, terminal, table, column):
    terminal.json("import", path := tmp_path / "p.termsift", save("a.csv", "text,label,shop\nFine,a,x\nPoor,b,y\n"))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE {table} SET \"{column}\" = 'zz{{'")
    command = ("rank", path) if column in ("fingerprint", "token") else ("export", path, "documents", "-o", "a.jsonl")
    assert "p.termsift is damaged" in terminal.refusal(*command)

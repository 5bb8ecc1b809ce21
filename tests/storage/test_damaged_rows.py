"""A row that holds nonsense, in a file that SQLite finds sound, gives a message."""

import sqlite3
from contextlib import closing

import pytest

from tests.corpora import make_project, reviews

RANK, EXPORT = ("rank", "p.termsift"), ("export", "p.termsift", "documents", "-o", "out.csv")
SCORE = ("lexicon", "score", "p.termsift", "a")


@pytest.mark.parametrize(
    ("damage", "command"),
    [
        ("UPDATE contents SET fields = '[[\"body' WHERE id = 2", RANK),
        ("UPDATE contents SET fields = '7' WHERE id = 2", RANK),
        ("UPDATE contents SET columns = '{oops' WHERE id = 2", EXPORT),
        ("UPDATE contents SET columns = '[1]' WHERE id = 2", EXPORT),
        ("UPDATE imports SET at = 1e300", ("label", "p.termsift", "--history", 2)),
        ("UPDATE imports SET at = 'x'", ("label", "p.termsift", "--history", 2)),
        ("UPDATE labels SET origin = 'imqorted' WHERE document_id = 2", EXPORT),
        ("UPDATE labels SET class_ids = 'x' WHERE document_id = 2", RANK),
        ("UPDATE documents SET fingerprint = 'x' WHERE id = 2", RANK),
        ("INSERT INTO settings VALUES ('min_df', '{')", RANK),
        ("INSERT INTO lexicon VALUES (1, 'a', 1, 'sentiment', 'x', '', 'accepted', '', '', '')", SCORE),
    ],
)
def test_a_damaged_row_is_named_as_damage(terminal, tmp_path, damage, command):
    project = make_project(tmp_path / "p.termsift", reviews(6))
    with closing(sqlite3.connect(project.path)) as connection, connection:
        connection.execute(damage)
    assert "p.termsift is damaged" in terminal.refusal(*command)

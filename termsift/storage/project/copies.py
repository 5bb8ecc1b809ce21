"""What tells the copies of a text apart."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from termsift.storage.project.answers import ANALYST
from termsift.storage.project.connection import LIST, Connection, json_list
from termsift.storage.project.label_sets import in_any_set


class Copy(NamedTuple):
    id: int
    text: bytes
    """A digest of the exact text."""
    others: bytes
    """A digest of the other columns, the id in its file and the note."""
    judgements: frozenset[tuple[object, ...]]
    """Its true label in each label set, and each colleague's answer."""
    is_test: bool
    flagged: bool


def read_copies(connection: Connection, ids: Iterable[int]) -> list[Copy]:
    wanted = list(ids)
    theirs = in_any_set(wanted)
    labels = f"SELECT document_id, label_set_id, class_ids FROM labels WHERE {theirs.sql} AND origin != 'predicted'"
    answers = f"SELECT document_id, label_set_id, annotator, classes FROM answers WHERE {theirs.sql} AND annotator != ?"
    judgements: dict[int, list[tuple[object, ...]]] = {}
    for row in connection.rows(labels, *theirs.parameters) + connection.rows(answers, *theirs.parameters, ANALYST):
        judgements.setdefault(row[0], []).append(row[1:])
    query = f"""
        SELECT id, text, fields, is_test, flagged, columns, source_id, note FROM contents JOIN documents USING (id)
        WHERE id IN {LIST}
    """
    with connection.stream(query, json_list(wanted)) as rows:
        return [
            Copy(key, _digest(text, fields), _digest(*others), frozenset(judgements.get(key, ())), test > 0, flag > 0)
            for key, text, fields, test, flag, *others in rows
        ]


def _digest(*parts: str | None) -> bytes:
    return blake2b(repr([part or "" for part in parts]).encode(), digest_size=16).digest()

"""What tells the copies of a text apart."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, select

from termsift.storage.project.answers import ANALYST
from termsift.storage.project.changes import among
from termsift.storage.project.documents import LabelOrigin, in_any_set
from termsift.storage.project.schema import answers, contents, documents, labels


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
    wanted = [int(each) for each in ids]
    judgements: dict[int, list[tuple[object, ...]]] = {}
    for table, said, counts in (
        (labels, [labels.c.class_ids], labels.c.origin != LabelOrigin.PREDICTED),
        (answers, [answers.c.annotator, cast(answers.c.classes, Text)], answers.c.annotator != ANALYST),
    ):
        for key, *judgement in connection.execute(
            select(*table.c["document_id", "label_set_id"], *said).where(in_any_set(table, wanted), counts)
        ):
            judgements.setdefault(key, []).append(tuple(judgement))
    query = select(contents, *documents.c["is_test", "flagged"]).join(documents, documents.c.id == contents.c.id)
    return [
        Copy(
            row.id,
            _digest(row.text, row.fields),
            _digest(row.columns, row.source_id, row.note),
            frozenset(judgements.get(row.id, ())),
            row.is_test,
            row.flagged,
        )
        for row in connection.execute(query.where(among(contents.c.id, wanted)))
    ]


def _digest(*parts: str | None) -> bytes:
    return blake2b(repr([part or "" for part in parts]).encode(), digest_size=16).digest()

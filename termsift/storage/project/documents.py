"""Reading, editing and deleting documents."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, func, select

from termsift.storage.project.changes import Change, among
from termsift.storage.project.classes import LabelTexts, unpack
from termsift.storage.project.fingerprints import fingerprint, near_fingerprint
from termsift.storage.project.label_sets import is_label_of
from termsift.storage.project.schema import (
    answers,
    contents,
    documents,
    imports,
    label_history,
    label_sets,
    labels,
)

ROLES = ("title", "keywords", "abstract", "body", "anchor", "html")
"""The parts that a document can have."""
Fields = tuple[tuple[str, str], ...]
"""The parts of a document, each as (role, text)."""


class LabelOrigin(StrEnum):
    IMPORTED = "imported"
    MAPPED = "mapped"
    HAND = "hand"
    PREDICTED = "predicted"


GivenLabel = tuple[str | None, LabelOrigin]


class NewDocument(NamedTuple):
    text: str
    """With fields, their texts joined by line feeds."""
    label: str | None = None
    origin: LabelOrigin = LabelOrigin.IMPORTED
    source_id: str | None = None
    fields: Fields = ()
    columns: Mapping[str, str] | None = None
    is_test: bool = False
    more_labels: tuple[GivenLabel, ...] = ()
    """In further label sets."""


@dataclass(frozen=True)
class Document:
    id: int
    text: str
    fields: Fields
    label: str | None
    """In the chosen set. Several labels are joined as in an export."""
    class_ids: tuple[int, ...]
    origin: LabelOrigin | None
    is_test: bool
    flagged: bool
    note: str
    source_id: str | None
    columns: Mapping[str, str]

    @property
    def has_true_label(self) -> bool:
        return self.origin not in (None, LabelOrigin.PREDICTED)


def count_documents(connection: Connection) -> tuple[int, int]:
    """All, and those of the test set."""
    query = select(func.count()).select_from(documents)
    return connection.scalar(query) or 0, connection.scalar(query.where(documents.c.is_test)) or 0


def existing_ids(connection: Connection, ids: Iterable[int]) -> set[int]:
    return set(connection.scalars(select(documents.c.id).where(among(documents.c.id, ids))))


def column_names(connection: Connection) -> list[str]:
    """The other columns of every import, in order."""
    each = connection.scalars(select(imports.c["columns"]).order_by(imports.c.id))
    return list(dict.fromkeys(name for names in each for name in names))


def read_documents(connection: Connection, ids: Iterable[int]) -> list[Document]:
    """In the order of `ids`, leaving out any that no longer exist."""
    wanted = [int(each) for each in ids]
    ours = is_label_of(connection, contents.c.id)
    query = (
        select(contents, *labels.c["class_ids", "origin"], *documents.c["is_test", "flagged"])
        .select_from(contents.join(documents, documents.c.id == contents.c.id).outerjoin(labels, ours))
        .where(among(contents.c.id, wanted))
    )
    found, texts = {}, LabelTexts(connection)
    for key, text, fields, columns, source_id, note, *state in connection.execute(query).all():
        class_ids, origin, is_test, flagged = state
        found[key] = Document(
            id=key,
            text=text,
            fields=_split_fields(text, fields),
            label=texts[class_ids],
            class_ids=unpack(class_ids),
            origin=LabelOrigin(origin) if origin else None,
            is_test=is_test,
            flagged=flagged,
            note=note or "",
            source_id=source_id,
            columns={**json.loads(columns)} if columns else {},
        )
    return [found[key] for key in wanted if key in found]


def read_mapped(connection: Connection) -> Iterator[tuple[str, list[str], list[Document]]]:
    """Each import that has mapped labels: its name, its other columns, and the first documents with such a label."""
    ours = is_label_of(connection, documents.c.id)
    mapped = select(documents.c.id).join(labels, ours).where(labels.c.origin == LabelOrigin.MAPPED).limit(5000)
    for key, name, columns in connection.execute(select(*imports.c["id", "name", "columns"])).all():
        if ids := connection.scalars(mapped.where(documents.c.import_id == key)).all():
            yield name, columns, read_documents(connection, ids)


def read_texts(connection: Connection, ids: Iterable[int]) -> list[tuple[str, Fields]]:
    """(text, fields) in the order of `ids`; a document that no longer exists is empty."""
    wanted = [int(each) for each in ids]
    query = select(*contents.c["id", "text", "fields"]).where(among(contents.c.id, wanted))
    found = {key: (text, _split_fields(text, fields)) for key, text, fields in connection.execute(query).all()}
    return [found.get(key, ("", ())) for key in wanted]


def read_fingerprints(connection: Connection, ids: Iterable[int]) -> list[int]:
    """In order of id, leaving out any document that no longer exists."""
    query = select(documents.c.fingerprint).where(among(documents.c.id, ids)).order_by(documents.c.id)
    return list(connection.scalars(query).all())


def replace_text(change: Change, document_id: int, text: str, fields: Fields = ()) -> None:
    spans = field_spans(fields)
    change.update(contents, contents.c.id == document_id, text=text, fields=spans)
    marks = {"fingerprint": fingerprint(text, spans), "near_fingerprint": near_fingerprint(text)}
    change.update(documents, documents.c.id == document_id, **marks)


def delete_documents(change: Change, ids: Sequence[int]) -> None:
    for key in documents.c.id, contents.c.id, label_history.c.document_id:
        change.delete(key.table, among(key, ids))
    for table in labels, answers:
        change.delete(table, in_any_set(table, ids))
    change.touch_every_label_set()


def in_any_set(table: Table, ids: Iterable[int]) -> ColumnElement[bool]:
    """Picks these documents' labels or answers. Naming the sets lets SQLite use the table's key."""
    return table.c.label_set_id.in_(select(label_sets.c.id)) & among(table.c.document_id, ids)


def set_test(change: Change, ids: Iterable[int], is_test: bool) -> None:
    change.update(documents, among(documents.c.id, ids) & (documents.c.is_test != is_test), is_test=is_test)
    change.touch_every_label_set()


def field_spans(fields: Fields) -> str | None:
    """As they are stored."""
    return json.dumps([(role, len(text)) for role, text in fields], separators=(",", ":")) if fields else None


def _split_fields(text: str, spans: str | None) -> Fields:
    if not spans:
        return ()
    fields, start = [], 0
    for role, length in json.loads(spans):
        fields.append((role, text[start : start + length]))
        start += length + 1
    return tuple(fields)

"""Giving labels, their history, and the marks that labelling leaves on documents."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, func, insert, literal, select

from termsift.storage.project.changes import Change, among
from termsift.storage.project.classes import Class
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.schema import (
    bookmarks,
    classes,
    contents,
    disagreements,
    documents,
    imports,
    label_history,
)
from termsift.storage.project.settings import put_bookmark

_SKIPPED = "skipped"


@dataclass(frozen=True)
class LabelRecord:
    label: str | None
    """None where the label was taken away."""
    replaced: str | None
    origin: LabelOrigin
    at: float


@dataclass(frozen=True)
class Disagreement:
    label: str
    source: str
    """The name of the colleague's file."""


def set_labels(change: Change, ids: Iterable[int], class_id: int | None, origin: LabelOrigin) -> int:
    """Labels documents (None unlabels them), records what each label replaced, and returns how many there were."""
    listed = list(ids)
    those = among(documents.c.id, listed)
    name = change.connection.scalar(select(classes.c.name).where(classes.c.id == class_id))
    _record(change, those, name, literal(origin.value))
    drop_disagreements(change, listed)
    return change.update(documents, those, class_id=class_id, origin=class_id and origin.value, confirmed=False)


def dissolve_class(change: Change, old: Class, into: Class | None) -> None:
    """Removes a class. Its documents move `into` another with their origins kept, or lose their labels."""
    members, theirs = documents.c.class_id == old.id, disagreements.c.label == old.name
    if into:
        _record(change, members, into.name, documents.c.origin)
        change.update(documents, members, class_id=into.id)
        change.update(disagreements, theirs, label=into.name)
        now_ours = exists().where(documents.c.id == disagreements.c.document_id, documents.c.class_id == into.id)
        change.delete(disagreements, (disagreements.c.label == into.name) & now_ours)
    else:
        _record(change, members, None, literal(LabelOrigin.HAND.value))
        change.update(documents, members, class_id=None, origin=None, confirmed=False)
        change.delete(disagreements, theirs)
    change.delete(classes, classes.c.id == old.id)


def read_history(connection: Connection, document_id: int) -> list[LabelRecord]:
    """Oldest first, beginning with the label that the document was imported with."""
    ours = select(label_history).where(label_history.c.document_id == document_id)
    rows = connection.execute(ours.order_by(label_history.c.id)).all()
    joined = documents.outerjoin(classes).join(imports, imports.c.id == documents.c.import_id)
    query = select(classes.c.name, documents.c.origin, imports.c.at).select_from(joined)
    now = connection.execute(query.where(documents.c.id == document_id)).first()
    if now is None:
        return []
    name, origin = (rows[0].replaced, rows[0].replaced_origin) if rows else (now.name, now.origin)
    imported = [LabelRecord(name, None, LabelOrigin(origin), now.at)] if name else []
    return [*imported, *(LabelRecord(row.label, row.replaced, LabelOrigin(row.origin), row.at) for row in rows)]


def first_labelled(connection: Connection) -> list[int]:
    """The documents that were labelled after import, in the order of their first labels other than predictions."""
    query = select(label_history.c.document_id).where(label_history.c.origin != LabelOrigin.PREDICTED)
    return list(connection.scalars(query.group_by(label_history.c.document_id).order_by(func.min(label_history.c.id))))


def copies_of(connection: Connection, ids: Iterable[int]) -> list[int]:
    """The duplicates that a label would go to: on the same side of the split, with no true label or the same one."""
    given = documents.alias()
    same = (given.c.fingerprint == documents.c.fingerprint) & (given.c.is_test == documents.c.is_test)
    query = select(documents.c.id).select_from(given.join(documents, same & (given.c.id != documents.c.id)))
    waiting = documents.c.origin.is_(None) | (documents.c.origin == LabelOrigin.PREDICTED)
    alike = (documents.c.class_id == given.c.class_id) & (given.c.origin != LabelOrigin.PREDICTED)
    return list(connection.scalars(query.where(among(given.c.id, ids), waiting | alike).distinct()))


def source_ids(connection: Connection) -> dict[int, str]:
    query = select(*contents.c["id", "source_id"]).where(contents.c.source_id.is_not(None))
    return {key: source_id.strip() for key, source_id in connection.execute(query)}


def skipped_ids(connection: Connection) -> list[int]:
    return connection.scalar(select(bookmarks.c.value).where(bookmarks.c.key == _SKIPPED)) or []


def note_skipped(connection: Connection, ids: Iterable[int]) -> None:
    put_bookmark(connection, _SKIPPED, sorted({*skipped_ids(connection), *ids}))


def existing_ids(connection: Connection, ids: Iterable[int]) -> set[int]:
    return set(connection.scalars(select(documents.c.id).where(among(documents.c.id, ids))))


def set_marks(change: Change, ids: Iterable[int], **marks: bool) -> None:
    """Sets `flagged`, `sampled` or `confirmed`."""
    change.update(documents, among(documents.c.id, ids), **marks)


def confirm(change: Change, ids: Sequence[int]) -> None:
    set_marks(change, ids, confirmed=True)
    drop_disagreements(change, ids)


def set_note(change: Change, document_id: int, note: str) -> None:
    change.update(contents, contents.c.id == document_id, note=note or None)


def put_disagreements(change: Change, theirs: Mapping[int, str], source: str) -> None:
    change.put(disagreements, [{"document_id": key, "label": name, "source": source} for key, name in theirs.items()])


def drop_disagreements(change: Change, ids: Iterable[int]) -> None:
    change.delete(disagreements, among(disagreements.c.document_id, ids))


def read_disagreement(connection: Connection, document_id: int) -> Disagreement | None:
    query = select(*disagreements.c["label", "source"]).where(disagreements.c.document_id == document_id)
    row = connection.execute(query).first()
    return Disagreement(*row) if row else None


def disputed_ids(connection: Connection) -> list[int]:
    return list(connection.scalars(select(disagreements.c.document_id).order_by(disagreements.c.document_id)))


def _record(change: Change, those: ColumnElement[bool], name: str | None, origin: ColumnElement[Any]) -> None:
    newest = change.connection.scalar(select(func.max(label_history.c.id))) or 0
    records = select(documents.c.id, literal(name), classes.c.name, origin, documents.c.origin, literal(time.time()))
    change.connection.execute(
        insert(label_history).from_select(
            ["document_id", "label", "replaced", "origin", "replaced_origin", "at"],
            records.select_from(documents.outerjoin(classes)).where(those),
        )
    )
    change.note_added(label_history, label_history.c.id > newest)

"""Giving labels, their history, and the marks that labelling leaves on documents."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, insert, literal, select

from termsift.storage.project.answers import pass_on_answers, settle_disputes
from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change, among, insert_columns
from termsift.storage.project.classes import Class, LabelTexts, pack, unpack
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.label_sets import chosen_id, chosen_set, is_label_of, key_in_set
from termsift.storage.project.schema import classes, contents, documents, imports, label_history, labels

_SKIPPED = "skipped"


@dataclass(frozen=True)
class LabelRecord:
    label: str | None
    """None where the label was taken away."""
    replaced: str | None
    origin: LabelOrigin
    at: datetime


def set_labels(change: Change, ids: Iterable[int], class_ids: Iterable[int] | None, origin: LabelOrigin) -> int:
    """Labels documents (None unlabels them), records what each label replaced, and returns how many there were."""
    connection, listed = change.connection, list(ids)
    those, stored = _labels_of(connection, listed), None if class_ids is None else pack(class_ids)
    count = _record(change, listed, stored, origin)
    settle_disputes(change, listed)
    if stored is None:
        change.delete(labels, those)
        return count
    change.update(labels, those, class_ids=stored, origin=origin.value, confirmed=False)
    new = select(literal(chosen_id(connection)), documents.c.id, literal(stored), literal(origin.value))
    columns = ["label_set_id", "document_id", "class_ids", "origin"]
    connection.execute(
        insert(labels).prefix_with("OR IGNORE").from_select(columns, new.where(among(documents.c.id, listed)))
    )
    change.note_added(labels, those)
    return count


def dissolve_class(change: Change, old: Class, into: Class | None) -> None:
    """Removes a class. Its documents move `into` another with their origins kept, or lose that label."""
    connection, multi = change.connection, chosen_set(change.connection).multi
    ours = labels.c.label_set_id == chosen_id(connection)
    for stored in connection.scalars(select(labels.c.class_ids).where(ours).distinct()).all():
        if old.id not in unpack(stored):
            continue
        members = ours & (labels.c.class_ids == stored)
        ids = connection.scalars(select(labels.c.document_id).where(members)).all()
        left = pack({*unpack(stored), (into or old).id} - {old.id})
        if left or multi:
            _record(change, ids, left, None)
            change.update(labels, members, class_ids=left)
        else:
            _record(change, ids, None, LabelOrigin.HAND)
            change.delete(labels, members)
    pass_on_answers(change, old, into)
    change.delete(classes, classes.c.id == old.id)


def read_history(connection: Connection, document_id: int) -> list[LabelRecord]:
    """Oldest first, beginning with the label that the document was imported with."""
    ours = select(label_history).where(_history_of_set(connection), label_history.c.document_id == document_id)
    rows = connection.execute(ours.order_by(label_history.c.id)).all()
    joined = documents.outerjoin(labels, is_label_of(connection, documents.c.id))
    query = select(*labels.c["class_ids", "origin"], imports.c.at).where(documents.c.id == document_id)
    now = connection.execute(query.select_from(joined.join(imports, imports.c.id == documents.c.import_id))).first()
    if now is None:
        return []
    name, origin = (
        (rows[0].replaced, rows[0].replaced_origin) if rows else (LabelTexts(connection)[now.class_ids], now.origin)
    )
    imported = [LabelRecord(name, None, LabelOrigin(origin), _moment(now.at))] if name else []
    return imported + [LabelRecord(row.label, row.replaced, LabelOrigin(row.origin), _moment(row.at)) for row in rows]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)


def labelling_turns(connection: Connection) -> dict[int, int]:
    """The documents that were labelled after import, each with the turn of its first label other than a prediction.

    Labels that came in one step share a turn, and a colleague's count as imported: both are stored class by class.
    """
    record = label_history.c
    query = select(record.document_id, func.min(record.at)).where(record.origin != LabelOrigin.PREDICTED)
    query = query.where(_history_of_set(connection)).group_by(record.document_id)
    query = query.having(func.sum(record.origin == LabelOrigin.IMPORTED) == 0).order_by(func.min(record.id))
    turns: dict[float, int] = {}
    return {key: turns.setdefault(at, len(turns)) for key, at in connection.execute(query)}


def copies_of(connection: Connection, ids: Iterable[int]) -> list[int]:
    """The duplicates that a label would go to: on the same side of the split, with no true label or the same one."""
    # As text: with each key pressed while labelling, building it would take far longer than running it.
    query = """
        SELECT DISTINCT copy.id FROM documents AS given JOIN documents AS copy USING (fingerprint, is_test)
        LEFT JOIN labels AS ours ON (ours.label_set_id, ours.document_id) = (:chosen, given.id)
        LEFT JOIN labels AS theirs ON (theirs.label_set_id, theirs.document_id) = (:chosen, copy.id)
        WHERE given.id IN (SELECT value FROM json_each(:ids)) AND copy.id != given.id AND (
            coalesce(theirs.origin, 'predicted') = 'predicted'
            OR (theirs.class_ids = ours.class_ids AND ours.origin != 'predicted')
        )
    """
    given = {"chosen": chosen_id(connection), "ids": json.dumps(list(map(int, ids)))}
    return list(connection.exec_driver_sql(query, given).scalars())


def skipped_ids(connection: Connection) -> list[int]:
    return get_bookmark(connection, key_in_set(connection, _SKIPPED)) or []


def note_skipped(connection: Connection, ids: Iterable[int]) -> None:
    put_bookmark(connection, key_in_set(connection, _SKIPPED), sorted({*skipped_ids(connection), *ids}))


def set_flagged(change: Change, ids: Iterable[int], flagged: bool) -> None:
    change.update(documents, among(documents.c.id, ids), flagged=flagged)


def confirm(change: Change, ids: Sequence[int]) -> None:
    change.update(labels, _labels_of(change.connection, ids), confirmed=True)
    settle_disputes(change, ids)


def set_note(change: Change, document_id: int, note: str) -> None:
    change.update(contents, contents.c.id == document_id, note=note or None)


def _record(change: Change, ids: Sequence[int], stored: str | None, origin: LabelOrigin | None) -> int:
    """Adds to the history of the documents that exist, and counts them. Without an origin, each keeps its own."""
    connection, now = change.connection, change.at
    texts, label_set = LabelTexts(connection), chosen_id(connection)
    joined = documents.outerjoin(labels, is_label_of(connection, documents.c.id))
    query = select(documents.c.id, *labels.c["class_ids", "origin"]).select_from(joined)
    rows = connection.execute(query.where(among(documents.c.id, ids))).all()
    if rows:
        keys, replaced, replaced_origins = zip(*rows, strict=True)
        newest = connection.scalar(select(func.max(label_history.c.id))) or 0
        insert_columns(
            connection,
            label_history,
            document_id=keys,
            label=[texts[stored]] * len(rows),
            replaced=[texts[each] for each in replaced],
            origin=[str(origin or each) for each in replaced_origins],
            replaced_origin=replaced_origins,
            at=[now] * len(rows),
            label_set_id=[label_set] * len(rows),
        )
        change.note_added(label_history, label_history.c.id > newest)
    return len(rows)


def _labels_of(connection: Connection, ids: Iterable[int]) -> ColumnElement[bool]:
    return (labels.c.label_set_id == chosen_id(connection)) & among(labels.c.document_id, ids)


def _history_of_set(connection: Connection) -> ColumnElement[bool]:
    return label_history.c.label_set_id == chosen_id(connection)

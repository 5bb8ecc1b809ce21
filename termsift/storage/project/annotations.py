"""Giving labels, their history, and the marks that labelling leaves on documents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from termsift.storage.project.answers import pass_on_answers, settle_disputes
from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change
from termsift.storage.project.classes import Class, LabelTexts, pack, unpack
from termsift.storage.project.connection import LIST, Connection, Where, among, json_list
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.label_sets import JOIN_LABELS, chosen_id, chosen_set, in_chosen_set, key_in_set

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
    those, stored = in_chosen_set(connection, listed), None if class_ids is None else pack(class_ids)
    count = _record(change, listed, stored, origin)
    settle_disputes(change, listed)
    if stored is None:
        change.delete("labels", those)
        return count
    change.update("labels", those, class_ids=stored, origin=origin, confirmed=False)
    label_the_rest = f"""
        INSERT OR IGNORE INTO labels (label_set_id, document_id, class_ids, origin)
        SELECT ?, id, ?, ? FROM documents WHERE id IN {LIST}
    """
    connection.run(label_the_rest, chosen_id(connection), stored, origin, json_list(listed))
    change.note_added("labels", those)
    return count


def dissolve_class(change: Change, old: Class, into: Class | None) -> None:
    """Removes a class. Its documents move `into` another with their origins kept, or lose that label."""
    connection, label_set = change.connection, chosen_set(change.connection)
    for stored in connection.column("SELECT DISTINCT class_ids FROM labels WHERE label_set_id = ?", label_set.id):
        if old.id not in unpack(stored):
            continue
        members = Where("label_set_id = ? AND class_ids = ?", label_set.id, stored)
        ids = connection.column(f"SELECT document_id FROM labels WHERE {members.sql}", *members.parameters)
        left = pack({*unpack(stored), (into or old).id} - {old.id})
        if left or label_set.multi:
            _record(change, ids, left, None)
            change.update("labels", members, class_ids=left)
        else:
            _record(change, ids, None, LabelOrigin.HAND)
            change.delete("labels", members)
    pass_on_answers(change, old, into)
    change.delete("classes", Where("id = ?", old.id))


def read_history(connection: Connection, document_id: int) -> list[LabelRecord]:
    """Oldest first, beginning with the label that the document was imported with."""
    current = f"""
        SELECT class_ids, origin, at FROM documents JOIN imports ON imports.id = import_id {JOIN_LABELS}
        WHERE documents.id = ?
    """
    now = connection.row(current, chosen_id(connection), document_id)
    if now is None:
        return []
    stored, origin, imported_at = now
    history = """
        SELECT label, replaced, origin, at, replaced_origin FROM label_history
        WHERE label_set_id = ? AND document_id = ? ORDER BY id
    """
    rows = connection.rows(history, chosen_id(connection), document_id)
    records = [LabelRecord(label, replaced, LabelOrigin(how), _moment(at)) for label, replaced, how, at, _ in rows]
    name, origin = (records[0].replaced, rows[0][-1]) if rows else (LabelTexts(connection)[stored], origin)
    return [LabelRecord(name, None, LabelOrigin(origin), _moment(imported_at)), *records] if name else records


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)


def labelling_turns(connection: Connection) -> dict[int, int]:
    """The documents that were labelled after import, each with the turn of its first label other than a prediction.

    Labels that came in one step share a turn, and a colleague's count as imported: both are stored class by class.
    """
    query = """
        SELECT document_id, min(at) FROM label_history WHERE label_set_id = ? AND origin != 'predicted'
        GROUP BY document_id HAVING sum(origin = 'imported') = 0 ORDER BY min(id)
    """
    turns: dict[float, int] = {}
    return {key: turns.setdefault(at, len(turns)) for key, at in connection.rows(query, chosen_id(connection))}


def copies_of(connection: Connection, ids: Iterable[int]) -> list[int]:
    """The duplicates that a label would go to: on the same side of the split, with no true label or the same one."""
    query = f"""
        SELECT DISTINCT copy.id FROM documents AS given JOIN documents AS copy USING (fingerprint, is_test)
        LEFT JOIN labels AS ours ON (ours.label_set_id, ours.document_id) = (?, given.id)
        LEFT JOIN labels AS theirs ON (theirs.label_set_id, theirs.document_id) = (?, copy.id)
        WHERE given.id IN {LIST} AND copy.id != given.id AND (
            coalesce(theirs.origin, 'predicted') = 'predicted'
            OR (theirs.class_ids = ours.class_ids AND ours.origin != 'predicted')
        )
    """
    label_set = chosen_id(connection)
    return connection.column(query, label_set, label_set, json_list(ids))


def skipped_ids(connection: Connection) -> list[int]:
    return get_bookmark(connection, key_in_set(connection, _SKIPPED)) or []


def note_skipped(connection: Connection, ids: Iterable[int]) -> None:
    put_bookmark(connection, key_in_set(connection, _SKIPPED), sorted({*skipped_ids(connection), *ids}))


def set_flagged(change: Change, ids: Iterable[int], flagged: bool) -> None:
    change.update("documents", among("id", ids), flagged=flagged)


def confirm(change: Change, ids: Sequence[int]) -> None:
    change.update("labels", in_chosen_set(change.connection, ids), confirmed=True)
    settle_disputes(change, ids)


def set_note(change: Change, document_id: int, note: str) -> None:
    change.update("contents", Where("id = ?", document_id), note=note or None)


def _record(change: Change, ids: Sequence[int], stored: str | None, origin: LabelOrigin | None) -> int:
    """Adds to the history of the documents that exist, and counts them. Without an origin, each keeps its own."""
    connection, now = change.connection, change.at
    texts, label_set = LabelTexts(connection), chosen_id(connection)
    query = f"SELECT id, class_ids, origin FROM documents {JOIN_LABELS} WHERE id IN {LIST}"
    rows = connection.rows(query, label_set, json_list(ids))
    if rows:
        keys, replaced, replaced_origins = zip(*rows, strict=True)
        newest = connection.value("SELECT max(id) FROM label_history") or 0
        connection.insert_columns(
            "label_history",
            document_id=keys,
            label=[texts[stored]] * len(rows),
            replaced=[texts[each] for each in replaced],
            origin=[str(origin or each) for each in replaced_origins],
            replaced_origin=replaced_origins,
            at=[now] * len(rows),
            label_set_id=[label_set] * len(rows),
        )
        change.note_added("label_history", Where("id > ?", newest))
    return len(rows)

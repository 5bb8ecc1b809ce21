"""Giving labels, and their history."""

import time
from collections.abc import Iterable

from sqlalchemy import func, insert, literal, select

from termsift.storage.changes import Change, among
from termsift.storage.documents import Origin
from termsift.storage.schema import classes, documents, label_history


def set_labels(change: Change, ids: Iterable[int], class_id: int | None, origin: Origin) -> int:
    """Labels documents (None unlabels them), records what each label replaced, and returns how many there were."""
    those = among(documents.c.id, ids)
    connection = change.connection
    name = connection.scalar(select(classes.c.name).where(classes.c.id == class_id))
    newest = connection.scalar(select(func.max(label_history.c.id))) or 0
    records = select(documents.c.id, literal(name), classes.c.name, literal(origin.value), literal(time.time()))
    connection.execute(
        insert(label_history).from_select(
            ["document_id", "label", "replaced", "origin", "at"],
            records.select_from(documents.outerjoin(classes)).where(those),
        )
    )
    change.note_added(label_history, label_history.c.id > newest)
    return change.update(documents, those, class_id=class_id, origin=class_id and origin.value, confirmed=False)

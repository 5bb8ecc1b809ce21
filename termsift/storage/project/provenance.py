"""Where each label came from, as far as that tells whose answer it is."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from termsift.storage.project.changes import among
from termsift.storage.project.classes import read_classes, unpack
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.label_sets import chosen_id
from termsift.storage.project.schema import documents, imports, label_history, labels


class TrueLabel(NamedTuple):
    names: tuple[str, ...]
    origin: LabelOrigin
    confirmed: bool
    is_merged: bool
    """Whether it filled a gap from a colleague's file."""

    @property
    def came_with_document(self) -> bool:
        return self.origin is not LabelOrigin.HAND and not self.is_merged


class Past(NamedTuple):
    """What a copy of a project inherits, and can be told by."""

    times: Collection[float]
    """When labels were given."""
    digests: Collection[str]
    """Of the imported files."""


def read_true_labels(connection: Connection, ids: Iterable[int]) -> dict[int, TrueLabel]:
    names, record = {each.id: each.name for each in read_classes(connection)}, label_history.c
    filled = exists().where(
        record.document_id == labels.c.document_id,
        record.label_set_id == labels.c.label_set_id,
        record.origin == LabelOrigin.IMPORTED,
        func.coalesce(record.replaced_origin, LabelOrigin.PREDICTED) == LabelOrigin.PREDICTED,
    )
    query = select(labels.c.document_id, labels.c.class_ids, labels.c.origin, labels.c.confirmed, filled).where(
        labels.c.label_set_id == chosen_id(connection),
        among(labels.c.document_id, ids),
        labels.c.origin != LabelOrigin.PREDICTED,
    )
    return {
        key: TrueLabel(
            tuple(names[each] for each in unpack(stored)),
            LabelOrigin(origin),
            confirmed,
            is_merged and origin == LabelOrigin.IMPORTED,
        )
        for key, stored, origin, confirmed, is_merged in connection.execute(query)
    }


def read_past(connection: Connection) -> Past:
    return Past(set(connection.scalars(select(label_history.c.at))), set(connection.scalars(select(imports.c.digest))))


def inherited_ids(connection: Connection, past: Past) -> set[int]:
    """The documents whose labels are as they were in another project: given there, or imported from the same file."""
    record = label_history.c
    query = select(record.document_id, func.max(record.at)).where(record.label_set_id == chosen_id(connection))
    latest = {key: at for key, at in connection.execute(query.group_by(record.document_id))}  # noqa: C416
    same_files = select(imports.c.id).where(among(imports.c.digest, set(past.digests) - {""}))
    imported = connection.scalars(select(documents.c.id).where(documents.c.import_id.in_(same_files)))
    return (set(imported) - latest.keys()) | {key for key, at in latest.items() if at in past.times}

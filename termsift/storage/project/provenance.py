"""Where each label came from, as far as that tells whose answer it is."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from termsift.storage.project.changes import among
from termsift.storage.project.classes import read_classes, unpack
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.label_sets import chosen_id
from termsift.storage.project.schema import answers, documents, imports, label_history, labels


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
    """When labels and answers were given."""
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
    times = connection.scalars(select(label_history.c.at).union(select(answers.c.at).where(answers.c.at > 0)))
    return Past(set(times), set(connection.scalars(select(imports.c.digest))) - {""})


def imported_from(connection: Connection, digests: Collection[str]) -> set[int]:
    """The documents that came from these files."""
    files = select(imports.c.id).where(among(imports.c.digest, digests))
    return set(connection.scalars(select(documents.c.id).where(documents.c.import_id.in_(files))))


def labelled_by_hand_at(connection: Connection) -> dict[int, float]:
    """For each document that ever was, the latest time."""
    record = label_history.c
    query = select(record.document_id, func.max(record.at)).group_by(record.document_id)
    query = query.where(record.label_set_id == chosen_id(connection), record.origin == LabelOrigin.HAND)
    return {key: at for key, at in connection.execute(query)}  # noqa: C416

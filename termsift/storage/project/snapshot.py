"""Everything about every document but its text, as arrays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Connection, func, select, true

from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import Class, read_classes
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.queries import id_pages
from termsift.storage.project.schema import documents


@dataclass(frozen=True)
class Snapshot:
    """Arrays run in parallel, in order of id."""

    revisions: dict[Topic, int]
    classes: tuple[Class, ...]
    ids: NDArray[np.int64]
    fingerprints: NDArray[np.int64]
    labels: NDArray[np.int32]
    """A place in `classes`, or -1."""
    is_test: NDArray[np.bool_]
    is_predicted: NDArray[np.bool_]
    is_sampled: NDArray[np.bool_]
    is_confirmed: NDArray[np.bool_]
    is_by_hand: NDArray[np.bool_]


_BITS = [
    documents.c.is_test,
    documents.c.origin.is_(LabelOrigin.PREDICTED),
    documents.c.sampled,
    documents.c.confirmed,
    documents.c.origin.is_(LabelOrigin.HAND),
]


def read_snapshot(project: Project) -> Snapshot:
    revisions = project.revisions()
    pages = []
    for page in id_pages(project, documents.c.id):
        with project.read() as connection:
            pages.append(_read_page(connection, page))
    with project.read() as connection:
        return _assemble(revisions, read_classes(connection), pages)


def snapshot_within(change: Change) -> Snapshot:
    """The project as an unfinished change sees it."""
    return _assemble({}, read_classes(change.connection), [_read_page(change.connection, true())])


def _read_page(connection: Connection, page: ColumnElement[bool]) -> NDArray[np.int64]:
    packed: ColumnElement[int] = func.coalesce(documents.c.class_id, 0)
    for bit in _BITS:
        packed = packed * 2 + bit
    # One string for each column: Python objects for each row would take ten times as long.
    query = select(*map(func.group_concat, (documents.c.id, documents.c.fingerprint, packed))).where(page)
    return np.stack([np.fromstring(column or "", np.int64, sep=",") for column in connection.execute(query).one()])


def _assemble(revisions: dict[Topic, int], classes: list[Class], pages: list[NDArray[np.int64]]) -> Snapshot:
    ids, fingerprints, states = np.concatenate([np.empty((3, 0), np.int64), *pages], axis=1)
    class_ids = states >> len(_BITS)
    places = np.full(max([class_ids.max(initial=0), *(each.id for each in classes)]) + 1, -1, np.int32)
    places[[each.id for each in classes]] = np.arange(len(classes))
    flags = [(states >> shift & 1).astype(bool) for shift in reversed(range(len(_BITS)))]
    return Snapshot(revisions, tuple(classes), ids, fingerprints, places[class_ids], *flags)

"""Everything about every document but its text, as arrays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func, select

from termsift.storage.changes import Topic
from termsift.storage.classes import Class, read_classes
from termsift.storage.documents import Origin
from termsift.storage.project import Project
from termsift.storage.schema import documents
from termsift.storage.search import id_pages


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


def read_snapshot(project: Project) -> Snapshot:
    revisions = project.revisions()
    bits = [documents.c.is_test, documents.c.origin.is_(Origin.PREDICTED), documents.c.sampled, documents.c.confirmed]
    packed = func.coalesce(documents.c.class_id, 0)
    for bit in bits:
        packed = packed * 2 + bit  # type: ignore[assignment]
    # One string for each column: Python objects for each row would take ten times as long.
    query = select(*map(func.group_concat, (documents.c.id, documents.c.fingerprint, packed)))
    pages = [np.empty((3, 0), np.int64)]
    for page in id_pages(project, documents.c.id):
        with project.read() as connection:
            row = connection.execute(query.where(page)).one()
        pages.append(np.stack([np.fromstring(column or "", np.int64, sep=",") for column in row]))
    ids, fingerprints, states = np.concatenate(pages, axis=1)
    with project.read() as connection:
        classes = tuple(read_classes(connection))
    class_ids = states >> len(bits)
    places = np.full(max([class_ids.max(initial=0), *(each.id for each in classes)]) + 1, -1, np.int32)
    places[[each.id for each in classes]] = np.arange(len(classes))
    flags = [(states >> shift & 1).astype(bool) for shift in reversed(range(len(bits)))]
    return Snapshot(revisions, classes, ids, fingerprints, places[class_ids], *flags)

"""Everything about every document but its text, as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import Class, read_classes, unpack
from termsift.storage.project.connection import Connection
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import LabelSet, chosen_id, chosen_set
from termsift.storage.project.queries import id_pages


@dataclass(frozen=True)
class Snapshot:
    """Arrays run in parallel, in order of id."""

    revisions: dict[Topic, int]
    label_set: LabelSet
    classes: tuple[Class, ...]
    combinations: tuple[tuple[int, ...], ...]
    """The places in `classes` that each label stands for. With one label a document, label n is just class n."""
    ids: NDArray[np.int64]
    fingerprints: NDArray[np.int64]
    near_fingerprints: NDArray[np.int64]
    labels: NDArray[np.int32]
    """A place in `combinations`, or -1."""
    is_test: NDArray[np.bool_]
    is_predicted: NDArray[np.bool_]
    is_confirmed: NDArray[np.bool_]
    is_by_hand: NDArray[np.bool_]

    @cached_property
    def copies(self) -> NDArray[np.int64]:
        """Equal for near copies, which count as one text in folds, hold-outs and queues, but never share a label.

        It is the fingerprint of the first of them, so a text without any keeps its place in the random order.
        """
        _, firsts, members = np.unique(self.near_fingerprints, return_index=True, return_inverse=True)
        return self.fingerprints[firsts][members]

    @cached_property
    def copy_groups(self) -> NDArray[np.intp]:
        """`copies` as small numbers in the same order, which numpy looks up twenty times as fast."""
        return np.unique(self.copies, return_inverse=True)[1]


# One string for each column: Python objects for each row would take ten times as long.
_DOCUMENTS = """
    SELECT group_concat(id), group_concat(fingerprint), group_concat(near_fingerprint), group_concat(is_test)
    FROM documents WHERE id BETWEEN ? AND ?
"""
_LABELS = """
    SELECT group_concat(class_ids, ';'), group_concat(document_id),
        group_concat((origin = 'predicted') * 4 + confirmed * 2 + (origin = 'hand'))
    FROM labels WHERE label_set_id = ? AND document_id BETWEEN ? AND ?
"""


class _Page(NamedTuple):
    ids: NDArray[np.int64]
    fingerprints: NDArray[np.int64]
    near_fingerprints: NDArray[np.int64]
    is_test: NDArray[np.int64]
    labels: NDArray[np.int64]
    bits: NDArray[np.int64]


class _Numbers(dict[str, int]):
    """Numbers the stored labels as they come."""

    def __missing__(self, stored: str) -> int:
        self[stored] = len(self)
        return self[stored]


def read_snapshot(project: Project) -> Snapshot:
    revisions, numbers, pages = project.revisions(), _Numbers(), []
    for page in id_pages(project, brief=True):
        with project.read() as connection:
            pages.append(_read_page(connection, page, numbers))
    with project.read() as connection:
        return _assemble(connection, revisions, pages, numbers)


def snapshot_within(change: Change) -> Snapshot:
    """The project as an unfinished change sees it."""
    numbers = _Numbers()
    return _assemble(change.connection, {}, [_read_page(change.connection, (0, 2**62), numbers)], numbers)


def _read_page(connection: Connection, page: tuple[int, int], numbers: _Numbers) -> _Page:
    ids, fingerprints, near, is_test = map(_integers, connection.row(_DOCUMENTS, *page))
    found = _Page(ids, fingerprints, near, is_test, np.full(len(ids), -1), np.zeros(len(ids), np.int64))
    stored, labelled, bits = connection.row(_LABELS, chosen_id(connection), *page)
    if labelled:
        rows = np.searchsorted(ids, _integers(labelled))
        found.labels[rows] = np.fromiter(map(numbers.__getitem__, (stored or "").split(";")), np.int64)
        found.bits[rows] = _integers(bits)
    return found


def _integers(joined: str | None) -> NDArray[np.int64]:
    return np.fromstring(joined or "", np.int64, sep=",")


def _assemble(
    connection: Connection, revisions: dict[Topic, int], pages: list[_Page], stored: Iterable[str]
) -> Snapshot:
    label_set, classes = chosen_set(connection), tuple(read_classes(connection))
    ids, fingerprints, near, is_test, numbers, bits = np.concatenate([np.empty((6, 0), np.int64), *pages], axis=1)
    # A class may have been deleted since its page was read.
    places = {each.id: place for place, each in enumerate(classes)}
    found = [tuple(places[key] for key in unpack(each) if key in places) for each in stored]
    combinations = sorted(set(found)) if label_set.multi else [(place,) for place in range(len(classes))]
    renumbered = {combination: number for number, combination in enumerate(combinations)}
    labels = np.array([*(renumbered.get(each, -1) for each in found), -1], np.int32)[numbers]
    flags = [(bits & bit).astype(bool) for bit in (4, 2, 1)]
    return Snapshot(
        revisions, label_set, classes, tuple(combinations), ids, fingerprints, near, labels, is_test > 0, *flags
    )

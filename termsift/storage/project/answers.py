"""What each person answered on their own, and where that disputes the project's label."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from termsift.storage.project.changes import Change
from termsift.storage.project.classes import Class, class_key, read_classes, unpack
from termsift.storage.project.connection import Connection, Where
from termsift.storage.project.label_sets import chosen_id, chosen_set, in_chosen_set

ANALYST = ""
"""The annotator who works in this project."""
IMPORTED = " imported"
"""Whoever gave the labels that came with the documents. No name that is typed begins with a space."""


@dataclass(frozen=True, slots=True)
class Answer:
    document_id: int
    annotator: str
    names: tuple[str, ...]
    """Of classes, which a colleague's need not be. Empty for "none of these"."""
    at: float = field(default_factory=time.time, compare=False)
    disputed: bool = False
    """It differs from the project's label, and nobody has settled that yet."""


class SameAnswers(NamedTuple):
    """All the documents for which one person gave one answer."""

    annotator: str
    names: tuple[str, ...]
    ids: NDArray[np.int64]


def read_answers(connection: Connection, ids: Iterable[int] | None = None) -> list[Answer]:
    """Those of the chosen set, by document and then annotator."""
    ours, names_in = in_chosen_set(connection, ids), _decoder(connection)
    query = f"SELECT document_id, annotator, classes, at, disputed FROM answers WHERE {ours.sql} ORDER BY 1, 2"
    return [
        Answer(key, annotator, names_in(stored), at, bool(disputed))
        for key, annotator, stored, at, disputed in connection.rows(query, *ours.parameters)
    ]


def read_same_answers(connection: Connection) -> list[SameAnswers]:
    """All of the chosen set, without an object for each. They come in the order of their first documents."""
    query = """
        SELECT annotator, classes, group_concat(document_id) FROM answers WHERE label_set_id = ?
        GROUP BY annotator, classes ORDER BY min(document_id), annotator
    """
    rows, names_in = connection.rows(query, chosen_id(connection)), _decoder(connection)
    return [SameAnswers(name, names_in(stored), np.fromstring(ids, np.int64, sep=",")) for name, stored, ids in rows]


def _decoder(connection: Connection) -> Callable[[str], tuple[str, ...]]:
    names = {each.id: each.name for each in read_classes(connection)}
    return cache(lambda stored: tuple(names.get(item, item) for item in json.loads(stored)))


def put_answers(change: Change, given: Sequence[Answer]) -> None:
    """Each takes the place of that annotator's earlier one. The project's labels stay as they are."""
    label_set = chosen_set(change.connection).id
    ids = {class_key(each.name): each.id for each in read_classes(change.connection)}
    stored = {
        names: json.dumps([ids.get(class_key(name), name) for name in names])
        for names in {each.names for each in given}
    }
    rows = (
        {
            "label_set_id": label_set,
            "document_id": each.document_id,
            "annotator": each.annotator,
            "classes": stored[each.names],
            "at": each.at,
            "disputed": each.disputed,
        }
        for each in given
    )
    change.put("answers", rows)


def withdraw_answers(change: Change, ids: Iterable[int], annotator: str = ANALYST) -> None:
    change.delete("answers", in_chosen_set(change.connection, ids) & Where("annotator = ?", annotator))


def colleagues_ids(connection: Connection, ids: Iterable[int] | None = None) -> set[int]:
    """The documents that someone other than the analyst has answered."""
    theirs = in_chosen_set(connection, ids) & Where("annotator != ?", ANALYST)
    return set(connection.column(f"SELECT document_id FROM answers WHERE {theirs.sql}", *theirs.parameters))


def read_annotators(connection: Connection) -> list[str]:
    query = "SELECT DISTINCT annotator FROM answers WHERE label_set_id = ?"
    return sorted(connection.column(query, chosen_id(connection)))


def disputed_ids(connection: Connection, ids: Iterable[int] | None = None) -> list[int]:
    ours = in_chosen_set(connection, ids)
    query = f"SELECT DISTINCT document_id FROM answers WHERE {ours.sql} AND disputed ORDER BY document_id"
    return connection.column(query, *ours.parameters)


def settle_disputes(change: Change, ids: Iterable[int]) -> None:
    """The answers stay, as a record of who said what."""
    change.update("answers", in_chosen_set(change.connection, ids) & Where("disputed"), disputed=False)


def pass_on_answers(change: Change, old: Class, heir: Class | None) -> None:
    """Call it when a class is renamed (it is then its own heir), merged or deleted, after the labels have followed."""
    connection, label_set = change.connection, chosen_set(change.connection)
    for text in connection.column("SELECT DISTINCT classes FROM answers WHERE label_set_id = ?", label_set.id):
        items: list[Any] = json.loads(text)
        passed = [heir and heir.id if item in (old.id, old.name) else item for item in items]
        if passed == items:
            continue
        alike = Where("label_set_id = ? AND classes = ?", label_set.id, text)
        if (left := [item for item in dict.fromkeys(passed) if item]) or label_set.multi:
            change.update("answers", alike, classes=json.dumps(left))
        else:
            change.delete("answers", alike)
    _settle_agreed(change)


def _settle_agreed(change: Change) -> None:
    connection = change.connection
    names = {each.id: each.name for each in read_classes(connection)}
    query = """
        SELECT document_id, annotator, classes, class_ids FROM answers JOIN labels USING (label_set_id, document_id)
        WHERE label_set_id = ? AND disputed
    """
    agreed: dict[str, list[int]] = {}
    for key, annotator, theirs, ours in connection.rows(query, chosen_id(connection)):
        if {names.get(item, item) for item in json.loads(theirs)} == {names[each] for each in unpack(ours)}:
            agreed.setdefault(annotator, []).append(key)
    for annotator, ids in agreed.items():
        change.update("answers", in_chosen_set(connection, ids) & Where("annotator = ?", annotator), disputed=False)

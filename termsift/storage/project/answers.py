"""What each person answered on their own, and where that disputes the project's label."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Connection, Text, func, select, type_coerce

from termsift.storage.project.changes import Change, among
from termsift.storage.project.classes import Class, class_key, read_classes, unpack
from termsift.storage.project.label_sets import chosen_id, chosen_set
from termsift.storage.project.schema import answers, labels

ANALYST = ""
"""The annotator who works in this project."""
IMPORTED = " imported"
"""Whoever gave the labels that came with the documents. No name that is typed begins with a space."""
_STORED = type_coerce(answers.c.classes, Text)


@dataclass(frozen=True)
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
    query = select(*answers.c["document_id", "annotator"], _STORED, *answers.c["at", "disputed"])
    rows = connection.execute(query.where(_of(connection, ids)).order_by(*answers.primary_key)).all()
    names_in = _decoder(connection)
    return [Answer(key, annotator, names_in(stored), *marks) for key, annotator, stored, *marks in rows]


def read_same_answers(connection: Connection) -> list[SameAnswers]:
    """All of the chosen set, without an object for each. They come in the order of their first documents."""
    key, annotator, names_in = answers.c.document_id, answers.c.annotator, _decoder(connection)
    query = select(annotator, _STORED, func.group_concat(key)).where(_of(connection)).group_by(annotator, _STORED)
    rows = connection.execute(query.order_by(func.min(key), annotator))
    return [SameAnswers(name, names_in(stored), np.fromstring(ids, np.int64, sep=",")) for name, stored, ids in rows]


def _decoder(connection: Connection) -> Callable[[str], tuple[str, ...]]:
    names = {each.id: each.name for each in read_classes(connection)}
    return cache(lambda stored: tuple(names.get(item, item) for item in json.loads(stored)))


def put_answers(change: Change, given: Sequence[Answer]) -> None:
    """Each takes the place of that annotator's earlier one. The project's labels stay as they are."""
    label_set = chosen_set(change.connection).id
    ids = {class_key(each.name): each.id for each in read_classes(change.connection)}
    items = {name: ids.get(class_key(name), name) for name in {name for each in given for name in each.names}}
    same = "document_id", "annotator", "at", "disputed"
    rows = [
        {"label_set_id": label_set, "classes": [items[name] for name in each.names]}
        | {name: getattr(each, name) for name in same}
        for each in given
    ]
    change.put(answers, rows)


def withdraw_answers(change: Change, ids: Iterable[int], annotator: str = ANALYST) -> None:
    change.delete(answers, _of(change.connection, ids) & (answers.c.annotator == annotator))


def colleagues_ids(connection: Connection, ids: Iterable[int] | None = None) -> set[int]:
    """The documents that someone other than the analyst has answered."""
    query = select(answers.c.document_id).where(_of(connection, ids), answers.c.annotator != ANALYST)
    return set(connection.scalars(query))


def read_annotators(connection: Connection) -> list[str]:
    query = select(answers.c.annotator).where(_of(connection)).distinct()
    return sorted(connection.scalars(query))


def disputed_ids(connection: Connection, ids: Iterable[int] | None = None) -> list[int]:
    query = select(answers.c.document_id).where(_of(connection, ids), answers.c.disputed)
    return list(connection.scalars(query.distinct().order_by(answers.c.document_id)))


def settle_disputes(change: Change, ids: Iterable[int]) -> None:
    """The answers stay, as a record of who said what."""
    change.update(answers, _of(change.connection, ids) & answers.c.disputed, disputed=False)


def pass_on_answers(change: Change, old: Class, heir: Class | None) -> None:
    """Call it when a class is renamed (it is then its own heir), merged or deleted, after the labels have followed."""
    connection = change.connection
    ours, multi = _of(connection), chosen_set(connection).multi
    for text in connection.scalars(select(_STORED).where(ours).distinct()).all():
        items: list[Any] = json.loads(text)
        passed = [heir and heir.id if item in (old.id, old.name) else item for item in items]
        if passed == items:
            continue
        if (left := [item for item in dict.fromkeys(passed) if item]) or multi:
            change.update(answers, ours & (text == _STORED), classes=left)
        else:
            change.delete(answers, ours & (text == _STORED))
    _settle_agreed(change)


def _settle_agreed(change: Change) -> None:
    connection = change.connection
    names = {each.id: each.name for each in read_classes(connection)}
    same = (labels.c.label_set_id == answers.c.label_set_id) & (labels.c.document_id == answers.c.document_id)
    query = select(answers.c.document_id, answers.c.annotator, answers.c.classes, labels.c.class_ids).join(labels, same)
    agreed: dict[str, list[int]] = {}
    for key, annotator, items, ours in connection.execute(query.where(_of(connection), answers.c.disputed)):
        if {names.get(item, item) for item in items} == {names[each] for each in unpack(ours)}:
            agreed.setdefault(annotator, []).append(key)
    for annotator, ids in agreed.items():
        change.update(answers, _of(connection, ids) & (answers.c.annotator == annotator), disputed=False)


def _of(connection: Connection, ids: Iterable[int] | None = None) -> ColumnElement[bool]:
    in_set = answers.c.label_set_id == chosen_id(connection)
    return in_set if ids is None else in_set & among(answers.c.document_id, ids)

"""Changes to a project, made so that they can be undone.

Before a step first touches a row, the row is copied to its table's shadow under the step's number. Undo swaps those
copies with the live rows and files the live ones under the negative number, so redo is the same swap the other way.
"""

import json
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, islice
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    and_,
    column,
    delete,
    func,
    insert,
    literal,
    select,
    tuple_,
    update,
)

from termsift.storage.project.label_sets import FIRST, chosen_id
from termsift.storage.project.leftovers import let_go
from termsift.storage.project.schema import documents, metadata, revisions, steps

UNDO_DEPTH = 5000
_ROWS_AT_ONCE = 500


class Topic(StrEnum):
    """A part of the project that views and results can depend on."""

    DOCUMENTS = "documents"
    """Which documents there are, and their texts."""
    LABELS = "labels"
    """The labels and classes of the chosen label set, the test set, and which label sets there are."""
    NOTES = "notes"
    """Flags, notes and the labels of other sets, which change no result."""
    LEXICON = "lexicon"
    SETTINGS = "settings"
    RUNS = "runs"


@dataclass(frozen=True)
class Step:
    id: int
    description: str


class NothingChanged(Exception):
    """Raised inside a change to leave it quietly without committing, so that undo gets no empty step."""


def among(key: ColumnElement[Any], values: Iterable[int] | Iterable[str]) -> ColumnElement[bool]:
    """`key IN values`, for any number of values."""
    listed: list[Any] = list(values)
    if len(listed) == 1:  # as with each key pressed while labelling, and far quicker to build
        return key.in_([listed[0] if isinstance(listed[0], str) else int(listed[0])])
    return key.in_(select(column("value")).select_from(func.json_each(json.dumps(listed, default=int))))


def insert_columns(connection: Connection, table: Table, **columns: Sequence[float | str | None]) -> None:
    """Inserts many rows, given as a sequence for each column, in a fifth of the time that `executemany` takes."""
    # The driver is slow to bind None, so an empty column is left to its default.
    filled = {name: values for name, values in columns.items() if any(each is not None for each in values)}
    rows, row = zip(*filled.values(), strict=True), f"({','.join('?' * len(filled))})"
    while values := tuple(chain.from_iterable(islice(rows, _ROWS_AT_ONCE))):
        # OR FAIL spares the statement a journal of its own: an error rolls the whole transaction back anyway.
        places = ",".join([row] * (len(values) // len(filled)))
        connection.exec_driver_sql(f"INSERT OR FAIL INTO {table.name} ({','.join(filled)}) VALUES {places}", values)


class Change:
    """One undoable step. Read through `connection`; write through the methods, which remember what they replace."""

    def __init__(self, connection: Connection, description: str, topics: Iterable[Topic]) -> None:
        self.connection, self.at = connection, time.time()
        self.step = connection.execute(
            insert(steps).values(description=description, undone=False).returning(steps.c.id)
        ).scalar_one()
        self.needs_scrub = _forget_old_steps(connection, self.step)
        """Whether text has left the undo history with the steps that this one displaced."""
        self.touch(*topics)

    def touch(self, *topics: Topic) -> None:
        """Says what the step changes. For `LABELS`, that is the labels of the set which is chosen just now."""
        self._renew(_labels_of(chosen_id(self.connection)) if topic is Topic.LABELS else topic for topic in topics)

    def touch_every_label_set(self) -> None:
        self._renew([Topic.LABELS])

    def _renew(self, topics: Iterable[str]) -> None:
        # A random token, not a counter: undo brings the old one back, and no other state of any file ever shares it.
        self.put(revisions, [{"topic": str(topic), "token": secrets.randbits(48)} for topic in topics])

    def add(self, table: Table, **values: Any) -> int:
        """Inserts one row into a table with an integer key, and returns the key."""
        (key,) = table.primary_key
        added: int = self.connection.execute(insert(table).values(values).returning(key)).scalar_one()
        self.note_added(table, key == added)
        return added

    def put(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
        """Inserts rows that carry their keys, in place of any with the same keys."""
        if rows:
            those = _with_keys(table, rows)
            self.delete(table, those)
            self.connection.execute(insert(table), rows)
            self.note_added(table, those)

    def update(self, table: Table, where: ColumnElement[bool], /, **values: Any) -> int:
        _copy_to_shadow(self.connection, table, where, self.step)
        return self.connection.execute(update(table).where(where).values(values)).rowcount

    def delete(self, table: Table, where: ColumnElement[bool]) -> int:
        _copy_to_shadow(self.connection, table, where, self.step)
        return self.connection.execute(delete(table).where(where)).rowcount

    def note_added(self, table: Table, where: ColumnElement[bool]) -> None:
        """Takes in rows that were inserted in bulk through `connection`."""
        _mark_absent(self.connection, table, table, where, self.step)


def read_revisions(connection: Connection) -> dict[Topic, int]:
    """A token for each topic, which differs whenever that part of the project does."""
    tokens = {row.topic: row.token for row in connection.execute(select(revisions))}
    found, chosen = {topic: tokens.pop(topic, 0) for topic in Topic}, chosen_id(connection)
    found[Topic.LABELS] ^= tokens.pop(_labels_of(chosen), 0) ^ (chosen - FIRST)
    for token_of_another_set in tokens.values():
        found[Topic.NOTES] ^= token_of_another_set
    return found


def _labels_of(label_set: int) -> str:
    return f"{Topic.LABELS} {label_set}"


def next_step(connection: Connection, *, undone: bool) -> Step | None:
    """The step that redo (`undone`) or undo would take."""
    query = select(steps.c.id, steps.c.description).where(steps.c.undone == undone)
    row = connection.execute(query.order_by(steps.c.id if undone else steps.c.id.desc()).limit(1)).first()
    return Step(*row) if row else None


def reverse(connection: Connection, *, undone: bool) -> Step | None:
    """Redoes (`undone`) or undoes one step."""
    step = next_step(connection, undone=undone)
    if step:
        source = -step.id if undone else step.id
        for table in undoable_tables():
            _swap(connection, table, source)
        connection.execute(update(steps).where(steps.c.id == step.id).values(undone=not undone))
    return step


def _with_keys(table: Table, rows: Sequence[Mapping[str, Any]]) -> ColumnElement[bool]:
    if len(rows) == 1:
        return and_(*(key == rows[0][key.name] for key in table.primary_key))
    keys = json.dumps([[row[key.name] for key in table.primary_key] for row in rows], default=int)
    parts = (func.json_extract(column("value"), f"$[{place}]") for place in range(len(table.primary_key)))
    return tuple_(*table.primary_key).in_(select(*parts).select_from(func.json_each(keys)))


def _swap(connection: Connection, table: Table, source: int) -> None:
    shadow, key = table.info["shadow"], tuple_(*table.primary_key)
    filed = shadow.c.step == source
    keys = select(*(shadow.c[each.name] for each in table.primary_key)).where(filed)
    if connection.execute(keys.limit(1)).first() is None:
        return
    _copy_to_shadow(connection, table, key.in_(keys), -source)
    _mark_absent(connection, table, shadow, filed, -source)
    connection.execute(delete(table).where(key.in_(keys)))
    names = table.columns.keys()
    kept = select(*(shadow.c[name] for name in names)).where(filed, shadow.c.existed)
    connection.execute(insert(table).from_select(names, kept))
    connection.execute(delete(shadow).where(filed))


def _copy_to_shadow(connection: Connection, table: Table, where: ColumnElement[bool], step: int) -> None:
    rows = select(literal(step), literal(True), *table.columns).where(where)
    names = ["step", "existed", *table.columns.keys()]
    connection.execute(insert(table.info["shadow"]).prefix_with("OR IGNORE").from_select(names, rows))


def _mark_absent(connection: Connection, table: Table, source: Table, where: ColumnElement[bool], step: int) -> None:
    keys = [each.name for each in table.primary_key]
    rows = select(literal(step), literal(False), *(source.c[key] for key in keys)).where(where)
    names = ["step", "existed", *keys]
    connection.execute(insert(table.info["shadow"]).prefix_with("OR IGNORE").from_select(names, rows))


def _forget_old_steps(connection: Connection, newest: int) -> bool:
    """A new step ends the chance to redo; now and then it also drops steps beyond the depth."""
    oldest = newest - UNDO_DEPTH if newest % 100 == 0 else 0
    if not connection.execute(delete(steps).where(steps.c.undone | (steps.c.id < oldest))).rowcount:
        return False
    needs_scrub = let_go(connection, documents.info["shadow"].c.step < max(oldest, 0))
    for table in undoable_tables():
        shadow = table.info["shadow"]
        connection.execute(delete(shadow).where(shadow.c.step < max(oldest, 0)))
    return needs_scrub


def undoable_tables() -> list[Table]:
    return [table for table in metadata.tables.values() if "shadow" in table.info]

"""Changes to a project, made so that they can be undone.

Before a step first touches a row, the row is copied to its table's shadow under the step's number. Undo swaps those
copies with the live rows and files the live ones under the negative number, so redo is the same swap the other way.
"""

import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Any

from termsift.storage.project.connection import Connection, Where, json_list
from termsift.storage.project.label_sets import FIRST, chosen_id
from termsift.storage.project.leftovers import let_go
from termsift.storage.project.schema import UNDOABLE, columns_of, key_of

UNDO_DEPTH = 5000
_PUT_AT_ONCE = 20_000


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


class Change:
    """One undoable step. Read through `connection`; write through the methods, which remember what they replace."""

    def __init__(self, connection: Connection, description: str, topics: Iterable[Topic]) -> None:
        self.connection, self.at = connection, time.time()
        self.step = connection.insert("steps", description=description, undone=False)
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
        self.put("revisions", [{"topic": str(topic), "token": secrets.randbits(48)} for topic in topics])

    def add(self, table: str, /, **values: Any) -> int:
        """Inserts one row, and returns its id."""
        added = self.connection.insert(table, **values)
        self.note_added(table, Where("id = ?", added))
        return added

    def put(self, table: str, rows: Iterable[Mapping[str, Any]]) -> None:
        """Inserts rows that carry their keys, in place of any with the same keys."""
        unwritten = iter(rows)
        while some := list(islice(unwritten, _PUT_AT_ONCE)):
            those = _with_keys(key_of(self.connection, table), some)
            self.delete(table, those)
            self.connection.insert_columns(table, **{name: [row[name] for row in some] for name in some[0]})
            self.note_added(table, those)

    def update(self, table: str, where: Where, /, **values: Any) -> None:
        _copy_to_shadow(self.connection, table, where, self.step)
        settings = ", ".join(f"{name} = ?" for name in values)
        self.connection.run(f"UPDATE {table} SET {settings} WHERE {where.sql}", *values.values(), *where.parameters)

    def delete(self, table: str, where: Where) -> None:
        _copy_to_shadow(self.connection, table, where, self.step)
        self.connection.run(f"DELETE FROM {table} WHERE {where.sql}", *where.parameters)

    def note_added(self, table: str, where: Where) -> None:
        """Takes in rows that were inserted in bulk through `connection`."""
        _mark_absent(self.connection, table, table, where, self.step)


def read_revisions(connection: Connection) -> dict[Topic, int]:
    """A token for each topic, which differs whenever that part of the project does."""
    tokens = dict(connection.rows("SELECT topic, token FROM revisions"))
    found, chosen = {topic: tokens.pop(topic, 0) for topic in Topic}, chosen_id(connection)
    found[Topic.LABELS] ^= tokens.pop(_labels_of(chosen), 0) ^ (chosen - FIRST)
    for token_of_another_set in tokens.values():
        found[Topic.NOTES] ^= token_of_another_set
    return found


def _labels_of(label_set: int) -> str:
    return f"{Topic.LABELS} {label_set}"


def next_step(connection: Connection, *, undone: bool) -> Step | None:
    """The step that redo (`undone`) or undo would take."""
    order = "ASC" if undone else "DESC"
    row = connection.row(f"SELECT id, description FROM steps WHERE undone = ? ORDER BY id {order} LIMIT 1", undone)
    return Step(*row) if row else None


def reverse(connection: Connection, *, undone: bool) -> Step | None:
    """Redoes (`undone`) or undoes one step."""
    step = next_step(connection, undone=undone)
    if step:
        source = -step.id if undone else step.id
        for table in UNDOABLE:
            _swap(connection, table, source)
        connection.run("UPDATE steps SET undone = ? WHERE id = ?", not undone, step.id)
    return step


def _with_keys(key: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> Where:
    parts = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(len(key)))
    keys = json_list([row[name] for name in key] for row in rows)
    return Where(f"({', '.join(key)}) IN (SELECT {parts} FROM json_each(?))", keys)


def _swap(connection: Connection, table: str, source: int) -> None:
    filed = f"undo_{table} WHERE step = ?"
    if not connection.row(f"SELECT 1 FROM {filed}", source):
        return
    key, columns = ", ".join(key_of(connection, table)), ", ".join(columns_of(connection, table))
    touched = f"({key}) IN (SELECT {key} FROM {filed})"
    _copy_to_shadow(connection, table, Where(touched, source), -source)
    _mark_absent(connection, table, f"undo_{table}", Where("step = ?", source), -source)
    connection.run(f"DELETE FROM {table} WHERE {touched}", source)
    connection.run(f"INSERT INTO {table} SELECT {columns} FROM {filed} AND existed", source)
    connection.run(f"DELETE FROM {filed}", source)


def _copy_to_shadow(connection: Connection, table: str, where: Where, step: int) -> None:
    copy = f"INSERT OR IGNORE INTO undo_{table} SELECT ?, TRUE, * FROM {table} WHERE {where.sql}"
    connection.run(copy, step, *where.parameters)


def _mark_absent(connection: Connection, table: str, source: str, where: Where, step: int) -> None:
    key = ", ".join(key_of(connection, table))
    mark = f"INSERT OR IGNORE INTO undo_{table} (step, existed, {key}) SELECT ?, FALSE, {key} FROM {source}"
    connection.run(f"{mark} WHERE {where.sql}", step, *where.parameters)


def _forget_old_steps(connection: Connection, newest: int) -> bool:
    """A new step ends the chance to redo; now and then it also drops steps beyond the depth."""
    oldest = max(newest - UNDO_DEPTH, 0) if newest % 100 == 0 else 0
    if not connection.run("DELETE FROM steps WHERE undone OR id < ?", oldest):
        return False
    needs_scrub = let_go(connection, Where("step < ?", oldest))
    for table in UNDOABLE:
        connection.run(f"DELETE FROM undo_{table} WHERE step < ?", oldest)
    return needs_scrub

"""Label sets, and which one a connection is about.

Whatever reads or writes labels, classes or runs does so in the chosen set, which comes with the connection from
its `Project`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.label_names import class_key, join_labels, split_labels
from termsift.storage.project.connection import Connection, Where, among

FIRST = 1
"""The id of the set that a project begins with."""
JOIN_LABELS = "LEFT JOIN labels ON labels.label_set_id = ? AND labels.document_id = documents.id"
"""Gives each document its label, if it has one, in the set whose id is the parameter."""


@dataclass(frozen=True)
class LabelSet:
    id: int = FIRST
    name: str = "label"
    multi: bool = False
    """Whether a document may have several labels, or none."""

    def names_in(self, label: str) -> tuple[str, ...]:
        """The classes that a label, as it is typed or exported, stands for."""
        return split_labels(label) if self.multi else (label,)

    def label_of(self, names: Sequence[str]) -> str:
        return join_labels(names) if self.multi else names[0]


def read_label_sets(connection: Connection) -> list[LabelSet]:
    """In the order in which they were made. There is always one."""
    rows = connection.rows("SELECT id, name, multi FROM label_sets ORDER BY id")
    return [LabelSet(key, name, bool(multi)) for key, name, multi in rows]


def find_label_set(known: Iterable[LabelSet], name: str) -> LabelSet | None:
    return next((each for each in known if class_key(each.name) == class_key(name)), None)


def require_label_set(known: Sequence[LabelSet], name: str) -> LabelSet:
    if found := find_label_set(known, name):
        return found
    message = tr("There is no label set called {name}. The label sets are: {names}.")
    raise Problem(message.format(name=name, names=listed([each.name for each in known], 20)), choice="label_set")


@contextmanager
def choosing(connection: Connection, label_set: int | None) -> Iterator[None]:
    """Makes the connection speak of the set with this id for a while. None is the first."""
    before, connection.label_set = connection.label_set, label_set
    try:
        yield
    finally:
        connection.label_set = before


def chosen_id(connection: Connection) -> int:
    return connection.label_set or connection.value("SELECT min(id) FROM label_sets") or FIRST


def chosen_set(connection: Connection) -> LabelSet:
    if found := next((each for each in read_label_sets(connection) if connection.label_set in (None, each.id)), None):
        return found
    raise Problem(tr("This label set has been deleted. Choose another."))


def in_chosen_set(connection: Connection, ids: Iterable[int] | None = None) -> Where:
    """Picks the labels or answers that these documents, or all, have in the chosen set."""
    in_set = Where("label_set_id = ?", chosen_id(connection))
    return in_set if ids is None else in_set & among("document_id", ids)


def in_any_set(ids: Iterable[int]) -> Where:
    """Picks these documents' labels or answers. Naming the sets lets SQLite use the table's key."""
    return Where("label_set_id IN (SELECT id FROM label_sets)") & among("document_id", ids)


def key_in_set(connection: Connection, key: str) -> str:
    """The key of a setting or bookmark that each label set has one of."""
    chosen = chosen_id(connection)
    return key if chosen == FIRST else f"{key} {chosen}"

"""Label sets, and which one a connection is about.

Whatever reads or writes labels, classes or runs does so in the chosen set, which comes with the connection from
its `Project`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.label_names import class_key, join_labels, split_labels
from termsift.storage.project.schema import label_sets, labels

FIRST = 1
"""The id of the set that a project begins with."""
_CHOSEN = "label_set"
_EVERY_SET = select(label_sets).order_by(label_sets.c.id)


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
    return [LabelSet(*row) for row in connection.execute(_EVERY_SET)]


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
    before, connection.info[_CHOSEN] = connection.info.get(_CHOSEN), label_set
    try:
        yield
    finally:
        connection.info[_CHOSEN] = before


def chosen_id(connection: Connection) -> int:
    return connection.info.get(_CHOSEN) or connection.scalar(_EVERY_SET) or FIRST


def chosen_set(connection: Connection) -> LabelSet:
    wanted = connection.info.get(_CHOSEN)
    if found := next((each for each in read_label_sets(connection) if wanted in (None, each.id)), None):
        return found
    raise Problem(tr("This label set has been deleted. Choose another."))


def is_label_of(connection: Connection, document_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Picks from `labels` the row that a document has in the chosen set."""
    return (labels.c.label_set_id == chosen_id(connection)) & (labels.c.document_id == document_id)


def key_in_set(connection: Connection, key: str) -> str:
    """The key of a setting or bookmark that each label set has one of."""
    chosen = chosen_id(connection)
    return key if chosen == FIRST else f"{key} {chosen}"

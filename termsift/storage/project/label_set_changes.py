"""Adding, renaming and removing label sets."""

from termsift.storage.project.changes import Change
from termsift.storage.project.connection import Connection, Where
from termsift.storage.project.label_sets import FIRST, LabelSet, read_label_sets
from termsift.storage.project.schema import tables_with


def sets_in_use(connection: Connection) -> list[LabelSet]:
    """None while the set that the project began with has been neither used nor named."""
    known = read_label_sets(connection)
    return [] if known == [LabelSet()] and not connection.row("SELECT 1 FROM classes") else known


def add_label_set(change: Change, name: str, multi: bool, is_first: bool) -> LabelSet:
    """The first to be used takes the place of the set that the project began with."""
    change.touch_every_label_set()
    if is_first:
        change.update("label_sets", Where("id = ?", FIRST), name=name, multi=multi)
        return LabelSet(FIRST, name, multi)
    return LabelSet(change.add("label_sets", name=name, multi=multi), name, multi)


def set_label_set_name(change: Change, label_set: LabelSet, name: str) -> None:
    change.touch_every_label_set()
    change.update("label_sets", Where("id = ?", label_set.id), name=name)


def remove_label_set(change: Change, label_set: LabelSet) -> None:
    """With its classes, labels, answers, history and runs."""
    change.touch_every_label_set()
    for table in tables_with(change.connection, "label_set_id"):
        change.delete(table, Where("label_set_id = ?", label_set.id))
    change.delete("label_sets", Where("id = ?", label_set.id))

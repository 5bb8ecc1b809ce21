"""Choosing, adding, renaming and deleting label sets. Each change is one step for undo."""

from collections.abc import Sequence

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.label_names import class_key
from termsift.storage.project.changes import Change
from termsift.storage.project.file import Project
from termsift.storage.project.label_set_changes import add_label_set, remove_label_set, set_label_set_name
from termsift.storage.project.label_sets import LabelSet, chosen_set, find_label_set, read_label_sets, require_label_set


def list_label_sets(project: Project) -> list[LabelSet]:
    with project.read() as connection:
        return read_label_sets(connection)


def on_label_set(project: Project, name: str | None) -> Project:
    """The project, for the set of this name. Without a name, as it is."""
    return project if name is None else project.on(require_label_set(list_label_sets(project), name).id)


def new_label_set(project: Project, name: str, multi: bool) -> LabelSet:
    with project.change(tr("Add the label set {name}").format(name=name)) as change:
        return add_label_set(change, _free_name(read_label_sets(change.connection), name), multi)


def rename_label_set(project: Project, name: str) -> None:
    with project.change(tr("Rename the label set to {name}").format(name=name)) as change:
        set_label_set_name(change, chosen_set(change.connection), _free_name(_other_sets(change), name))


def delete_label_set(project: Project) -> None:
    with project.change(tr("Delete a label set")) as change:
        if not _other_sets(change):
            raise Problem(
                tr("A project keeps at least one label set. Add another first, or delete this one's classes.")
            )
        remove_label_set(change, chosen_set(change.connection))


def _other_sets(change: Change) -> list[LabelSet]:
    chosen = chosen_set(change.connection)
    return [each for each in read_label_sets(change.connection) if each != chosen]


def _free_name(known: Sequence[LabelSet], name: str) -> str:
    if not class_key(name):
        raise Problem(tr("A label set needs a name. Type one."))
    if taken := find_label_set(known, name):
        raise Problem(tr("There is already a label set called {name}. Choose another name.").format(name=taken.name))
    return name.strip()

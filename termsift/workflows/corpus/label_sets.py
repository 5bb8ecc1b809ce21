"""Choosing, adding, renaming and deleting label sets. Each change is one step for undo."""

from collections.abc import Sequence

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.label_cells import is_missing, plain_label, several_labels
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.label_names import class_key, join_labels
from termsift.storage.project.additions import Spellings
from termsift.storage.project.changes import Change
from termsift.storage.project.documents import LabelOrigin, existing_ids
from termsift.storage.project.file import Project
from termsift.storage.project.label_set_changes import add_label_set, remove_label_set, set_label_set_name, sets_in_use
from termsift.storage.project.label_sets import LabelSet, chosen_set, find_label_set, read_label_sets, require_label_set
from termsift.storage.project.settings import read_bookmark, write_bookmark

_BOOKMARK = "label_set"


def list_label_sets(project: Project) -> list[LabelSet]:
    with project.read() as connection:
        return read_label_sets(connection)


def used_label_sets(project: Project) -> list[LabelSet]:
    with project.read() as connection:
        return sets_in_use(connection)


def on_label_set(project: Project, name: str | None) -> Project:
    """The project, for the set of this name. Without a name, as it is."""
    return project if name is None else project.on(require_label_set(list_label_sets(project), name).id)


def on_set_of_column(project: Project, name: str) -> Project | None:
    """The project for the label set that a column's name stands for, if any. `label` is the one that it is on."""
    if named := find_label_set(list_label_sets(project), name):
        return project.on(named.id)
    return project if plain_name(name) == "label" else None


def remember_label_set(project: Project) -> None:
    write_bookmark(project, _BOOKMARK, project.label_set)


def on_remembered_set(project: Project) -> Project:
    return project.on(read_bookmark(project, _BOOKMARK))


def new_label_set(project: Project, name: str, multi: bool, column: str | None = None) -> LabelSet:
    """With the cells of a column, or the labels of another set, as its labels. Those stay as they are."""
    given = [] if column is None else _labels_in(project, column, multi)
    with project.change(tr("Add the label set {name}").format(name=name)) as change:
        known = sets_in_use(change.connection)
        made = add_label_set(change, _free_name(known, name), multi, is_first=not known)
        there, spellings = existing_ids(change.connection, (key for key, _, _ in given)), Spellings(change, made)
        spellings.add_labels([each for each in given if each[0] in there])
        spellings.settle()
        return made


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


def _labels_in(project: Project, name: str, multi: bool) -> list[tuple[int, str | None, LabelOrigin]]:
    # These need numpy, and every command imports this module.
    from termsift.workflows.corpus.arrays import load_corpus
    from termsift.workflows.corpus.columns import load_column

    if other := find_label_set(used_label_sets(project), name):
        corpus = load_corpus(project.on(other.id))
        ids, codes = corpus.ids.tolist(), (corpus.truths + 1).tolist()
        cells = ["", *(each.name for each in corpus.label_classes)]
    else:
        column = load_column(project, name)
        ids, codes, cells = column.ids.tolist(), column.codes.tolist(), list(column.cells)
    labels = [_label_in(cell, multi) for cell in cells]
    if not any(labels):
        raise Problem(tr("The column {name} holds no labels. Choose another.").format(name=name))
    return [(key, labels[code], LabelOrigin.IMPORTED) for key, code in zip(ids, codes, strict=True)]


def _label_in(cell: str, multi: bool) -> str | None:
    if multi:
        return None if (names := several_labels(cell)) is None else join_labels(names)
    return None if is_missing(label := plain_label(cell)) else label


def _other_sets(change: Change) -> list[LabelSet]:
    chosen = chosen_set(change.connection)
    return [each for each in read_label_sets(change.connection) if each != chosen]


def _free_name(known: Sequence[LabelSet], name: str) -> str:
    if not class_key(name):
        raise Problem(tr("A label set needs a name. Type one."))
    if taken := find_label_set(known, name):
        raise Problem(tr("There is already a label set called {name}. Choose another name.").format(name=taken.name))
    return name.strip()

"""Adding, renaming, merging, recolouring and deleting classes. Each function is one step for undo."""

from dataclasses import replace

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.label_names import NONE_OF_THESE
from termsift.storage.project.annotations import dissolve_class
from termsift.storage.project.answers import pass_on_answers
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import (
    Class,
    class_key,
    find_class,
    find_or_add_class,
    read_classes,
    require_class,
    update_class,
)
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import chosen_set
from termsift.workflows.lexicon.categories import pass_on_category
from termsift.workflows.settings.class_polarities import pass_on_polarities


def add_classes(project: Project, *names: str) -> None:
    with project.change(tr("Add {names}").format(names=", ".join(names)), Topic.LABELS) as change:
        for name in names:
            _require_free(change, name)
            class_named(change, name)


def rename_class(project: Project, name: str, new_name: str) -> None:
    with project.change(tr("Rename {name} to {new}").format(name=name, new=new_name), Topic.LABELS) as change:
        old = _existing(change, name)
        _require_free(change, new_name, but_for=old)
        new = replace(old, name=_checked(new_name))
        pass_on_polarities(project, change, old.name, new.name)
        pass_on_category(change, old.name, new.name)
        update_class(change, new)
        pass_on_answers(change, old, new)


def recolour_class(project: Project, name: str, colour: int) -> None:
    """`colour` is a place in the window's palette."""
    with project.change(tr("Recolour {name}").format(name=name), Topic.LABELS) as change:
        update_class(change, replace(_existing(change, name), colour=colour))


def merge_classes(project: Project, name: str, into: str) -> None:
    with project.change(tr("Merge {name} into {other}").format(name=name, other=into), Topic.LABELS) as change:
        old, kept = _existing(change, name), _existing(change, into)
        if old == kept:
            raise Problem(tr("A class cannot be merged into itself. Choose another class."))
        pass_on_polarities(project, change, old.name, kept.name)
        pass_on_category(change, old.name, kept.name)
        dissolve_class(change, old, kept)


def delete_class(project: Project, name: str) -> None:
    """Its documents stay, without a label."""
    with project.change(tr("Delete the class {name}").format(name=name), Topic.LABELS) as change:
        old = _existing(change, name)
        pass_on_polarities(project, change, old.name, None)
        dissolve_class(change, old, None)


def class_named(change: Change, name: str) -> int:
    """The id of the class of this name, which is made if need be."""
    return find_or_add_class(change, _checked(name))


def _checked(name: str) -> str:
    if not class_key(name):
        raise Problem(tr("A class needs a name. Type one."))
    return name.strip()


def _existing(change: Change, name: str) -> Class:
    return require_class(read_classes(change.connection), name)


def _require_free(change: Change, name: str, but_for: Class | None = None) -> None:
    if class_key(name) == NONE_OF_THESE and chosen_set(change.connection).multi:
        raise Problem(tr("{name} means that none of the classes fits. Choose another name.").format(name=NONE_OF_THESE))
    taken = find_class(read_classes(change.connection), name)
    if taken and taken != but_for:
        message = tr("There is already a class called {name}. Choose another name, or merge the two.")
        raise Problem(message.format(name=taken.name))

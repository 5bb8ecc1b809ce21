"""Changing labels, flags and notes. Each function is one step for undo."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import labels
from termsift.storage.changes import Change, Topic
from termsift.storage.documents import Origin
from termsift.storage.project import Project
from termsift.workflows.labelling.classes import class_named


def label_documents(project: Project, ids: Iterable[int], name: str | None) -> int:
    """Gives all these documents one label, and returns how many there were. A new name makes a class; None unlabels."""
    description = tr("Remove labels") if name is None else tr("Label as {name}").format(name=name)
    with project.change(description, Topic.LABELS) as change:
        return label_within(change, ids, name)


def assign_labels(project: Project, names: Mapping[int, str | None], *, copies: bool, sampled: bool = False) -> int:
    """Gives each document its own label, or changes nothing if one of them is unknown.

    With `copies`, unlabelled documents with the same text follow. `sampled` says that they were drawn at random.
    """
    by_name: defaultdict[str | None, list[int]] = defaultdict(list)
    for key, name in names.items():
        by_name[name].append(key)
    with project.change(tr("Label documents"), Topic.LABELS) as change:
        require_documents(change, names)
        count = sum(label_within(change, ids, name) for name, ids in by_name.items())
        if sampled:
            labels.set_marks(change, names, sampled=True)
        if copies:
            count += sum(label_copies(change, ids, name) for name, ids in by_name.items() if name is not None)
        return count


def label_within(change: Change, ids: Iterable[int], name: str | None) -> int:
    return labels.set_labels(change, ids, None if name is None else class_named(change, name), Origin.HAND)


def label_copies(change: Change, ids: Iterable[int], name: str) -> int:
    copies = labels.unlabelled_copies(change.connection, ids)
    return label_within(change, copies, name) if copies else 0


def keep_labels(project: Project, ids: Iterable[int]) -> None:
    """Stands by these labels, so that they are no longer listed as likely mistakes or as disagreements."""
    with project.change(tr("Keep the label"), Topic.NOTES) as change:
        labels.confirm(change, require_documents(change, ids))


def flag_documents(project: Project, ids: Iterable[int], flagged: bool) -> None:
    with project.change(tr("Flag") if flagged else tr("Remove the flag"), Topic.NOTES) as change:
        labels.set_marks(change, require_documents(change, ids), flagged=flagged)


def write_note(project: Project, document_id: int, note: str) -> None:
    with project.change(tr("Change the note"), Topic.NOTES) as change:
        require_documents(change, [document_id])
        labels.set_note(change, document_id, note.strip())


def require_documents(change: Change, ids: Iterable[int]) -> list[int]:
    listed = list(ids)
    if unknown := set(listed) - labels.existing_ids(change.connection, listed):
        message = tr("There is no document with id {id}, so nothing was changed. Use Termsift's own ids.")
        raise Problem(message.format(id=min(unknown)))
    return listed

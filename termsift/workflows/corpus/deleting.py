"""Deleting documents. A delete can be undone until it is purged, and then the text is nowhere in the file."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Topic, read_revisions
from termsift.storage.project.deletions import backups_with, list_deletions, own_deletion, purge
from termsift.storage.project.documents import delete_documents
from termsift.storage.project.file import Project
from termsift.storage.project.leftovers import has_kept_model


@dataclass(frozen=True)
class Purged:
    documents: int
    backups: tuple[Path, ...]
    """They still hold some of the text."""


def remove_documents(
    project: Project, ids: Sequence[int], owner: str = "", chosen_at: Mapping[Topic, int] | None = None
) -> None:
    """`owner` names the window that may undo it. `chosen_at` is the project's state that the choice depends on."""
    with project.change(tr("Delete documents ({count:,})").format(count=len(ids))) as change:
        now = read_revisions(change.connection)
        if chosen_at and any(chosen_at[each] != now[each] for each in (Topic.DOCUMENTS, Topic.LABELS, Topic.NOTES)):
            raise Problem(tr("The project has changed meanwhile, so nothing was deleted. Look at the list again."))
        change.touch(Topic.DOCUMENTS)
        delete_documents(change, ids)
        own_deletion(change, owner)


def other_places(project: Project, ids: Iterable[int]) -> str:
    """Sentences on the files beside the project that hold these documents' text, or words from it."""
    sentences = []
    if has_kept_model(project.path):
        sentences.append(tr("If the model on Predict learned from them, it goes too, and must be trained again."))
    if backups := [path.name for path in backups_with(project, ids)]:
        message = tr("The text is also in the backup {names}. Delete that file yourself if it must not be kept.")
        sentences.append(message.format(names=", ".join(backups)))
    return "\n".join(sentences)


def purge_closed(project: Project, open_windows: Collection[str]) -> list[int]:
    """Purges the deletes of all other windows. Gives the documents of format 1's, which wait for the analyst's word."""
    deletions = list_deletions(project)
    purge(project, [each for each in deletions if each.owner is not None and each.owner not in open_windows])
    return [key for each in deletions if each.owner is None for key in each.ids]


def purge_deleted(project: Project, only_old: bool = False) -> Purged:
    """Every delete, or those of format 1."""
    deletions = [each for each in list_deletions(project) if each.owner is None or not only_old]
    ids = [key for each in deletions for key in each.ids]
    backups = tuple(backups_with(project, ids))
    purge(project, deletions)
    return Purged(len(ids), backups)

"""Deletes that can still be undone, and purging them: taking their documents out of every undo step."""

import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from pathlib import Path

from termsift.problems import Problem
from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.connection import LIST, Connection, among, json_list
from termsift.storage.project.file import SUFFIX, Project
from termsift.storage.project.leftovers import let_go
from termsift.storage.project.schema import UNDOABLE, tables_with

_OWNERS = "deletions"


@dataclass(frozen=True)
class Deletion:
    step: int
    ids: Sequence[int]
    owner: str | None
    """The window that made it. None for a delete of format 1, which was promised to stay undoable."""


def own_deletion(change: Change, owner: str) -> None:
    put_bookmark(change.connection, _OWNERS, _owners(change.connection) | {str(change.step): owner})


def list_deletions(project: Project) -> list[Deletion]:
    # No step touches a document after the one that deleted it, and ids are never used again.
    last_seen = """
        SELECT id, max(step) FROM undo_documents WHERE step > 0 AND existed AND id NOT IN (SELECT id FROM documents)
        GROUP BY id
    """
    by_step: dict[int, list[int]] = {}
    with project.read() as connection:
        owners = _owners(connection)
        for key, step in connection.rows(last_seen):
            by_step.setdefault(step, []).append(key)
    return [Deletion(step, ids, owners.get(str(step))) for step, ids in by_step.items()]


def purge(project: Project, deletions: Collection[Deletion]) -> None:
    """The other steps still undo, for the documents that are left."""
    if deletions:
        with project.write() as connection:
            done = set(connection.column("SELECT id FROM steps WHERE NOT undone"))
            _purge(connection, [each for each in deletions if each.step in done])  # one may have been undone meanwhile
    project.scrub()


def backups_with(project: Project, ids: Iterable[int]) -> Iterator[Path]:
    """The copies made before a change of format that hold any of these documents, or their texts."""
    if not (paths := sorted(project.path.parent.glob(f"{escape(project.name)}.version-*{SUFFIX}"))):
        return
    ever_held = "(SELECT id, fingerprint FROM documents UNION ALL SELECT id, fingerprint FROM undo_documents)"
    keys = json_list(ids)
    with project.read() as connection:
        texts = json_list(connection.column(f"SELECT DISTINCT fingerprint FROM {ever_held} WHERE id IN {LIST}", keys))
    held = f"SELECT 1 FROM {ever_held} WHERE id IN {LIST} OR fingerprint IN {LIST} LIMIT 1"
    for path in paths:
        is_clear = False
        with suppress(Problem), Project(path).read() as connection:
            is_clear = not connection.row(held, keys, texts)
        if not is_clear:
            yield path


def _purge(connection: Connection, deletions: Sequence[Deletion]) -> None:
    ids, purged = [key for each in deletions for key in each.ids], [each.step for each in deletions]
    let_go(connection, among("id", ids))
    for table in UNDOABLE:
        connection.run(f"DELETE FROM undo_{table} WHERE step IN {LIST}", json_list(purged))
    keys = {"documents": "id", "contents": "id"} | dict.fromkeys(tables_with(connection, "document_id"), "document_id")
    for table, key in keys.items():
        connection.run(f"DELETE FROM undo_{table} WHERE {key} IN {LIST}", json_list(ids))
    connection.run(f"DELETE FROM steps WHERE id IN {LIST}", json_list(purged))
    # Undo can no longer reach the states before the delete, so it must not bring back the tokens that stood for them.
    renew = "UPDATE undo_revisions SET token = (token + ?) % (1 << 48) WHERE step BETWEEN 1 AND ? AND topic IN (?, ?)"
    connection.run(renew, secrets.randbits(47), max(purged, default=0), Topic.DOCUMENTS, Topic.LABELS)
    owners = {step: owner for step, owner in _owners(connection).items() if int(step) not in purged}
    put_bookmark(connection, _OWNERS, owners)


def _owners(connection: Connection) -> dict[str, str]:
    return get_bookmark(connection, _OWNERS) or {}

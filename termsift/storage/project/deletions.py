"""Deletes that can still be undone, and purging them: taking their documents out of every undo step."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from pathlib import Path

from sqlalchemy import Connection, Select, delete, func, select, update

from termsift.problems import Problem
from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change, Topic, among, undoable_tables
from termsift.storage.project.file import SUFFIX, Project
from termsift.storage.project.leftovers import let_go
from termsift.storage.project.schema import contents, documents, revisions, steps

_OWNERS = "deletions"
_shadow = documents.info["shadow"]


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
    last_seen = (
        select(_shadow.c.id, func.max(_shadow.c.step))
        .where(_shadow.c.step > 0, _shadow.c.existed, _shadow.c.id.not_in(select(documents.c.id)))
        .group_by(_shadow.c.id)
    )
    by_step: dict[int, list[int]] = {}
    with project.read() as connection:
        owners = _owners(connection)
        for key, step in connection.execute(last_seen):
            by_step.setdefault(step, []).append(key)
    return [Deletion(step, ids, owners.get(str(step))) for step, ids in by_step.items()]


def purge(project: Project, deletions: Collection[Deletion]) -> None:
    """The other steps still undo, for the documents that are left."""
    if deletions:
        with project.write() as connection:
            done = set(connection.scalars(select(steps.c.id).where(~steps.c.undone)))
            _purge(connection, [each for each in deletions if each.step in done])  # one may have been undone meanwhile
    project.scrub()


def backups_with(project: Project, ids: Sequence[int]) -> Iterator[Path]:
    """The copies made before a change of format that hold any of these documents, or their texts."""
    with project.read() as connection:
        texts = {
            each
            for table in (documents, _shadow)
            for each in connection.scalars(select(table.c.fingerprint).where(among(table.c.id, ids)))
            if each is not None
        }
    for path in sorted(project.path.parent.glob(f"{escape(project.name)}.version-*{SUFFIX}")):
        is_clear = False
        with suppress(Problem), Project(path).read() as connection:
            held: list[Select[tuple[int]]] = [
                select(table.c.id).where(among(table.c.id, ids) | among(table.c.fingerprint, texts)).limit(1)
                for table in (documents, _shadow)
            ]
            is_clear = not any(map(connection.scalar, held))
        if not is_clear:
            yield path


def _purge(connection: Connection, deletions: Sequence[Deletion]) -> None:
    ids, purged = [key for each in deletions for key in each.ids], [each.step for each in deletions]
    let_go(connection, among(_shadow.c.id, ids))
    for table in undoable_tables():
        shadow = table.info["shadow"]
        connection.execute(delete(shadow).where(among(shadow.c.step, purged)))
        if (key := shadow.c.get("id" if table in (documents, contents) else "document_id")) is not None:
            connection.execute(delete(shadow).where(among(key, ids)))
    connection.execute(delete(steps).where(among(steps.c.id, purged)))
    # Undo can no longer reach the states before the delete, so it must not bring back the tokens that stood for them.
    earlier = revisions.info["shadow"]
    stale = earlier.c.step.between(1, max(purged, default=0)) & earlier.c.topic.in_([Topic.DOCUMENTS, Topic.LABELS])
    connection.execute(update(earlier).where(stale).values(token=(earlier.c.token + secrets.randbits(47)) % 2**48))
    owners = {step: owner for step, owner in _owners(connection).items() if int(step) not in purged}
    put_bookmark(connection, _OWNERS, owners)


def _owners(connection: Connection) -> dict[str, str]:
    return get_bookmark(connection, _OWNERS) or {}

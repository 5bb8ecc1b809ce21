"""What a text leaves behind once no undo step can bring it back: its tokens, a model's terms, and free pages.

The first goes with the text. The others cannot go within a transaction, so a bookmark says that they are due, and
outlasts a crash.
"""

import secrets
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, select, union_all

from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.schema import bookmarks, cuts, documents, imports, revisions

KEPT_MODEL = "kept_model"
"""The bookmark of the model beside the project. That of a later label set has the same ending as its file's name."""
_DUE = "scrub"


def let_go(connection: Connection, leaving: ColumnElement[bool]) -> bool:
    """Call it before those rows leave the documents' shadow. Says whether a scrub is then due."""
    shadow = documents.info["shadow"]
    gone = select(shadow.c.import_id).where(leaving, shadow.c.existed, shadow.c.id.not_in(select(documents.c.id)))
    if connection.execute(gone.limit(1)).first() is None:
        return False
    models: dict[str, float] = (scrub_due(connection) or {}).get("models", {})
    without_copies = gone.where(shadow.c.fingerprint.not_in(select(documents.c.fingerprint)))
    if import_ids := connection.scalars(without_copies.distinct()).all():
        connection.execute(delete(cuts))
        times = union_all(
            *(select(each.c.at).where(each.c.id.in_(import_ids)) for each in (imports, imports.info["shadow"]))
        )
        since = connection.scalar(select(func.min(times.subquery().c.at))) or 0
        models |= {ending: min(since, models.get(ending, since)) for ending in _models_of_other_documents(connection)}
    due = {"models": models, "token": secrets.randbits(48)}
    put_bookmark(connection, _DUE, due)
    return True


def scrub_due(connection: Connection) -> dict[str, Any] | None:
    due: dict[str, Any] | None = get_bookmark(connection, _DUE)
    return due


def has_kept_model(project_path: Path) -> bool:
    return any(project_path.parent.glob(f"{escape(project_path.name)}*.model"))


def remove_models(project_path: Path, due: dict[str, Any]) -> None:
    """One that is older than the texts never saw them."""
    for ending, since in due.get("models", {}).items():
        model = project_path.with_name(f"{project_path.name}{ending}.model")
        with suppress(FileNotFoundError):
            if model.stat().st_mtime >= since - 2:  # some disks keep times to two seconds
                model.unlink()


def mark_scrubbed(connection: Connection, due: dict[str, Any]) -> None:
    if scrub_due(connection) == due:  # another process may have let more go meanwhile
        connection.execute(delete(bookmarks).where(bookmarks.c.key == _DUE))


def _models_of_other_documents(connection: Connection) -> list[str]:
    now = connection.scalar(select(revisions.c.token).where(revisions.c.topic == "documents"))
    kept = connection.execute(select(bookmarks).where(bookmarks.c.key.startswith(KEPT_MODEL)))
    return [key.removeprefix(KEPT_MODEL) for key, learned_from in kept if learned_from.get("documents") != now]

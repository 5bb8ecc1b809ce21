"""What a text leaves behind once no undo step can bring it back: its tokens, a model's terms, and free pages.

The first goes with the text. The others cannot go within a transaction, so a bookmark says that they are due, and
outlasts a crash.
"""

import secrets
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import Any

from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.connection import LIST, Connection, Where, from_json, json_list

KEPT_MODEL = "kept_model"
"""The bookmark of the model beside the project. That of a later label set has the same ending as its file's name."""
_DUE = "scrub"


def let_go(connection: Connection, leaving: Where) -> bool:
    """Call it before those rows leave the documents' shadow. Says whether a scrub is then due."""
    gone = leaving & Where("existed AND id NOT IN (SELECT id FROM documents)")
    if not connection.row(f"SELECT 1 FROM undo_documents WHERE {gone.sql} LIMIT 1", *gone.parameters):
        return False
    models: dict[str, float] = (scrub_due(connection) or {}).get("models", {})
    without_copies = f"""
        SELECT DISTINCT import_id FROM undo_documents
        WHERE {gone.sql} AND fingerprint NOT IN (SELECT fingerprint FROM documents)
    """
    if import_ids := connection.column(without_copies, *gone.parameters):
        connection.run("DELETE FROM cuts")
        earliest = f"""
            SELECT min(at) FROM (SELECT id, at FROM imports UNION ALL SELECT id, at FROM undo_imports)
            WHERE id IN {LIST}
        """
        since = connection.value(earliest, json_list(import_ids)) or 0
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
        connection.run("DELETE FROM bookmarks WHERE key = ?", _DUE)


def _models_of_other_documents(connection: Connection) -> list[str]:
    now = connection.value("SELECT token FROM revisions WHERE topic = 'documents'")
    kept = connection.rows("SELECT key, value FROM bookmarks WHERE key GLOB ?", f"{KEPT_MODEL}*")
    return [key.removeprefix(KEPT_MODEL) for key, made_from in kept if from_json(made_from).get("documents") != now]

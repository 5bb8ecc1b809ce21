"""The files that were read into a project, which no export may replace.

Only digests are kept, since a project is handed to colleagues and a path may name the analyst.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.file import Project
from termsift.storage.project.migrations import APPLICATION_ID

_BOOKMARK = "sources"


def remember_sources(project: Project, paths: Iterable[Path]) -> None:
    """Outside undo: a file stays the analyst's own after its import is taken back."""
    marks = [mark for path in paths for mark in (*_marks(project, path), _digest("name", path.name))]
    with project.write() as connection:
        known = get_bookmark(connection, _BOOKMARK) or {}
        put_bookmark(connection, _BOOKMARK, known | dict.fromkeys(marks, time.time()))


def is_source(project: Project, path: Path) -> bool:
    """Whether an existing file was imported, alone or with its folder."""
    with project.read() as connection:
        if connection.value("PRAGMA application_id") != APPLICATION_ID:
            return False
        names = connection.rows("SELECT name, at FROM imports")
        marks: dict[str, float] = get_bookmark(connection, _BOOKMARK) or {}
    # Format 1 knew a source by its name alone.
    named = {name.casefold(): at for name, at in names if _digest("name", name) not in marks}

    def imported_at(each: Path) -> float:
        return max([named.get(each.name.casefold(), 0), *(marks.get(mark, 0) for mark in _marks(project, each))])

    path = path.resolve()
    return bool(imported_at(path)) or any(imported_at(folder) > path.stat().st_mtime for folder in path.parents)


def _marks(project: Project, path: Path) -> list[str]:
    """They know a file that was edited, one that moved with the project, and one that was renamed."""
    path = path.resolve()
    marks = [_digest("path", str(path))]
    with suppress(ValueError):  # on another drive
        marks.append(_digest("relative", os.path.relpath(path, project.path.resolve().parent)))
    if path.is_file():
        marks.append(_digest("state", f"{path.stat().st_size} {path.stat().st_mtime_ns}"))
    return marks


def _digest(kind: str, text: str) -> str:
    return blake2b(f"{kind} {text.casefold()}".encode(errors="surrogatepass"), digest_size=8).hexdigest()

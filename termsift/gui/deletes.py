"""A window's deletes, which can be undone for as long as it has the project open.

While there are any, it holds a lock file beside the project. That is how another window tells them from those that
a crash has left.
"""

import secrets
from glob import escape
from pathlib import Path

from PySide6.QtCore import QLockFile

from termsift.storage.project.file import Project


class Deletes:
    """Its methods are for the writer thread, which takes them in order."""

    def __init__(self, project: Project) -> None:
        self.project = Project(project.path.resolve())
        self._prefix, self.owner = f"{self.project.path.name}-open-", secrets.token_hex(4)
        self._lock = _lock_at(self.project.path.with_name(self._prefix + self.owner))

    def hold(self) -> None:
        """Comes before each delete, which is made in the name of `owner`."""
        if not self._lock.isLocked():
            self._lock.tryLock(0)

    def purge_closed(self) -> list[int]:
        """Gives the documents whose deletes wait for the analyst's word."""
        from termsift.workflows.corpus.deleting import purge_closed

        locks = self.project.path.parent.glob(f"{escape(self._prefix)}*")
        return purge_closed(self.project, {path.name.removeprefix(self._prefix) for path in locks if _is_held(path)})

    def close(self) -> None:
        self._lock.unlock()
        if self.project.path.exists():
            self.purge_closed()


def _lock_at(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # it is stale when its process is gone, and never by age
    return lock


def _is_held(path: Path) -> bool:
    lock = _lock_at(path)
    is_free = lock.tryLock(0)
    lock.unlock()
    return not is_free

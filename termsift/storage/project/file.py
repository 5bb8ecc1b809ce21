"""A project file: opening it safely, and its transactions."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from traceback import walk_tb
from urllib.parse import quote

from termsift.language import tr, tr_later
from termsift.problems import Problem
from termsift.storage.databases import note_connected
from termsift.storage.project import changes, leftovers
from termsift.storage.project.changes import Change, NothingChanged, Step, Topic
from termsift.storage.project.connection import Connection as Connection
from termsift.storage.project.migrations import APPLICATION_ID, MIGRATIONS

SUFFIX = ".termsift"
PATIENCE_SECONDS = 30.0
_CHECKED_ON_OPENING = 4_000_000
"""Bytes. Reading every page of a larger project would delay each command, so it is done only before an import."""

_NOT_A_PROJECT = tr_later("{name} is not a Termsift project. Choose a .termsift file, or import this one.")
_DAMAGED = tr_later("{name} is damaged, and was left as it is. Restore it from a copy.")
# Damage that is reported without an error code of its own.
_SIGNS_OF_DAMAGE = ("unsupported file format", "Could not decode to UTF-8", "malformed JSON")
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: tr_later("{name} is busy in another window or command. Try again when that has finished."),
    sqlite3.SQLITE_CANTOPEN: tr_later("{name} cannot be opened. Check that its folder exists and can be written to."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: tr_later("The disk is full, so {name} was left as it was. Free some space and try again."),
    sqlite3.SQLITE_IOERR: tr_later("The disk failed or is full, so {name} was left as it was. Check the disk."),
    sqlite3.SQLITE_NOTADB: _NOT_A_PROJECT,
    sqlite3.SQLITE_READONLY: tr_later("{name} or its folder is read-only. Copy it to a folder that you can write to."),
}


class Project:
    """A handle on a project file. It holds no connection, so threads and processes can share it.

    All that is done through it is about one label set.
    """

    def __init__(self, path: Path, label_set: int | None = None) -> None:
        self.path = path.absolute()
        self.label_set = label_set
        """The id of that set, or None for the first."""

    @classmethod
    def open(cls, path: Path, *, create: bool = False) -> "Project":
        """Checks the file and brings it to the current format. With `create`, a missing file becomes a new project."""
        if sqlite3.sqlite_version_info < (3, 35):
            message = tr("Termsift needs SQLite 3.35 or later, and this Python has {version}. Install a newer Python.")
            raise Problem(message.format(version=sqlite3.sqlite_version))
        project = cls(path)
        if not path.is_file():
            if not create:
                raise Problem(tr("There is no project at {path}. Import a file to make one.").format(path=path))
            try:
                path.touch()
            except OSError as error:
                raise Problem(tr(_EXPLANATIONS[sqlite3.SQLITE_CANTOPEN]).format(name=path)) from error
        project._migrate(create)
        with suppress(Problem):  # one that a crash cut short; it stays due if the project is read-only
            project.scrub()
        return project

    @property
    def name(self) -> str:
        return self.path.stem

    def on(self, label_set: int | None) -> "Project":
        """The same file, for the label set with this id."""
        return Project(self.path, label_set)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view. Keep it short: nobody can commit while it lasts."""
        with self._transaction("BEGIN", PATIENCE_SECONDS) as connection:
            try:
                yield connection
            except (ValueError, TypeError, OverflowError) as error:  # SQLite's checks pass a row that holds nonsense
                raise Problem(tr(_DAMAGED).format(name=self.path.name)) from error

    @contextmanager
    def change(self, description: str, *topics: Topic) -> Iterator[Change]:
        """One action of the analyst's: all of it is committed at once, with its undo record, or none of it."""
        with suppress(NothingChanged), self.write() as connection:
            change = Change(connection, description, topics)
            yield change
        if change.needs_scrub:
            with suppress(Problem):  # the change is made, and the scrub stays due
                self.scrub()

    @contextmanager
    def write(self, patience: float = PATIENCE_SECONDS) -> Iterator[Connection]:
        """A write that undo does not see, for caches and bookmarks."""
        with self._transaction("BEGIN IMMEDIATE", patience) as connection:
            yield connection

    def scrub(self) -> None:
        """Rewrites the file if text has left it, since SQLite leaves old bytes in the space that it frees."""
        with self.read() as connection:
            due = leftovers.scrub_due(connection)
        if due is not None:
            with self._connection(PATIENCE_SECONDS) as connection:
                connection.run("VACUUM")
            with suppress(OSError), self.write() as connection:
                leftovers.remove_models(self.path, due)
                leftovers.mark_scrubbed(connection, due)

    def copy_to(self, target: Path) -> None:
        """One consistent state of it, in the format that it has. `target` must not exist."""
        with self._connection(PATIENCE_SECONDS) as connection:
            connection.run("VACUUM INTO ?", str(target))

    def discard_if_unused(self) -> None:
        """Deletes a project in which nothing was ever done, unless someone else is at work in it."""
        with suppress(Problem, OSError):
            with self.write(patience=0) as connection:
                if connection.row("SELECT 1 FROM steps"):
                    return
                # Deleted under the lock, so that nobody starts meanwhile. Windows itself refuses while it is open.
                if sys.platform != "win32":
                    self.path.unlink()
            if sys.platform == "win32":
                self.path.unlink()

    def undo(self) -> Step | None:
        with self.write() as connection:
            return changes.reverse(connection, undone=False)

    def redo(self) -> Step | None:
        with self.write() as connection:
            return changes.reverse(connection, undone=True)

    def undo_and_redo_steps(self) -> tuple[Step | None, Step | None]:
        with self.read() as connection:
            return changes.next_step(connection, undone=False), changes.next_step(connection, undone=True)

    def revisions(self) -> dict[Topic, int]:
        with self.read() as connection:
            return changes.read_revisions(connection)

    @contextmanager
    def _transaction(self, begin: str, patience: float) -> Iterator[Connection]:
        with self._connection(patience) as connection, connection.database:  # which commits, or rolls back
            connection.run(begin)
            yield connection

    @contextmanager
    def _connection(self, patience: float) -> Iterator[Connection]:
        try:
            with closing(
                sqlite3.connect(_uri(self.path), uri=True, timeout=patience, isolation_level=None)
            ) as database:
                self._set_up(database)
                yield Connection(database, self.label_set)
        except sqlite3.Error as error:
            explanation = _EXPLANATIONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if str(error).startswith(_SIGNS_OF_DAMAGE):
                explanation = _DAMAGED
            if explanation is None:
                raise
            raise Problem(tr(explanation).format(name=self.path.name)) from error
        except (ValueError, TypeError, KeyError) as error:
            if not _is_bad_row(error):
                raise
            raise Problem(tr(_DAMAGED).format(name=self.path.name)) from error

    def _set_up(self, database: sqlite3.Connection) -> None:
        database.execute("PRAGMA foreign_keys = ON")
        try:
            database.execute("PRAGMA cache_size = -131072")  # KiB; readers are shut out once a write outgrows it
        except UnicodeDecodeError as error:  # this is the first read, and SQLite's complaint quotes the damaged bytes
            raise Problem(tr(_DAMAGED).format(name=self.path.name)) from error
        note_connected(self.path)

    def _check_pages(self, connection: Connection) -> None:
        """SQLite meets damage only in the pages that it reads, and would go on writing to the others."""
        if connection.value("PRAGMA quick_check(1)") != "ok":
            raise Problem(tr(_DAMAGED).format(name=self.path.name))

    def _migrate(self, create: bool) -> None:
        with self.read() as connection:
            found = self._version(connection, create)
            if create or self.path.stat().st_size <= _CHECKED_ON_OPENING:
                self._check_pages(connection)
        if 0 < found < len(MIGRATIONS):
            self._back_up(self.path.with_name(f"{self.name}.version-{found}{SUFFIX}"))
        if found < len(MIGRATIONS):
            with self.write() as connection:
                for step in MIGRATIONS[self._version(connection, create) :]:  # another process may have been quicker
                    step(connection)
                connection.run(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _back_up(self, backup: Path) -> None:
        """It gets its name only when it is whole, so that half a copy is never taken for a backup."""
        if backup.exists():
            return
        unfinished = backup.with_name(f".{backup.name}.part")
        # The write lock keeps out another process that is about to do the same.
        with self.write():
            if not backup.exists():
                unfinished.unlink(missing_ok=True)
                self.copy_to(unfinished)
                unfinished.replace(backup)

    def _version(self, connection: Connection, create: bool) -> int:
        version: int = connection.value("PRAGMA user_version")
        ours = connection.value("PRAGMA application_id") == APPLICATION_ID
        if not ours and not (create and self.path.stat().st_size == 0):
            raise Problem(tr(_NOT_A_PROJECT).format(name=self.path.name))
        if version > len(MIGRATIONS):
            message = tr("{name} was saved by a newer Termsift (format {version}). Update Termsift to open it.")
            raise Problem(message.format(name=self.path.name, version=version))
        return version


def _is_bad_row(error: Exception) -> bool:
    """SQLite vouches for pages, not for values. A wrong one shows where this package decodes it."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__))
    last = [name for name in modules if name.startswith("termsift.")][-1]
    return last.startswith(f"{__package__}.") and last != __name__ and not isinstance(error, UnicodeEncodeError)


def _uri(path: Path) -> str:
    # mode=rw: a project that was moved away must not come back as an empty file.
    location = path.as_posix()
    return f"file://{'' if location.startswith('/') else '/'}{quote(location, errors='surrogateescape')}?mode=rw"

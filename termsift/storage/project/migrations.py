"""Format versions of the project file, and the steps between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from termsift.storage.project.connection import Connection
from termsift.storage.project.fingerprints import fingerprint, near_fingerprint

APPLICATION_ID = int.from_bytes(b"Tsft")


def _run_script(name: str, connection: Connection) -> None:
    for function in fingerprint, near_fingerprint:
        connection.database.create_function(f"{function.__name__}_of", -1, function)
    # Statement by statement: sqlite3's `executescript` would commit the step's transaction.
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";\n"):
        connection.run(statement)


MIGRATIONS: list[Callable[[Connection], None]] = [partial(_run_script, f"version_{n}.sql") for n in (1, 2)]
"""Step n takes a file from version n to version n + 1. A released step never changes."""

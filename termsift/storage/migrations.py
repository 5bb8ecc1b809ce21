"""Format versions of the project file, and the steps between them."""

from collections.abc import Callable

from sqlalchemy import Connection

from termsift.storage import lexicon_schema

APPLICATION_ID = int.from_bytes(b"Tsft")


def _create_tables(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    lexicon_schema.lexicon.metadata.create_all(connection)


MIGRATIONS: list[Callable[[Connection], None]] = [_create_tables]
"""Step n takes a file from version n to version n + 1. A released step never changes."""

"""Bookmarks: JSON values by key, which undo does not cover."""

from typing import Any

from sqlalchemy import Connection, insert, select

from termsift.storage.project.schema import bookmarks


def get_bookmark(connection: Connection, key: str) -> Any:
    return connection.scalar(select(bookmarks.c.value).where(bookmarks.c.key == key))


def put_bookmark(connection: Connection, key: str, value: Any) -> None:
    connection.execute(insert(bookmarks).prefix_with("OR REPLACE").values(key=key, value=value))

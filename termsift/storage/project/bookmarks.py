"""Bookmarks: JSON values by key, which undo does not cover."""

import json
from typing import Any

from termsift.storage.project.connection import Connection, from_json


def get_bookmark(connection: Connection, key: str) -> Any:
    return from_json(connection.value("SELECT value FROM bookmarks WHERE key = ?", key))


def put_bookmark(connection: Connection, key: str, value: Any) -> None:
    connection.run("INSERT OR REPLACE INTO bookmarks (key, value) VALUES (?, ?)", key, json.dumps(value))

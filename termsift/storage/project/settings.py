"""Settings, which undo covers, and bookmarks, which it does not. Both are JSON values by key."""

import json
from collections.abc import Mapping
from typing import Any

from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change
from termsift.storage.project.connection import Connection, from_json
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import key_in_set


def read_settings(project: Project) -> dict[str, Any]:
    with project.read() as connection:
        return {key: from_json(value) for key, value in connection.rows("SELECT key, value FROM settings")}


def setting_within(connection: Connection, key: str) -> Any:
    return from_json(connection.value("SELECT value FROM settings WHERE key = ?", key))


def write_settings(change: Change, values: Mapping[str, Any]) -> None:
    change.put("settings", [{"key": key, "value": json.dumps(value)} for key, value in values.items()])


def own_key(project: Project, key: str) -> str:
    """The key of a setting or bookmark that each label set has one of."""
    with project.read() as connection:
        return key_in_set(connection, key)


def read_bookmark(project: Project, key: str) -> Any:
    with project.read() as connection:
        return get_bookmark(connection, key)


def write_bookmark(project: Project, key: str, value: Any) -> None:
    with project.write() as connection:
        put_bookmark(connection, key, value)

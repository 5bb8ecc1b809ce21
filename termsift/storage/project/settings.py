"""Settings, which undo covers, and bookmarks, which it does not. Both are JSON values by key."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select

from termsift.storage.project.bookmarks import get_bookmark, put_bookmark
from termsift.storage.project.changes import Change
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import key_in_set
from termsift.storage.project.schema import settings


def read_settings(project: Project) -> dict[str, Any]:
    with project.read() as connection:
        return {key: value for key, value in connection.execute(select(settings))}  # noqa: C416


def setting_within(connection: Connection, key: str) -> Any:
    return connection.scalar(select(settings.c.value).where(settings.c.key == key))


def write_settings(change: Change, values: Mapping[str, Any]) -> None:
    change.put(settings, [{"key": key, "value": value} for key, value in values.items()])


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

"""Saved runs. Each belongs to a label set."""

import json
import time
from dataclasses import dataclass
from typing import Any

from termsift.storage.project.changes import Change
from termsift.storage.project.connection import Where, from_json
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import chosen_id


@dataclass(frozen=True)
class Run:
    id: int
    name: str
    at: float


def add_run(change: Change, name: str, content: dict[str, Any]) -> int:
    label_set = chosen_id(change.connection)
    return change.add("runs", name=name, at=time.time(), content=json.dumps(content), label_set_id=label_set)


def list_runs(project: Project) -> list[Run]:
    """The newest first."""
    with project.read() as connection:
        query = "SELECT id, name, at FROM runs WHERE label_set_id = ? ORDER BY id DESC"
        return [Run(*row) for row in connection.rows(query, chosen_id(connection))]


def read_run(project: Project, run_id: int) -> dict[str, Any] | None:
    with project.read() as connection:
        content: dict[str, Any] | None = from_json(connection.value("SELECT content FROM runs WHERE id = ?", run_id))
    return content


def set_run_name(change: Change, run_id: int, name: str) -> None:
    change.update("runs", Where("id = ?", run_id), name=name)


def remove_run(change: Change, run_id: int) -> None:
    change.delete("runs", Where("id = ?", run_id))

"""Saved runs. Each belongs to a label set."""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from termsift.storage.project.changes import Change
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import chosen_id
from termsift.storage.project.schema import runs


@dataclass(frozen=True)
class Run:
    id: int
    name: str
    at: float


def add_run(change: Change, name: str, content: dict[str, Any]) -> int:
    return change.add(runs, name=name, at=time.time(), content=content, label_set_id=chosen_id(change.connection))


def list_runs(project: Project) -> list[Run]:
    """The newest first."""
    with project.read() as connection:
        ours = select(*runs.c["id", "name", "at"]).where(runs.c.label_set_id == chosen_id(connection))
        return [Run(*row) for row in connection.execute(ours.order_by(runs.c.id.desc()))]


def read_run(project: Project, run_id: int) -> dict[str, Any] | None:
    with project.read() as connection:
        content: dict[str, Any] | None = connection.scalar(select(runs.c.content).where(runs.c.id == run_id))
    return content


def set_run_name(change: Change, run_id: int, name: str) -> None:
    change.update(runs, runs.c.id == run_id, name=name)


def remove_run(change: Change, run_id: int) -> None:
    change.delete(runs, runs.c.id == run_id)

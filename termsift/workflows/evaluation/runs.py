"""Keeping evaluations, with all that is needed to show them again or repeat them."""

import base64
import os
import shlex
import subprocess
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import METHODS
from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.runs import add_run, read_run, remove_run, set_run_name
from termsift.workflows.evaluation.curves import Evaluation, evaluate
from termsift.workflows.settings.overrides import SETTING_PARSERS, parameter_values
from termsift.workflows.settings.schema import Settings

_AS_FLAGS = ("methods", "classifiers", "sizes", "on", "seed")


def evaluate_and_save(project: Project, settings: Settings, progress: Progress = SILENT) -> tuple[int, Evaluation]:
    evaluation = evaluate(project, settings, progress)
    progress.check()
    return save_run(project, evaluation), evaluation


def save_run(project: Project, evaluation: Evaluation, name: str = "") -> int:
    settings = evaluation.settings
    content = {
        "settings": asdict(settings),
        "revisions": evaluation.revisions,
        "classes": evaluation.classes,
        "notes": evaluation.notes,
        "points": [_point_json(point) for point in evaluation.points],
    }
    methods = ", ".join(tr(METHODS[each].title) for each in settings.methods)
    classifiers = ", ".join(tr(CLASSIFIERS[each].title) for each in settings.classifiers)
    where = tr("test set") if settings.on == "test" else tr("folds")
    with project.change(tr("Save a run"), Topic.RUNS) as change:
        return add_run(change, name or f"{methods} · {classifiers} · {where}", content)


def load_run(project: Project, run_id: int) -> Evaluation:
    content = read_run(project, run_id)
    if content is None:
        raise Problem(tr("That run is no longer in the project."))
    return Evaluation(
        Settings.from_json(content["settings"]),
        {Topic(topic): token for topic, token in content["revisions"].items()},
        tuple(content["classes"]),
        tuple(map(_point_from, content["points"])),
        tuple(content["notes"]),
    )


def rename_run(project: Project, run_id: int, name: str) -> None:
    if name.strip():
        with project.change(tr("Rename a run"), Topic.RUNS) as change:
            set_run_name(change, run_id, name.strip())


def delete_run(project: Project, run_id: int) -> None:
    with project.change(tr("Delete a run"), Topic.RUNS) as change:
        remove_run(change, run_id)


def command_for(path: Path, run: Settings, current: Settings) -> str:
    """The command that repeats a run in the project, whose own settings are now `current`."""
    words = ["termsift", "evaluate", str(path)]
    for name in _AS_FLAGS:
        words += [f"--{name}", _as_text(getattr(run, name))]
    for name in SETTING_PARSERS:
        value = getattr(run, name)
        is_notable = value != getattr(Settings(), name) and not isinstance(value, tuple)  # word lists can be long
        if name not in (*_AS_FLAGS, "method") and (is_notable or value != getattr(current, name)):
            words += ["--set", f"{name}={_as_text(value)}"]
    usual, now = parameter_values(run, {}), parameter_values(run, current.parameters)
    for name, value in parameter_values(run, run.parameters).items():
        if not value == usual[name] == now[name]:
            words += ["--set", f"{name}={value}"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _as_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _point_json(point: Point) -> dict[str, Any]:
    outcomes = {name: counts.tolist() for name, counts in vars(point.outcomes).items()}
    return {**vars(point), "outcomes": outcomes, "right": base64.b64encode(point.right).decode()}


def _point_from(stored: dict[str, Any]) -> Point:
    outcomes = Outcomes(**{name: np.array(counts) for name, counts in stored["outcomes"].items()})
    return Point(**{**stored, "outcomes": outcomes, "right": base64.b64decode(stored["right"])})

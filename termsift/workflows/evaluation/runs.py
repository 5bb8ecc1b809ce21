"""Keeping evaluations, with all that is needed to show them again or repeat them."""

import base64
import os
import re
import shlex
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.method import COMMON_WEIGHTING
from termsift.engine.selection.table import METHODS, method_title
from termsift.engine.validation.curves import Point, left_out_measures
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.runs import add_run, read_run, remove_run, set_run_name
from termsift.workflows.evaluation.curves import Evaluation, evaluate
from termsift.workflows.settings.overrides import SETTING_PARSERS, as_text, parameter_values
from termsift.workflows.settings.schema import Settings

_BY_MEASURE = ("left_out", "refitted")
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
    methods = ", ".join(map(method_title, settings.methods))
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
        tuple(_point_from(each, content["settings"]) for each in content["points"]),
        tuple(content["notes"]),
    )


def rename_run(project: Project, run_id: int, name: str) -> None:
    if name.strip():
        with project.change(tr("Rename a run"), Topic.RUNS) as change:
            set_run_name(change, run_id, name.strip())


def delete_run(project: Project, run_id: int) -> None:
    with project.change(tr("Delete a run"), Topic.RUNS) as change:
        remove_run(change, run_id)


def restoring(run: Settings, current: Settings, *names: str) -> dict[str, Any]:
    """These settings of a run, with the formulas that it drew. The project's other formulas stay."""
    drawn = {name: expression for name, expression in run.formulas.items() if name in run.methods}
    return {name: getattr(run, name) for name in names} | {"formulas": {**current.formulas, **drawn}}


def command_for(path: Path, run: Settings, current: Settings, label_set: str = "") -> str:
    """The command that repeats a run in the project, whose own settings are now `current`."""
    words = ["termsift", "evaluate", str(path), *["--label-set", label_set] * bool(label_set)]
    if run.baseline not in run.methods:  # or the command would add its curve
        run = replace(run, baseline="")
    for name in filter(run.formulas.__contains__, run.methods):
        words += ["--formula", f"{name}={run.formulas[name]}"]
    for name in _AS_FLAGS:
        words += [f"--{name}", as_text(getattr(run, name))]
    for name in SETTING_PARSERS:
        value = getattr(run, name)
        is_notable = value != getattr(Settings(), name) and not isinstance(value, tuple)  # word lists can be long
        if name not in (*_AS_FLAGS, "method") and (is_notable or value != getattr(current, name)):
            for text in value if name == "cut" and value else [as_text(value)]:
                words += ["--set", f"{name}={text}"]
    usual, now = parameter_values(run, {}), parameter_values(run, current.parameters)
    for name, value in parameter_values(run, run.parameters).items():
        if not value == usual[name] == now[name]:
            words += ["--set", f"{name}={value}"]
    return " ".join(map(_quote_on_windows if os.name == "nt" else shlex.quote, words))


def _quote_on_windows(word: str) -> str:
    """`list2cmdline` would leave the ^, & and brackets of a formula or a path for cmd or PowerShell to act on."""
    if re.fullmatch(r"[\w.,:=\\-]+", word):
        return word
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'


def _point_json(point: Point) -> dict[str, Any]:
    outcomes = {name: counts.tolist() for name, counts in vars(point.outcomes).items() if counts is not None}
    arrays = {
        key: {name: values.round(8).tolist() for name, values in getattr(point, key).items()} for key in _BY_MEASURE
    }
    right = base64.b64encode(point.right).decode()
    return vars(point) | arrays | {"outcomes": outcomes, "right": right, "predictions": None}


def _point_from(stored: dict[str, Any], settings: dict[str, Any]) -> Point:
    outcomes = Outcomes(**{name: np.array(counts) for name, counts in stored["outcomes"].items()})
    if "left_out" not in stored:
        stored = stored | _missing_in_format_1(stored["method"], outcomes, settings)
    arrays = {key: {name: np.array(values) for name, values in stored.get(key, {}).items()} for key in _BY_MEASURE}
    stored = stored | arrays | {"outcomes": outcomes, "right": base64.b64decode(stored["right"])}
    return Point(**stored)


def _missing_in_format_1(method: str, outcomes: Outcomes, settings: dict[str, Any]) -> dict[str, Any]:
    """There Sift had terms and a weighting of its own, and only the folds are left to serve as blocks."""
    terms, weighting = ("rich", "nb_ratio") if method == "sift" else ("words", METHODS[method].weighting)
    return {
        "left_out": left_out_measures(outcomes),
        "term_kind": settings["terms"] or terms,
        "weighting": settings["weighting"] or weighting,
        "own_weighting": not settings["weighting"] and weighting != COMMON_WEIGHTING,
    }

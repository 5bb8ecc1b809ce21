"""Arguments and flags that many commands share."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from glob import glob
from pathlib import Path
from typing import Any

import click

from termsift.problems import Problem
from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project.file import Project
from termsift.workflows.corpus.label_sets import on_label_set

FILE = click.Path(path_type=Path)


def _expanded(context: click.Context, parameter: click.Parameter, paths: Sequence[Path]) -> list[Path]:
    """Windows leaves *.csv to the program. A bracket is part of a name there, and a name that exists is no pattern."""
    found: list[Path] = []
    for path in paths:
        if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
            found.append(path)
        elif matches := glob(str(path).replace("[", "[[]")):  # noqa: PTH207
            found += sorted(map(Path, matches))
        else:
            raise Problem(f"There is no file {path}. Check its name and folder.")
    return found


files_argument = click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True, callback=_expanded)


def project_argument(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the open project, on the label set that was asked for."""

    @click.argument("project", type=FILE, callback=lambda context, _, path: Project.open(path))
    @click.option("--label-set", metavar="NAME", help="The label set to work on. The default is the first.")
    @wraps(command)
    def with_project(project: Project, label_set: str | None, **others: Any) -> None:
        with writing_for(project):
            command(project=on_label_set(project, label_set), **others)

    return with_project


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
idle_seed_option = click.option("--seed", expose_value=False, hidden=True)
"""For commands without chance in them, so that a script can give its seed to every command."""
on_option = click.option(
    "--on", metavar="folds|test", help="Score on folds of the training documents, or on the test set."
)
set_option = click.option(
    "--set", "assignments", metavar="KEY=VALUE", multiple=True, help="Any setting, such as beta=1. Repeatable."
)
seed_option = click.option("--seed", metavar="N", help="The seed for folds and samples.")
format_option = click.option("--format", help="The file's format, where its extension does not tell.")


def split_pair(pair: str, form: str) -> tuple[str, str]:
    """The two sides of a value of the `form` COLUMN=ROLE, where only the left may hold a further =."""
    left, _, right = (part.strip() for part in pair.rpartition(_equals_in(pair)))
    if not left or not right:
        raise click.BadParameter(f"{pair} is not of the form {form}.")
    return left, right


def _equals_in(pair: str) -> str:
    return "=" if "=" in pair else "＝"  # as a Chinese keyboard may type it


def pairs(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in given:
        left, equals, right = (
            part.strip() for part in pair.encode(errors="replace").decode().partition(_equals_in(pair))
        )
        if not equals or not left:
            raise click.BadParameter(f"{pair} has no = between its two parts.")
        if found.setdefault(left, right) != right:
            raise click.BadParameter(f"{left} is given twice, with different values.")
    return found


def pairs_option(name: str, metavar: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, metavar=metavar, multiple=True, callback=pairs, help=help)

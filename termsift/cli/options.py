"""Arguments and flags that many commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project.file import Project

FILE = click.Path(path_type=Path)


def project_argument(command: Callable[..., None]) -> Callable[..., None]:
    @click.argument("project", type=FILE, callback=lambda context, _, path: Project.open(path))
    @wraps(command)
    def sparing_sources(project: Project, **others: Any) -> None:
        with writing_for(project):
            command(project=project, **others)

    return sparing_sources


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

"""Arguments and flags that many commands share."""

from pathlib import Path

import click

from termsift.storage.project import Project

FILE = click.Path(path_type=Path)

project_argument = click.argument("project", type=FILE, callback=lambda context, _, path: Project.open(path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
format_option = click.option("--format", help="The file's format, where its extension does not tell.")

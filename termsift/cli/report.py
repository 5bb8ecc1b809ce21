"""termsift report"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.options import FILE, json_option, project_argument
from termsift.cli.output import print_json, print_note, progress_bar
from termsift.cli.setting_options import curve_options, setting_options, settings_from
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.project.file import Project
from termsift.workflows.report.page import write_report
from termsift.workflows.settings.in_effect import NOT_FOR_CURVES


@click.command()
@project_argument
@click.option("-o", "--output", type=FILE, required=True, help="The page to write, such as report.html.")
@curve_options
@setting_options
@json_option
def report(project: Project, output: Path, as_json: bool, **flags: Any) -> None:
    """Write one self-contained HTML page on the project."""
    chosen_format(output, None, ("html", "htm"))
    settings = settings_from(project, flags, NOT_FOR_CURVES)
    with progress_bar() as progress:
        evaluation = write_report(project, settings, output, progress)
    print_note(f"Wrote {output}")
    if as_json:
        print_json({"file": str(output), "verdict": evaluation and evaluation.verdict()})

"""termsift export PROJECT matrix"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.options import FILE, format_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, progress_bar
from termsift.cli.setting_options import method_option, setting_options, settings_from
from termsift.engine.selection.sizes import parse_size
from termsift.storage.formats.writers.matrices import MATRIX_FORMATS
from termsift.storage.project.file import Project
from termsift.workflows.features.matrix_export import export_matrix
from termsift.workflows.settings.in_effect import NOT_FOR_MATRIX


@click.command()
@project_argument
@click.option("-o", "--output", type=FILE, required=True, help=f"The file to write: {', '.join(MATRIX_FORMATS)}.")
@method_option
@click.option(
    "--size", metavar="K", default="all", help="A number of terms, a share such as 50%, or all (the default)."
)
@click.option("--class", "only_class", metavar="NAME", default="", help="For one class against the rest.")
@format_option
@setting_options
@json_option
def matrix(
    project: Project, output: Path, size: str, only_class: str, format: str | None, as_json: bool, **flags: Any
) -> None:
    """Write the weighted matrix of the selected terms, with a row for each document."""
    settings = settings_from(project, flags, NOT_FOR_MATRIX)
    with progress_bar() as progress:
        written = export_matrix(project, settings, parse_size(size), output, format, progress, only_class=only_class)
    files = [str(file) for file in written.files]
    print_note(f"Wrote {written.documents:,} documents by {written.features:,} features to {', '.join(files)}")
    if written.test:
        print_note(f"Rows of the test set, marked by is_test: {written.test:,}. They had no say in terms or weights.")
    if written.unlabelled:
        print_note(f"Rows with no label, written as -1 (? in ARFF): {written.unlabelled:,}.")
    for note in written.notes:
        print_note(note)
    if as_json:
        print_json(vars(written) | {"files": files})

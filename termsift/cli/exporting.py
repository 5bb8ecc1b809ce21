"""termsift export"""

from pathlib import Path

import click

from termsift.cli.options import FILE, format_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, progress_bar
from termsift.storage.project import Project
from termsift.workflows.document_export import DOCUMENT_FORMATS, export_documents


class _Exports(click.Group):
    """Imports `matrix` only when it is wanted, so that `documents` does not wait for the engine."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, "matrix"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name != "matrix":
            return super().get_command(ctx, cmd_name)
        from termsift.cli.matrix import matrix

        return matrix


@click.group(cls=_Exports)
@project_argument
@click.pass_context
def export(context: click.Context, project: Project) -> None:
    """Write out a project's documents, or its weighted matrix."""
    context.obj = project


@export.command()
@click.option("-o", "--output", type=FILE, required=True, help=f"The file to write: {', '.join(DOCUMENT_FORMATS)}.")
@format_option
@json_option
@click.pass_obj
def documents(project: Project, output: Path, format: str | None, as_json: bool) -> None:
    """Write id, text, label and label_source, then the other columns."""
    with progress_bar() as progress:
        exported = export_documents(project, output, format, progress)
    for note in f"Wrote {exported.documents:,} documents to {output}", *exported.notes:
        print_note(note)
    if as_json:
        print_json({"documents": exported.documents, "notes": exported.notes})

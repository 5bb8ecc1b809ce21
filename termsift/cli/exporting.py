"""termsift export"""

from pathlib import Path

import click

from termsift.cli.groups import LazyGroup
from termsift.cli.options import FILE, format_option, idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, progress_bar
from termsift.cli.query_options import chosen_ids, query_options
from termsift.storage.project.file import Project
from termsift.workflows.corpus.exporting import DOCUMENT_FORMATS, export_documents
from termsift.workflows.corpus.query import Query


class _Exports(LazyGroup):
    """What to export is named after the project, which is handed on as the command's own argument."""

    def place_of_command(self, ctx: click.Context, args: list[str]) -> int | None:
        names = self.list_commands(ctx)
        places = [place for place, word in enumerate(args) if word in names]
        if args and not places and not {"-h", "--help"} & set(args):
            ctx.fail(f"After the project, say what to export. Choose one of: {', '.join(names)}.")
        # A first word that is a name may be the project's.
        return next((place for place in places if place), None)


@click.group(
    cls=_Exports,
    paths={"documents": "exporting:documents", "matrix": "matrix:matrix"},
    subcommand_metavar="PROJECT documents|matrix -o FILE",
)
def export() -> None:
    """Write out a project's documents, or its weighted matrix."""


@click.command()
@project_argument
@click.option("-o", "--output", type=FILE, required=True, help=f"The file to write: {', '.join(DOCUMENT_FORMATS)}.")
@format_option
@query_options
@idle_seed_option
@json_option
def documents(project: Project, output: Path, format: str | None, query: Query, as_json: bool) -> None:
    """Write id, text, label and label_source, then the other columns."""
    only = chosen_ids(project, query)
    with progress_bar() as progress:
        exported = export_documents(project, output, format, progress, only)
    for note in f"Wrote {exported.documents:,} documents to {output}", *exported.notes:
        print_note(note)
    if as_json:
        print_json({"documents": exported.documents, "notes": exported.notes})

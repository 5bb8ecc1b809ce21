"""termsift lexicon apply"""

from pathlib import Path

import click

from termsift.cli.options import FILE, idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_skipped, print_table, progress_bar
from termsift.cli.query_options import chosen_ids, query_options
from termsift.cli.reading_options import reading_options
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.writers.tables import TABLE_FORMATS
from termsift.storage.project.file import Project
from termsift.workflows.corpus.query import EVERYTHING, Query
from termsift.workflows.lexicon.applying import apply_to_file, apply_to_project


@click.command()
@project_argument
@click.argument("file", type=FILE, required=False)
@click.option("-o", "--output", type=FILE, required=True, help=f"The file to write: {', '.join(TABLE_FORMATS)}.")
@click.option("--output-format", help="The output's format, where its extension does not tell.")
@query_options
@reading_options
@idle_seed_option
@json_option
def apply(
    project: Project,
    file: Path | None,
    output: Path,
    output_format: str | None,
    query: Query,
    read: ReadOptions,
    text: str | None,
    fields: tuple[tuple[str, str], ...],
    as_json: bool,
) -> None:
    """Write each document's score, hits and categories.

    With FILE, which is anything that import reads, scores its rows instead of the project's documents.
    """
    if file and query != EVERYTHING:
        raise click.UsageError("--where and --search choose among the project's documents, and not a file's rows.")
    if not file and (text or fields or read != ReadOptions(format=read.format)):
        raise click.UsageError("Flags that say how to read a file need a FILE.")
    only = chosen_ids(project, query)
    with progress_bar() as progress:
        if file:
            columns = ColumnChoices(text=text, fields=fields)
            applied = apply_to_file(project, file, output, read, columns, output_format, progress)
        else:
            applied = apply_to_project(project, output, output_format or read.format, only, progress)
    source = f", text from {' + '.join(applied.text_columns)}" if file else ""
    print_note(f"Wrote {applied.documents:,} scores to {output}{source}")
    print_skipped(applied.skipped)
    for note in applied.notes:
        print_note(note)
    polarities = {"positive": applied.positive, "neutral": applied.neutral, "negative": applied.negative}
    if as_json:
        counts = {"documents": applied.documents, "polarities": polarities, "categories": applied.categories}
        print_json(counts | {"skipped": [skip._asdict() for skip in applied.skipped], "notes": applied.notes})
    else:
        rows = ([name, count, f"{count / max(applied.documents, 1):.1%}"] for name, count in polarities.items())
        print_table(["polarity", "documents", "share"], rows, numeric=["share"])

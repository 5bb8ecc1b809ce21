"""termsift import"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from termsift.cli.options import FILE, files_argument, json_option, split_pair
from termsift.cli.output import print_json, print_note, print_skipped, progress_bar
from termsift.cli.overview import print_overview
from termsift.cli.reading_options import reading_options
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import ImportedFile, Source, import_files
from termsift.workflows.corpus.overview import overview_of_sets
from termsift.workflows.results.corpus import imported_json, overview_json


def _label_map(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> tuple[tuple[str, str], ...]:
    sides = [split_pair(pair, "VALUES=CLASS") for pair in pairs]
    return tuple((value.strip(), name) for values, name in sides for value in re.split("[,，]", values))


@click.command("import")
@click.argument("project", type=FILE)
@files_argument
@click.option(
    "--label",
    "single",
    metavar="COLUMN",
    multiple=True,
    help="A column of labels, by name or number. The default is one whose name says so. Repeat it for more label sets.",
)
@click.option(
    "--multi-label",
    "multi",
    metavar="COLUMN",
    multiple=True,
    help="A column in which a document may have several labels, as in room;service. Repeatable.",
)
@click.option("--label-set", metavar="NAME", help="The label set that the first column of labels joins, or starts.")
@click.option("--label-all", metavar="NAME", help="Give every document this label.")
@click.option("--no-labels", is_flag=True, help="Leave every document unlabelled.")
@click.option(
    "--map",
    "label_map",
    metavar="VALUES=CLASS",
    multiple=True,
    callback=_label_map,
    help="Turn values into a class, as in 1,2=negative. Values not named stay unlabelled. Repeatable.",
)
@reading_options
@click.option("--again", is_flag=True, help="Import a file even if it was imported before.")
@click.option("--afresh", is_flag=True, help="Do not read it like an earlier file with its text and label columns.")
@click.option("--test", "is_test", is_flag=True, help="These documents are the test set.")
@click.option(
    "--hold-out",
    metavar="FRACTION",
    type=click.FloatRange(0, 1, max_open=True),
    default=0.0,
    help="Make this share of each class the test set.",
)
@click.option("--seed", type=click.IntRange(0), default=0, help="Decides which documents are held out.")
@json_option
def import_command(
    project: Path,
    files: Sequence[Path],
    read: ReadOptions,
    again: bool,
    afresh: bool,
    is_test: bool,
    hold_out: float,
    seed: int,
    as_json: bool,
    single: tuple[str, ...],
    multi: tuple[str, ...],
    **columns: Any,
) -> None:
    """Add documents to a project, making it if need be.

    A FILE is CSV, TSV or text (also .gz), xlsx, xls, ods, JSON, JSON Lines, fastText, an export of doccano or Label
    Studio, or a folder that has a folder for each class. If one file is refused, nothing is imported.
    """
    first, *more = dict.fromkeys(single + multi) or [None]
    choices = ColumnChoices(label=first, more_labels=tuple(filter(None, more)), multi_labels=multi, **columns)
    if sum([bool(choices.label or choices.label_map), choices.label_all is not None, choices.no_labels]) > 1:
        raise click.UsageError("Give only one of --label (with --map), --label-all and --no-labels.")
    sources = [Source(path, read, choices, is_test, again, afresh) for path in files]
    with progress_bar() as progress:
        imported = import_files(project, sources, hold_out, seed, progress)
    for file in imported.files:
        _print_file(file)
    if imported.duplicates:
        print_note(f"Duplicates, which were kept: {imported.duplicates:,}")
    counts = overview_of_sets(Project(project))
    if counts[0].columns:
        from termsift.cli.columns import print_questions  # reading dates needs numpy

        print_questions(Project(project))
    if as_json:
        print_json(overview_json(counts) | imported_json(imported))
    else:
        print_overview(counts)


def _print_file(file: ImportedFile) -> None:
    if file.already_imported:
        print_note(f"{file.name} was already imported, so nothing was added. Use --again to add it once more.")
        return
    how = file.used.summary
    labels = f", labels from {file.label_column}" if file.label_column else ""
    print_note(f"{file.name} ({how}): added {file.added:,}, text from {' + '.join(file.text_columns)}{labels}")
    for note in file.notes:
        print_note(f"  {note}")
    print_skipped(file.skipped)

"""termsift lexicon import, sources and export"""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from termsift.cli.lexicon_options import POLARITIES, polarity_options
from termsift.cli.options import FILE, files_argument, idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_skipped, print_table, printable, progress_bar
from termsift.language import listed
from termsift.storage.formats.readers.lexicons.words import LexiconOptions
from termsift.storage.project.file import Project
from termsift.workflows.lexicon import importing
from termsift.workflows.lexicon import sources as lists
from termsift.workflows.lexicon.exporting import LEXICON_FORMATS, SCOPES, export_lexicon
from termsift.workflows.results.lexicon import lexicon_import_json
from termsift.workflows.settings.class_polarities import ClassPolarities

_SHOWN = 10


@click.command("import")
@project_argument
@files_argument
@click.option("--preview", is_flag=True, help="Show the entries as they would be read, and change nothing.")
@click.option(
    "--polarity", type=click.Choice(list(POLARITIES), case_sensitive=False), help="For words with none of their own."
)
@click.option("--kind", type=click.Choice(importing.LIST_KINDS), help="What a list holds, if its name does not tell.")
@click.option("--term", metavar="COLUMN", help="The column of terms, by name or by number from 1.")
@click.option("--score", metavar="COLUMN", help="The column of scores or polarities.")
@click.option("--category", metavar="COLUMN", help="The column of categories.")
@click.option("--neutral-at", type=float, metavar="X", help="The score that is neutral: 5 on a scale from 1 to 9.")
@click.option("--sheet", metavar="NAME", help="The one sheet to read.")
@click.option(
    "--header-row", type=click.IntRange(min=0), metavar="N", help="The row that names the columns; 0 for none."
)
@click.option("--encoding", help="The files' encoding, if the guess is wrong.")
@click.option("--all-active", is_flag=True, help="Let function words and everyday words count too.")
@polarity_options
@idle_seed_option
@json_option
def import_(
    project: Project,
    files: tuple[Path, ...],
    preview: bool,
    polarity: str | None,
    all_active: bool,
    said: ClassPolarities,
    as_json: bool,
    **described: Any,
) -> None:
    """Merge lexicon files. They never change your own edits."""
    options = LexiconOptions(POLARITIES.get(polarity or ""), **described)
    if not math.isfinite(options.neutral_at or 0):
        raise click.UsageError("--neutral-at takes a number.")
    chosen = [importing.LexiconFile(path, options, all_active) for path in files]
    with progress_bar() as progress:
        if preview:
            result = importing.rehearse_import(project, importing.read_files(chosen), progress)
        else:
            result = importing.import_lexicons(project, chosen, progress)
    if as_json:
        print_json(lexicon_import_json(result, preview))
        return
    for file in result.files:
        _print_file(file, preview)
    click.echo("A preview, so nothing was changed. " * preview + result.summary)
    if result.conflicts:
        print_note(f"Settle conflicts with `termsift lexicon set`: {listed(result.conflicts, _SHOWN)}")
    if result.inactive:
        print_note("Accept one with `termsift lexicon set`, or all with --all-active.")


@click.command()
@project_argument
@click.option("--off", metavar="NAME", multiple=True, help="Its entries stay, but do not count.")
@click.option("--on", metavar="NAME", multiple=True, help="Its entries count again.")
@click.option("--accept", metavar="NAME", multiple=True, help="Accept all its inactive entries.")
@click.option("--remove", metavar="NAME", multiple=True, help="Delete its entries. A bundled one is switched off.")
@idle_seed_option
@json_option
def sources(
    project: Project,
    off: tuple[str, ...],
    on: tuple[str, ...],
    accept: tuple[str, ...],
    remove: tuple[str, ...],
    as_json: bool,
) -> None:
    """List the bundled and imported lists, and switch them off or remove them."""
    lists.find_sources(project, [*off, *on, *accept, *remove])  # a mistyped name must stop all the changes
    lists.switch_sources(project, off, on=False)
    lists.switch_sources(project, on, on=True)
    lists.activate_sources(project, accept)
    lists.remove_sources(project, remove)
    found = lists.list_sources(project)
    if as_json:
        print_json({"sources": list(map(asdict, found))})
        return
    rows = (
        (each.name, "bundled" if each.bundled else "imported", "on" if each.on else "off", each.entries, each.inactive)
        for each in found
    )
    print_table(["source", "origin", "state", "entries", "inactive"], rows)


@click.command()
@project_argument
@click.option("-o", "--output", required=True, type=FILE, help="The file to write.")
@click.option("--format", metavar="|".join(LEXICON_FORMATS), help="Needed where the extension does not tell.")
@click.option(
    "--entries",
    type=click.Choice(list(SCOPES)),
    default="corpus",
    show_default=True,
    help="Those in this corpus's languages, only your changes, or all.",
)
@polarity_options
@idle_seed_option
@json_option
def export(
    project: Project, output: Path, format: str | None, entries: str, said: ClassPolarities, as_json: bool
) -> None:
    """Write the lexicon, and say what was left out."""
    with progress_bar() as progress:
        result = export_lexicon(project, output, format, entries, progress)
    written = list(map(str, result.paths))
    if as_json:
        print_json({"files": written, "entries": result.entries, "left_out": result.left_out, "notes": result.notes})
        return
    click.echo(printable(f"Wrote {' and '.join(written)}. Entries: {result.entries:,}."))
    for note in result.notes:
        print_note(note)


def _print_file(file: importing.ReadFile, with_entries: bool) -> None:
    click.echo(printable(f"{file.name}: {file.layout}. {file.tally}"))
    counting = [entry for entry in file.entries if not entry.remark]
    doubted = [entry for entry in file.entries if entry.remark]
    if with_entries and file.entries:
        # From all through the file, whose start may be all of one polarity.
        shown = (entry for part in (counting, doubted) for entry in part[:: (len(part) - 1) // _SHOWN + 1 or 1])
        rows = ((each.row, each.term, each.meaning, each.shown_strength, each.remark) for each in shown)
        print_table(["row", "term", "read as", "strength", "does not count"], rows, numeric=["strength"])
    elif inactive := [entry.term for entry in doubted if entry.inactive]:
        print_note(f"  Inactive: {listed(inactive, _SHOWN)}")
    print_skipped(file.skipped)
    for note in file.notes:
        print_note(f"  {note}")

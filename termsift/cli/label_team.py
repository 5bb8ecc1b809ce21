"""The flags of termsift label for a team: the codebook, handing out, and merging."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import click

from termsift.cli.options import FILE, pairs_option
from termsift.cli.output import print_note, print_table, progress_bar
from termsift.cli.reading_options import reading_options
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling import codebook
from termsift.workflows.labelling.handing_out import MOST_HANDED_OUT, Sample, hand_out
from termsift.workflows.labelling.matching import Match
from termsift.workflows.labelling.merging import Returned, merge_returned, read_returned
from termsift.workflows.lexicon.editing import terms_in


def team_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        pairs_option("--define", "CLASS=TEXT", "Say what a class means. Repeatable."),
        pairs_option("--seed-words", "CLASS=WORD,WORD", "Words by which the queue looks for a class. Repeatable."),
        click.option("--show", metavar="COLUMN", multiple=True, help='From now on, show these columns; "" for none.'),
        click.option("--codebook", is_flag=True, help="List the classes with their definitions and seed words."),
        click.option(
            "--hand-out", metavar="N", type=click.IntRange(1, MOST_HANDED_OUT), help="Write a sample to fill in, to -o."
        ),
        click.option("--sample", type=click.Choice([each.value for each in Sample]), help="Which one to hand out."),
        click.option("--merge", metavar="FILE", type=FILE, help="Merge a colleague's file or project."),
        click.option("--annotator", metavar="NAME", help="Whose labels those are. The default is the file's name."),
        pairs_option("--map", "THEIRS=OURS", "Say which class a name of theirs is. THEIRS= leaves it out."),
        click.option("--preview", is_flag=True, help="Show how their names would be matched, and merge nothing."),
        click.option("--by", type=click.Choice([each.value for each in Match]), help="What matches rows to documents."),
        click.option("--label", "label_column", metavar="COLUMN", help="The column of labels. The default is a guess."),
        reading_options,
    )
    for option in reversed(options):
        command = option(command)
    return command


def check_team_flags(flags: dict[str, Any]) -> None:
    """Before anything is changed."""
    if flags["hand_out"] and (not flags["output"] or flags["curve"]):
        raise click.UsageError("--hand-out needs -o FILE.xlsx to itself.")
    for name, needed in ("sample", "hand_out"), ("annotator", "merge"), ("map", "merge"), ("preview", "merge"):
        if flags[name] and not flags[needed]:
            raise click.UsageError(f"--{name} goes with --{needed.replace('_', '-')}. Give both.")


def edit_codebook(project: Project, flags: dict[str, Any], result: dict[str, Any], as_json: bool) -> None:
    for name, definition in flags["define"].items():
        codebook.define_class(project, name, definition)
    for name, words in flags["seed_words"].items():
        codebook.set_seed_words(project, name, terms_in(words))
    if flags["show"]:
        codebook.show_columns(project, [name for name in flags["show"] if name])
    if flags["codebook"]:
        codes = codebook.load_codebook(project).codes
        result["codebook"] = list(map(asdict, codes))
        if not as_json:
            rows = ([each.name, each.definition, ", ".join(each.seeds)] for each in codes)
            print_table(["class", "definition", "seed words"], rows)


def write_hand_out(project: Project, seed: int, flags: dict[str, Any], result: dict[str, Any]) -> None:
    sample = flags["sample"] and Sample(flags["sample"])
    with progress_bar() as progress:
        handed = hand_out(project, seed, flags["hand_out"], flags["output"], sample, flags["query"], progress)
    result["handed_out"] = asdict(handed)
    print_note(f"Wrote {flags['output']}. {handed.summary}")


def merge(project: Project, flags: dict[str, Any], result: dict[str, Any], as_json: bool) -> None:
    source = Source(flags["merge"], flags["read"], ColumnChoices(flags["text"], flags["label_column"], flags["fields"]))
    with progress_bar() as progress:
        returned = read_returned(project, source, Match(flags["by"] or Match.AUTO), progress)
    if flags["preview"]:
        _preview(returned, flags["map"], result, as_json)
        return
    merged = merge_returned(project, returned, flags["annotator"], flags["map"])
    result["merged"] = asdict(merged)
    print_note(merged.summary + " List the disagreements with --queue disagreements." * bool(merged.disputed))


def _preview(returned: Returned, said: dict[str, str], result: dict[str, Any], as_json: bool) -> None:
    renamed = returned.renamed(said)
    result["preview"] = [
        {"name": each.name, "documents": each.documents, "label": renamed.get(each.name, each.name)}
        for each in returned.names
    ]
    print_note(" ".join(returned.matched.notes))
    if not as_json:
        print_table(["theirs", "documents", "becomes"], (list(each.values()) for each in result["preview"]))

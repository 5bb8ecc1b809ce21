"""termsift agreement"""

from dataclasses import asdict
from pathlib import Path

import click

from termsift.cli.options import FILE, idle_seed_option, json_option, pairs_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, printable
from termsift.storage.project.file import Project
from termsift.workflows.labelling.agreement import measure_agreement
from termsift.workflows.labelling.agreement_page import export_agreement, sections, sentences
from termsift.workflows.labelling.annotators import accept_majority, rename_annotator

_CONFUSIONS_PRINTED = 15


@click.command()
@project_argument
@click.option("--annotator", "among", metavar="NAME", multiple=True, help="Compare only these people. Repeatable.")
@pairs_option("--rename", "OLD=NEW", "Rename a colleague. Given the name of another, the two become one.")
@click.option("--accept-majority", "settling", is_flag=True, help="Settle each disagreement that has a majority.")
@click.option("-o", "--output", type=FILE, help="Write the page as html, or its figures as a table.")
@idle_seed_option
@json_option
def agreement(
    project: Project, among: tuple[str, ...], rename: dict[str, str], settling: bool, output: Path | None, as_json: bool
) -> None:
    """Show how well the annotators agree, and who confuses what."""
    for old, new in rename.items():
        rename_annotator(project, old, new)
    found = measure_agreement(project, among or None)
    if output:
        export_agreement(found, project.name, output)
        print_note(f"Wrote {output}")
    settled, disputed = accept_majority(project) if settling else (0, found.disputed)
    if as_json:
        confusions = [vars(each) | {"documents": len(each.ids)} for each in found.confusions]
        print_json(
            {
                "annotators": found.annotators,
                "documents": found.documents,
                "alpha": found.alpha and found.alpha.value,
                "alpha_interval": found.alpha and found.alpha[1:],
                "pairs": list(map(asdict, found.pairs)),
                "classes": {each.name: each.alpha for each in found.classes},
                "confusions": confusions,
                "settled": settled,
                "disputed": disputed,
                "notes": found.notes,
            }
        )
        return
    click.echo("\n".join(map(printable, sentences(found))))
    for each in sections(found, _CONFUSIONS_PRINTED):
        if each.rows:
            click.echo(f"\n{each.title}")
            print_table(each.columns, each.rows, numeric=each.columns[each.words :])
    if settling:
        print_note(f"Settled by the majority: {settled:,}")
    if disputed:
        print_note(f"Disagreements to settle: {disputed:,}. List them with label --queue disagreements.")

"""termsift label-sets"""

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json
from termsift.cli.overview import print_overview
from termsift.storage.project.file import Project
from termsift.workflows.corpus.label_sets import delete_label_set, new_label_set, rename_label_set
from termsift.workflows.corpus.overview import overview_of_sets
from termsift.workflows.results.corpus import overview_json


@click.command("label-sets")
@project_argument
@click.option("--add", metavar="NAME", help="Add a label set.")
@click.option("--multi", is_flag=True, help="With --add: a document may have several labels.")
@click.option("--from", "column", metavar="COLUMN", help="With --add: take its labels from a column, or another set.")
@click.option("--rename", metavar="NAME", help="Give the chosen set this name.")
@click.option("--delete", is_flag=True, help="Delete the set that --label-set names, with its labels.")
@idle_seed_option
@json_option
def label_sets(
    project: Project, add: str | None, multi: bool, column: str | None, rename: str | None, delete: bool, as_json: bool
) -> None:
    """Add, rename or delete a label set, and list them all."""
    if add is None and (multi or column is not None):
        raise click.UsageError("--multi and --from describe a new set. Name it with --add.")
    if (add is not None) + (rename is not None) + delete > 1:
        raise click.UsageError("Give only one of --add, --rename and --delete.")
    if delete and project.label_set is None:
        raise click.UsageError("Name the set to delete with --label-set.")
    if add is not None:
        new_label_set(project, add, multi, column)
    if rename is not None:
        rename_label_set(project, rename)
    if delete:
        delete_label_set(project)
    by_set = overview_of_sets(project.on(None))
    if as_json:
        print_json({"label_sets": overview_json(by_set)["label_sets"]})
    else:
        print_overview(by_set)

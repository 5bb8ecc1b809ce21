"""termsift info"""

from collections.abc import Sequence

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_table, printable
from termsift.cli.query_options import chosen_ids, query_options
from termsift.storage.label_names import NONE_OF_THESE
from termsift.storage.project.file import Project
from termsift.workflows.corpus.overview import Overview, overview_of_sets
from termsift.workflows.corpus.query import Query
from termsift.workflows.results.corpus import overview_json


@click.command()
@project_argument
@query_options
@idle_seed_option
@json_option
def info(project: Project, query: Query, as_json: bool) -> None:
    """Count a project's documents and labels."""
    counts = overview_of_sets(project, chosen_ids(project, query))
    if as_json:
        print_json(overview_json(counts))
    else:
        print_overview(counts)


def print_overview(by_set: Sequence[Overview]) -> None:
    counts = by_set[0]
    unlabelled = f"{counts.unlabelled:,} unlabelled, " * (len(by_set) == 1)
    click.echo(f"Documents: {counts.documents:,} ({unlabelled}{counts.test:,} in the test set)")
    for each in by_set:
        if len(by_set) > 1:
            kind = "several labels a document, " * each.label_set.multi
            click.echo(f"\nLabel set {printable(each.label_set.name)} ({kind}{each.unlabelled:,} unlabelled)")
        if each.classes:
            none = [(NONE_OF_THESE, each.none_of_these)] * bool(each.none_of_these)
            print_table(["label", "documents"], [*each.labels.items(), *none])

"""termsift info"""

from typing import Any

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_table
from termsift.cli.query_options import chosen_ids, query_options
from termsift.storage.project.file import Project
from termsift.workflows.corpus.overview import Overview, overview
from termsift.workflows.corpus.query import Query


@click.command()
@project_argument
@query_options
@idle_seed_option
@json_option
def info(project: Project, query: Query, as_json: bool) -> None:
    """Count a project's documents and labels."""
    counts = overview(project, chosen_ids(project, query))
    if as_json:
        print_json(overview_json(counts))
    else:
        print_overview(counts)


def overview_json(counts: Overview) -> dict[str, Any]:
    return {
        "documents": counts.documents,
        "labels": {name: size for name, size in counts.labels.items() if size},
        "unlabelled": counts.unlabelled,
        "test": counts.test,
    }


def print_overview(counts: Overview) -> None:
    click.echo(f"Documents: {counts.documents:,} ({counts.unlabelled:,} unlabelled, {counts.test:,} in the test set)")
    if counts.classes:
        print_table(["label", "documents"], counts.labels.items())

"""termsift info"""

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json
from termsift.cli.overview import print_overview
from termsift.cli.query_options import chosen_ids, query_options
from termsift.storage.project.file import Project
from termsift.workflows.corpus.overview import overview_of_sets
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

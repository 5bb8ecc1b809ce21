"""termsift columns"""

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument, split_pair
from termsift.cli.output import print_json, print_note, print_table
from termsift.storage.project.file import Project
from termsift.workflows.corpus.columns import TYPES, choose_types, column_types, open_questions


@click.command(epilog=f"The types: {', '.join(TYPES)}.")
@project_argument
@click.argument("types", metavar="[COLUMN=TYPE]...", nargs=-1)
@idle_seed_option
@json_option
def columns(project: Project, types: tuple[str, ...], as_json: bool) -> None:
    """List the imported columns with their types, or change those."""
    if pairs := [split_pair(each, "COLUMN=TYPE, such as date=day-first") for each in types]:
        choose_types(project, {name: kind.lower() for name, kind in pairs})
    if as_json:
        print_json({"columns": column_types(project)})
    else:
        print_table(["column", "type"], column_types(project).items())
    print_questions(project)


def print_questions(project: Project) -> None:
    for name, (question, orders) in open_questions(project).items():
        print_note(f"{question} Run: termsift columns PROJECT {' or '.join(f'{name}={order}' for order in orders)}")

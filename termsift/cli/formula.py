"""termsift formula"""

from dataclasses import replace

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table
from termsift.storage.project.file import Project
from termsift.workflows.settings.flags import with_typed_formula
from termsift.workflows.settings.formulas import removing_formula
from termsift.workflows.settings.schema import load_settings, save_settings


@click.command()
@project_argument
@click.argument("formulas", metavar="[NAME=EXPRESSION]...", nargs=-1)
@click.option("--remove", metavar="NAME", multiple=True, help="Remove this formula. Repeatable.")
@idle_seed_option
@json_option
def formula(project: Project, formulas: tuple[str, ...], remove: tuple[str, ...], as_json: bool) -> None:
    """Save methods of your own in the project, and list them.

    An expression is arithmetic on a term's counts of documents: A of the class and B of other classes have it, and C
    and D lack it. N is their sum, p is A/(A+C) and q is B/(B+D). Use + - * / **, log, sqrt, abs, min and max.
    """
    saved = settings = load_settings(project)
    for name in remove:
        settings = replace(settings, **removing_formula(settings, name))
    for typed in formulas:
        settings, _ = with_typed_formula(settings, typed)
    if changed := {name: value for name, value in vars(settings).items() if value != getattr(saved, name)}:
        save_settings(project, **changed)
    if as_json:
        print_json({"formulas": settings.formulas})
    elif settings.formulas:
        print_table(["name", "formula"], settings.formulas.items())
    else:
        print_note("The project has no formula.")

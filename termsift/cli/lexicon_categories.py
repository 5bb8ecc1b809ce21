"""termsift lexicon categories and propose"""

from dataclasses import asdict

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_table, progress_bar
from termsift.storage.project.file import Project
from termsift.workflows.lexicon.categories import add_to_category, count_categories, find_category, remove_category


@click.command()
@project_argument
@click.option("--remove", metavar="CATEGORY", multiple=True, help="Remove a category first. Repeatable.")
@idle_seed_option
@json_option
def categories(project: Project, remove: tuple[str, ...], as_json: bool) -> None:
    """Count the documents that mention each category, and how they speak of it."""
    for name in [find_category(project, each) for each in remove]:
        remove_category(project, name)
    with progress_bar() as progress:
        found = count_categories(project, progress).categories.values()
    if as_json:
        print_json({"categories": list(map(asdict, found))})
    elif found:
        rows = (
            [
                each.name,
                each.words,
                each.documents,
                each.positive,
                each.negative,
                f"{each.score or 0:+.2f}" * bool(each.documents),
            ]
            for each in found
        )
        print_table(["category", "words", "documents", "positive", "negative", "score"], rows, numeric=["score"])
    else:
        click.echo("There are no categories. Import a table of term,category, or use `termsift lexicon set`.")


@click.command()
@project_argument
@click.argument("category")
@click.argument("seeds", nargs=-1)
@click.option("--top", type=click.IntRange(min=1), default=30, show_default=True, help="The most to propose.")
@idle_seed_option
@json_option
def propose(project: Project, category: str, seeds: tuple[str, ...], top: int, as_json: bool) -> None:
    """Propose more words for a category. Any SEEDS are added to it first."""
    from termsift.workflows.lexicon.proposing import propose_words

    add_to_category(project, seeds, category)
    with progress_bar() as progress:
        words = propose_words(project, category, top, progress)
    if as_json:
        print_json({"words": [word._asdict() for word in words]})
    else:
        print_table(["term", "documents", "like"], words)

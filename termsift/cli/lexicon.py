"""termsift lexicon"""

from dataclasses import asdict
from typing import Any

import click

from termsift.cli.groups import LazyGroup
from termsift.cli.lexicon_options import POLARITIES, polarity_options
from termsift.cli.options import (
    idle_seed_option,
    json_option,
    on_option,
    project_argument,
    seed_option,
    set_option,
)
from termsift.cli.output import print_json, print_table, progress_bar
from termsift.engine.lexicon.entries import Kind, Status
from termsift.engine.lexicon.matcher import total
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import matcher_for
from termsift.workflows.results.lexicon import scores_json
from termsift.workflows.settings.class_polarities import ClassPolarities

_ELSEWHERE = {
    "suggest": "lexicon_review:suggest",
    "discover": "lexicon_review:discover",
    "check": "lexicon_review:check",
    "withdraw": "lexicon_review:withdraw",
    "import": "lexicon_files:import_",
    "sources": "lexicon_files:sources",
    "export": "lexicon_files:export",
    "apply": "lexicon_apply:apply",
    "categories": "lexicon_categories:categories",
    "propose": "lexicon_categories:propose",
}


@click.group(cls=LazyGroup, paths=_ELSEWHERE)
def lexicon() -> None:
    """Import, improve, check, apply and export the lexicon."""


@lexicon.command("set")
@project_argument
@click.argument(
    "value",
    type=click.Choice(["positive", "negative", "neutral", "rejected", "negator", "degree", "whole", "category"]),
)
@click.argument("terms", nargs=-1, required=True)
@click.option(
    "--strength", type=click.FloatRange(min=0, min_open=True), help="From 0.1 to 4, or a degree word's multiplier."
)
@click.option("--category", metavar="NAME", help="With category, put the terms in it; with rejected, take them out.")
@click.option("--beside", metavar="WORD", default="", help="The polarity holds only beside this word.")
@idle_seed_option
@json_option
def set_(
    project: Project,
    value: str,
    terms: tuple[str, ...],
    strength: float | None,
    category: str | None,
    beside: str,
    as_json: bool,
) -> None:
    """Add or change entries, which also settles their conflicts."""
    from termsift.workflows.lexicon import categories, editing

    if value != "rejected" and (value == Kind.CATEGORY) != (category is not None):
        raise click.UsageError("category and --category NAME go together.")
    if beside and (category or value in tuple(Kind)):
        raise click.UsageError("--beside goes with positive, negative, neutral or rejected.")
    targets = [editing.beside(term, beside) for term in terms]
    if category is not None and value == Kind.CATEGORY:
        categories.add_to_category(project, terms, category)
    elif category is not None:
        name = categories.find_category(project, category)
        editing.decide(project, [categories.word_of(term, name) for term in terms], Status.REJECTED)
    elif value == "rejected":
        editing.decide(project, targets, Status.REJECTED)
    elif strength and value == Kind.DEGREE:
        editing.set_strength(project, terms, strength, Kind.DEGREE)
    elif value in tuple(Kind):
        editing.add_words(project, terms, Kind(value))
    elif strength:
        editing.set_strength(project, targets, strength * POLARITIES.get(value, 0))
    else:
        editing.set_polarity(project, targets, POLARITIES.get(value, 0))
    if as_json:
        print_json({"terms": terms, "value": value})


# A text may start with a dash, as in "-1 star" or "-_-".
@lexicon.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@project_argument
@click.argument("texts", nargs=-1, required=True)
@polarity_options
@idle_seed_option
@json_option
def score(project: Project, texts: tuple[str, ...], said: ClassPolarities, as_json: bool) -> None:
    """Score texts. Between -0.5 and 0.5 is neutral."""
    if as_json:
        print_json({"scores": scores_json(project, texts)})
        return
    rows = (
        (f"{total(hits):+.2f}", text, ", ".join(f"{text[hit.opening : hit.end]} {hit.value:+.2f}" for hit in hits))
        for text, hits in zip(texts, matcher_for(project, texts).hits_of(texts), strict=True)
    )
    print_table(["score", "text", "hits"], rows, numeric=["score"])


@lexicon.command()
@project_argument
@click.option("--method", metavar="M", help="The ranking method. The default is the project's.")
@on_option
@set_option
@seed_option
@json_option
def beta(project: Project, as_json: bool, **flags: Any) -> None:
    """Say whether the β boost helps, beside the same boost on random terms."""
    from termsift.cli.setting_options import settings_from
    from termsift.workflows.lexicon.charts import boost_table
    from termsift.workflows.lexicon.verdict import judge_beta
    from termsift.workflows.settings.in_effect import NOT_FOR_BETA

    with progress_bar() as progress:
        verdict = judge_beta(project, settings_from(project, flags, NOT_FOR_BETA), progress)
    if as_json:
        print_json(asdict(verdict))
        return
    sizes = list(map(str, verdict.sizes))
    print_table(["terms", *sizes], boost_table(verdict), sizes)
    click.echo(f"± is the 95% interval, in points.\n{verdict.sentence}")

"""termsift train"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.headline import tell_headline
from termsift.cli.options import FILE, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.setting_options import measure_option, method_option, setting_options, settings_from
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.sizes import parse_size
from termsift.engine.statistics.intervals import with_margin
from termsift.storage.project.file import Project
from termsift.workflows.models import training
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.summary import trial_lines
from termsift.workflows.results.training import trained_json
from termsift.workflows.settings.flags import names_given
from termsift.workflows.settings.in_effect import NOT_FOR_TRAINING


@click.command()
@project_argument
@click.option("-o", "--output", metavar="MODEL", type=FILE, required=True, help="The model file to write.")
@method_option
@click.option(
    "--classifier", "classifiers", type=click.Choice(list(CLASSIFIERS), False), help="The default is to choose."
)
@click.option(
    "--size",
    metavar="K|auto|all",
    default="auto",
    help="The number of terms. The default, auto, is the smallest within one standard error of the best.",
)
@click.option("--labelled-only", is_flag=True, help="Learn nothing from unlabelled documents.")
@measure_option
@setting_options
@json_option
def train(project: Project, output: Path, size: str, labelled_only: bool, as_json: bool, **flags: Any) -> None:
    """Choose on folds the settings that are not given, train a model and save it."""
    wanted = None if size.strip().lower() == "auto" else parse_size(size)
    request = TrainingRequest(
        settings_from(project, flags, NOT_FOR_TRAINING), names_given(flags), wanted, not labelled_only
    )
    with progress_bar() as progress:
        trained = training.train(project, request, output, progress)
    for note in trained.notes:
        print_note(note)
    headline = tell_headline(project)
    if as_json:
        print_json(trained_json(trained) | headline)
    else:
        _print_summary(trained, output)


def _print_summary(trained: training.Trained, output: Path) -> None:
    card, choice, measure = trained.card, trained.choice, trained.choice.trials[0].measure
    on_folds = f"{measure} on folds"
    lines = (
        [line.method, line.classifier, line.text, with_margin(line.score, (line.low, line.high)), line.reason]
        for line in trial_lines(choice.trials)
    )
    print_table(["method", "classifier", "settings", on_folds, "outcome"], lines, numeric=[on_folds])
    if choice.curve:
        click.echo()
        sizes = (
            [each.terms, with_margin(each.score(measure), each.interval(measure)), "kept" * (each.size == choice.size)]
            for each in choice.curve
        )
        print_table(["terms", on_folds, ""], sizes, numeric=[on_folds])
    click.echo("± is the 95% interval, in points.")
    if told := [[each.name, ", ".join(each.words)] for each in card.classes if each.words]:
        click.echo()
        print_table(["class", "goes by"], told)
    click.echo(
        f"\nSaved {output}: {card.method}, {card.classifier}, {card.size:,} terms{' for each label' * card.multi}."
    )
    for title, score in ("Accuracy of this model", card.score), ("Test accuracy", card.test_score):
        if score and card.multi:
            click.echo(f"{score.sentence}.")
        elif score:
            click.echo(f"{title}: {score.accuracy:.2%} {score.description}.")

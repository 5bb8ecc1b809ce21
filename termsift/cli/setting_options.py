"""The flags that override a project's settings for one run."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import click

from termsift.cli.options import on_option, seed_option, set_option
from termsift.cli.output import print_note
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import METHODS
from termsift.engine.text.parts_of_speech import PARTS_OF_SPEECH
from termsift.engine.text.settings import TERM_KINDS
from termsift.engine.validation.measures import MEASURES
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.storage.project.file import Project
from termsift.workflows.corpus.cut_preview import preview_cuts
from termsift.workflows.settings.flags import with_flags
from termsift.workflows.settings.in_effect import saved_in_effect
from termsift.workflows.settings.presets import PRESETS
from termsift.workflows.settings.schema import Settings, load_settings

F = TypeVar("F", bound=Callable[..., Any])

METHOD_NAMES = ", ".join(METHODS) + ", or the name of a formula"
method_option = click.option("--method", metavar="M", help=f"One of: {METHOD_NAMES}.")
measure_option = click.option("--measure", metavar="NAME", help=f"What to judge by: {', '.join(MEASURES)}.")


def setting_options(command: F) -> F:
    """The command takes them as `**flags`, and hands those to `settings_from`."""
    for option in (
        seed_option,
        set_option,
        click.option("--min-df", metavar="N", help="Keep terms that are in at least N training documents."),
        click.option(
            "--parts-of-speech", metavar="A,B", help=f"Keep only these Chinese words: {', '.join(PARTS_OF_SPEECH)}."
        ),
        click.option("--weighting", metavar="W", help=f"One of: {', '.join(WEIGHTINGS)}."),
        click.option("--terms", metavar="KIND", help=f"One of: {', '.join(TERM_KINDS)}."),
        click.option(
            "--formula",
            "formulas",
            metavar="NAME=EXPRESSION",
            multiple=True,
            help="A method of your own over A, B, C, D, N, p and q, such as mine=(p-q)/sqrt(p+q). Repeatable.",
        ),
        click.option("--preset", metavar="NAME", help=f"Start from a paper's set-up: {', '.join(PRESETS)}."),
    ):
        command = option(command)
    return command


def curve_options(command: F) -> F:
    """More `**flags`, for commands that draw curves."""
    for option in (
        measure_option,
        click.option("--baseline", metavar="M", help="Test each curve against this method's."),
        click.option("--repeats", metavar="N", help="Deal the folds N times, for a sharper test. The default is 1."),
        click.option("--folds", metavar="N", help="The number of folds. The default is 5."),
        on_option,
        click.option("--classifiers", metavar="A,B", help=f"Any of: {', '.join(CLASSIFIERS)}."),
        click.option("--sizes", metavar="100,50%,all", help="Numbers of terms, shares of the vocabulary, or all."),
        click.option("--methods", metavar="A,B", help=f"Any of: {METHOD_NAMES}."),
    ):
        command = option(command)
    return command


def settings_from(project: Project, flags: dict[str, Any], ignored: Collection[str] = ()) -> Settings:
    """Tells of any saved setting that has a say, but for those `ignored`, which the command does not read."""
    saved = load_settings(project)
    settings, unsaved = (with_flags(each, flags) for each in (saved, Settings(formulas=saved.formulas)))
    if in_effect := saved_in_effect(settings, unsaved, ignored):
        print_note("Saved settings in use: " + "; ".join(f"{name}={value}" for name, value in in_effect.items()))
    if settings.cut and settings.cut != saved.cut:  # a pattern that is mistyped must not go unnoticed
        print_note(preview_cuts(project, settings.cut).sentence)
    return settings

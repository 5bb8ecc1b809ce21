"""The flags that override a project's settings for one run."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import reduce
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
from termsift.problems import Problem
from termsift.storage.project.file import Project
from termsift.workflows.corpus.cut_preview import preview_cuts
from termsift.workflows.settings.formulas import formula_name, setting_formula
from termsift.workflows.settings.in_effect import saved_in_effect
from termsift.workflows.settings.overrides import overridden, with_method
from termsift.workflows.settings.presets import PRESETS, with_preset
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
    settings, unsaved = (_with_flags(each, flags) for each in (saved, Settings(formulas=saved.formulas)))
    if in_effect := saved_in_effect(settings, unsaved, ignored):
        print_note("Saved settings in use: " + "; ".join(f"{name}={value}" for name, value in in_effect.items()))
    if settings.cut and settings.cut != saved.cut:  # a pattern that is mistyped must not go unnoticed
        print_note(preview_cuts(project, settings.cut).sentence)
    return settings


def with_typed_formula(settings: Settings, typed: str) -> tuple[Settings, str]:
    """The settings with a formula that is typed as NAME=EXPRESSION, and its name."""
    name, equals, expression = typed.replace("＝", "=").partition("=")
    if not equals:
        raise Problem("Write a formula as NAME=EXPRESSION, such as mine=(p-q)/sqrt(p+q).", choice="formula")
    return replace(settings, **setting_formula(settings, name, expression)), formula_name(settings, name)


def _with_flags(settings: Settings, flags: dict[str, Any]) -> Settings:
    """A formula that is given gets a curve, and is the method unless another is named."""
    if (preset := flags.get("preset")) is not None:
        settings = with_preset(settings, preset)
    names: list[str] = []
    for typed in flags.get("formulas", ()):
        settings, name = with_typed_formula(settings, typed)
        settings, names = replace(settings, method=name), [*names, name]
    return reduce(with_method, names, overridden(settings, given_in(flags)))


def given_in(flags: dict[str, Any]) -> dict[str, str]:
    """The settings that were given, as text by name."""
    given: dict[str, str] = {}
    for assignment in flags.get("assignments", ()):
        key, equals, value = assignment.partition("=")
        if not equals:
            raise Problem(f"{assignment} has no value. Write KEY=VALUE, such as beta=1.", choice="set")
        # A pattern may hold a comma, so each is given on its own.
        given[key] = f"{given[key]}\n{value}" if key == "cut" and key in given else value
    named = {name: text for name, text in flags.items() if name not in ("assignments", "preset", "formulas")}
    return given | {name: text for name, text in named.items() if text is not None}

"""The flags that override a project's settings for one run."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from termsift.cli.options import on_option, seed_option, set_option
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import METHODS
from termsift.engine.text.settings import TERM_KINDS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.problems import Problem
from termsift.storage.project.file import Project
from termsift.workflows.settings.overrides import overridden
from termsift.workflows.settings.presets import PRESETS, with_preset
from termsift.workflows.settings.schema import Settings, load_settings

F = TypeVar("F", bound=Callable[..., Any])

METHOD_NAMES = ", ".join(METHODS)
method_option = click.option("--method", metavar="M", help=f"One of: {METHOD_NAMES}.")


def setting_options(command: F) -> F:
    """The command takes them as `**flags`, and hands those to `settings_from`."""
    for option in (
        seed_option,
        set_option,
        click.option("--min-df", metavar="N", help="Keep terms that are in at least N training documents."),
        click.option("--weighting", metavar="W", help=f"One of: {', '.join(WEIGHTINGS)}."),
        click.option("--terms", metavar="KIND", help=f"One of: {', '.join(TERM_KINDS)}."),
        click.option("--preset", metavar="NAME", help=f"Start from a paper's set-up: {', '.join(PRESETS)}."),
    ):
        command = option(command)
    return command


def curve_options(command: F) -> F:
    """More `**flags`, for commands that draw curves."""
    for option in (
        click.option("--folds", metavar="N", help="The number of folds. The default is 5."),
        on_option,
        click.option("--classifiers", metavar="A,B", help=f"Any of: {', '.join(CLASSIFIERS)}."),
        click.option("--sizes", metavar="100,50%,all", help="Numbers of terms, shares of the vocabulary, or all."),
        click.option("--methods", metavar="A,B", help=f"Any of: {METHOD_NAMES}."),
    ):
        command = option(command)
    return command


def settings_from(project: Project, flags: dict[str, Any]) -> Settings:
    settings, preset = load_settings(project), flags.get("preset")
    return overridden(settings if preset is None else with_preset(settings, preset), given_in(flags))


def given_in(flags: dict[str, Any]) -> dict[str, str]:
    """The settings that were given, as text by name."""
    given = {}
    for assignment in flags.get("assignments", ()):
        key, equals, value = assignment.partition("=")
        if not equals:
            raise Problem(f"{assignment} has no value. Write KEY=VALUE, such as beta=1.", choice="set")
        given[key] = value
    named = {name: text for name, text in flags.items() if name not in ("assignments", "preset")}
    return given | {name: text for name, text in named.items() if text is not None}

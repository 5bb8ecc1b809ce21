"""Options that the commands of `termsift lexicon` share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from termsift.workflows.settings.class_polarities import ClassPolarities

POLARITIES = {"positive": 1, "negative": -1, "pos": 1, "neg": -1}


def polarity_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command takes them as `said`."""

    @click.option("--positive", metavar="CLASS", multiple=True, help="A positive class, where the names do not tell.")
    @click.option("--negative", metavar="CLASS", multiple=True, help="A negative class.")
    @wraps(command)
    def with_polarities(positive: tuple[str, ...], negative: tuple[str, ...], **arguments: Any) -> None:
        command(said=ClassPolarities(positive, negative), **arguments)

    return with_polarities

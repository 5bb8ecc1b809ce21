"""The flags that say how a figure looks."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from termsift.workflows.publishing.figures import Look

_SIZE = re.compile(r"(\d+(?:\.\d+)?)\s*(?:[x×*]\s*(\d+(?:\.\d+)?))?\s*(cm|mm|in)?", re.IGNORECASE)
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54}


def figure_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command all of them, as one argument called `look`."""

    @click.option("--figure-size", metavar="WxH", default="16", help="For png, svg or pdf: 16x10 (cm), 3.5x3in, or 16.")
    @click.option("--dark", is_flag=True, help="Draw the figure on a dark ground.")
    @click.option("--no-title", is_flag=True, help="Leave out the figure's title and caption.")
    @wraps(command)
    def with_look(figure_size: str, dark: bool, no_title: bool, **others: Any) -> None:
        if not (size := _SIZE.fullmatch(figure_size.strip())):
            raise click.BadParameter("Give a width and a height, such as 16x10.", param_hint="--figure-size")
        unit = _CENTIMETRES[(size[3] or "cm").lower()]
        height = float(size[2]) * unit if size[2] else None
        command(look=Look(float(size[1]) * unit, height, dark, not no_title), **others)

    return with_look

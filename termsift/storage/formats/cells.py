"""The cells of outside tables. Every cell is read as text; these are what a cell keeps of having been more."""

import json
import math
import re

RISKY_OPENINGS = frozenset("'=+@-")
"""A text that starts with none of these needs no guard."""
_RISKY = re.compile(r"'*[=+@-]")
_SIGNED_NUMBER = re.compile(r"[+-](?:[0-9][0-9,]*(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?%?")


class Number(str):
    """A cell that its file held as a number, and that is written as one again when it is copied."""

    __slots__ = ()

    @property
    def value(self) -> int | float:
        number: int | float = json.loads(self)
        return number


class Several(str):
    """A cell that held a list of values, now joined."""

    __slots__ = ()


class Lone(str):
    """A cell that held a list of one value, which must therefore not be taken apart."""

    __slots__ = ()


def cell_of(value: str | float | None) -> str:
    """The cell for a single value of a spreadsheet or a JSON record, where `5.0` is `5`."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int):
        return Number(value)
    if value is None or not math.isfinite(value):
        return ""
    return Number(int(value) if value.is_integer() and abs(value) < 1e21 else value)


def guarded(text: str) -> str:
    """The text with the apostrophe that stops a spreadsheet from running it as a formula, if it needs one."""
    return "'" + text if _RISKY.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _RISKY.match(text) else text

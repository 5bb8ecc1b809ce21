"""Finds the numbers and dates again in cells that were kept as text, where that changes nothing that they say."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice
from typing import NamedTuple

_SAMPLE = 2000
# From twelve digits on, a whole number is an id, which Excel would show as 1.2E+11 and, from sixteen, round.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,10})(?:\.([0-9]{1,20}))?(e-[0-9]{2})?")
_MOMENT = re.compile(r"([0-9]{4})[-/]([0-9]{1,2})[-/]([0-9]{1,2})(?:[ T]([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?)?")


class Typed(NamedTuple):
    value: float | datetime
    pattern: str
    """Excel's number format."""


def with_types(rows: Iterable[Sequence[object]], copied: Collection[int]) -> Iterator[Sequence[object]]:
    """A column in which the first rows show an id, such as 02134, stays text throughout."""
    remaining = iter(rows)
    first = list(islice(remaining, _SAMPLE if copied else 0))
    places = [place for place in copied if not any(_is_id(row[place]) for row in first)]
    for row in map(list, chain(first, remaining)):
        for place in places:
            if isinstance(cell := row[place], str):
                row[place] = _typed(cell) or cell
        yield row


def _is_id(cell: object) -> bool:
    return isinstance(cell, str) and cell.isdecimal() and not _NUMBER.fullmatch(cell)


def _typed(cell: str) -> Typed | None:
    if found := _NUMBER.fullmatch(cell):
        decimals, number = found[1] or "", float(cell)
        if cell in (repr(number), f"{number + 0:.{len(decimals)}f}"):
            return Typed(number, "0." + "0" * len(decimals) if decimals.endswith("0") else "General")
    elif (found := _MOMENT.fullmatch(cell)) and found[1] > "1900":  # Excel has no earlier dates
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
        with suppress(ValueError):
            time = " hh:mm" * bool(found[4]) + ":ss" * bool(found[6])
            return Typed(datetime(year, month, day, hour, minute, second), f"yyyy-mm-dd{time}")
    return None

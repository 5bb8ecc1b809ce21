"""The flags that say how to read a file of documents."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from termsift.cli.options import split_pair
from termsift.storage.formats.readers.table import FORMATS, ReadOptions
from termsift.storage.project.documents import ROLES

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "bar": "|", "none": ""}


def _fields(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> tuple[tuple[str, str], ...]:
    return tuple((column, role.lower()) for column, role in (split_pair(pair, "COLUMN=ROLE") for pair in pairs))


_OPTIONS = [
    click.option("--text", metavar="COLUMN", help="The column of texts, by name or number. The default is a guess."),
    click.option(
        "--field",
        "fields",
        metavar="COLUMN=ROLE",
        multiple=True,
        callback=_fields,
        help=f"Make a column part of the text, as: {', '.join(ROLES)}. Repeatable.",
    ),
    click.option("--format", help=f"The format, where the guess is wrong: {', '.join(FORMATS)}."),
    click.option("--encoding", metavar="NAME", help="The encoding, where the guess is wrong: utf-8, gb18030, big5..."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook, by name or number."),
    click.option("--separator", metavar="NAME", help="What parts the cells: comma, semicolon, tab, bar or none."),
    click.option(
        "--header-row", metavar="N", type=click.IntRange(0, 10**9), help="The row that names the columns; 0 for none."
    ),
]


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the arguments `read` (ReadOptions), `text` and `fields`."""

    @wraps(command)
    def with_read_options(
        format: str | None,
        encoding: str | None,
        sheet: str | None,
        separator: str | None,
        header_row: int | None,
        **others: Any,
    ) -> None:
        separator = separator and _SEPARATORS.get(separator.lower(), separator)
        command(read=ReadOptions(format, encoding, sheet, separator, header_row), **others)

    for option in reversed(_OPTIONS):
        option(with_read_options)
    return with_read_options

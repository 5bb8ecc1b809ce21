"""What commands print: JSON or tables on standard output, progress and notes on standard error."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from unicodedata import east_asian_width

import click

from termsift.progress import SILENT, Progress

_ROWS_NAMED = 10


def print_json(result: Mapping[str, Any]) -> None:
    # PowerShell decodes a pipe by the system's code page, and only ASCII survives every one of those.
    click.echo(json.dumps(result, ensure_ascii=sys.platform == "win32", allow_nan=False))


def print_note(note: str) -> None:
    click.echo(printable(note), err=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], numeric: Iterable[str] = ()) -> None:
    """Aligned columns. Integers, and the columns named in `numeric`, stand to the right."""
    listed = list(rows)
    to_right = [name in numeric or any(type(row[at]) is int for row in listed[:1]) for at, name in enumerate(columns)]
    lines = [[_cell(value) for value in row] for row in (columns, *listed)]
    widths = [max(map(_width, cells)) for cells in zip(*lines, strict=True)]

    def padded(cell: str, width: int, right: bool) -> str:
        padding = " " * (width - _width(cell))
        return padding + cell if right else cell + padding

    header, *body = ("  ".join(map(padded, line, widths, to_right)).rstrip() for line in lines)
    click.echo("\n".join([click.style(header, bold=True), *body]))


def print_skipped(skipped: Sequence[tuple[int, str]]) -> None:
    """A line for each reason, with the first rows that were skipped for it."""
    rows = defaultdict(list)
    for row, reason in skipped:
        rows[reason].append(row)
    for reason, numbers in list(rows.items())[:_ROWS_NAMED]:
        more = f" and {len(numbers) - _ROWS_NAMED:,} more" if len(numbers) > _ROWS_NAMED else ""
        listed = ", ".join(map(str, numbers[:_ROWS_NAMED]))
        print_note(f"  Skipped {'rows' if len(numbers) > 1 else 'row'} {listed}{more}: {reason}")
    if len(rows) > _ROWS_NAMED:
        print_note(f"  Skipped in all: {len(skipped):,}")


def printable(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield SILENT
        return
    from rich.console import Console
    from rich.progress import BarColumn, TaskProgressColumn, TextColumn
    from rich.progress import Progress as Bar

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Bar(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=1)
        yield Progress(lambda fraction, stage: bar.update(task, completed=fraction, description=printable(stage)))


def _cell(value: object) -> str:
    return f"{value:,}" if type(value) is int else printable("" if value is None else str(value))


def _width(cell: str) -> int:
    return len(cell) if cell.isascii() else sum(1 + (east_asian_width(each) in "WF") for each in cell)

"""For jobs that copy a table and add columns to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from termsift.engine.text.markup import Text
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.formats.readers.documents import text_of
from termsift.storage.formats.readers.layouts import ColumnChoices, choose_layout
from termsift.storage.formats.readers.table import FileTable, ReadOptions
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.formats.readers.text import reading
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS
from termsift.workflows.corpus.text_columns import TextColumns, with_text_columns

Row: TypeAlias = tuple[Sequence[object], Text]
"""The cells to copy, and the text to read."""


@contextmanager
def open_rows(
    source: Path, read: ReadOptions, columns: ColumnChoices, learned: TextColumns, progress: Progress
) -> Iterator[tuple[FileTable, tuple[str, ...], Iterator[Row]]]:
    """The table, the columns that its texts come from, and its rows."""
    with open_table(source, replace(read, known_columns=columns.named_columns), progress) as table:
        layout = choose_layout(table, with_text_columns(columns, learned, table.columns))
        used = tuple(table.columns[place] for place, _ in layout.parts)
        yield table, used, ((cells, text_of(cells, layout)) for _, cells in table.rows)


def check_output(target: Path, format: str | None, *inputs: Path) -> None:
    with reading(target):
        if target.exists() and any(each.exists() and target.samefile(each) for each in inputs):
            message = tr("{name} is being read, and would be lost. Choose another name for the output.")
            raise Problem(message.format(name=target.name), choice="output")
    try:
        chosen_format(target, format, TABLE_FORMATS)
    except Problem as problem:  # --format is taken: it says how to read
        raise Problem(problem.message, choice="output_format") from None


def renamed(columns: Sequence[str], taken: Sequence[str]) -> list[str]:
    """The columns, with those whose name is taken marked as the originals."""
    names: list[str] = []
    for given in columns:
        name = given
        while name in taken or (name != given and (name in columns or name in names)):
            name = f"{name} (original)"
        names.append(name)
    return names

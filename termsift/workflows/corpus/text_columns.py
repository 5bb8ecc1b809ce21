"""The columns that a project's texts came from. A model keeps them, to read new files as it read its own."""

from collections.abc import Sequence
from dataclasses import replace

from termsift.storage.formats.own_words import is_unnamed
from termsift.storage.formats.readers.layouts import ColumnChoices, Layout
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.table import FileTable
from termsift.storage.project.changes import Change
from termsift.storage.project.file import Project
from termsift.storage.project.settings import read_settings, write_settings

_SETTING = "text_columns"

TextColumns = tuple[tuple[str, str], ...]
"""Each as (column, role)."""


def note_text_columns(change: Change, table: FileTable, layout: Layout) -> None:
    """Columns without a header are not noted: their places say nothing about another file."""
    named = [(table.columns[place], role) for place, role in layout.parts]
    if table.used.header_row != 0 and not any(is_unnamed(name) for name, _ in named):
        write_settings(change, {_SETTING: named})


def load_text_columns(project: Project) -> TextColumns:
    """Those of the latest import."""
    return tuple((name, role) for name, role in read_settings(project).get(_SETTING, ()))


def with_text_columns(choices: ColumnChoices, learned: TextColumns, columns: Sequence[str]) -> ColumnChoices:
    """Uses the `learned` columns if the analyst chose none and the file has them all."""
    present = set(map(plain_name, columns))
    if choices.text is None and not choices.fields and all(plain_name(name) in present for name, _ in learned):
        return replace(choices, fields=learned)
    return choices

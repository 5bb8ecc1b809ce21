"""Reads a file of labels for documents that a project already has."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.formats.readers.documents import Labels, text_of
from termsift.storage.formats.readers.layouts import ColumnChoices, Layout
from termsift.storage.formats.readers.table import FileTable
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.fingerprints import fingerprint

_LINE_END = re.compile(r"\r\n?")


class GivenRow(NamedTuple):
    number: int
    cells: Sequence[str]
    text: int | None
    """Its `text_key`."""
    label: str | None
    """None too for an accepted prediction, which is nobody's judgement."""


def given_rows(table: FileTable, layout: Layout, choices: ColumnChoices, emptied: Container[int]) -> list[GivenRow]:
    """Rows without a label are given too: they show whether the file's ids can be trusted.

    The cells at the `emptied` places are not kept, as the texts of a large file would fill the memory.
    """
    if layout.label is None:
        message = tr("{name} has no column that looks like a label. Choose one of: {columns}.")
        raise Problem(message.format(name=table.name, columns=listed(table.columns, 30)), choice="label")
    labels, rows = Labels(table, layout, choices), []
    for number, cells in table.rows:
        if labelled := labels.of(number, cells):
            label = None if labelled[1] is LabelOrigin.PREDICTED else labelled[0]
            others = tuple("" if place in emptied else cell for place, cell in enumerate(cells))
            rows.append(GivenRow(number, others, text_key(text_of(cells, layout)[0]), label))
    labels.finish()
    if not any(row.label for row in rows):
        raise Problem(tr("{name} has no labels to merge. Check that it is the right file.").format(name=table.name))
    return rows


def text_key(text: str) -> int | None:
    """Equal for a text before and after a spreadsheet has saved it. None for no text."""
    return fingerprint(_LINE_END.sub("\n", text)) if text.strip() else None

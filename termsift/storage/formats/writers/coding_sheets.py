"""A workbook to be filled in: the documents with a drop-down list beside each, and the codebook."""

import math
from collections.abc import Sequence
from pathlib import Path

from xlsxwriter.utility import quote_sheetname

from termsift.language import tr
from termsift.storage.formats.writers.workbooks import new_workbook, write_row

_TEXT_WIDTH, _USUAL_WIDTH, _ID_WIDTH = 80, 18, 8
"""In Latin characters."""
_LINE, _TALLEST = 15, 409
"""In points. Excel allows no taller row."""


def write_coding_sheet(
    path: Path,
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    asked: range,
    codes: Sequence[tuple[str, str, str]],
    advice: Sequence[str],
) -> None:
    """A row begins with an id and a text, and is filled in at the places `asked`. A code is (class, meaning, words)."""
    with new_workbook(path) as (workbook, style):
        sheet, book = workbook.add_worksheet(tr("Sample")), workbook.add_worksheet(tr("Codebook"))
        wrapped = style(text_wrap=True, valign="top")
        sheet.set_column(0, 0, _ID_WIDTH, style(valign="top", align="left"))
        sheet.set_column(1, 1, _TEXT_WIDTH, wrapped)
        for place in range(2, len(columns)):
            # As text, or Excel would make a date of a class called 1-2.
            to_fill = style(valign="top", num_format="@", bg_color="#FFF9E5", border=1, border_color="#D9D9D9")
            sheet.set_column(place, place, _USUAL_WIDTH, to_fill if place in asked else wrapped)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(columns) - 1)
        for number, row in enumerate([columns, *rows]):
            sheet.set_row(number, _height(str(row[1])))
            write_row(sheet, number, row, style)
        if codes:
            # A range, since a list that is spelled out holds 255 characters and no comma. Other answers may be typed.
            source = f"={quote_sheetname(book.name)}!$A$2:$A${len(codes) + 1}"
            rule = {"validate": "list", "source": source, "error_type": "warning"}
            sheet.data_validation(1, asked[0], len(rows), asked[-1], rule)
        for place, width in enumerate([_USUAL_WIDTH + 6, _TEXT_WIDTH, 2 * _USUAL_WIDTH]):
            book.set_column(place, place, width, wrapped)
        heading = tr("Class"), tr("Definition"), tr("Seed words")
        for number, row in enumerate([heading, *codes, (), *(("", line) for line in advice)]):
            write_row(book, number, row, style)


def _height(text: str) -> int:
    """Not every spreadsheet fits a row to its wrapped text on opening. A Chinese character is two wide."""
    widths = (len(line) + sum(not each.isascii() for each in line) for line in text.split("\n"))
    return min(_LINE * sum(math.ceil(max(width, 1) / (_TEXT_WIDTH - 4)) for width in widths) + 4, _TALLEST)

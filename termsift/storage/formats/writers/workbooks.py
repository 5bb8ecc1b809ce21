"""Writes rows as an xlsx workbook, and refuses what XlsxWriter would cut without a word."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from termsift.charts.description import Chart
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.writers.cell_types import Typed, with_types
from termsift.storage.formats.writers.files import replacing
from termsift.storage.formats.writers.targets import FileKind
from termsift.storage.formats.writers.workbook_charts import add_chart, chart_rows, last_column, number_format

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL = 32_767
_MAX_EXACT = 10**15
_WIDE = 19
# xlsx spells a control character as _x0001_. XlsxWriter garbles such codes where they touch, and in a text in parts.
_CODED = r"(?:_x[0-9A-Fa-f]{4}|[\x00-\x08\x0b-\x1f\ufffe\uffff])"
_GARBLED = re.compile(rf"_x[0-9A-Fa-f]{{4}}{_CODED}|\A<r>(?=.*</r>\Z).*{_CODED}", re.DOTALL)


def write_workbook(
    path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]], copied: Collection[int], chart: Chart | None
) -> None:
    """The table, if it has columns, and then a sheet for the chart."""
    if len(columns) > MAX_COLUMNS:
        message = tr("An xlsx file cannot hold more than {limit:,} columns. Write csv or jsonl instead.")
        raise Problem(message.format(limit=MAX_COLUMNS))
    with new_workbook(path) as (workbook, style):
        if columns or not chart:
            _write_sheet(workbook.add_worksheet(), chain([columns], with_types(rows, copied)), style)
        if chart:
            sheet, first = workbook.add_worksheet(tr("Chart")), 1 if chart.categories else 2
            sheet.set_column(0, first - 1, _WIDE)
            sheet.set_column(first, last_column(chart), _WIDE, style(num_format=number_format(chart)))
            _write_sheet(sheet, chart_rows(chart), style)
            add_chart(workbook, sheet, chart)


@contextmanager
def new_workbook(path: Path) -> Iterator[tuple[Any, Callable[..., object]]]:
    """A workbook whose rows are written in order, and what makes its styles."""
    # XlsxWriter spools rows to temporary files, which must not outlive a failure: they hold the analyst's texts.
    with replacing(path, FileKind.WORKBOOK) as draft, TemporaryDirectory(ignore_cleanup_errors=True) as spool:
        workbook = Workbook(draft, {"constant_memory": True, "tmpdir": spool, "use_zip64": True})
        try:
            yield workbook, cache(lambda **parts: workbook.add_format(parts))
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            for sheet in workbook.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


def _write_sheet(sheet: Any, rows: Iterable[Sequence[object]], style: Callable[..., object]) -> None:
    sheet.freeze_panes(1, 0)
    for number, row in enumerate(rows):
        write_row(sheet, number, row, style)


def write_row(sheet: Any, number: int, cells: Sequence[object], style: Callable[..., object]) -> None:
    if number >= MAX_ROWS:
        message = tr("An xlsx file cannot hold more than {limit:,} rows. Write csv or jsonl instead.")
        raise Problem(message.format(limit=MAX_ROWS))
    for column, cell in enumerate(cells):
        if isinstance(cell, Typed):
            sheet.write(number, column, cell.value, style(num_format=cell.pattern))
            if isinstance(cell.value, datetime):  # in a column of the usual width, Excel would show ####
                sheet.set_column(column, column, _WIDE)
        elif isinstance(cell, bool):
            sheet.write_boolean(number, column, cell)
        elif isinstance(cell, float) or (isinstance(cell, int) and abs(cell) < _MAX_EXACT):
            sheet.write_number(number, column, cell)
        elif cell is not None and cell != "":
            _write_text(sheet, number, column, str(cell), None if number else style(bold=True))


def _write_text(sheet: Any, number: int, column: int, text: str, style: object) -> None:
    # Excel counts in UTF-16, where an emoji is two characters.
    if len(text) > MAX_CELL // 2 and len(text.encode("utf-16-le")) > 2 * MAX_CELL:
        message = tr(
            "Row {row} has a cell over the {limit:,} characters that xlsx can hold. Write csv or jsonl instead."
        )
        raise Problem(message.format(row=number + 1, limit=MAX_CELL))
    if ("_x" in text or text.startswith("<r>")) and _GARBLED.search(text):
        message = tr("Row {row} has a cell with control codes that xlsx cannot hold. Write csv or jsonl instead.")
        raise Problem(message.format(row=number + 1))
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a text for its own markup and copies it into the file unescaped; in parts it is safe.
        sheet.write_rich_string(number, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(number, column, text, style)

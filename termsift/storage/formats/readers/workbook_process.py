"""The child process that reads a workbook, and prints JSON lines: a list of its sheets, then each with its rows.

calamine holds a whole sheet as one dense block, and aborts its process if that cannot be had. A damaged file can cause
that, and so can one stray cell in a far corner. Here it costs only this process, which can also be stopped at any time.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

LOCKED = 3
"""The exit status for a workbook that has a password."""

_MOST_MEMORY = 8 << 30
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_Range = tuple[tuple[int, int], tuple[int, int]]


def _print_sheets(path: Path, wanted: str) -> None:
    """Prints the sheet that is wanted, or else all. A hidden one is printed only if there is no other."""
    # From the open file, the kind of workbook is told by its content and not by its extension.
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
        worksheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in worksheets]
        visible = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible] or names
        chosen, hidden = visible, [name for name in names if name not in visible]
        if wanted:
            chosen, hidden = [name for name in names if name.strip().casefold() == wanted.strip().casefold()], []
            chosen = chosen[:1] or [name for number, name in enumerate(names, 1) if str(number) == wanted]
        print(json.dumps({"sheets": names, "hidden": hidden}))
        for name in chosen:
            print(json.dumps({"sheet": name}))
            rows = _rows(*_load(workbook, name, path))
            sys.stdout.writelines(json.dumps(row, default=str) + "\n" for row in rows)


def _load(workbook: CalamineWorkbook, name: str, path: Path) -> tuple[CalamineSheet, list[_Range]]:
    """A sheet and its merged cells."""
    with suppress(MergedCellsNotSupported):
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        return sheet, sheet.merged_cell_ranges
    return workbook.get_sheet_by_name(name, load_merged_cells=False), _merged_in_ods(path).get(name, [])


@cache
def _merged_in_ods(path: Path) -> dict[str, list[_Range]]:
    """By sheet, since calamine cannot give them."""
    found: dict[str, list[_Range]] = {}
    with suppress(KeyError, BadZipFile, ParseError), ZipFile(path) as archive, archive.open("content.xml") as content:
        ranges, row, column = list[_Range](), 0, 0
        for _, element in iterparse(content):
            if element.tag in (f"{_ODS}table-cell", f"{_ODS}covered-table-cell"):
                if (rows := int(element.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    ranges.append(((row, column), (row + rows - 1, column)))
                column += int(element.get(f"{_ODS}number-columns-repeated", 1))
            elif element.tag == f"{_ODS}table-row":
                row, column = row + int(element.get(f"{_ODS}number-rows-repeated", 1)), 0
            elif element.tag == f"{_ODS}table":
                found[element.get(f"{_ODS}name", "")], ranges, row = ranges, [], 0
            element.clear()
    return found


def _rows(sheet: CalamineSheet, merged: list[_Range]) -> Iterator[tuple[int, list[Any]]]:
    """Those that are not blank. A cell that is merged over several rows gives its value to each."""
    if sheet.start is None:
        return
    merges = defaultdict(list)
    for (top, left), (bottom, _) in merged:
        if bottom > top and 0 <= left - sheet.start[1] < sheet.width:
            merges[top].append((left - sheet.start[1], bottom))
    hanging: list[tuple[int, int, Any]] = []
    for place, cells in enumerate(sheet.iter_rows()):
        if cells.count("") < len(cells):
            hanging = [each for each in hanging if each[1] >= place]
            for column, _, value in hanging:
                cells[column] = value
            hanging += [(column, bottom, cells[column]) for column, bottom in merges.get(place, ())]
            yield place + 1, cells


def _main() -> None:
    if sys.platform == "linux":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if allowed == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, ceiling))
    try:
        _print_sheets(Path(sys.argv[1]), json.loads(sys.argv[2]))
    except PasswordError:
        sys.exit(LOCKED)


if __name__ == "__main__":
    _main()

"""The child process that reads a workbook, and prints JSON lines: first its sheets, then each row that is not blank.

calamine holds a whole sheet as one dense block, and aborts its process if that cannot be had. A damaged file can cause
that, and so can one stray cell in a far corner. Here it costs only this process, which can also be stopped at any time.
"""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

LOCKED = 3
"""The exit status for a workbook that has a password."""

_MOST_MEMORY = 8 << 30


def _print_sheet(path: Path, wanted: str) -> None:
    # From the open file, the kind of workbook is told by its content and not by its extension.
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
        worksheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in worksheets]
        if wanted:
            numbered = enumerate(names, 1)
            candidates = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
            candidates = candidates or [name for number, name in numbered if str(number) == wanted]
        else:
            candidates = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible] or names
        chosen = None
        for name in candidates:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if chosen is None or _is_mere_preface(chosen, sheet):
                chosen = sheet
        print(json.dumps({"sheets": names, "sheet": chosen and chosen.name}))
        if chosen:
            sys.stdout.writelines(json.dumps(row, default=str) + "\n" for row in _rows(chosen))


def _is_mere_preface(sheet: CalamineSheet, later: CalamineSheet) -> bool:
    """Whether a sheet is only notes or a summary, ahead of the one with the documents."""
    return sheet.height < 20 and _filled_cells(later) > 1.5 * _filled_cells(sheet) and later.height > sheet.height


def _filled_cells(sheet: CalamineSheet) -> int:
    return sum(1 for _, cells in islice(_rows(sheet), 200) for cell in cells if cell != "")


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[Any]]]:
    if sheet.start is not None:
        yield from (
            (number, cells) for number, cells in enumerate(sheet.iter_rows(), 1) if cells.count("") < len(cells)
        )


def _main() -> None:
    if sys.platform == "linux":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if allowed == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, ceiling))
    try:
        _print_sheet(Path(sys.argv[1]), json.loads(sys.argv[2]))
    except PasswordError:
        sys.exit(LOCKED)


if __name__ == "__main__":
    _main()

"""Makes one table of a workbook: sheets with the same columns are read together, and any other is named."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.formats.cells import Number
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.table import SHEET_COLUMN, FileTable, Row, Skip, filled, peek

_EXACT_DIGITS = 15
_CODEBOOKS = ("Codebook", "编码手册")
"""The sheet that goes with a hand-out, and is never its documents."""


def one_table(names: Sequence[str], hidden: Sequence[str], read: Callable[[str], FileTable]) -> FileTable:
    names = [name for name in names if name not in _CODEBOOKS] or names
    tables: dict[str, FileTable] = {}
    for name in names:
        with suppress(Problem):  # such as a header row that this sheet does not have
            tables[name] = read(name)
    main = reduce(_fuller, tables.values()) if tables else read(names[0])
    alike = [table for table in tables.values() if table is main or (table.sample and _same_columns(table, main))]
    taken = {table.used.sheet for table in alike}
    others = [name for name in names if name not in taken and (name not in tables or tables[name].sample)]
    table = _joined(alike) if len(alike) > 1 else main
    for note, which in (
        (tr("Sheets that were not read, as their columns differ: {names}."), others),
        (tr("Hidden sheets, which were not read: {names}."), hidden),
        (tr("A spreadsheet keeps 15 digits of a number, so ids may have lost their ends in: {names}."), _long(table)),
    ):
        if which:
            table.notes.append(note.format(names=listed(which, 30)))
    return table


def _fuller(table: FileTable, later: FileTable) -> FileTable:
    """The earlier sheet, unless it is only notes or a summary ahead of the one with the documents."""
    cells, later_cells = (sum(filled(row[1]) for row in each.sample[:200]) for each in (table, later))
    is_preface = len(table.sample) < 20 and later_cells > 1.5 * cells and len(later.sample) > len(table.sample)
    return later if is_preface else table


def _same_columns(table: FileTable, other: FileTable) -> bool:
    names, other_names = (sorted(map(plain_name, each.columns)) for each in (table, other))
    return names == other_names and len(set(names)) == len(names) and not table.is_nameless


def _joined(tables: Sequence[FileTable]) -> FileTable:
    first, skipped = tables[0], list[Skip]()
    added = () if SHEET_COLUMN in first.columns else (SHEET_COLUMN,)

    def aligned(table: FileTable, rows: Iterable[Row]) -> Iterator[Row]:
        places = [table.place_of(name, "sheet") for name in first.columns]
        sheet = [str(table.used.sheet)] * len(added)
        return ((number, [cells[place] for place in places] + sheet) for number, cells in rows)

    def rows() -> Iterator[Row]:
        for table in tables:
            start = len(skipped)
            yield from aligned(table, table.rows)
            # Each sheet numbers its rows from 1.
            ours = *table.skipped, *skipped[start:]
            skipped[start:] = [Skip(row, f"{table.used.sheet}: {reason}") for row, reason in ours]

    sample, _ = peek(row for table in tables for row in aligned(table, table.sample))
    names = listed([table.used.sheet for table in tables], 30)
    notes = [tr("Sheets that were read together, as they have the same columns: {names}.").format(names=names)]
    for note in dict.fromkeys(note for table in tables for note in table.notes):
        notes.append(f"{listed([table.used.sheet for table in tables if note in table.notes], 5)}: {note}")
    used = replace(first.used, sheet=None)
    return FileTable(first.name, first.columns + added, sample, rows(), used, first.sheets, skipped, notes)


def _long(table: FileTable) -> list[str]:
    """The columns with whole numbers that are too long to have been kept exactly."""
    places = {
        place
        for _, cells in table.sample
        for place, cell in enumerate(cells)
        if len(cell) > _EXACT_DIGITS and isinstance(cell, Number) and cell.isdigit()
    }
    return [table.columns[place] for place in sorted(places)]

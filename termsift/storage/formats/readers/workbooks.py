"""Reads the sheets of an xlsx, xls or ods workbook."""

import json
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage import limits
from termsift.storage.formats.cells import cell_of
from termsift.storage.formats.readers import workbook_process
from termsift.storage.formats.readers.headers import table_under_header
from termsift.storage.formats.readers.sheets import one_table
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row
from termsift.storage.formats.readers.text import reading


class Sheets(NamedTuple):
    names: list[str]
    hidden: list[str]
    read: list[str]
    """The one that was asked for, or all that are not hidden."""
    rows: Callable[[str], Iterator[Row]]


@contextmanager
def open_workbook(path: Path, options: ReadOptions, progress: Progress) -> Iterator[FileTable]:
    with open_sheets(path, options.sheet, progress) as book:

        def read(sheet: str) -> FileTable:
            used = ReadOptions("workbook", None, sheet, None, options.header_row, options.known_columns)
            return table_under_header(path.name, book.rows(sheet), used, book.names)

        yield one_table(book.read, book.hidden, read)


@contextmanager
def open_sheets(path: Path, sheet: str | None, progress: Progress) -> Iterator[Sheets]:
    # An xls file is not a zip archive, and a damaged archive is told about below.
    with suppress(zipfile.BadZipFile, OSError, ValueError, NotImplementedError), zipfile.ZipFile(path) as archive:
        limits.check_file_size(path.name, sum(member.file_size for member in archive.infolist()))
    with reading(path):
        spool = TemporaryFile()  # noqa: SIM115
    with spool:
        _convert(path, sheet or "", spool, progress)
        spool.seek(0)
        found = json.loads(spool.readline())
        starts = {json.loads(line)["sheet"]: spool.tell() for line in iter(spool.readline, b"") if line[:1] == b"{"}
        if not starts:
            message = tr("{name} has no sheet called {sheet}. Choose one of: {sheets}.")
            names = listed(found["sheets"], 30)
            raise Problem(message.format(name=path.name, sheet=sheet or 1, sheets=names), choice="sheet")
        size = spool.tell()
        yield Sheets(
            found["sheets"], found["hidden"], list(starts), lambda name: _rows(spool, starts[name], size, progress)
        )


def _convert(path: Path, sheet: str, spool: IO[bytes], progress: Progress) -> None:
    # -P: the modules beside the script must not hide those of the same name in the standard library.
    command = [sys.executable, "-P", workbook_process.__file__, str(path), json.dumps(sheet)]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=spool,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        try:
            while child.poll() is None:
                progress.check()
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.02)
        finally:
            child.kill()
    if child.returncode == workbook_process.LOCKED:
        raise Problem(tr("{name} has a password. Save a copy without one.").format(name=path.name))
    if child.returncode:
        message = tr("{name} is damaged, is not a spreadsheet, or has a sheet too large for memory. Save it as CSV.")
        raise Problem(message.format(name=path.name))


def _rows(spool: IO[bytes], start: int, size: int, progress: Progress) -> Iterator[Row]:
    """The rows up to the next sheet. Several sheets are read by turns, so each keeps its own place."""
    while True:
        spool.seek(start)
        lines = list(takewhile(lambda line: line[:1] == b"[", spool.readlines(1 << 18)))
        if not lines:
            return
        start += sum(map(len, lines))
        progress.report(start / size)
        for number, values in json.loads(b"[" + b",".join(lines) + b"]", parse_float=_number):
            yield number, list(map(cell_of, values))


def _number(written: str) -> int | float:
    """A long id keeps the digits that the sheet has, where its float would make up more."""
    return int(Decimal(written)) if written[-4:-1] == "e+1" else float(written)

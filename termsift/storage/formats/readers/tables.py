"""Opens a file or folder of documents, in any format, as a table that is read as a stream."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.delimited import read_delimited
from termsift.storage.formats.readers.dialects import SEPARATORS, guess_separator
from termsift.storage.formats.readers.folders import PAGE_SUFFIXES, read_folder, read_page
from termsift.storage.formats.readers.lines import is_fasttext, read_fasttext, read_lines
from termsift.storage.formats.readers.records import is_json, read_records, record_keys
from termsift.storage.formats.readers.table import FORMATS, FileTable, ReadOptions
from termsift.storage.formats.readers.text import TextFile, open_bytes, open_text, reading

FORMAT_ALIASES = {
    **dict.fromkeys(["xlsx", "xlsm", "xlsb", "xls", "ods"], "workbook"),
    **dict.fromkeys(["json", "jsonl", "ndjson", "doccano", "label-studio"], "json"),
    "txt": "lines",
}
_GUESSED = ReadOptions()
_PROMISED_SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FOREIGN_MARKS = (b"%PDF-", b"SQLite format 3\0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"PAR1\x15", b"Rar!\x1a")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|meta)\b", re.IGNORECASE)


@contextmanager
def open_table(path: Path, options: ReadOptions = _GUESSED, progress: Progress = SILENT) -> Iterator[FileTable]:
    """The table in `path`. Reading its rows reports to `progress`, and raises a Problem where the file is at fault."""
    options = _checked(options)
    with reading(path):
        is_folder = path.is_dir()
    if is_folder:
        yield read_folder(path, options, progress)
    elif _is_workbook(path):
        from termsift.storage.formats.readers.workbooks import open_workbook

        with open_workbook(path, options, progress) as table:
            yield table
    else:
        with open_text(path, options.encoding, progress.quiet()) as text:
            used = _settled(text, options)
            keys = record_keys(text) if used.format == "json" else []
        with open_text(path, used.encoding, progress) as text:
            yield read_records(text, keys, used) if used.format == "json" else _READERS[str(used.format)](text, used)


def _checked(options: ReadOptions) -> ReadOptions:
    asked = options.format and FORMAT_ALIASES.get(options.format.lower(), options.format.lower())
    if asked and asked not in FORMATS:
        message = tr("There is no format called {format}. Choose one of: {formats}.")
        raise Problem(message.format(format=asked, formats=", ".join(FORMATS)), choice="format")
    if options.separator is not None and options.separator not in SEPARATORS:
        raise Problem(tr("The separator must be a comma, a semicolon, a tab or a vertical bar."), choice="separator")
    return replace(options, format=asked)


def _is_workbook(path: Path) -> bool:
    with open_bytes(path) as file, reading(path):
        start = file.read(16)
    if start.startswith(_FOREIGN_MARKS) or path.suffix.lower() in (".zip", ".doc", ".docx"):
        raise _foreign(path.name)
    return start.startswith(_WORKBOOK_MARKS)


def _foreign(name: str) -> Problem:
    message = tr("{name} is not in a format that holds a corpus. Unpack it, or save it as CSV, xlsx, JSON or text.")
    return Problem(message.format(name=name))


def _settled(text: TextFile, options: ReadOptions) -> ReadOptions:
    """The options for a file of text, with its format, encoding and separator decided."""
    suffix = Path(text.name.lower().removesuffix(".gz")).suffix
    format = options.format if options.format in (*_READERS, "json") else None
    if format is None and options.separator is None:
        format = _evident_format(text, suffix)
    if format not in (None, "csv", "tsv"):
        return ReadOptions(format, text.encoding, header_row=options.header_row if format == "lines" else None)
    promised = _PROMISED_SEPARATORS.get(f".{format}" if format else suffix, "")
    separator = options.separator
    if separator is None:
        separator = "\t" if format == "tsv" else guess_separator(text.head, promised, options.known_columns)
    if not separator and not promised:
        return ReadOptions("lines", text.encoding, header_row=options.header_row)
    format = "tsv" if (separator or promised) == "\t" else "csv"
    return replace(options, format=format, encoding=text.encoding, separator=separator, sheet=None)


def _evident_format(text: TextFile, suffix: str) -> str | None:
    if FORMAT_ALIASES.get(suffix[1:]) == "json":
        return "json"
    if suffix in PAGE_SUFFIXES:
        return "page"
    if suffix not in _PROMISED_SEPARATORS and is_fasttext(text.head):
        return "fasttext"
    if is_json(text.head):
        return "json"
    if "\0\0\0" in text.head[:512] and suffix != ".csv":
        raise _foreign(text.name)
    if _MARKUP.match(text.head) and (suffix == ".xml" or FORMAT_ALIASES.get(suffix[1:]) == "workbook"):
        raise _foreign(text.name)
    return None


_READERS = {
    "csv": read_delimited,
    "tsv": read_delimited,
    "lines": read_lines,
    "fasttext": read_fasttext,
    "page": read_page,
}

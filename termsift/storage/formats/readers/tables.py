"""Opens a file or folder of documents, in any format, as a table that is read as a stream."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.archives import unpacked
from termsift.storage.formats.readers.delimited import read_delimited
from termsift.storage.formats.readers.dialects import SEPARATORS, guess_separator
from termsift.storage.formats.readers.folders import PAGE_SUFFIXES, read_folder, read_page
from termsift.storage.formats.readers.foreign import not_read, refuse_foreign, suffix_of
from termsift.storage.formats.readers.lines import is_fasttext, read_fasttext, read_lines
from termsift.storage.formats.readers.records import is_json, read_records, record_keys
from termsift.storage.formats.readers.table import FORMATS, FileTable, ReadOptions
from termsift.storage.formats.readers.text import TextFile, open_bytes, open_text, reading
from termsift.storage.formats.readers.web_tables import read_web_table

FORMAT_ALIASES = {
    **dict.fromkeys(["xlsx", "xlsm", "xlsb", "xls", "ods"], "workbook"),
    **dict.fromkeys(["json", "jsonl", "ndjson", "doccano", "label-studio"], "json"),
    "txt": "lines",
}
_GUESSED = ReadOptions()
_PROMISED_SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|!--|html|head|body|table|meta|style|div)", re.IGNORECASE)
# An element that stands alone on its line or is closed later. A text may well open with <p> or a mask such as <user>.
_ELEMENT = re.compile(
    r"(?is)\s*(?:<[?!][^>]*>\s*)*+<(?!(?:p|a|b|i|br|em|strong|font|div|span|s)\b)([\w:.-]++)[^<>]*>(?:[\r\n]|.*?</\1>)"
)


@contextmanager
def open_table(path: Path, options: ReadOptions = _GUESSED, progress: Progress = SILENT) -> Iterator[FileTable]:
    """The table in `path`. Reading its rows reports to `progress`, and raises a Problem where the file is at fault."""
    options = _checked(options)
    with reading(path):
        is_folder = path.is_dir()
    if is_folder:
        yield read_folder(path, options, progress)
    elif path.suffix.lower() == ".zip":
        with unpacked(path, progress) as copy, open_table(copy, options, progress) as table:
            yield replace(table, name=path.name)
    elif is_workbook(path, options):
        from termsift.storage.formats.readers.workbooks import open_workbook

        with open_workbook(path, options, progress) as table:
            yield table
    else:
        # Only where the analyst vouches for the encoding are bytes that it cannot read the fault of their row.
        marks = options.encoding is not None
        with open_text(path, options.encoding, progress.quiet(), marks) as text:
            used = _settled(text, options)
            keys = record_keys(text) if used.format == "json" else []
        with open_text(path, used.encoding, progress, marks) as text:
            yield read_records(text, keys, used) if used.format == "json" else _READERS[str(used.format)](text, used)


def _checked(options: ReadOptions) -> ReadOptions:
    asked = options.format and FORMAT_ALIASES.get(options.format.lower(), options.format.lower())
    if asked and asked not in FORMATS:
        message = tr("There is no format called {format}. Choose one of: {formats}.")
        raise Problem(message.format(format=asked, formats=", ".join(FORMATS)), choice="format")
    if options.separator is not None and options.separator not in SEPARATORS:
        raise Problem(tr("The separator must be a comma, a semicolon, a tab or a vertical bar."), choice="separator")
    return replace(options, format=asked)


def is_workbook(path: Path, options: ReadOptions) -> bool:
    with open_bytes(path) as file, reading(path):
        start = file.read(1 << 16)
    if options.format is None:
        refuse_foreign(path.name, start)
    return start.startswith(_WORKBOOK_MARKS)


def _settled(text: TextFile, options: ReadOptions) -> ReadOptions:
    """The options for a file of text, with its format, encoding and separator decided."""
    suffix = suffix_of(text.name)
    format = options.format if options.format in (*_READERS, "json") else None
    if format is None and options.separator is None:
        format = _evident_format(text, suffix)
    if format not in (None, "csv", "tsv"):
        header_row = options.header_row if format in ("lines", "web-table") else None
        return ReadOptions(format, text.encoding, header_row=header_row, known_columns=options.known_columns)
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
        message = tr("{name} is not in a format that holds a corpus. Unpack it, or save it as CSV, xlsx, JSON or text.")
        raise Problem(message.format(name=text.name))
    is_misnamed = FORMAT_ALIASES.get(suffix[1:]) == "workbook" or (
        suffix in _PROMISED_SEPARATORS and "<td" in text.head
    )
    if is_misnamed and _MARKUP.match(text.head):
        return "web-table"
    if element := _ELEMENT.match(text.head):
        raise not_read(text.name, "HTML" if element[1].lower() in ("html", "table") else "XML")
    return None


_READERS = {
    "csv": read_delimited,
    "tsv": read_delimited,
    "lines": read_lines,
    "fasttext": read_fasttext,
    "web-table": read_web_table,
    "page": read_page,
}

"""Reads documents that are whole files: one page, or a folder that has a folder for each class."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from termsift.language import tr
from termsift.progress import Progress
from termsift.storage import limits
from termsift.storage.databases import is_connected
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, Skip, table_of
from termsift.storage.formats.readers.text import TextFile, Undecodable, open_text, reading

PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
_OTHER_SUFFIXES = (
    ".csv", ".tsv", ".json", ".jsonl", ".xlsx", ".xls", ".ods", ".doc", ".docx", ".pdf", ".rtf", ".zip", ".png", ".jpg",
    ".jpeg", ".gif", ".svg", ".css", ".js", ".feat",
)  # fmt: skip
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_UNLABELLED = ("unsup", "unlabeled", "unlabelled", "未标注")
_SPLITS = {"train", "training", "test", "testing", "dev", "val", "valid", "validation", "训练集", "测试集", "验证集"}


def read_page(text: TextFile, options: ReadOptions) -> FileTable:
    column = "html" if text.name.lower().endswith(PAGE_SUFFIXES) else "text"
    table = table_of(text.name, [column, "file"], [(1, [_whole(text), _shown(text.name)])], options)
    if text.head.lower().count("<tr") > 5:
        table.notes.append(
            tr("The whole page is one document. For the rows of its table, choose the format web-table.")
        )
    return table


def files_in(folder: Path) -> list[Path]:
    """Every file below the folder but the hidden ones and projects, in a fixed order."""

    def fail(error: OSError) -> None:
        with reading(Path(error.filename)):
            raise error

    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = filter(is_visible, folders)
        found += [Path(parent, name) for name in names if is_visible(name)]
    return sorted((path for path in found if path.is_file() and not is_connected(path)), key=lambda path: path.parts)


def read_folder(folder: Path, options: ReadOptions, progress: Progress) -> FileTable:
    files = [path.relative_to(folder) for path in files_in(folder)]
    texts = [path for path in files if path.suffix.lower() not in _OTHER_SUFFIXES]
    depth = _depth_of_classes(texts)
    classed = [path for path in texts if len(path.parts) > depth + 1] or texts
    column = "html" if classed and all(path.suffix.lower() in PAGE_SUFFIXES for path in classed) else "text"
    skipped: list[Skip] = []
    notes: list[str] = []
    encodings: set[str] = set()

    def rows(wanted: set[Path], files: Sequence[Path]) -> Iterator[Row]:
        for number, path in enumerate(progress.over(files), 1):
            name = _shown(path.as_posix())
            if path not in wanted:
                reason = tr("{name} is not a text or HTML file in the folder of a class.")
                skipped.append(Skip(number, reason.format(name=name)))
            elif (read := _content(folder / path, options.encoding)) is None:
                reason = tr("{name} cannot be read as text. If it is text, choose its encoding.")
                skipped.append(Skip(number, reason.format(name=name)))
            else:
                encodings.add(read[1])
                label = _shown("".join(path.parts[:-1][depth : depth + 1]))
                yield number, [read[0], "" if label.lower() in _UNLABELLED else label, name]
        if encodings and not options.encoding:
            notes.append(tr("Encoding: {names}.").format(names=", ".join(sorted(encodings))))

    used, found = ReadOptions("folder", options.encoding), rows(set(classed), files)
    return table_of(folder.resolve().name, [column, "label", "file"], found, used, skipped=skipped, notes=notes)


def _depth_of_classes(files: Sequence[Path]) -> int:
    """Unpacking leaves a lone folder around the classes, and published corpora have train/ and test/ above them."""
    depth = 0
    while any(len(path.parts) > depth + 2 for path in files):
        names = {path.parts[depth].lower() for path in files if len(path.parts) > depth + 1}
        if len(names) > 1 and not names <= _SPLITS:
            break
        depth += 1
    return depth


def _content(path: Path, encoding: str | None) -> tuple[str, str] | None:
    """The text and its encoding."""
    try:
        with open_text(path, encoding) as text:
            return None if "\0\0" in text.head else (_whole(text), text.encoding)
    except Undecodable:
        return None


def _whole(text: TextFile) -> str:
    content = ""
    for block in text.blocks():
        if len(content := content + block) > limits.DOCUMENT_BYTES:
            raise limits.document_too_large(text.name, 1)
    return content


def is_visible(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in _LITTER and ".termsift" not in Path(name).suffix


def _shown(name: str) -> str:
    """A name that the system could not decode, such as one from a Windows zip file, shows its bytes as escapes."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")

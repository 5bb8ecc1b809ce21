"""For the import dialog: each file as it would be read or, where that needs an answer, as it lies."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.lexicons.grids import open_lexicon
from termsift.storage.formats.readers.lexicons.header import find_header
from termsift.storage.formats.readers.lexicons.reading import read_contents
from termsift.storage.formats.readers.lexicons.words import WordList
from termsift.storage.formats.readers.table import Row
from termsift.storage.project.file import Project
from termsift.workflows.lexicon.importing import LexiconFile, LexiconImport, ReadFile, rehearse_import

_RAW_ROWS = 50


@dataclass(frozen=True)
class FilePreview:
    columns: tuple[str, ...] = ()
    rows: Sequence[Row] = ()
    header_row: int = 0
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    problem: Problem | None = None
    read: ReadFile | None = None


@dataclass(frozen=True)
class LexiconPreview:
    files: list[FilePreview]
    outcome: LexiconImport = field(default_factory=LexiconImport)
    """Of the files that have no problem."""


def preview_lexicons(project: Project, files: Sequence[LexiconFile], progress: Progress = SILENT) -> LexiconPreview:
    opened = [_open(file) for file in progress.part(0, 0.5).over(files)]
    read = [(file, found) for file, (_, found) in zip(files, opened, strict=True) if found]
    outcome = rehearse_import(project, read, progress.part(0.5, 1))
    described = iter(outcome.files)
    return LexiconPreview([replace(each, read=next(described)) if found else each for each, found in opened], outcome)


def _open(file: LexiconFile) -> tuple[FilePreview, WordList | None]:
    preview = FilePreview()
    try:
        contents = open_lexicon(file.path, file.options)
        table = find_header(contents.name, contents.grids[0].rows, file.options)
        preview = FilePreview(
            table.columns, table.rows[:_RAW_ROWS], table.header_row, contents.sheets, contents.encoding
        )
        return preview, read_contents(contents, file.options)
    except Problem as problem:
        return replace(preview, problem=problem), None

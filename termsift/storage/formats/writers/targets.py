"""Which files may be written over: only one of the same kind, and never one that was imported."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from enum import Enum, auto
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.databases import is_connected
from termsift.storage.project.file import SUFFIX, Project
from termsift.storage.project.sources import is_source


class FileKind(Enum):
    TEXT = auto()
    MARKUP = auto()
    WORKBOOK = auto()
    WORD = auto()
    MODEL = auto()
    ARRAYS = auto()
    VECTORS = auto()
    PNG = auto()
    PDF = auto()
    DATABASE = auto()
    OTHER = auto()


_SIGNATURES = {
    FileKind.DATABASE: rb"SQLite format 3\0",
    FileKind.VECTORS: rb"(\d+ \d+\s+)?\S+( -?\d+\.\d+(e-?\d+)?){2}",
    FileKind.PNG: rb"\x89PNG",
    FileKind.PDF: rb"%PDF-",
    FileKind.MARKUP: rb"(?i)\s*<(!doctype|html|\?xml|svg)",
}
_MEMBERS = {
    "xl/workbook.xml": FileKind.WORKBOOK,
    "word/document.xml": FileKind.WORD,
    "model.json": FileKind.MODEL,
    "indptr.npy": FileKind.ARRAYS,
}
KIND_OF_SUFFIX = {
    ".html": FileKind.MARKUP,
    ".htm": FileKind.MARKUP,
    ".svg": FileKind.MARKUP,
    ".xlsx": FileKind.WORKBOOK,
    ".docx": FileKind.WORD,
    ".model": FileKind.MODEL,
    ".npz": FileKind.ARRAYS,
    ".png": FileKind.PNG,
    ".pdf": FileKind.PDF,
}
_project: ContextVar[Project | None] = ContextVar("project", default=None)


@contextmanager
def writing_for(project: Project) -> Iterator[None]:
    """Within it, every writer spares the project's sources. Those of a project beside the target are always spared."""
    token = _project.set(project)
    try:
        yield
    finally:
        _project.reset(token)


def check_target(target: Path, kind: FileKind) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise Problem(tr("{name} is a folder or a device. Give the name of a file.").format(name=target.name))
    found = _kind_of(target) if target.stat().st_size else kind
    if found is FileKind.DATABASE:
        message = tr("{name} is a project or another database, and would be lost. Choose another name.")
        raise Problem(message.format(name=target.name))
    if project := _importer_of(target):
        message = tr("{name} was imported into {project}, and would be lost. Choose another name.")
        raise Problem(message.format(name=target.name, project=project.path.name))
    # A file that fails to be what its name says, such as a model cut short, may be replaced by one that is.
    is_broken = found in (FileKind.TEXT, FileKind.OTHER) and KIND_OF_SUFFIX.get(target.suffix.lower()) is kind
    if found is not kind and not is_broken:
        message = tr("{name} is a file of another kind, and would be lost. Choose another name.")
        raise Problem(message.format(name=target.name))


def _importer_of(target: Path) -> Project | None:
    if (own := _project.get()) and is_source(own, target):
        return own
    for neighbour in map(Project, target.parent.glob(f"*{SUFFIX}")):
        with suppress(Problem):  # one that cannot be read has no say
            if is_source(neighbour, target):
                return neighbour
    return None


def _kind_of(path: Path) -> FileKind:
    if is_connected(path):
        return FileKind.DATABASE
    with path.open("rb") as file:
        head = file.read(1024)
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, head):
            return kind
    if head.startswith(b"PK\3\4"):
        with suppress(BadZipFile), ZipFile(path) as archive:
            return next((kind for name, kind in _MEMBERS.items() if name in archive.namelist()), FileKind.OTHER)
        return FileKind.OTHER
    is_text = b"\0" not in head or head.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return FileKind.TEXT if is_text else FileKind.OTHER

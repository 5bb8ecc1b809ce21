"""Writes a file whole or not at all."""

import errno
import io
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TextIO

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.writers.targets import FileKind, check_target


@contextmanager
def replacing(path: Path, kind: FileKind) -> Iterator[IO[bytes]]:
    """Yields a draft, which becomes `path` when the block ends well.

    The draft has no name, so the system removes it however the job ends, even if the process is killed.
    """
    target = Path(os.path.realpath(path))
    try:
        check_target(target, kind)
        with TemporaryFile(dir=target.parent) as draft:
            yield draft
            draft.seek(0)
            _put_in_place(draft, target)
    except OSError as error:
        raise Problem(_cause(error).format(name=path.name, folder=path.parent, cause=error.strerror)) from error
    except UnicodeEncodeError as error:
        message = tr("{name} was not written: a text holds half of a character, which no file can hold.")
        raise Problem(message.format(name=path.name)) from error


@contextmanager
def replacing_text(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Line ends are written as they are given."""
    with replacing(path, FileKind.TEXT) as draft:
        text = io.TextIOWrapper(draft, encoding, newline="")
        yield text
        text.detach()


def chosen_format(path: Path, format: str | None, known: Collection[str]) -> str:
    """The format that was asked for, or else the one that the extension names."""
    named = [each for each in known if path.name.lower().endswith(f".{each}")]
    chosen = (format or max(named, key=len, default="")).lower().lstrip(".")
    if chosen not in known:
        message = tr("The format of {name} is not one that this can be written in. Choose one of: {formats}.")
        raise Problem(message.format(name=path.name, formats=", ".join(known)), choice="format")
    return chosen


def _put_in_place(draft: IO[bytes], target: Path) -> None:
    copy = target.with_name(f"{target.name[:50]}.{os.urandom(4).hex()}.part")
    try:
        with copy.open("xb") as file:
            with suppress(OSError):  # a private file stays private when it is written again
                copy.chmod(target.stat().st_mode & 0o777 | 0o200)
            shutil.copyfileobj(draft, file)
            file.flush()
            os.fsync(file.fileno())
        copy.replace(target)  # once it is closed: Windows does not rename an open file
    finally:
        with suppress(OSError):
            copy.unlink()


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return tr("{name} was not written: the folder {folder} does not exist. Create it, or choose another.")
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        return tr("{name} was not written: the disk is full. Free some space, or choose another disk.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return tr("{name} was not written: its folder is read-only or another program has it open. Choose another.")
    return tr("{name} was not written ({cause}). Choose another name or folder.")

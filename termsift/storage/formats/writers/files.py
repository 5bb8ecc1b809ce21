"""Writes a file beside its target and then renames it, so that a failure never leaves half a file."""

import errno
import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem

_SQLITE_MARK = b"SQLite format 3\0"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields the path to write to, which has the target's extension. It becomes `path` when the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".termsift-{os.urandom(6).hex()}{path.suffix}")
    try:
        _check_target(target)
        draft.touch(exist_ok=False)
        if target.exists():
            # A private file stays private when it is written again.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        raise Problem(_cause(error).format(name=path.name, folder=path.parent, cause=error.strerror)) from error
    except UnicodeEncodeError as error:
        message = tr("{name} was not written: a text holds half of a character, which no file can hold.")
        raise Problem(message.format(name=path.name)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def chosen_format(path: Path, format: str | None, known: Collection[str]) -> str:
    """The format that was asked for, or else the one that the extension names."""
    chosen = (format or path.suffix).lower().lstrip(".")
    if chosen not in known:
        message = tr("The format of {name} is not one that this can be written in. Choose one of: {formats}.")
        raise Problem(message.format(name=path.name, formats=", ".join(known)), choice="format")
    return chosen


def _check_target(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise Problem(tr("{name} is a folder or a device. Give the name of a file.").format(name=target.name))
    with target.open("rb") as existing:
        if existing.read(len(_SQLITE_MARK)) == _SQLITE_MARK:
            message = tr("{name} is a project or another database, and would be lost. Choose another name.")
            raise Problem(message.format(name=target.name))


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return tr("{name} was not written: the folder {folder} does not exist. Create it, or choose another.")
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        return tr("{name} was not written: the disk is full. Free some space, or choose another disk.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return tr("{name} was not written: its folder is read-only or another program has it open. Choose another.")
    return tr("{name} was not written ({cause}). Choose another name or folder.")

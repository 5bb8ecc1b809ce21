"""The databases that this process has connected to, which it may open only through SQLite.

On POSIX, closing any descriptor of a file drops every lock that the process holds on it. Another process would then
take a change that is under way for a crash, and roll it back. So ask here before opening a file of the analyst's.
"""

import sys
from contextlib import suppress
from pathlib import Path

_BY_INODE: dict[tuple[int, int], Path] = {}


def note_connected(path: Path) -> None:
    with suppress(OSError):
        if sys.platform != "win32" and (status := path.stat()).st_size:
            _BY_INODE[status.st_dev, status.st_ino] = path


def is_connected(path: Path) -> bool:
    """Under whatever name or link."""
    try:
        known = _BY_INODE.get(((status := path.stat()).st_dev, status.st_ino))
        return known is not None and known.samefile(path)  # a deleted file's inode is used again
    except OSError:
        return False

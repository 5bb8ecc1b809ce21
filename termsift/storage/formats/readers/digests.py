"""Recognises a file that was imported before, whatever it is called now."""

import hashlib
from pathlib import Path

from termsift.progress import Progress
from termsift.storage.formats.readers.folders import files_in
from termsift.storage.formats.readers.text import open_bytes, reading


def digest_of(path: Path, sheet: str | None, progress: Progress) -> str:
    """Equal for the same bytes. Each sheet of a workbook is a file of its own."""
    digest = hashlib.sha256((sheet or "").encode())
    for each in files_in(path) if path.is_dir() else [path]:
        digest.update(each.relative_to(path).as_posix().encode(errors="surrogateescape") + b"\0")
        with open_bytes(each) as file, reading(each):
            while block := file.read(1 << 20):
                progress.check()
                digest.update(block)
    return digest.hexdigest()

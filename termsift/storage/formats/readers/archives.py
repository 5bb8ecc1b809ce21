"""Takes the one table out of a zip file, which is how survey and annotation tools hand over an export."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage import limits
from termsift.storage.formats.readers.folders import is_visible
from termsift.storage.formats.readers.text import open_bytes, reading

_PAPERS = ("readme", "license", "licence", "说明")


@contextmanager
def unpacked(path: Path, progress: Progress) -> Iterator[Path]:
    """A copy of the file inside, which lasts as long as the block."""
    with TemporaryDirectory() as folder:
        try:
            with open_bytes(path) as stored, reading(path), zipfile.ZipFile(stored) as archive:
                member = _only_member(path.name, archive)
                limits.check_file_size(path.name, member.file_size)
                # Named after the archive, so that no name inside it decides where anything is written.
                endings = [each for each in PurePosixPath(member.filename).suffixes[-2:] if each[1:].isalnum()]
                copy = Path(folder, path.stem + "".join(endings))
                with archive.open(member) as packed, copy.open("wb") as file:
                    while block := packed.read(1 << 20):
                        progress.check()
                        file.write(block)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError) as error:
            message = tr("{name} is damaged or has a password. Unpack it first.")
            raise Problem(message.format(name=path.name)) from error
        yield copy


def _only_member(name: str, archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    paths = {each: PurePosixPath(each.filename) for each in archive.infolist() if not each.is_dir()}
    members = [each for each, path in paths.items() if all(map(is_visible, path.parts))]
    members = [each for each in members if paths[each].stem.lower() not in _PAPERS]
    if len(members) != 1 or paths[members[0]].suffix.lower() == ".zip":
        message = tr("{name} does not hold just one table. Unpack it, and choose from its files: {files}.")
        raise Problem(message.format(name=name, files=listed([each.filename for each in members], 5) or "–"))
    return members[0]

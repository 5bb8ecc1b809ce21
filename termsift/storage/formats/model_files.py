"""The model file: an uncompressed zip of one JSON document and some NumPy arrays. Nothing in it is ever run."""

import io
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.databases import is_connected
from termsift.storage.formats.readers.text import reading

FORMAT = "termsift-model"
VERSION = 2
_DESCRIPTION = "model.json"
_SIGNS_OF_DAMAGE = (
    *(BadZipFile, EOFError, OSError, RuntimeError),  # from the archive
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),  # from its contents
)

Arrays = Mapping[str, NDArray[Any]]


def write_model_file(file: Path | IO[bytes], description: Mapping[str, Any], arrays: Arrays) -> None:
    """The same model always gives the same bytes."""
    with ZipFile(file, "w") as archive:
        document = {"format": FORMAT, "version": VERSION, **description}
        archive.writestr(ZipInfo(_DESCRIPTION), json.dumps(document, ensure_ascii=False, allow_nan=False))
        for name, array in arrays.items():
            with archive.open(ZipInfo(f"{name}.npy"), "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


@contextmanager
def open_model_file(path: Path) -> Iterator[tuple[dict[str, Any], Arrays]]:
    """The description and the arrays. If the block trips over a missing or ill-formed part, the file is damaged."""
    if is_connected(path):
        raise _foreign(path)
    with reading(path), path.open("rb") as file:
        if _DESCRIPTION.encode() not in file.read(64):  # the first member, which even a file cut short still names
            raise _foreign(path)
        try:
            with ZipFile(file) as archive:
                # Without compression, what is read is no larger than the file.
                if any(member.compress_type != ZIP_STORED for member in archive.infolist()):
                    raise _foreign(path)
                description = json.loads(archive.read(_DESCRIPTION))
                _check_version(path, description)
                arrays = {
                    name.removesuffix(".npy"): np.lib.format.read_array(io.BytesIO(archive.read(name)))
                    for name in archive.namelist()
                    if name.endswith(".npy")
                }
            yield description, arrays
        except _SIGNS_OF_DAMAGE as error:
            message = tr("{name} is damaged, and cannot be used. Copy it afresh, or train the model again.")
            raise Problem(message.format(name=path.name)) from error


def _check_version(path: Path, description: dict[str, Any]) -> None:
    if description.get("format") != FORMAT:
        raise _foreign(path)
    if description["version"] > VERSION:
        message = tr("{name} was saved by a newer version of Termsift. Update Termsift to use it.")
        raise Problem(message.format(name=path.name))


def _foreign(path: Path) -> Problem:
    return Problem(tr("{name} is not a Termsift model. Choose a file that training has saved.").format(name=path.name))

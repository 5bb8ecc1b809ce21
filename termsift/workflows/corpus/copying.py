"""For jobs that copy a table and add columns to it."""

from collections.abc import Sequence
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.text import reading
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS


def check_output(target: Path, format: str | None, *inputs: Path) -> None:
    with reading(target):
        if target.exists() and any(each.exists() and target.samefile(each) for each in inputs):
            message = tr("{name} is being read, and would be lost. Choose another name for the output.")
            raise Problem(message.format(name=target.name), choice="output")
    try:
        chosen_format(target, format, TABLE_FORMATS)
    except Problem as problem:  # --format is taken: it says how to read
        raise Problem(problem.message, choice="output_format") from None


def renamed(columns: Sequence[str], taken: Sequence[str]) -> list[str]:
    """The columns, with those whose name is taken marked as the originals."""
    names: list[str] = []
    for given in columns:
        name = given
        while name in taken or (name != given and (name in columns or name in names)):
            name = f"{name} (original)"
        names.append(name)
    return names

"""Writes documents as fastText reads them: one to a line, after its label."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.lines import FASTTEXT_LABEL, LABEL_PREFIX
from termsift.storage.formats.writers.files import replacing_text
from termsift.storage.project.classes import class_key

_LINE_BREAK = re.compile(r"\r\n|[\r\n\0]")
_SPACE = re.compile(r"[\s\0]+")


@dataclass(frozen=True)
class Fitted:
    """What had to be changed to fit the format."""

    texts: int
    labels: dict[str, str]


def write_fasttext(path: Path, documents: Iterable[tuple[str, Sequence[str]]], classes: Iterable[str]) -> Fitted:
    """Writes (text, labels) pairs. An unlabelled document is a line without a label, which fastText passes over."""
    names = {name: _SPACE.sub("_", name) for name in classes}
    if len(set(map(class_key, names.values()))) < len(names):
        raise Problem(tr("Two classes would have the same name in fastText, which allows no spaces. Rename one."))
    changed = 0
    with replacing_text(path) as file:
        for text, labels in documents:
            line = _LINE_BREAK.sub(" ", text).lstrip("" if labels else "\ufeff")
            if LABEL_PREFIX in line:
                line = FASTTEXT_LABEL.sub(r"_label_\1", line)
            changed += line != text
            file.write("".join([f"{LABEL_PREFIX}{names[label]} " for label in labels]) + line + "\n")
    return Fitted(changed, {name: written for name, written in names.items() if name != written})

"""Which classes are positive and which negative."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.lexicon_names import polarity_named
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import Class, require_class, some_names
from termsift.storage.project.file import Project
from termsift.storage.project.settings import read_settings, write_settings

SETTING = "lexicon_sides"


@dataclass(frozen=True)
class ClassPolarities:
    """Names of classes. Those on neither side take no part."""

    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.positive and self.negative)

    def of_class(self, name: str) -> int:
        return (name in self.positive) - (name in self.negative)

    def of_labels(self, classes: Sequence[Class], labels: Ints) -> Ints:
        """+1, -1 or 0 for each label, which is a place in `classes` or -1."""
        return np.array([*(self.of_class(each.name) for each in classes), 0], np.int8).take(labels)


UNSAID = ClassPolarities()


def find_class_polarities(
    project: Project, classes: Sequence[Class], said: ClassPolarities = UNSAID
) -> ClassPolarities:
    """As said for this run, or else as saved, or else as the names tell. It is false if a side is still unknown."""
    names = [each.name for each in classes]
    chosen = {require_class(classes, name, "positive").name: 1 for name in said.positive}
    for name in said.negative:
        if chosen.setdefault(require_class(classes, name, "negative").name, -1) > 0:
            raise Problem(tr("{name} cannot be both positive and negative.").format(name=name), choice="negative")
    saved = read_settings(project).get(SETTING, {})
    stored = _sides({name: ClassPolarities(**saved).of_class(name) for name in names})
    known = {name: stored.of_class(name) if stored else _polarity_of(name, names) for name in names}
    # A side that was said is complete. The other may still be known.
    polarities = {name: side for name, side in known.items() if side and side not in chosen.values()} | chosen
    if len(names) == 2 and len(polarities) == 1:
        ((named, side),) = polarities.items()
        (other,) = set(names) - {named}
        if polarity_named(other) != 0:
            polarities[other] = -side
    return _sides(polarities)


def polarity_of_each(project: Project, classes: Sequence[Class]) -> tuple[int, ...]:
    """+1, -1 or 0 for each class."""
    class_polarities = find_class_polarities(project, classes)
    return tuple(class_polarities.of_class(each.name) for each in classes)


def unknown_polarities(classes: Sequence[Class]) -> Problem:
    message = tr("The names of the classes ({names}) do not tell which is positive and which negative. Say which.")
    return Problem(message.format(names=some_names(classes, 8)), choice="positive negative")


def save_class_polarities(project: Project, class_polarities: ClassPolarities) -> None:
    with project.change(tr("Choose positive and negative classes"), Topic.LEXICON) as change:
        write_settings(change, {SETTING: asdict(class_polarities)})


def _sides(polarities: dict[str, int]) -> ClassPolarities:
    return ClassPolarities(*(tuple(name for name, side in polarities.items() if side == wanted) for wanted in (1, -1)))


def _polarity_of(name: str, names: Sequence[str]) -> int:
    # 1 against -1 is plain. 1 against 0 is not: it may mark a complaint.
    if "-1" in names and name in ("-1", "1", "+1"):
        return int(name)
    return polarity_named(name) or 0

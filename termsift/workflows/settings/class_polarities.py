"""Which classes are positive and which negative."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.polarity_names import polarity_named
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import Class, read_classes, require_class, some_names
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import key_in_set
from termsift.storage.project.settings import setting_within, write_settings

SETTING = "lexicon_sides"
_IMPLIED = "implied_polarities"
"""What the names of classes told before a class was renamed, merged or deleted, by their names since."""


@dataclass(frozen=True)
class ClassPolarities:
    """Names of classes. Those on neither side take no part."""

    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.positive and self.negative)

    def of_class(self, name: str) -> int:
        return (name in self.positive) - (name in self.negative)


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
    _, known = _read_polarities(project, names)
    # A side that was said is complete. The other may still be known.
    polarities = {name: side for name, side in known.items() if side and side not in chosen.values()} | chosen
    if len(names) == 2 and len(polarities) == 1:
        ((named, side),) = polarities.items()
        (other,) = set(names) - {named}
        if polarity_named(other) != 0 and (chosen or known.get(other) != 0):
            polarities[other] = -side
    return _grouped(polarities)


def pass_on_polarities(project: Project, change: Change, old: str, heir: str | None) -> None:
    """Call it before the class `old` is renamed to `heir`, merged into it, or deleted.

    The other classes keep their polarities. The heir takes that of `old` unless it has its own, or a neutral name.
    """
    names = [each.name for each in read_classes(change.connection)]
    saved, known = _read_polarities(project, names)
    if _grouped(known):  # a class that took no part must not become the opposite of the last one left
        known = dict.fromkeys(names, 0) | known
    for polarities in saved, known:
        passed_on = polarities.pop(old, None)
        if heir and passed_on is not None and not polarities.get(heir):
            is_neutral = heir in names and polarity_named(heir) == 0
            polarities[heir] = 0 if is_neutral else passed_on
    _write(change, _grouped(saved), known)


def polarity_of_each(project: Project, classes: Sequence[Class]) -> tuple[int, ...]:
    """+1, -1 or 0 for each class."""
    class_polarities = find_class_polarities(project, classes)
    return tuple(class_polarities.of_class(each.name) for each in classes)


def unknown_polarities(classes: Sequence[Class]) -> Problem:
    message = tr("The names of the classes ({names}) do not tell which is positive and which negative. Say which.")
    return Problem(message.format(names=some_names(classes, 8)), choice="positive negative")


def save_class_polarities(project: Project, class_polarities: ClassPolarities) -> None:
    with project.change(tr("Choose positive and negative classes"), Topic.LEXICON) as change:
        _write(change, class_polarities, {})


def _write(change: Change, saved: ClassPolarities, implied: Mapping[str, int]) -> None:
    values = {SETTING: asdict(saved), _IMPLIED: implied}
    write_settings(change, {key_in_set(change.connection, key): value for key, value in values.items()})


def _read_polarities(project: Project, names: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
    """Those that were saved, and all that are known.

    A side that was saved is complete. For any other the names tell, or else the names that the classes had.
    """
    with project.read() as connection:
        stored, implied = (setting_within(connection, key_in_set(connection, key)) or {} for key in (SETTING, _IMPLIED))
    sides = ClassPolarities(**stored)
    saved = {name: side for name in names if (side := sides.of_class(name))}
    told = {name: _polarity_of(name, names, implied.get(name)) for name in names}
    return saved, {name: side for name, side in told.items() if side is not None and side not in saved.values()} | saved


def _grouped(polarities: Mapping[str, int]) -> ClassPolarities:
    return ClassPolarities(*(tuple(name for name, side in polarities.items() if side == wanted) for wanted in (1, -1)))


def _polarity_of(name: str, names: Sequence[str], otherwise: int | None) -> int | None:
    # 1 against -1 is plain. 1 against 0 is not: it may mark a complaint.
    if "-1" in names and name in ("-1", "1", "+1"):
        return int(name)
    return otherwise if (polarity := polarity_named(name)) is None else polarity

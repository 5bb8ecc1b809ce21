"""The classes of a project, and how many documents each has."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

from sqlalchemy import Connection, func, select

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.polarity_names import polarity_named
from termsift.storage.project.changes import Change
from termsift.storage.project.schema import classes, disagreements, documents

MAX_CLASSES = 1000
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0+(?:[eE]\+?0+)?")
_POLARITY_COLOURS: dict[int | None, tuple[int]] = {1: (0,), -1: (1,), 0: (9,)}
"""A class called "negative" takes the colour of negative words, whenever it is made."""


@dataclass(frozen=True)
class Class:
    id: int
    name: str
    colour: int
    """A place in the window's palette."""


@dataclass(frozen=True)
class Tally:
    """The number of documents that share a class, a side of the split and an origin."""

    class_id: int | None
    is_test: bool
    origin: str | None
    documents: int


def class_key(name: str) -> str:
    """Equal for names that differ only in case, outer spaces, how a letter is encoded, or as 5.0 does from 5."""
    return without_point_zero(unicodedata.normalize("NFKC", name).strip().casefold())


def without_point_zero(name: str) -> str:
    whole = _WHOLE_NUMBER.fullmatch(name)
    return whole[1] if whole else name


def read_classes(connection: Connection) -> list[Class]:
    """In the order in which they were made."""
    return [Class(*row) for row in connection.execute(select(classes).order_by(classes.c.id))]


def find_class(known: Iterable[Class], name: str) -> Class | None:
    key = class_key(name)
    return next((each for each in known if class_key(each.name) == key), None)


def require_class(known: Sequence[Class], name: str, choice: str = "") -> Class:
    if found := find_class(known, name):
        return found
    message = tr("There is no class called {name}. The classes are: {names}.")
    raise Problem(message.format(name=name, names=some_names(known, 20) or "–"), choice)


def some_names(known: Sequence[Class], most: int) -> str:
    """The first few, for a sentence."""
    return listed([each.name[:40] for each in known], most)


def find_or_add_class(change: Change, name: str) -> int:
    known = read_classes(change.connection)
    if existing := find_class(known, name):
        return existing.id
    if len(known) >= MAX_CLASSES:
        raise too_many_classes()
    taken = {existing.colour for existing in known}
    colours = chain(_POLARITY_COLOURS.get(polarity_named(name), ()), count())
    return change.add(classes, name=name.strip(), colour=next(colour for colour in colours if colour not in taken))


def update_class(change: Change, old: Class, new: Class) -> None:
    change.update(classes, classes.c.id == old.id, name=new.name, colour=new.colour)
    change.update(disagreements, disagreements.c.label == old.name, label=new.name)


def too_many_classes() -> Problem:
    message = tr("A project holds at most {limit:,} classes. Check that the right column is the label.")
    return Problem(message.format(limit=MAX_CLASSES), choice="label")


def read_tallies(connection: Connection) -> list[Tally]:
    keys = documents.c.class_id, documents.c.is_test, documents.c.origin
    return [Tally(*row) for row in connection.execute(select(*keys, func.count()).group_by(*keys))]

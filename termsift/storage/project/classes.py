"""The classes of a label set, and how many documents each has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.label_names import class_key as class_key
from termsift.storage.polarity_names import polarity_named
from termsift.storage.project.changes import Change
from termsift.storage.project.connection import Connection, Where
from termsift.storage.project.label_sets import chosen_id, chosen_set

MAX_CLASSES = 1000
NEUTRAL_COLOUR = 9
_POLARITY_COLOURS: dict[int | None, tuple[int]] = {1: (0,), -1: (1,), 0: (NEUTRAL_COLOUR,)}
"""A class called "negative" takes the colour of negative words, whenever it is made."""


@dataclass(frozen=True)
class Class:
    id: int
    name: str
    colour: int
    """A place in the window's palette."""
    definition: str = ""


@dataclass(frozen=True)
class Tally:
    """The documents that share a label and its origin."""

    class_ids: tuple[int, ...]
    origin: str
    documents: int
    trains: bool
    """Whether a document outside the test set has it as its true label."""


def pack(class_ids: Iterable[int]) -> str:
    """The classes of a label as they are stored."""
    return ",".join(map(str, sorted(set(class_ids))))


def unpack(stored: str) -> tuple[int, ...]:
    return tuple(map(int, stored.split(","))) if stored else ()


class LabelTexts(dict[str | None, str | None]):
    """Stored labels of the chosen set as they are shown, typed and exported. Each is worked out once."""

    def __init__(self, connection: Connection) -> None:
        super().__init__({None: None})
        self._set = chosen_set(connection)
        self._names = {each.id: each.name for each in read_classes(connection)}

    def __missing__(self, stored: str) -> str:
        self[stored] = label = self.of(unpack(stored))
        return label

    def of(self, items: Iterable[int | str]) -> str:
        """Of class ids, or of names."""
        return self._set.label_of([item if isinstance(item, str) else self._names[item] for item in items])


def read_classes(connection: Connection) -> list[Class]:
    """In the order in which they were made."""
    query = "SELECT id, name, colour, definition FROM classes WHERE label_set_id = ? ORDER BY id"
    return [Class(*row) for row in connection.rows(query, chosen_id(connection))]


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


def find_or_add_classes(change: Change, names: Iterable[str]) -> dict[str, int]:
    """The id of the class that each name stands for."""
    known, label_set = read_classes(change.connection), chosen_set(change.connection).id
    ids = {class_key(each.name): each.id for each in reversed(known)}
    free_ids = count((change.connection.value("SELECT max(id) FROM classes") or 0) + 1)
    keys, before = {name: class_key(name) for name in names}, len(known)
    for name, key in keys.items():
        if key not in ids:
            if len(known) >= MAX_CLASSES:
                raise too_many_classes()
            known.append(Class(next(free_ids), name.strip(), _free_colour(known, name)))
            ids[key] = known[-1].id
    change.put("classes", [vars(each) | {"label_set_id": label_set} for each in known[before:]])
    return {name: ids[key] for name, key in keys.items()}


def find_or_add_class(change: Change, name: str) -> int:
    return find_or_add_classes(change, [name])[name]


def _free_colour(known: Sequence[Class], name: str) -> int:
    taken = {existing.colour for existing in known}
    # Beside "positive", a class such as "off topic" leaves the colour of "negative" free.
    first = 2 if any(polarity_named(existing.name) for existing in known[:NEUTRAL_COLOUR]) else 0
    colours = chain(_POLARITY_COLOURS.get(polarity_named(name), ()), count(first))
    return next(colour for colour in colours if colour not in taken)


def update_class(change: Change, new: Class) -> None:
    change.update("classes", Where("id = ?", new.id), name=new.name, colour=new.colour, definition=new.definition)


def too_many_classes() -> Problem:
    message = tr("A label set holds at most {limit:,} classes. Check that the right column is the label.")
    return Problem(message.format(limit=MAX_CLASSES), choice="label")


def read_tallies(connection: Connection) -> list[Tally]:
    # The index is named, or SQLite would search the whole set for each label, of which there may be hundreds.
    query = """
        SELECT class_ids, origin, count(*), EXISTS (
            SELECT 1 FROM labels AS alike INDEXED BY labels_by_class JOIN documents ON id = alike.document_id
            WHERE alike.label_set_id = labels.label_set_id AND alike.class_ids = labels.class_ids
            AND alike.origin != 'predicted' AND NOT is_test
        ) FROM labels WHERE label_set_id = ? GROUP BY class_ids, origin
    """
    rows = connection.rows(query, chosen_id(connection))
    return [Tally(unpack(class_ids), origin, size, bool(trains)) for class_ids, origin, size, trains in rows]

"""The lexicon as rows: one for each term, whatever its status."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon.entries import Entries, Entry, Kind
from termsift.engine.lexicon.spelling import keys_of
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import lexicon_state


class Listed(NamedTuple):
    key: str
    entry: Entry
    in_conflict: bool
    is_used: bool
    """Whether some entry for the term counts, as one may while a correction to it waits."""
    categories: tuple[str, ...] = ()
    """Those that have the term."""


@dataclass(frozen=True, eq=False)
class Rows:
    """Many of them, as arrays."""

    entries: Entries
    in_conflict: Bools
    is_used: Bools
    categories: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By key."""

    @staticmethod
    def of(listed: Sequence[Listed] = ()) -> "Rows":
        in_conflict, is_used = np.array([(each.in_conflict, each.is_used) for each in listed], bool).reshape(-1, 2).T
        return Rows(Entries.of(each.entry for each in listed), in_conflict, is_used)

    def only(self, which: Ints | Bools) -> "Rows":
        return Rows(self.entries.only(which), self.in_conflict[which], self.is_used[which], self.categories)

    def where(self, **values: str) -> "Rows":
        return self.only(self.entries.have(**values))

    def by_key(self, keys: Iterable[str]) -> dict[str, Listed]:
        """Those that have any of a few keys."""
        return {each.key: each for each in self.only(self.entries.have_key_in(keys))}

    def __add__(self, other: "Rows") -> "Rows":
        marks = np.append(self.in_conflict, other.in_conflict), np.append(self.is_used, other.is_used)
        return Rows(Entries.joined(self.entries, other.entries), *marks, other.categories)

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, at: int) -> Listed:
        key = self.entries.columns["key"][at]
        return self._listed(key, self.entries[at], self.in_conflict.item(at), self.is_used.item(at))

    def __iter__(self) -> Iterator[Listed]:
        return map(self._listed, self.entries.keys, self.entries, self.in_conflict.tolist(), self.is_used.tolist())

    def _listed(self, key: str, entry: Entry, in_conflict: bool, is_used: bool) -> Listed:
        return Listed(key, entry, in_conflict, is_used, self.categories.get(key, ()))


def list_entries(project: Project) -> Rows:
    """The project's own in the order of their making, so suggestions keep their rank; then the bundled ones."""
    layers = lexicon_state(project).layers
    words, categories = layers.in_use(kind=Kind.CATEGORY), defaultdict[str, tuple[str, ...]](tuple)
    for key, name in zip(keys_of(words.values_of("term")), words.values_of("category"), strict=True):
        categories[key] += (name,)
    return Rows(*layers.current(), categories)

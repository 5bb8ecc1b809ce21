"""Which entry counts, when the bundled lists, imported files, the corpus and the analyst all speak of one term."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon.entries import Entries, Entry, Kind, Lexicon, Origin, Status

Slot = tuple[Kind, str]
"""A kind and a key."""


@dataclass(frozen=True, slots=True)
class EntryStack:
    """All that is said of one term."""

    entries: tuple[Entry, ...]
    """Oldest first."""

    def of(self, origin: Origin) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if entry.origin is origin), None)

    @property
    def ruling(self) -> Entry | None:
        """The entry that decides, which may be a rejection. Imports that conflict decide nothing."""
        if len(self.entries) == 1 and self.entries[0].origin is not Origin.CORPUS:
            return None if self.entries[0].status is Status.INACTIVE else self.entries[0]
        if overriding := self._overriding:
            return overriding
        bundled, imported = self.of(Origin.BUNDLED), next(reversed(self._imported), None)
        if imported is None or self.conflict or (bundled and bundled.says_the_same(imported)):
            return bundled
        return imported

    @property
    def in_use(self) -> Entry | None:
        ruling = self.ruling
        return ruling if ruling and ruling.status is Status.ACCEPTED else None

    @property
    def current(self) -> Entry | None:
        """The entry that the analyst sees and edits: a waiting suggestion comes before the one it would correct."""
        suggestion = self.of(Origin.CORPUS)
        if suggestion and suggestion.status is Status.SUGGESTED and not self.of(Origin.ANALYST):
            return suggestion
        return self.ruling or next(reversed(self.entries), None)

    @property
    def conflict(self) -> tuple[Entry, ...]:
        """The imported entries, if they point both ways and the analyst has not settled it."""
        if len(self.entries) < 2:
            return ()
        imported = self._imported
        return imported if {1, -1} <= {entry.polarity for entry in imported} and not self._overriding else ()

    def without(self, origin: Origin) -> "EntryStack":
        return EntryStack(tuple(entry for entry in self.entries if entry.origin is not origin))

    @property
    def _imported(self) -> tuple[Entry, ...]:
        return tuple(e for e in self.entries if e.origin is Origin.IMPORTED and e.status is not Status.INACTIVE)

    @property
    def _overriding(self) -> Entry | None:
        suggestion = self.of(Origin.CORPUS)
        return self.of(Origin.ANALYST) or (suggestion if suggestion and suggestion.status is Status.ACCEPTED else None)


NOTHING = EntryStack(())


_STANDING = np.dtype(
    [
        ("id", np.int64),
        ("hash", np.int64),  # of its key
        ("first", np.int64),  # the id of the oldest entry in its stack
        ("first_own", np.int64),  # that of the oldest which is not bundled, or else its own
        ("is_current", bool),
        ("counts", bool),
        ("is_used", bool),  # whether any entry of its stack counts
        ("in_conflict", bool),
    ]
)


class Layers:
    """All that is said of all terms, oldest first. Each entry has an id, which is negative for a bundled one.

    Most are alone in their stacks. So a stack is made only when asked for, and a change judges only those it touches.
    """

    def __init__(self, said: Entries, standing: NDArray[Any]) -> None:
        self.said, self._standing = said, standing

    @staticmethod
    def of_bundled(entries: Entries) -> "Layers":
        return Layers(Entries.of(), np.empty(0, _STANDING)).changed(np.arange(-len(entries), 0), entries)

    @property
    def ids(self) -> Ints:
        return self._standing["id"]

    def changed(self, ids: Ints, entries: Entries, gone: Ints | tuple[()] = ()) -> "Layers":
        """With these entries, and without those whose ids are `gone`."""
        new, is_gone = np.zeros(len(ids), _STANDING), np.isin(self.ids, gone)
        if not len(new) and not is_gone.any():
            return self
        new["id"], new["hash"] = ids, np.fromiter(map(hash, entries.keys), np.int64)
        standing, kept = np.concatenate([self._standing, new]), np.flatnonzero(np.append(~is_gone, np.ones(len(new))))
        kept = kept[np.argsort(standing["id"][kept], kind="stable")]
        changed = Layers(Entries.joined(self.said, entries).only(kept), standing.take(kept))
        touched = np.append(new["hash"], self._standing["hash"][is_gone])
        changed._judge(np.flatnonzero(np.isin(changed._standing["hash"], touched)))
        return changed

    def stack(self, slot: Slot) -> EntryStack:
        places = self._places(slot)
        return EntryStack(tuple(map(self.said.__getitem__, places))) if places else NOTHING

    def ids_in(self, slot: Slot) -> list[int]:
        return [self.ids.item(at) for at in self._places(slot)]

    def stacks(self, *, in_conflict: bool = False) -> list[EntryStack]:
        """All, or those that have a conflict. The oldest come first."""
        places = np.flatnonzero(self._standing["in_conflict"] | (not in_conflict))
        return [each for _, each in sorted(self._stacks_at(places), key=lambda each: each[0])]

    def current(self) -> tuple[Entries, Bools, Bools]:
        """Of each stack, that entry, whether it has a conflict, and whether any entry counts. The bundled come last."""
        places = np.flatnonzero(self._standing["is_current"])
        firsts = self._standing["first_own"][places]
        places = places[np.lexsort((firsts, firsts < 0))]
        return self.said.only(places), self._standing["in_conflict"][places], self._standing["is_used"][places]

    def in_use(self, **values: str) -> Entries:
        """Those that count, of the entries with these values."""
        return self.said.only(self._standing["counts"] & self.said.have(**values))

    @cached_property
    def lexicon(self) -> Lexicon:
        places = np.flatnonzero(self._standing["counts"])
        places = places[np.argsort(self._standing["first"][places], kind="stable")]
        negators, degree_words, sentiment, category_words = (
            self.said.only(places[self.said.have(kind=kind)[places]])
            for kind in (Kind.NEGATOR, Kind.DEGREE, Kind.SENTIMENT, Kind.CATEGORY)
        )
        return Lexicon(
            negators=tuple(negators.values_of("term")),
            degree_words=tuple((entry.term, entry.strength) for entry in degree_words),
            rejected=frozenset(self.said.where(status=Status.REJECTED).where(kind=Kind.SENTIMENT).keys),
            category_words=category_words,
        ).including(sentiment)

    def _judge(self, places: Ints) -> None:
        """Works out the standing of these entries, which make whole stacks."""
        standing = self._standing
        standing["first"][places] = standing["first_own"][places] = self.ids[places]
        standing["is_current"][places], standing["in_conflict"][places] = True, False
        is_accepted = self.said.columns["status"][places] == Status.ACCEPTED
        standing["counts"][places] = standing["is_used"][places] = is_accepted
        _, groups, sizes = np.unique(standing["hash"][places], return_inverse=True, return_counts=True)
        for members, entry_stack in self._stacks_at(places[sizes[groups] > 1]):
            ids, current, in_use = self.ids[members].tolist(), entry_stack.current, entry_stack.in_use
            firsts = ids[0], next((each for each in ids if each >= 0), ids[0])
            shared = in_use is not None, bool(entry_stack.conflict)
            for at, entry in zip(members, entry_stack.entries, strict=True):
                standing[at] = *standing.item(at)[:2], *firsts, entry is current, entry is in_use, *shared

    def _stacks_at(self, places: Ints) -> Iterator[tuple[list[int], EntryStack]]:
        """Each with the places of its entries, which must all be among these. In no order."""
        alike = places[np.argsort(self._standing["hash"][places], kind="stable")]
        said = self.said.only(alike)
        for _, group in groupby(zip(said.keys, alike.tolist(), said, strict=True), lambda each: hash(each[0])):
            members = defaultdict[Slot, dict[int, Entry]](dict)
            for key, at, entry in group:
                members[entry.kind, key][at] = entry
            yield from ((list(each), EntryStack(tuple(each.values()))) for each in members.values())

    def _places(self, slot: Slot) -> list[int]:
        (order, hashes), (kind, key), columns = self._by_hash, slot, self.said.columns
        alike = order[hashes.searchsorted(hash(key)) : hashes.searchsorted(hash(key), "right")].tolist()
        return [at for at in sorted(alike) if columns["kind"][at] == kind and columns["key"][at] == key]

    @cached_property
    def _by_hash(self) -> tuple[Ints, Ints]:
        order = np.argsort(self._standing["hash"])
        return order, self._standing["hash"][order]

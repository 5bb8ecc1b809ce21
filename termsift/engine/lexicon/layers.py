"""Which entry counts, when the bundled lists, imported files, the corpus and the analyst all speak of one term."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from termsift.engine.lexicon.entries import Entry, Kind, Lexicon, Origin, Status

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


def stack(entries: Iterable[Entry], upon: Mapping[Slot, EntryStack]) -> dict[Slot, EntryStack]:
    stacks = dict(upon)
    for entry in entries:
        slot = entry.kind, entry.key
        stacks[slot] = EntryStack((*stacks.get(slot, NOTHING).entries, entry))
    return stacks


def lexicon_of(stacks: Mapping[Slot, EntryStack]) -> Lexicon:
    used: dict[Kind, list[Entry]] = {kind: [] for kind in Kind}
    for entry_stack in stacks.values():
        if entry := entry_stack.in_use:
            used[entry.kind].append(entry)
    return Lexicon(
        negators=tuple(entry.term for entry in used[Kind.NEGATOR]),
        degree_words=tuple((entry.term, entry.strength) for entry in used[Kind.DEGREE]),
        rejected=frozenset(_rejected_keys(stacks)),
    ).including((*used[Kind.SENTIMENT], *used[Kind.CATEGORY]))


def _rejected_keys(stacks: Mapping[Slot, EntryStack]) -> Iterator[str]:
    for (kind, key), entry_stack in stacks.items():
        for entry in entry_stack.entries:
            if entry.status is Status.REJECTED and kind is Kind.SENTIMENT:
                yield key

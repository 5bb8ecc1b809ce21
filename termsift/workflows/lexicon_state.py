"""The lexicon that a project uses: the bundled lists under the project's own entries."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, repeat
from operator import or_
from typing import Any

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entries, Entry, Kind, Lexicon, Origin, Status, entry_key
from termsift.engine.lexicon.layers import EntryStack, Layers
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import Occurring, keys_of
from termsift.language import tr_later
from termsift.storage.formats import bundled_lexicons
from termsift.storage.project.changes import Topic, read_revisions
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.lexicon import changed_since, read_switched_off, read_terms, read_terms_of, stream_rows
from termsift.workflows.cache import cached

_ENGLISH, _CHINESE = tr_later("Termsift English"), tr_later("Termsift Chinese")


@dataclass(frozen=True, eq=False)
class LexiconState:
    """A project's lexicon at one moment, and what follows from it."""

    layers: Layers
    off: frozenset[str] = frozenset()
    """The sources that are switched off. `layers` has none of their entries."""

    def entry_stack(self, term: str, kind: Kind = Kind.SENTIMENT, scope: str = "") -> EntryStack:
        """`scope` is a category's name, or the word beside which a sentiment entry holds."""
        return self.layers.stack((kind, entry_key(term, scope)))

    @property
    def lexicon(self) -> Lexicon:
        return self.layers.lexicon

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.lexicon)

    @cached_property
    def waiting(self) -> tuple[Entry, ...]:
        """What the analyst has yet to decide: one side of each conflict, and the suggestions."""
        conflicts = (each.conflict[0] for each in self.layers.stacks(in_conflict=True) if not each.in_use)
        return (*conflicts, *self.layers.said.where(status=Status.SUGGESTED))

    @cached_property
    def trial_matcher(self) -> Matcher:
        """As if the waiting entries counted too."""
        return Matcher(self.lexicon.including(self.waiting))

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that bear on a score, as they are written and as they are compared."""
        lexicon = self.lexicon
        sentiment = lexicon.entries.only(lexicon.entries.columns["strength"] != 0)
        modifiers = [*lexicon.negators, *(term for term, _ in lexicon.degree_words)]
        written = (term.lower() for term in (*sentiment.values_of("term"), *modifiers))
        return frozenset(written).union(sentiment.keys, keys_of(modifiers))

    @cached_property
    def learned(self) -> tuple[Entry, ...]:
        """The accepted suggestions in use."""
        return tuple(self.layers.in_use(origin=Origin.CORPUS).where(kind=Kind.SENTIMENT, beside=""))

    @property
    def settled(self) -> frozenset[str]:
        """The keys of the terms that the analyst has decided, which no suggestion may correct."""
        said = self.layers.said
        decided = (*said.where(origin=Origin.ANALYST), *said.where(origin=Origin.CORPUS))
        return frozenset(entry.key for entry in decided if entry.kind is Kind.SENTIMENT and is_settled(entry))

    @cached_property
    def unlearned(self) -> "LexiconState":
        """The same without accepted suggestions, so that nothing in it has seen a label."""
        if not self.learned:
            return self
        said, ids = self.layers.said, self.layers.ids
        gone = ids[said.have(origin=Origin.CORPUS) & ~said.have(status=Status.REJECTED)]
        return LexiconState(self.layers.changed(ids[:0], Entries.of(), gone), self.off)


def lexicon_state(project: Project | None) -> LexiconState:
    """Without a project, the bundled lists alone."""
    if project is None:
        return bundled_state(frozenset())
    with project.read() as connection:  # one view, so that the entries are those of the revision
        revision, off = read_revisions(connection)[Topic.LEXICON], read_switched_off(connection)
        latest = _latest()
        state = dict(latest).get(revision) or LexiconState(read_layers(connection, off), off)
    latest[:] = [(revision, state)]
    return state


def read_layers(connection: Connection, off: frozenset[str]) -> Layers:
    """With these sources switched off. Only the rows are read that have changed since this process last looked."""
    for revision, known in _latest():
        if known.off == off and (ids := changed_since(connection, revision)) is not None:
            return known.layers.changed(*_read_entries(connection, off, ids), gone=np.array(ids, np.int64))
    return bundled_state(off).layers.changed(*_read_entries(connection, off))


def matcher_in_use(project: Project) -> Matcher:
    """Built once for each state of the lexicon."""
    return lexicon_state(project).matcher


def matcher_for(project: Project, texts: Sequence[str]) -> Matcher:
    """It reads these few texts as the matcher in use does, but holds only the entries that they might have."""
    occurring = Occurring(texts)
    with project.read() as connection:
        ids, terms = read_terms(connection, occurring.unused_letters)
        off = read_switched_off(connection)
        own = _read_entries(connection, off, map(int, compress(ids, occurring.may_occur(terms))))
    return Matcher(_bundled_layers(off, occurring.may_occur).changed(*own).lexicon)


def protected_words(project: Project | None) -> frozenset[str]:
    """What a stop list must never drop. Accepted suggestions are left out: through them, labels would choose terms."""
    return lexicon_state(project).unlearned.words


def kept_whole(project: Project) -> tuple[str, ...]:
    with project.read() as connection:
        return tuple(sorted(set(read_terms_of(connection, Kind.WHOLE, Status.ACCEPTED))))


def is_settled(entry: Entry) -> bool:
    return entry.origin in (Origin.ANALYST, Origin.CORPUS) and entry.status is not Status.SUGGESTED


@lru_cache(maxsize=3)
def bundled_state(off: frozenset[str]) -> LexiconState:
    return LexiconState(_bundled_layers(off, _all), off)


def count_bundled() -> Counter[str]:
    """How many entries each list has."""
    return Counter(source for _, _, _, _, source, *_ in _bundled_rows((), _all))


def _latest() -> list[tuple[int, LexiconState]]:
    """The state that this process read last, if any, with its revision."""
    return cached("lexicon", None, list)


def _read_entries(
    connection: Connection, off: frozenset[str], ids: Iterable[int] | None = None
) -> tuple[Ints, Entries]:
    found: list[int] = []

    def fields_of(row: tuple[Any, ...]) -> tuple[Any, ...]:
        found.append(row[0])
        return row[1:]

    with stream_rows(connection, off, ids) as rows:
        entries = Entries.of_rows(map(fields_of, rows))
    return np.array(found, np.int64), entries


def _all(terms: str) -> Iterable[bool]:
    return repeat(True)


def _bundled_layers(off: Collection[str], are_wanted: Callable[[str], Iterable[bool]]) -> Layers:
    """`are_wanted` is given terms, one a line. Of two entries for one term, the later counts."""
    entries = Entries.of_rows(_bundled_rows(off, are_wanted))
    latest = {slot: at for at, slot in enumerate(zip(entries.values_of("kind"), entries.keys, strict=True))}
    return Layers.of_bundled(entries.only(np.fromiter(latest.values(), np.intp)))


def _bundled_rows(off: Collection[str], are_wanted: Callable[[str], Iterable[bool]]) -> Iterator[tuple[Any, ...]]:
    bundled, accepted = Origin.BUNDLED, Status.ACCEPTED
    for kind, source, listed in (
        (Kind.SENTIMENT, "VADER", bundled_lexicons.vader_words()),
        (Kind.SENTIMENT, _ENGLISH, bundled_lexicons.english_words()),
        (Kind.SENTIMENT, _CHINESE, bundled_lexicons.chinese_words()),
        (Kind.SENTIMENT, tr_later("Termsift emoji"), bundled_lexicons.emoji()),
        (Kind.DEGREE, tr_later("Termsift degree words"), bundled_lexicons.degree_words()),
        (Kind.NEGATOR, tr_later("Termsift negators"), ((term, 0.0) for term in bundled_lexicons.negators())),
    ):
        pairs = [] if source in off else list(listed)
        for term, strength in compress(pairs, are_wanted("\n".join(term for term, _ in pairs))):
            yield term, strength, kind, bundled, source, accepted, "", "", ""
    scoped = list(bundled_lexicons.contextual_words())
    terms, besides = "\n".join(each[0] for each in scoped), "\n".join(each[2] for each in scoped)
    for term, strength, beside in compress(scoped, map(or_, are_wanted(terms), are_wanted(besides))):
        if (source := _ENGLISH if term.isascii() else _CHINESE) not in off:
            yield term, strength, Kind.SENTIMENT, bundled, source, accepted, "", "", beside

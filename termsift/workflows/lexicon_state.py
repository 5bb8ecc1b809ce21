"""The lexicon that a project uses: the bundled lists under the project's own entries."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, repeat
from operator import or_

from termsift.engine.lexicon.entries import Entry, Kind, Lexicon, Origin, Status, entry_key
from termsift.engine.lexicon.layers import NOTHING, EntryStack, Slot, lexicon_of, stack
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import Occurring, keys_of
from termsift.language import tr_later
from termsift.storage.formats import bundled_lexicons
from termsift.storage.project.changes import Topic, read_revisions
from termsift.storage.project.file import Project
from termsift.storage.project.lexicon import LexiconRow, read_rows, read_switched_off, read_terms
from termsift.workflows.cache import cached

_ENGLISH, _CHINESE = tr_later("Termsift English"), tr_later("Termsift Chinese")


@dataclass(frozen=True, eq=False)
class LexiconState:
    """A project's lexicon at one moment, and what follows from it."""

    own: tuple[Entry, ...]
    off: frozenset[str] = frozenset()
    """The sources that are switched off. `own` has none of their entries."""

    @cached_property
    def stacks(self) -> Mapping[Slot, EntryStack]:
        return stack(self.own, upon=bundled_stacks(self.off))

    def entry_stack(self, term: str, kind: Kind = Kind.SENTIMENT, scope: str = "") -> EntryStack:
        """`scope` is a category's name, or the word beside which a sentiment entry holds."""
        return self.stacks.get((kind, entry_key(term, scope)), NOTHING)

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.stacks)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.lexicon)

    @cached_property
    def waiting(self) -> tuple[Entry, ...]:
        """What the analyst has yet to decide: one side of each conflict, and the suggestions."""
        conflicts = (each.conflict[0] for each in self.stacks.values() if each.conflict and not each.in_use)
        return (*conflicts, *(entry for entry in self.own if entry.status is Status.SUGGESTED))

    @cached_property
    def trial_matcher(self) -> Matcher:
        """As if the waiting entries counted too."""
        return Matcher(self.lexicon.including(self.waiting))

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that bear on a score, as they are written and as they are compared."""
        lexicon = self.lexicon
        sentiment = (entry.term for entry in lexicon.entries if entry.strength)
        terms = (*sentiment, *lexicon.negators, *(term for term, _ in lexicon.degree_words))
        return frozenset(map(str.lower, terms)) | frozenset(keys_of(terms))

    @cached_property
    def learned(self) -> tuple[Entry, ...]:
        """The accepted suggestions in use."""
        accepted = (entry for entry in self.own if entry.origin is Origin.CORPUS)
        return tuple(entry for entry in accepted if self.entry_stack(entry.term).in_use is entry)

    @property
    def settled(self) -> frozenset[str]:
        """The keys of the terms that the analyst has decided, which no suggestion may correct."""
        return frozenset(entry.key for entry in self.own if entry.kind is Kind.SENTIMENT and is_settled(entry))

    @cached_property
    def unlearned(self) -> "LexiconState":
        """The same without accepted suggestions, so that nothing in it has seen a label."""
        if not self.learned:
            return self
        kept = (e for e in self.own if e.origin is not Origin.CORPUS or e.status is Status.REJECTED)
        return LexiconState(tuple(kept), self.off)


_BUNDLED_ONLY = LexiconState(())


def lexicon_state(project: Project | None) -> LexiconState:
    """Without a project, the bundled lists alone."""
    if project is None:
        return _BUNDLED_ONLY
    with project.read() as connection:  # one view, so that the entries are those of the revision

        def read() -> LexiconState:
            return LexiconState(tuple(map(entry_of, read_rows(connection).values())), read_switched_off(connection))

        return cached("lexicon", read_revisions(connection)[Topic.LEXICON], read)


def entries_with(project: Project, sources: Collection[str]) -> tuple[list[Entry], frozenset[str]]:
    """The project's own entries, and the sources that are off, as they would be with these switched on."""
    with project.read() as connection:
        off = read_switched_off(connection).difference(sources)
        return list(map(entry_of, read_rows(connection, off=off).values())), off


def matcher_in_use(project: Project) -> Matcher:
    """Built once for each state of the lexicon."""
    return lexicon_state(project).matcher


def matcher_for(project: Project, texts: Sequence[str]) -> Matcher:
    """It reads these few texts as the matcher in use does, but holds only the entries that they might have."""
    occurring = Occurring(texts)
    with project.read() as connection:
        ids, terms = read_terms(connection, occurring.unused_letters)
        rows = read_rows(connection, ids=map(int, compress(ids, occurring.may_occur(terms))))
        own = list(map(entry_of, rows.values()))
        off = read_switched_off(connection)
    return Matcher(lexicon_of(stack((*bundled_entries(off, occurring.may_occur), *own), upon={})))


def protected_words(project: Project | None) -> frozenset[str]:
    """What a stop list must never drop. Accepted suggestions are left out: through them, labels would choose terms."""
    return lexicon_state(project).unlearned.words


def kept_whole(project: Project) -> tuple[str, ...]:
    with project.read() as connection:
        rows = read_rows(connection, Kind.WHOLE).values()
    return tuple(sorted({row.term for row in rows if row.status == Status.ACCEPTED}))


def is_settled(entry: Entry) -> bool:
    return entry.origin in (Origin.ANALYST, Origin.CORPUS) and entry.status is not Status.SUGGESTED


def entry_of(row: LexiconRow) -> Entry:
    term, strength, kind, origin, source, status, *rest = row
    return Entry(term, strength, Kind(kind), Origin(origin), source, Status(status), *rest)


@lru_cache(maxsize=3)
def bundled_stacks(off: frozenset[str]) -> Mapping[Slot, EntryStack]:
    return {(entry.kind, entry.key): EntryStack((entry,)) for entry in bundled_entries(off)}


def bundled_entries(
    off: Collection[str] = (), are_wanted: Callable[[str], Iterable[bool]] = lambda terms: repeat(True)
) -> Iterator[Entry]:
    """`are_wanted` is given terms, one a line. Of two entries for one term, the later counts."""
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
            yield Entry(term, strength, kind, Origin.BUNDLED, source)
    scoped = list(bundled_lexicons.contextual_words())
    terms, besides = "\n".join(each[0] for each in scoped), "\n".join(each[2] for each in scoped)
    for term, strength, beside in compress(scoped, map(or_, are_wanted(terms), are_wanted(besides))):
        if (source := _ENGLISH if term.isascii() else _CHINESE) not in off:
            yield Entry(term, strength, origin=Origin.BUNDLED, source=source, beside=beside)

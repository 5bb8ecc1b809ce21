"""The one matcher behind flags, colouring, counts and scores. It is quick on many texts at once, not on each alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, pairwise, repeat
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.batch import Batch, in_batches
from termsift.engine.lexicon.clauses import find_breaks
from termsift.engine.lexicon.entries import Entry, Lexicon
from termsift.engine.lexicon.roles import Roles
from termsift.engine.lexicon.rules import Weighed, weigh
from termsift.engine.lexicon.spans import Spans, choose_cues, choose_mentions
from termsift.engine.lexicon.spelling import key_of, keys_of
from termsift.engine.lexicon.topics import Topics
from termsift.engine.lexicon.trie import NONE
from termsift.engine.lexicon.usage import Usage, scores_of
from termsift.engine.parallel import in_threads
from termsift.progress import SILENT

T = TypeVar("T")

_BATCHES_AT_ONCE, _TERMS_AT_ONCE = 6, 30_000
_LARGE_BLOCK = 30_000_000


class Hit(NamedTuple):
    start: int
    end: int
    """The entry's own characters in the original text, in code points."""
    entry: Entry
    negated: bool
    value: float
    """What it adds to the score."""
    opening: int
    """Where its negator or degree word starts; `start` if it has none."""


@dataclass(frozen=True)
class Reading:
    hits: Usage
    """Of sentiment entries, the neutral ones too. They do not overlap."""
    mentions: Usage
    """Of the words of categories."""
    words: Ints
    """How many each text has."""

    @cached_property
    def topics(self) -> Topics:
        return Topics(self.hits, self.mentions)

    def uses_of(self, entry: Entry) -> Usage:
        """Of whichever entry has its place in the lexicon."""
        usage, key = self.mentions if entry.category else self.hits, entry.key
        return usage.only(np.array([each.key == key for each in usage.entries], bool)[usage.columns])

    def take(self, rows: Ints) -> "Reading":
        return Reading(self.hits.take(rows), self.mentions.take(rows), self.words[rows])

    @staticmethod
    def joined(parts: Sequence["Reading"]) -> "Reading":
        hits, mentions = Usage.joined([part.hits for part in parts]), Usage.joined([part.mentions for part in parts])
        return Reading(hits, mentions, np.concatenate([part.words for part in parts]))


class Matcher:
    """Reads texts with one lexicon. Threads can share it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    @cached_property
    def _roles(self) -> Roles:
        return Roles(self.lexicon)

    def __reduce__(self) -> tuple[type["Matcher"], tuple[Lexicon]]:
        return Matcher, (self.lexicon,)

    def read(self, texts: Iterable[str]) -> Reading:
        return Reading.joined(list(self.readings(texts)))

    def readings(self, texts: Iterable[str]) -> Iterator[Reading]:
        """For a batch of the texts at a time."""
        batches = in_batches(texts)
        # Threads and a caller that runs Python would only wait on each other, so they take turns.
        while some := list(islice(batches, _BATCHES_AT_ONCE)):
            yield from _each(partial(_read, self._roles), some)

    def usage(self, texts: Iterable[str]) -> Usage:
        return self.read(texts).hits

    def hits_of(self, texts: Iterable[str]) -> Iterator[list[Hit]]:
        """For each text, in order. Neutral entries give none."""
        for reading in self.readings(texts):
            yield from listed(reading.hits.only(reading.hits.values != 0))

    def score(self, text: str) -> float:
        """Above zero is positive."""
        return float(self.usage([text]).scores()[0])

    def flags(self, terms: Sequence[str]) -> NDArray[np.int8]:
        """+1, -1 or 0 for each term: the polarity of its own entry, or else of the term read as a text."""
        roles, keys = self._roles, keys_of(terms)
        own = np.append(roles.entry_of, NONE)[np.fromiter(map(roles.terms.get, keys, repeat(NONE)), np.intp)]
        parts = [keys[first : first + _TERMS_AT_ONCE] for first in range(0, len(keys), _TERMS_AT_ONCE)]
        read = np.concatenate([np.empty(0), *_each(partial(_feelings, roles), parts)])
        return np.sign(np.where(own != NONE, roles.strengths[own], read)).astype(np.int8)

    def entry_for(self, term: str) -> Entry | None:
        roles = self._roles
        place = roles.terms.get(key_of(term))
        return None if place is None or roles.entry_of[place] == NONE else roles.entries[roles.entry_of.item(place)]


def _each(read: Callable[[list[str]], T], batches: Sequence[list[str]]) -> list[T]:
    # Once it has freed so large a block, glibc keeps a batch's memory for the next, and need not fault it in again.
    np.empty(_LARGE_BLOCK, np.uint8)
    return list(in_threads(read, batches, SILENT) if len(batches) > 1 else map(read, batches))


def _feelings(roles: Roles, terms: Sequence[str]) -> Floats:
    """Their scores. A negator that is also an entry counts in running text, but "no one" is no word of feeling."""
    batch = Batch(terms, is_strict=roles.is_strict)
    cues = choose_cues(batch, roles.finder.find(batch), roles)
    weighed = weigh(batch, cues, roles)
    rows, is_feeling = batch.rows_of(cues.starts[weighed.cues]), ~roles.negates[cues.terms[weighed.cues]]
    return scores_of(rows, weighed.values, len(batch)) * (np.bincount(rows, is_feeling, len(batch)) > 0)


def _read(roles: Roles, texts: Sequence[str]) -> Reading:
    batch = Batch(texts, is_strict=roles.is_strict)
    found = roles.finder.find(batch)
    cues = choose_cues(batch, found, roles)
    mentions = choose_mentions(batch, found, cues, roles)
    weighed, count = weigh(batch, cues, roles), len(mentions.starts)
    breaks = *find_breaks(batch, cues, weighed.contrasts), weighed.contrasts

    def usage(spans: Spans, weighed: Weighed) -> Usage:
        starts, ends = spans.starts[weighed.cues], spans.ends[weighed.cues]
        rows = batch.rows_of(starts)
        used, columns = np.unique(spans.entries[weighed.cues], return_inverse=True)
        places = (each - batch.starts[rows] for each in (starts, ends, weighed.openings))
        counts = (np.searchsorted(each, starts, "right") - np.searchsorted(each, batch.starts)[rows] for each in breaks)
        return Usage(
            tuple(map(roles.entry_at, used.tolist())),
            len(batch),
            rows.astype(np.int32),
            columns.astype(np.int32),
            weighed.values,
            weighed.negated,
            batch.is_capitalised(starts),
            *(each.astype(np.int32) for each in (*places, *counts)),
        )

    plain = Weighed(np.arange(count), np.zeros(count), np.zeros(count, bool), mentions.starts, weighed.contrasts)
    return Reading(usage(cues, weighed), usage(mentions, plain), batch.word_counts())


def listed(usage: Usage) -> Iterator[list[Hit]]:
    """The matches of each document."""
    entries = [usage.entries[column] for column in usage.columns.tolist()]
    starts, ends, negated, values, openings = (
        each.tolist() for each in (usage.starts, usage.ends, usage.negated, usage.values, usage.openings)
    )
    hits = list(map(Hit, starts, ends, entries, negated, values, openings))
    firsts = np.searchsorted(usage.rows, np.arange(usage.documents + 1)).tolist()
    return (hits[first:last] for first, last in pairwise(firsts))


def total(hits: Sequence[Hit]) -> float:
    """Rounded, so that hits which cancel out give exactly zero."""
    return round(sum(hit.value for hit in hits), 6) + 0.0

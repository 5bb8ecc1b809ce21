"""The lexicon as each fold may use it.

An accepted suggestion has seen the labels. It counts in a fold only if the fold's own labels suggest it too, and then
with the strength found there.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.association import UNKNOWN
from termsift.engine.lexicon.entries import Entry, Origin
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.lexicon.suggestions import suggest_entries
from termsift.engine.lexicon.survey import Sample
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class AcceptedSuggestions:
    """With all that is needed to suggest them again."""

    entries: tuple[Entry, ...]
    seen: Ints | None
    """The rows whose labels they may have seen. None if that includes some of the test set."""
    sample: Sample
    polarities: Ints
    """Of the sample's documents."""
    top: int
    settled: frozenset[str]

    def confirmed_by(self, rows: Ints, progress: Progress) -> tuple[Entry, ...]:
        if self.seen is not None and len(rows) >= len(self.seen) and np.isin(self.seen, rows).all():
            return self.entries
        return self.suggested_again(rows, progress)

    def suggested_again(self, rows: Ints, progress: Progress) -> tuple[Entry, ...]:
        """Those that are suggested when only these rows have labels."""
        visible = np.where(np.isin(self.sample.rows, rows), self.polarities, UNKNOWN)
        found = suggest_entries(self.sample.survey(progress.quiet()), visible, self.top, self.settled)
        accepted = {(entry.key, entry.polarity) for entry in self.entries}
        entries = (Entry(each.term, each.strength, origin=Origin.CORPUS) for each in found)
        return tuple(entry for entry in entries if (entry.key, entry.polarity) in accepted)


@dataclass(frozen=True)
class FoldLexicon:
    base: Matcher
    """Of the entries that have seen no label."""
    accepted: AcceptedSuggestions | None = None
    banned: tuple[str, ...] = ()

    def matcher(self, rows: Ints | None = None, progress: Progress = SILENT) -> Matcher:
        """The lexicon as far as it owes nothing to the labels of other documents than `rows`."""
        learned = self.accepted.confirmed_by(rows, progress) if self.accepted and rows is not None else ()
        return _amended(self.base, learned, self.banned)


@lru_cache(maxsize=8)  # hits are counted once for each matcher
def _amended(base: Matcher, learned: tuple[Entry, ...], banned: tuple[str, ...]) -> Matcher:
    """Banned terms are made neutral, or they would come back through the lexicon's features."""
    matcher = Matcher(base.lexicon.including(learned)) if learned else base
    neutral = [Entry(term) for term, hits in zip(banned, matcher.hits_of(banned), strict=True) if hits]
    keys = set(map(key_of, banned))
    neutral += (replace(entry, strength=0) for entry in matcher.lexicon.contextual if key_of(entry.term) in keys)
    return Matcher(matcher.lexicon.including(neutral)) if neutral else matcher

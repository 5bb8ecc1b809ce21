"""The lexicon as each fold may use it.

An accepted suggestion has seen the labels. It counts in a fold only if the fold's own training documents suggest it
too, and then with the strength found there.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from threading import Lock

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entry, Origin, sign
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.lexicon.suggestions import SuggestionRequest, suggest_entries
from termsift.progress import SILENT, Progress

_suggesting = Lock()  # the work holds the GIL, so threads would gain nothing and repeat each other


@dataclass(frozen=True)
class AcceptedSuggestions:
    """With all that is needed to suggest them again."""

    entries: tuple[Entry, ...]
    seen: Ints | None
    """The rows whose labels they may have seen. None if that includes some of the test set."""
    request: SuggestionRequest
    rows: Ints
    """Labelled documents in a random order. `texts` and `polarities` run parallel."""
    texts: Sequence[str]
    polarities: Ints
    _confirmed: dict[bytes, tuple[Entry, ...]] = field(default_factory=dict)

    def confirmed_by(self, rows: Ints, progress: Progress) -> tuple[Entry, ...]:
        if self.seen is not None and len(rows) >= len(self.seen) and np.isin(self.seen, rows).all():
            return self.entries
        visible = np.flatnonzero(np.isin(self.rows, rows))
        with _suggesting:
            if (key := blake2b(visible.tobytes()).digest()) not in self._confirmed:
                accepted = {(entry.key, entry.polarity) for entry in self.entries}
                texts = [self.texts[at] for at in visible.tolist()]
                self._confirmed[key] = tuple(
                    Entry(each.term, each.strength, origin=Origin.CORPUS)
                    for each in suggest_entries(texts, self.polarities[visible], self.request, progress.quiet())
                    if (key_of(each.term), sign(each.strength)) in accepted
                )
            return self._confirmed[key]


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
    neutral = [Entry(term) for term in banned if matcher.hits(term)]
    return Matcher(matcher.lexicon.including(neutral)) if neutral else matcher

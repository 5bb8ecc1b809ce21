"""The columns that some weightings take from the lexicon."""

from collections.abc import Sequence
from math import hypot
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.lexicon.entries import USUAL_STRENGTH
from termsift.engine.lexicon.matcher import Matcher
from termsift.progress import Progress


class HitCounter:
    """Counts a lexicon's hits in some texts, once for each matcher however many folds ask."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._counted: WeakKeyDictionary[Matcher, Floats] = WeakKeyDictionary()
        self._lock = Lock()

    def counts(self, matcher: Matcher, progress: Progress) -> Floats:
        """texts × 4: positive and negative hits by the entry's own polarity, and then once negation is applied."""
        return self._columns(matcher, progress)[:, :4]

    def sentiment_scores(self, matcher: Matcher, progress: Progress) -> Floats:
        """texts × 2: the summed values of the positive and of the negative hits, scaled to allow for length."""
        return self._columns(matcher, progress)[:, 4:]

    def _columns(self, matcher: Matcher, progress: Progress) -> Floats:
        def count(text: str) -> tuple[float, ...]:
            progress.check()
            hits = matcher.hits(text)
            words, connotations = sum(hit.entry.polarity > 0 for hit in hits), sum(hit.value > 0 for hit in hits)
            length = hypot(USUAL_STRENGTH, *(hit.value for hit in hits))
            scores = (sum(max(side * hit.value, 0) for hit in hits) / length for side in (1, -1))
            return words, len(hits) - words, connotations, len(hits) - connotations, *scores

        with self._lock:
            if matcher not in self._counted:
                self._counted[matcher] = np.fromiter(map(count, self._texts), np.dtype((np.float32, 6)))
            return self._counted[matcher]

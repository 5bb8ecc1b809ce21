"""The four columns that the hybrid weighting takes from the lexicon."""

from collections.abc import Callable, Iterable
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.lexicon.matcher import Matcher
from termsift.progress import Progress


class HitCounter:
    """Counts a lexicon's hits in some texts, once for each matcher however many folds ask."""

    def __init__(self, texts: Callable[[], Iterable[str]]) -> None:
        self._texts = texts
        self._counted: WeakKeyDictionary[Matcher, Floats] = WeakKeyDictionary()
        self._lock = Lock()

    def __call__(self, matcher: Matcher, progress: Progress) -> Floats:
        """texts × 4: positive and negative hits by the entry's own polarity, and then once negation is applied."""

        def count(text: str) -> tuple[int, int, int, int]:
            progress.check()
            hits = matcher.hits(text)
            words, connotations = sum(hit.entry.polarity > 0 for hit in hits), sum(hit.value > 0 for hit in hits)
            return words, len(hits) - words, connotations, len(hits) - connotations

        with self._lock:
            if matcher not in self._counted:
                self._counted[matcher] = np.fromiter(map(count, self._texts()), np.dtype((np.float32, 4)))
            return self._counted[matcher]

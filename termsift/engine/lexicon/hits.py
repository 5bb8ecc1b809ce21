"""The columns that some weightings take from the lexicon."""

from collections.abc import Sequence
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.lexicon.entries import USUAL_STRENGTH
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.usage import Usage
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
        with self._lock:
            if matcher not in self._counted:
                self._counted[matcher] = np.concatenate(
                    [_columns_of(each.hits, progress) for each in matcher.readings(self._texts)]
                )
            return self._counted[matcher]


def _columns_of(hits: Usage, progress: Progress) -> Floats:
    progress.check()
    strengths, values = np.array([entry.strength for entry in hits.entries])[hits.columns], hits.values
    amounts = strengths > 0, strengths < 0, values > 0, values < 0, values.clip(min=0), -values.clip(max=0), values**2
    sums = np.stack([np.bincount(hits.rows, each, hits.documents) for each in amounts], axis=1).astype(float)
    sums[:, 4:6] /= np.sqrt(USUAL_STRENGTH**2 + sums[:, 6:])
    return sums[:, :6].astype(np.float32)

"""A trained model with all that it needs to read new text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Keys
from termsift.engine.calibration import chances
from termsift.engine.model import Model, Reasons
from termsift.engine.text.characters import normalise
from termsift.engine.text.counts import TermCounts, count_known_terms
from termsift.engine.text.cutting import Text, cut
from termsift.engine.text.markup import without_markup
from termsift.engine.text.settings import Cutting, TermRules
from termsift.engine.training import Study
from termsift.engine.weighting.hits import HitCounter
from termsift.engine.weighting.weights import TONE_COLUMNS
from termsift.progress import SILENT, Progress

_SIDES = dict(zip(TONE_COLUMNS, (1, -1), strict=True))


class Prediction(NamedTuple):
    label: int
    confidence: float
    rival: int
    """The class that came second."""
    reasons: Reasons
    """What pushed the document towards `label` and away from `rival`."""
    is_blind: bool
    """The text has nothing that the model knows, so the label is only the model's default."""


@dataclass(frozen=True)
class Predictor:
    cutting: Cutting
    rules: TermRules
    terms: Sequence[str]
    keys: Keys
    model: Model
    """Its columns are places in `terms`."""
    sharpness: float

    @classmethod
    def of(cls, model: Model, study: Study, sharpness: float) -> "Predictor":
        """Takes a model out of the study that it was fitted on."""
        terms, keys = (
            [study.counts.terms[column] for column in model.columns.tolist()],
            study.counts.keys[model.columns],
        )
        return cls(study.cutting, study.rules, terms, keys, replace(model, columns=np.arange(len(terms))), sharpness)

    def count(self, texts: Sequence[Text]) -> TermCounts:
        counts = count_known_terms(cut(texts, self.cutting), self.rules, self.terms, self.keys)
        return replace(counts, hits=HitCounter(lambda: (text for text, _ in texts)))

    def predict(self, texts: Sequence[Text], top: int = 5, progress: Progress = SILENT) -> list[Prediction]:
        """With up to `top` reasons each."""
        if not texts:
            return []
        model, counts = self.model, self.count(texts)
        features = model.features(counts)
        scores = model.fitted.scores(features, progress)
        confidences, best = chances(scores, self.sharpness).max(axis=1), scores.argmax(axis=1)
        scores[np.arange(len(best)), best] = -np.inf
        labels, rivals = model.classes[best], model.classes[scores.argmax(axis=1)]
        reasons = model.explain(counts, None, labels, rivals, top)
        if model.weights.lexicon_columns == TONE_COLUMNS:
            reasons = [self._in_words(text, each, top) for (text, _), each in zip(texts, reasons, strict=True)]
        blind = np.diff(features.indptr) == 0
        return list(map(Prediction, labels.tolist(), confidences.tolist(), rivals.tolist(), reasons, blind.tolist()))

    def _in_words(self, text: str, reasons: Reasons, top: int) -> Reasons:
        """Shares the push of a tone out among the lexicon hits that made it, which tell the analyst more."""
        pushes, matcher = dict(reasons), self.model.weights.matcher
        if matcher is None or pushes.keys().isdisjoint(_SIDES):
            return reasons
        hits = matcher.hits(text := without_markup(text))
        for name in [name for name in _SIDES if name in pushes]:
            same_side = [hit for hit in hits if hit.value * _SIDES[name] > 0]
            unit = pushes.pop(name) / sum(hit.value for hit in same_side)
            for hit in same_side:
                words = " ".join(normalise(text[hit.opening : hit.end]).split())
                pushes[words] = pushes.get(words, 0) + unit * hit.value
        return sorted(pushes.items(), key=lambda reason: -reason[1])[:top]

"""A trained model with all that it needs to read new text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Keys
from termsift.engine.dataset import Dataset
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.lexicon.matcher import Hit
from termsift.engine.pipeline import Pipeline, Reasons
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.text.characters import normalise
from termsift.engine.text.counts import count_known_terms
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.weighting.weights import SENTIMENT_COLUMNS
from termsift.progress import SILENT, Progress

_SIDES = dict(zip(SENTIMENT_COLUMNS, (1, -1), strict=True))


class Prediction(NamedTuple):
    label: int
    confidence: float
    rival: int
    """The class that came second."""
    reasons: Reasons
    """What counts most for `label`, against `rival`."""
    is_blind: bool
    """The text has nothing that the model knows, so the label is only the model's default."""


@dataclass(frozen=True)
class Predictor:
    tokenizer: Tokenizer
    rules: TermRules
    terms: Sequence[str]
    keys: Keys
    model: Pipeline
    """Its columns are places in `terms`."""
    inverse_temperature: float

    @classmethod
    def of(cls, model: Pipeline, dataset: Dataset, inverse_temperature: float) -> "Predictor":
        """Takes a model out of the dataset that it was fitted on."""
        terms, keys = (
            [dataset.counts.terms[column] for column in model.columns.tolist()],
            dataset.counts.keys[model.columns],
        )
        return cls(
            dataset.tokenizer,
            dataset.rules,
            terms,
            keys,
            replace(model, columns=np.arange(len(terms))),
            inverse_temperature,
        )

    def read(self, texts: Sequence[Text]) -> Dataset:
        """New texts, as unlabelled documents with the model's terms."""
        counts = count_known_terms(tokenize(texts, self.tokenizer), self.rules, self.terms, self.keys)
        hits = (
            HitCounter([readable_text(text, self.tokenizer) for text in texts]) if self.model.weights.matcher else None
        )
        return Dataset(counts, np.full(len(texts), -1), 0, np.arange(len(texts)), hits=hits)

    def predict(self, texts: Sequence[Text], top: int = 5, progress: Progress = SILENT) -> list[Prediction]:
        """With up to `top` reasons each."""
        if not texts:
            return []
        model, dataset = self.model, self.read(texts)
        features = model.features(dataset)
        scores = model.fitted.scores(features, progress)
        confidences, best = probabilities(scores, self.inverse_temperature).max(axis=1), scores.argmax(axis=1)
        scores[np.arange(len(best)), best] = -np.inf
        labels, rivals = model.classes[best], model.classes[scores.argmax(axis=1)]
        reasons = model.explain(dataset, None, labels, rivals, top)
        if model.weights.matcher and model.weights.lexicon_columns == SENTIMENT_COLUMNS:
            readable = [readable_text(text, self.tokenizer) for text in texts]
            found = zip(readable, model.weights.matcher.hits_of(readable), reasons, strict=True)
            reasons = [self._in_words(*each, top) for each in found]
        blind = np.diff(features.indptr) == 0
        return list(map(Prediction, labels.tolist(), confidences.tolist(), rivals.tolist(), reasons, blind.tolist()))

    def _in_words(self, text: str, hits: Sequence[Hit], reasons: Reasons, top: int) -> Reasons:
        """Shares out what a sentiment score contributes among the hits that made it, which tell the analyst more."""
        contributions = dict(reasons)
        if contributions.keys().isdisjoint(_SIDES):
            return reasons
        for name in [name for name in _SIDES if name in contributions]:
            same_side = [hit for hit in hits if hit.value * _SIDES[name] > 0]
            unit = contributions.pop(name) / sum(hit.value for hit in same_side)
            for hit in same_side:
                words = " ".join(normalise(text[hit.opening : hit.end]).split())
                contributions[words] = contributions.get(words, 0) + unit * hit.value
        return sorted(contributions.items(), key=lambda reason: -reason[1])[:top]

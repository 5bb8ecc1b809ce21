"""A trained model with all that it needs to read new text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Keys
from termsift.engine.dataset import Dataset
from termsift.engine.explanation import Reasons, explain
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.pipeline import Pipeline
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.text.counts import count_known_terms
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import Tokens
from termsift.progress import SILENT, Progress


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

    def read(self, texts: Sequence[Text], tokens: Tokens | None = None) -> Dataset:
        """New texts, as unlabelled documents with the model's terms."""
        counts = count_known_terms(tokens or tokenize(texts, self.tokenizer), self.rules, self.terms, self.keys)
        hits = (
            HitCounter([readable_text(text, self.tokenizer) for text in texts]) if self.model.weights.matcher else None
        )
        return Dataset(
            counts,
            np.full(len(texts), -1),
            0,
            np.arange(len(texts)),
            tokenizer=self.tokenizer,
            rules=self.rules,
            hits=hits,
        )

    def predict(self, texts: Sequence[Text], top: int = 5, progress: Progress = SILENT) -> list[Prediction]:
        """With up to `top` reasons each."""
        if not texts:
            return []
        model, tokens = self.model, tokenize(texts, self.tokenizer)
        dataset = self.read(texts, tokens)
        features = model.features(dataset)
        scores = model.fitted.scores(features, progress)
        confidences, best = probabilities(scores, self.inverse_temperature).max(axis=1), scores.argmax(axis=1)
        scores[np.arange(len(best)), best] = -np.inf
        labels, rivals = model.classes[best], model.classes[scores.argmax(axis=1)]
        reasons = explain(model, dataset, None, texts, labels, rivals, top, tokens)
        blind = np.diff(features.indptr) == 0
        return list(map(Prediction, labels.tolist(), confidences.tolist(), rivals.tolist(), reasons, blind.tolist()))

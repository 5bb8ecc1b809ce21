"""A trained model with all that it needs to read new text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Floats, Ints, Keys
from termsift.engine.dataset import Dataset
from termsift.engine.explanation import Reasons, explain
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.multilabel import OneVsRest
from termsift.engine.pipeline import Pipeline
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.text.counts import TermCounts, count_known_terms
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import Tokens
from termsift.engine.weighting.weights import Weights
from termsift.progress import SILENT, Progress


class Prediction(NamedTuple):
    labels: tuple[int, ...]
    """Just one, unless the model is for several labels a document."""
    confidence: float
    """The chance that exactly these are right."""
    rival: int | None
    """The class that came second, where classes are rivals."""
    reasons: Reasons
    """What counts most for the labels, against `rival`."""
    is_blind: bool
    """The text has nothing that the model knows, so the label is only the model's default."""


@dataclass(frozen=True)
class Predictor:
    tokenizer: Tokenizer
    rules: TermRules
    terms: Sequence[str]
    keys: Keys
    model: Pipeline | OneVsRest
    """Its columns are places in `terms`."""
    inverse_temperature: float

    @classmethod
    def of(cls, model: Pipeline | OneVsRest, dataset: Dataset, inverse_temperature: float) -> "Predictor":
        """Takes a model out of the dataset that it was fitted on."""
        if isinstance(model, Pipeline):
            columns, model = model.columns, replace(model, columns=np.arange(len(model.columns)))
        else:
            columns = np.unique(np.concatenate([each.columns for each in model.pipelines]))
            moved = (replace(each, columns=np.searchsorted(columns, each.columns)) for each in model.pipelines)
            model = replace(model, pipelines=tuple(moved))
        terms = [dataset.counts.terms[column] for column in columns.tolist()]
        return cls(dataset.tokenizer, dataset.rules, terms, dataset.counts.keys[columns], model, inverse_temperature)

    @property
    def pipelines(self) -> tuple[Pipeline, ...]:
        return (self.model,) if isinstance(self.model, Pipeline) else self.model.pipelines

    def read(self, texts: Sequence[Text], tokens: Tokens | None = None) -> Dataset:
        """New texts, as unlabelled documents with the model's terms."""
        counts = count_known_terms(tokens or tokenize(texts, self.tokenizer), self.rules, self.terms, self.keys)
        return unlabelled_dataset(texts, counts, self.tokenizer, self.rules, self.pipelines[0].weights)

    def classify(self, texts: Sequence[Text], progress: Progress = SILENT) -> Ints:
        """Without confidences or reasons, in the form of `Predictions.predicted`."""
        model, dataset = self.model, self.read(texts)
        if isinstance(model, Pipeline):
            best: Ints = model.classes[model.scores(dataset, None, progress).argmax(axis=1)]
            return best
        return model.rule.decide(model.probabilities(dataset, None, progress)).astype(np.int8)

    def probabilities(self, texts: Sequence[Text]) -> Floats:
        """Of each class that the model has learned, without the cost of reasons."""
        if isinstance(self.model, OneVsRest):
            return self.model.probabilities(self.read(texts), None, SILENT)
        return probabilities(self.model.scores(self.read(texts)), self.inverse_temperature)

    def predict(self, texts: Sequence[Text], top: int = 5, progress: Progress = SILENT) -> list[Prediction]:
        """With up to `top` reasons each."""
        return self.assess(texts, top, progress)[0] if texts else []

    def assess(self, texts: Sequence[Text], top: int, progress: Progress) -> tuple[list[Prediction], Floats]:
        """Of at least one text. Also the probability of each class that the model has learned."""
        model, tokens = self.model, tokenize(texts, self.tokenizer)
        dataset = self.read(texts, tokens)
        if isinstance(model, OneVsRest):
            return _predict_several(model, dataset, texts, tokens, top, progress)
        features = model.features(dataset)
        scores = model.fitted.scores(features, progress)
        chances, best = probabilities(scores, self.inverse_temperature), scores.argmax(axis=1)
        scores[np.arange(len(best)), best] = -np.inf
        labels, rivals = model.classes[best], model.classes[scores.argmax(axis=1)]
        reasons = explain(model, dataset, None, texts, labels, rivals, top, tokens)
        blind = np.diff(features.indptr) == 0
        each = zip(labels.tolist()), chances.max(axis=1).tolist(), rivals.tolist(), reasons, blind.tolist()
        return list(map(Prediction, *each)), chances


def unlabelled_dataset(
    texts: Sequence[Text], counts: TermCounts, tokenizer: Tokenizer, rules: TermRules, weights: Weights
) -> Dataset:
    """With all that `weights` reads."""
    hits = HitCounter([readable_text(text, tokenizer) for text in texts]) if weights.matcher else None
    labels, groups = np.full(len(texts), -1), np.arange(len(texts))
    return Dataset(counts, labels, 0, groups, tokenizer=tokenizer, rules=rules, hits=hits)


def _predict_several(
    model: OneVsRest, dataset: Dataset, texts: Sequence[Text], tokens: Tokens, top: int, progress: Progress
) -> tuple[list[Prediction], Floats]:
    chances = model.probabilities(dataset, None, progress)
    chosen, blind = model.rule.decide(chances), np.diff(dataset.counts.matrix.indptr) == 0
    reasons = model.explain(dataset, np.arange(len(texts)), texts, chosen.astype(np.int8), top, tokens)
    labels = (tuple(np.flatnonzero(row).tolist()) for row in chosen)
    confidences = model.rule.confidences(chances).tolist()
    return list(map(Prediction, labels, confidences, repeat(None), reasons, blind.tolist())), chances

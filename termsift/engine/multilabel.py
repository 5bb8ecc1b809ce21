"""A model for several labels a document: one pipeline for each class against the rest, and a rule that decides."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.explanation import Reasons, explain
from termsift.engine.pipeline import Pipeline
from termsift.engine.statistics.decisions import DecisionRule
from termsift.engine.text.markup import Text
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import Tokens
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class OneVsRest:
    pipelines: tuple[Pipeline, ...]
    """For each class of the dataset. Their own classes are 1, for documents that have it, and 0."""
    rule: DecisionRule

    def probabilities(self, dataset: Dataset, rows: Ints | None = None, progress: Progress = SILENT) -> Floats:
        """documents × classes"""
        margins = [margins_for(each, each.scores(dataset, rows, progress)) for each in self.pipelines]
        return self.rule.probabilities(np.column_stack(margins))

    def explain(
        self,
        dataset: Dataset,
        rows: Ints,
        texts: Sequence[Text],
        sides: Ints,
        top: int = 5,
        tokens: Tokens | None = None,
    ) -> list[Reasons]:
        """`sides` is documents × classes: 1 asks what counts for the class, and -1 what counts against it.

        The classes take turns, so that each has its strongest reason told.
        """
        tokens = tokens or tokenize(texts, dataset.tokenizer)
        found: list[list[tuple[int, float, str]]] = [[] for _ in texts]
        for pipeline, side in zip(self.pipelines, sides.T, strict=True):
            if len(some := np.flatnonzero(side)) and len(pipeline.classes) > 1:
                towards, theirs = (side[some] > 0).astype(np.int64), [texts[at] for at in some.tolist()]
                own = tokens.take(some).compacted()
                told = explain(pipeline, dataset, rows[some], theirs, towards, 1 - towards, top, own)
                for at, reasons in zip(some.tolist(), told, strict=True):
                    found[at] += [(turn, -weight, phrase) for turn, (phrase, weight) in enumerate(reasons)]
        return [_distinct(sorted(each))[:top] for each in found]


def margins_for(pipeline: Pipeline, scores: Floats) -> Floats:
    """How far having the class is ahead of lacking it. It is ±1 if all or none of the training documents had it."""
    signs = 2 * pipeline.classes.astype(np.float32) - 1
    return scores @ signs if len(signs) > 1 else np.full(len(scores), signs[0])


def _distinct(ordered: list[tuple[int, float, str]]) -> Reasons:
    weights: dict[str, float] = {}
    for _, weight, phrase in ordered:
        weights.setdefault(phrase, -weight)
    return list(weights.items())

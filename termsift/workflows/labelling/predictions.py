"""What the model thinks of single documents: its guesses, and the labels that it disputes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.settings.schema import Settings

if TYPE_CHECKING:
    from termsift.workflows.labelling.judge import Judge


@dataclass(frozen=True)
class Guess:
    """By a model that has not seen this text's label."""

    label: str
    confidence: float
    terms: tuple[str, ...]
    """Those that pushed most towards it."""


def predict_documents(
    project: Project, settings: Settings, ids: Sequence[int], progress: Progress = SILENT
) -> dict[int, Guess]:
    """Test documents get none: a guess would sway the labels that the model is measured by."""
    from termsift.workflows.labelling.judge import load_judge

    corpus = load_corpus(project)
    judge = load_judge(project, corpus, settings, progress.part(0, 0.8))
    return _guesses(judge, np.flatnonzero(np.isin(corpus.ids, ids) & ~corpus.is_test), progress.part(0.8, 1))


def likely_mistakes(
    project: Project, settings: Settings, count: int, seen: Sequence[int] = (), progress: Progress = SILENT
) -> dict[int, Guess]:
    """The disputed training labels, worst first, but for those already kept. Copies with one label count once."""
    from termsift.workflows.labelling.judge import load_judge

    corpus = load_corpus(project)
    judge = load_judge(project, corpus, settings, progress.part(0, 0.8), strict=True)
    rows = corpus.training
    settled = corpus.is_confirmed[rows] | np.isin(corpus.ids[rows], seen)
    pairs = corpus.fingerprints[rows] ^ corpus.labels[rows]
    firsts = np.sort(np.unique(pairs, return_index=True)[1])
    rows = rows[firsts[~np.isin(pairs[firsts], pairs[settled])]]
    doubts = judge.verdicts(rows, progress.part(0.8, 0.95, tr("Checking the labels"))).doubts
    worst = np.argsort(-doubts, kind="stable")[:count]
    return _guesses(judge, rows[worst[doubts[worst] > 0]], progress.part(0.95, 1))


def _guesses(judge: "Judge", rows: Ints, progress: Progress) -> dict[int, Guess]:
    corpus, verdicts = judge.learner.corpus, judge.verdicts(rows, progress, explain=True)
    return {
        int(corpus.ids[row]): Guess(corpus.classes[label].name, float(confidence), terms)
        for row, label, confidence, terms in zip(
            rows, verdicts.labels, verdicts.confidences, verdicts.terms, strict=True
        )
    }

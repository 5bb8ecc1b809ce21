"""Which documents a point of a curve gets wrong, and why."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import fit_pipeline
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import Split
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.classes import Class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset, spec_of, splits_of
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class Errors:
    """Arrays run over the scored documents, the surest guess first."""

    classes: tuple[Class, ...]
    ids: Ints
    truths: Ints
    guesses: Ints
    reasons: dict[int, str]
    """By the id of a wrongly labelled document: the terms that pushed it the wrong way."""

    def confusion(self) -> Ints:
        """true class × guessed class"""
        count = len(self.classes)
        return np.bincount(self.truths * count + self.guesses, minlength=count**2).reshape(count, count)

    def outcomes(self) -> Outcomes:
        return Outcomes.of([self.truths], [self.guesses], len(self.classes))

    def places(self, cell: tuple[int, int] | None = None) -> Ints:
        """Of the documents in one cell of the confusion matrix, or of all the wrong ones."""
        if cell is None:
            return np.flatnonzero(self.truths != self.guesses)
        return np.flatnonzero((self.truths == cell[0]) & (self.guesses == cell[1]))


def find_errors(
    project: Project, settings: Settings, method: str, classifier: str, size: Size, progress: Progress = SILENT
) -> Errors:
    corpus = load_corpus(project)
    corpus.require_two_classes()
    splits = splits_of(project, corpus, settings)
    dataset = load_dataset(project, corpus, settings, method, progress.part(0, 0.25))
    reasons: dict[int, str] = {}

    def judge(split: Split) -> tuple[Ints, Floats]:
        model = fit_pipeline(dataset, split.train, spec_of(settings, method), classifier, size, progress.quiet())
        scores = model.scores(dataset.counts, split.held, progress.quiet())
        guesses, truths = model.classes[scores.argmax(axis=1)], dataset.labels[split.held]
        wrong = guesses != truths
        contributions = model.explain(dataset.counts, split.held[wrong], guesses[wrong], truths[wrong])
        for key, terms in zip(corpus.ids[split.held[wrong]].tolist(), contributions, strict=True):
            reasons[key] = ", ".join(term for term, _ in terms)
        return guesses, margins_of(scores)

    judged = list(in_threads(judge, splits, progress.part(0.25, 1, tr("Finding errors")), dataset.counts.matrix.nnz))
    guesses, margins = map(np.concatenate, zip(*judged, strict=True))
    order = np.argsort(-margins, kind="stable")
    rows = np.concatenate([split.held for split in splits])[order]
    return Errors(corpus.classes, corpus.ids[rows], dataset.labels[rows], guesses[order], reasons)

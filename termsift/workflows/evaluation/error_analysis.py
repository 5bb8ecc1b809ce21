"""Which documents a point of a curve gets wrong, and why."""

from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.explanation import SEPARATOR, because
from termsift.engine.selection.sizes import Size
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.text.places import Span, find_phrases
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.classes import Class
from termsift.storage.project.documents import Document, read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import BATCH, shown_text, stream
from termsift.workflows.dataset import load_dataset, spec_of, splits_of
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import tokenizer_of


@dataclass(frozen=True)
class Errors:
    """Arrays run over the scored documents, the surest guess first."""

    classes: tuple[Class, ...]
    ids: Ints
    truths: Ints
    guesses: Ints
    reasons: dict[int, str]
    """By the id of a wrongly labelled document: the words and phrases that pushed it the wrong way."""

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
    spec = replace(spec_of(settings, method), classifier=classifier, size=size)
    found = cross_val_predict(dataset, spec, splits, progress.part(0.25, 1, tr("Finding errors")))
    ids, wrong = corpus.ids[found.rows], np.flatnonzero(~found.correct)
    reasons: dict[int, str] = {}
    for some in progress.quiet().over(np.array_split(wrong, 1 + len(wrong) // BATCH)):
        told = found.explain(dataset, some, list(stream(project, ids[some], read_texts)), found.truths[some])
        reasons.update(zip(ids[some].tolist(), map(because, told), strict=True))
    order = np.argsort(-margins_of(found.scores), kind="stable")
    return Errors(corpus.classes, ids[order], found.truths[order], found.predicted[order], reasons)


def mark_reasons(
    project: Project, settings: Settings, document: Document, reasons: str, progress: Progress = SILENT
) -> tuple[str, tuple[Span, ...]]:
    """The document's text, and where the reasons for its error stand in it."""
    text = shown_text(document)
    return text, find_phrases(text, reasons.split(SEPARATOR) if reasons else (), tokenizer_of(project, settings))

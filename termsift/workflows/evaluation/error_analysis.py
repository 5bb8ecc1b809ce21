"""Which documents a point of a curve gets wrong, and why."""

from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.explanation import SEPARATOR, because
from termsift.engine.selection.sizes import Size
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.text.places import Span, find_phrases
from termsift.engine.validation.cross_validation import MultiLabelPredictions, cross_val_predict
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr, tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.label_names import label_text
from termsift.storage.project.classes import Class
from termsift.storage.project.documents import Document, read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import BATCH, shown_text, stream
from termsift.workflows.dataset import load_dataset, spec_of, splits_of
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import tokenizer_of

_FATES = {tr_later("Found"): (1, 1), tr_later("Missed"): (1, 0), tr_later("Wrongly given"): (0, 1)}
"""What can become of one of several labels, as (truth, guess)."""


@dataclass(frozen=True)
class Errors:
    """Arrays run over the scored documents, the surest guess first.

    With several labels, `truths` and `guesses` are documents × classes of 0 and 1.
    """

    classes: tuple[Class, ...]
    ids: Ints
    truths: Ints
    guesses: Ints
    reasons: dict[int, str]
    """By the id of a wrongly labelled document: the words and phrases that pushed it the wrong way."""

    @property
    def multi(self) -> bool:
        return self.truths.ndim > 1

    @property
    def headings(self) -> list[str]:
        """Of the columns of `confusion`."""
        return [tr(title) for title in _FATES] if self.multi else [each.name for each in self.classes]

    def confusion(self) -> Ints:
        """true class × guessed class; with several labels, class × found, missed and wrongly given."""
        if self.multi:
            return np.column_stack([self._met(fate).sum(axis=0) for fate in range(len(_FATES))])
        count = len(self.classes)
        return np.bincount(self.truths * count + self.guesses, minlength=count**2).reshape(count, count)

    def is_right(self, label: int, column: int) -> bool:
        """Whether that cell of `confusion` counts right answers."""
        return column == (0 if self.multi else label)

    def outcomes(self) -> Outcomes:
        return Outcomes.of(self.truths, self.guesses, len(self.classes))

    def places(self, cell: tuple[int, int] | None = None) -> Ints:
        """Of the documents in one cell of `confusion`, or of all the wrong ones."""
        if cell is None:
            return np.flatnonzero((self.truths != self.guesses).reshape(len(self.ids), -1).any(axis=1))
        if self.multi:
            return np.flatnonzero(self._met(cell[1])[:, cell[0]])
        return np.flatnonzero((self.truths == cell[0]) & (self.guesses == cell[1]))

    def guess_at(self, place: int) -> str:
        return label_text(self.guesses[place].tolist(), [each.name for each in self.classes])

    def _met(self, fate: int) -> Bools:
        truth, guess = list(_FATES.values())[fate]
        met: Bools = (self.truths == truth) & (self.guesses == guess)
        return met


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
    sure = found.confidences if isinstance(found, MultiLabelPredictions) else margins_of(found.scores)
    order = np.argsort(-sure, kind="stable")
    return Errors(corpus.classes, ids[order], found.truths[order], found.predicted[order], reasons)


def mark_reasons(
    project: Project, settings: Settings, document: Document, reasons: str, progress: Progress = SILENT
) -> tuple[str, tuple[Span, ...]]:
    """The document's text, and where the reasons for its error stand in it."""
    text = shown_text(document, as_written=True)
    return text, find_phrases(text, reasons.split(SEPARATOR) if reasons else (), tokenizer_of(project, settings))

"""Accepting the model's confident guesses in bulk. They are marked as predictions, and never learned or scored."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.pipeline import LABELLING
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import set_labels
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import Class, read_classes
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.snapshot import snapshot_within
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.labelling.accuracy import validation_splits
from termsift.workflows.labelling.model import labelling_dataset
from termsift.workflows.labelling.predictions import confidences, predict_rows
from termsift.workflows.labelling.sampling import validation_set
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class Proposal:
    """A guess for every unlabelled document outside the test set."""

    classes: tuple[Class, ...]
    ids: Ints
    labels: Bools
    """documents × classes"""
    confidences: Floats
    checked_confidences: Floats
    checked_right: Bools
    """With the former: the predictions behind the project's accuracy."""

    def counts(self, confidence: float) -> list[int]:
        """How many documents each class would gain."""
        gained: list[int] = self.labels[self.confidences >= confidence].sum(axis=0).tolist()
        return gained

    def documents(self, confidence: float) -> int:
        return int(np.count_nonzero(self.confidences >= confidence))

    def precision(self, confidence: float) -> tuple[float, int] | None:
        """The share of right ones among the checked guesses that are this confident, and their number."""
        right = self.checked_right[self.checked_confidences >= confidence]
        return (float(right.mean()), len(right)) if len(right) >= FEWEST_CHECKED else None


def propose_labels(project: Project, settings: Settings, progress: Progress = SILENT) -> Proposal:
    corpus = load_corpus(project)
    corpus.require_two_classes()
    rows, checked = (
        np.flatnonzero((corpus.labels < 0) & ~corpus.is_test),
        validation_set(project, corpus, settings).rows,
    )
    dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.6), np.concatenate([rows, checked]))
    found = predict_rows(dataset, rows, progress.part(0.6, 0.9, tr("Guessing labels")))
    sure: Floats = np.empty(0)
    places, right = found.places_of(rows), np.empty(0, bool)
    if len(checked) >= FEWEST_CHECKED:
        splits = validation_splits(project, corpus, dataset, checked)
        check = cross_val_predict(dataset, LABELLING, splits, progress.part(0.9, 1))
        sure, right = confidences(dataset, found, check), check.correct
    ours = confidences(dataset, found, found)[places]
    guessed = found.predicted[places]
    labels = guessed > 0 if corpus.label_set.multi else guessed[:, None] == np.arange(len(corpus.classes))
    return Proposal(corpus.classes, corpus.ids[rows], labels, ours, sure, right)


def accept_guesses(project: Project, proposal: Proposal, confidence: float) -> int:
    """Returns how many were accepted. A document that got a label meanwhile keeps it."""
    if not proposal.documents(confidence):
        return 0
    with project.change(tr("Accept guesses"), Topic.LABELS) as change:
        if not set(proposal.classes) <= set(read_classes(change.connection)):
            raise Problem(tr("The classes have changed since these guesses were made. Guess again."))
        now = snapshot_within(change)
        chosen = (proposal.confidences >= confidence) & np.isin(proposal.ids, now.ids[(now.labels < 0) & ~now.is_test])
        by_label = defaultdict(list)
        for key, label in zip(proposal.ids[chosen].tolist(), proposal.labels[chosen], strict=True):
            by_label[tuple(proposal.classes[place].id for place in label.nonzero()[0])].append(key)
        return sum(set_labels(change, ids, class_ids, LabelOrigin.PREDICTED) for class_ids, ids in by_label.items())

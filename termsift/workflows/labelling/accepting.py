"""Accepting the model's confident guesses in bulk. They are marked as predictions, and never learned or scored."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import set_labels
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import Class, read_classes
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.storage.project.snapshot import snapshot_within
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.labelling.accuracy import yardstick_of
from termsift.workflows.labelling.editing import label_within
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class Proposal:
    """A guess for every unlabelled document outside the test set."""

    classes: tuple[Class, ...]
    ids: Ints
    labels: Ints
    confidences: Floats
    checked_confidences: Floats
    checked_right: Bools
    """With the former: the same model on the test set or the random sample."""

    def counts(self, confidence: float) -> list[int]:
        """How many documents each class would gain."""
        gained: list[int] = np.bincount(self.labels[self.confidences >= confidence], None, len(self.classes)).tolist()
        return gained

    def precision(self, confidence: float) -> tuple[float, int] | None:
        """The share of right ones among the checked guesses that are this confident, and their number."""
        right = self.checked_right[self.checked_confidences >= confidence]
        return (float(right.mean()), len(right)) if len(right) >= FEWEST_CHECKED else None


def propose_labels(project: Project, settings: Settings, progress: Progress = SILENT) -> Proposal:
    from termsift.workflows.labelling.judge import load_judge

    corpus = load_corpus(project)
    judge = load_judge(project, corpus, settings, progress.part(0, 0.3))
    rows, checked = np.flatnonzero((corpus.labels < 0) & ~corpus.is_test), yardstick_of(project, corpus, settings).rows
    found = judge.verdicts(np.concatenate([rows, checked]), progress.part(0.3, 1, tr("Guessing labels")))
    ours, theirs = slice(len(rows)), slice(len(rows), None)
    right = found.labels[theirs] == corpus.labels[checked]
    return Proposal(
        corpus.classes, corpus.ids[rows], found.labels[ours], found.confidences[ours], found.confidences[theirs], right
    )


def accept_guesses(project: Project, proposal: Proposal, confidence: float) -> int:
    """Returns how many were accepted. A document that got a label meanwhile keeps it."""
    if not any(proposal.counts(confidence)):
        return 0
    with project.change(tr("Accept guesses"), Topic.LABELS) as change:
        if not set(proposal.classes) <= set(read_classes(change.connection)):
            raise Problem(tr("The classes have changed since these guesses were made. Guess again."))
        now = snapshot_within(change)
        chosen = (proposal.confidences >= confidence) & np.isin(proposal.ids, now.ids[(now.labels < 0) & ~now.is_test])
        return sum(
            set_labels(
                change, proposal.ids[chosen & (proposal.labels == place)].tolist(), each.id, LabelOrigin.PREDICTED
            )
            for place, each in enumerate(proposal.classes)
        )


def withdraw_guesses(project: Project) -> int:
    """Unlabels every accepted prediction, and returns how many there were."""
    if not len(find_documents(project, Filter(origin=LabelOrigin.PREDICTED))):
        return 0
    with project.change(tr("Withdraw accepted guesses"), Topic.LABELS) as change:
        now = snapshot_within(change)
        return label_within(change, now.ids[now.is_predicted].tolist(), None)

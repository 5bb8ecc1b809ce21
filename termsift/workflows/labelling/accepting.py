"""Accepting the model's confident guesses in bulk. They are marked as predictions, and never learned or scored."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.pipeline import LABELLING
from termsift.engine.statistics.intervals import wilson_interval
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.language import joined, tr, tr_later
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
from termsift.workflows.labelling.model import labelled_pool, labelling_dataset
from termsift.workflows.labelling.predictions import confidences, predict_rows
from termsift.workflows.labelling.sampling import validation_set
from termsift.workflows.settings.schema import Settings

_FAIR_ENOUGH, _MOST_LABELS_CHECKED = 300, 1000
"""A smaller fair sample may have too few sure guesses to tell by, so the other labels are checked too."""
_BASES = {
    "test": tr_later(
        "Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), "
        "of {count:,} in the test set."
    ),
    "sample": tr_later(
        "Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), "
        "of {count:,} in the random sample."
    ),
    "labels": tr_later(
        "Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), "
        "of {count:,} among your labels."
    ),
}


@dataclass(frozen=True)
class Check:
    """Guesses for labelled documents, each by a model that had not seen it."""

    on: str
    confidences: Floats
    right: Bools


@dataclass(frozen=True)
class Precision:
    """How often the guesses of some confidence are right."""

    share: float
    low: float
    high: float
    on: str
    checked: int
    confidence: float
    """The least of those checked. It is lower than was asked for where too few were that sure."""


@dataclass(frozen=True)
class Proposal:
    """A guess for every unlabelled document outside the test set."""

    classes: tuple[Class, ...]
    ids: Ints
    labels: Bools
    """documents × classes"""
    confidences: Floats
    checks: tuple[Check, ...]
    """The fairest first."""
    multi: bool

    def counts(self, confidence: float) -> list[int]:
        """How many documents each class would gain."""
        gained: list[int] = self.labels[self.confidences >= confidence].sum(axis=0).tolist()
        return gained

    def documents(self, confidence: float) -> int:
        return int(np.count_nonzero(self.confidences >= confidence))

    def precision(self, confidence: float) -> Precision:
        """By the fairest check that has enough such guesses. If none has, by the surest that the fairest has."""
        enough = (each for each in self.checks if np.sum(each.confidences >= confidence) >= FEWEST_CHECKED)
        check = next(enough, self.checks[0])
        least = min(confidence, float(np.sort(check.confidences)[-FEWEST_CHECKED:][0]))
        right = check.right[check.confidences >= least]
        share = float(right.mean())
        return Precision(share, *wilson_interval(share, len(right)), check.on, len(right), least)

    def verdict(self, confidence: float) -> str:
        found = self.precision(confidence)
        parts = [tr(_BASES[found.on]).format(count=found.checked, **vars(found))]
        parts += [tr("Those may be unlike the rest: label a random sample for a fair figure.")] * (found.on == "labels")
        if found.confidence < confidence:
            message = tr("Few were so sure, so this includes guesses down to {confidence:.0%}.")
            parts.append(message.format(confidence=found.confidence))
        return joined(parts + [tr("A guess counts as right only if all its labels are.")] * self.multi)


def propose_labels(project: Project, settings: Settings, progress: Progress = SILENT) -> Proposal:
    corpus = load_corpus(project)
    corpus.require_two_classes()
    rows, fair = np.flatnonzero((corpus.labels < 0) & ~corpus.is_test), validation_set(project, corpus, settings)
    checked = fair.rows
    dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.6), np.concatenate([rows, checked]))
    found = predict_rows(dataset, rows, progress.part(0.6, 0.9, tr("Guessing labels")))
    places, checks = found.places_of(rows), []
    if len(checked) >= FEWEST_CHECKED:
        splits = validation_splits(project, corpus, dataset, checked)
        held = cross_val_predict(dataset, LABELLING, splits, progress.part(0.9, 0.95))
        checks.append(Check("test" if fair.is_test else "sample", confidences(dataset, found, held), held.correct))
    if len(checked) < _FAIR_ENOUGH:
        held = predict_rows(dataset, labelled_pool(dataset)[:_MOST_LABELS_CHECKED], progress.part(0.95, 1))
        checks.append(Check("labels", confidences(dataset, held, held), held.correct))
    ours = confidences(dataset, found, found)[places]
    guessed = found.predicted[places]
    labels = guessed > 0 if corpus.label_set.multi else guessed[:, None] == np.arange(len(corpus.classes))
    return Proposal(corpus.classes, corpus.ids[rows], labels, ours, tuple(checks), corpus.label_set.multi)


def accept_guesses(project: Project, proposal: Proposal, confidence: float) -> int:
    """Returns how many were accepted. A document that got a label meanwhile keeps it."""
    if not proposal.documents(confidence):
        return 0
    with project.change(tr("Accept guesses"), Topic.LABELS) as change:
        names = {each.id: each.name for each in read_classes(change.connection)}
        if any(names.get(each.id) != each.name for each in proposal.classes):
            raise Problem(tr("The classes have changed since these guesses were made. Guess again."))
        now = snapshot_within(change)
        chosen = (proposal.confidences >= confidence) & np.isin(proposal.ids, now.ids[(now.labels < 0) & ~now.is_test])
        by_label = defaultdict(list)
        for key, label in zip(proposal.ids[chosen].tolist(), proposal.labels[chosen], strict=True):
            by_label[tuple(proposal.classes[place].id for place in label.nonzero()[0])].append(key)
        return sum(set_labels(change, ids, class_ids, LabelOrigin.PREDICTED) for class_ids, ids in by_label.items())

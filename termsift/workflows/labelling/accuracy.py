"""The project's one accuracy, that of the labelling model on a fair sample, and how it grew with the labels.

The queue picks hard documents, so its labels cannot measure the model. The test set can, or else a random sample.
"""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import LABELLING
from termsift.engine.splits import Split, holdout_splits
from termsift.engine.statistics.intervals import margin_of_error
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.engine.validation.learning_curve import FEWEST_CHECKED, LearningCurve, Trend, curve_sizes, learning_curve
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import labelling_turns
from termsift.storage.project.documents import is_wholly_labelled
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus, load_groups
from termsift.workflows.labelling.model import labelled_pool, labelling_dataset
from termsift.workflows.labelling.sampling import labels_are_chosen, validation_set
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class ProjectAccuracy:
    curve: LearningCurve | None
    checked: int
    """The number of documents that accuracy is estimated from."""
    on_test: bool
    more_to_check: bool
    multi: bool = False
    """With several labels, a document is right only if all of them are."""

    @property
    def verdict(self) -> str:
        if self.checked < FEWEST_CHECKED:
            missing = FEWEST_CHECKED - self.checked
            if not self.more_to_check:
                return tr("There are too few documents to estimate accuracy.")
            if self.on_test:
                return tr("To estimate accuracy, label {count} more of the test set.").format(count=missing)
            return tr("To estimate accuracy, label {count} more at random.").format(count=missing)
        if self.curve is None:
            return tr("Label documents of two classes to start the curve.")
        if self.curve.trend is Trend.RISING:
            message = tr("Worth going on: doubling the labels has lately added {points:.1f} points of accuracy.")
            return message.format(points=100 * self.curve.gain)
        if self.curve.trend is Trend.FLAT:
            return tr("Levelling off: twice as many labels would probably add under 2 points of accuracy.")
        return tr("Too early to tell: any gain from more labels is within the margin of error.")

    @property
    def basis(self) -> str:
        message = tr("on {count:,} test documents") if self.on_test else tr("on a random sample of {count:,}")
        basis = message.format(count=self.checked)
        return tr("{basis}, with all labels right").format(basis=basis) if self.multi else basis

    @property
    def margin(self) -> float:
        return margin_of_error(self.curve.accuracies[-1], self.checked) if self.curve else 1.0

    @property
    def sentence(self) -> str:
        if self.curve is None:
            return self.verdict
        message = tr("The project's accuracy is {accuracy:.1%} ± {margin:.1%}, by the labelling model {basis}.")
        return message.format(accuracy=self.curve.accuracies[-1], margin=self.margin, basis=self.basis)


def project_accuracy(
    project: Project, settings: Settings, progress: Progress = SILENT, whole_curve: bool = True
) -> ProjectAccuracy:
    """The curve adds the labels in the order in which they were given. Its last point is the accuracy."""
    corpus, curve = load_corpus(project), None
    fair, training = validation_set(project, corpus, settings), corpus.training
    kinds = corpus.labels[training], load_groups(project, corpus, settings.group_by)[training]
    if len(fair.rows) >= FEWEST_CHECKED and all(len(np.unique(each)) > 1 for each in kinds):
        dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.5), fair.rows)
        sizes = curve_sizes(len(labelled_pool(dataset)))[0 if whole_curve else -1 :]
        whole = validation_splits(project, corpus, dataset, fair.rows)
        splits = [Split(split.train[:size], split.held) for size in sizes for split in whole]
        found = cross_val_predict(dataset, LABELLING, splits, progress.part(0.5, 1))
        curve = learning_curve(sizes, found.correct.reshape(len(sizes), -1))
    return ProjectAccuracy(curve, len(fair.rows), fair.is_test, fair.more_to_label, corpus.label_set.multi)


def accuracy_beside_folds(project: Project, settings: Settings, progress: Progress = SILENT) -> ProjectAccuracy | None:
    """The project's accuracy, where a figure from folds of the labels would be mistaken for it."""
    with project.read() as connection:
        if is_wholly_labelled(connection):  # which spares most projects the load
            return None
    if labels_are_chosen(project, load_corpus(project), settings):
        return project_accuracy(project, settings, progress, whole_curve=False)
    return None


def validation_splits(project: Project, corpus: Corpus, dataset: Dataset, held: Ints) -> list[Split]:
    """Each learns from labels in the order in which they were given. Imported ones come first. Ties are at random."""
    with project.read() as connection:
        turns = labelling_turns(connection)
    known = labelled_pool(dataset)
    order = np.argsort([turns.get(key, -1) for key in corpus.ids[known].tolist()], kind="stable")
    return holdout_splits(known[order], held, dataset.groups, dataset.seed)

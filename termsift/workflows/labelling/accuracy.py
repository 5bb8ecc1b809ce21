"""Is more labelling worth it?

The queue picks hard documents, so its labels cannot measure the model. The test set can, or else a random sample.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.validation.learning_curve import FEWEST_CHECKED, LearningCurve, Trend, curve_sizes, learning_curve
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import first_labelled, skipped_ids
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.labelling.sampling import held_out_texts, training_texts
from termsift.workflows.settings.schema import Settings

if TYPE_CHECKING:
    from termsift.workflows.labelling.model import Learner

_MOST_CHECKED = 3000


@dataclass(frozen=True)
class Yardstick:
    rows: Ints
    is_test: bool
    more_to_label: bool
    """Whether labelling could make it larger."""


@dataclass(frozen=True)
class Outlook:
    curve: LearningCurve | None
    checked: int
    """The number of documents that accuracy is estimated from."""
    on_test: bool
    more_to_check: bool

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
        return message.format(count=self.checked)


def yardstick_of(project: Project, corpus: Corpus, settings: Settings) -> Yardstick:
    """The test set, unless it has too few labels and the random sample is the better start."""
    with project.read() as connection:
        skipped = skipped_ids(connection)
    held, texts = held_out_texts(corpus, settings.seed), training_texts(corpus, settings.seed)
    tested, sample = held.rows[held.known], texts.sample(skipped)
    on_test = len(tested) >= FEWEST_CHECKED or len(held.rows) >= FEWEST_CHECKED > len(sample)
    rows, source = (tested, held) if on_test else (sample, texts)
    more = len(rows) < _MOST_CHECKED and bool(np.any(~source.known & ~source.among(skipped)))
    return Yardstick(rows[:_MOST_CHECKED], on_test, more)


def labelling_outlook(project: Project, settings: Settings, progress: Progress = SILENT) -> Outlook:
    """How the accuracy of the queue's model grew with the labels, in the order in which they were given."""
    corpus, curve = load_corpus(project), None
    yardstick = yardstick_of(project, corpus, settings)
    if len(yardstick.rows) >= FEWEST_CHECKED and len(np.unique(corpus.labels[corpus.training])) > 1:
        from termsift.workflows.labelling.model import load_learner

        learner = load_learner(project, training_texts(corpus, settings.seed), settings, progress.part(0, 0.5))
        order = _in_order_given(learner)
        sizes = curve_sizes(len(order))
        curve = learning_curve(sizes, _outcomes(learner, order, sizes, yardstick, progress.part(0.5, 1)))
    return Outlook(curve, len(yardstick.rows), yardstick.is_test, yardstick.more_to_label)


def _in_order_given(learner: "Learner") -> Ints:
    """Imported labels come first, at random."""
    with learner.project.read() as connection:
        turns = {key: turn for turn, key in enumerate(first_labelled(connection))}
    ids = learner.corpus.ids[learner.rows[learner.known]].tolist()
    return learner.known[np.argsort([turns.get(key, -1) for key in ids], kind="stable")]


def _outcomes(learner: "Learner", order: Ints, sizes: list[int], yardstick: Yardstick, progress: Progress) -> Bools:
    """sizes × documents. A sample is among the training labels, so it is scored a part at a time, and left out."""
    corpus, rows = learner.corpus, yardstick.rows
    parts = 1 if yardstick.is_test or len(order) >= 5 * len(rows) else 5
    part_of, places = np.arange(len(rows)) % parts, learner.places_of(rows)
    counted, right = list(learner.counted(rows, progress.quiet())), np.zeros((len(sizes), len(rows)), bool)
    for at, part in progress.over([(at, part) for at in range(len(sizes)) for part in range(parts)]):
        taught = order[: sizes[at]]
        if not yardstick.is_test:
            taught = order[~np.isin(order, places[part_of == part])][: sizes[at]]
        model = learner.fit(taught, progress.quiet())
        for positions, counts, theirs in counted:
            held = part_of[positions] == part
            right[at, positions[held]] = model.guess(counts, theirs[held]) == corpus.labels[rows[positions[held]]]
    return right

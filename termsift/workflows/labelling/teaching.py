"""Letting a model learn from unlabelled documents too, through the labels that the queue's model lends them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from termsift.engine.active.label_noise import lend_labels
from termsift.engine.arrays import Ints
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.labelling.model import load_learner
from termsift.workflows.labelling.sampling import training_texts
from termsift.workflows.settings.schema import Settings

_FEWEST_UNLABELLED = 200
_MOST_LABELS = 4000
"""Past this, or past one label for each unlabelled text, lent labels no longer help."""


@dataclass(frozen=True)
class Teacher:
    rows: Ints
    """The unlabelled documents that it may lend a label to."""
    teach: Callable[[Ints], tuple[Ints, Ints]]
    """From rows with true labels: the rows to fit on, and a label or -1 for every row of the corpus."""


def teacher(project: Project, corpus: Corpus, settings: Settings, progress: Progress = SILENT) -> Teacher | None:
    """None where it would not help. It sees no test document, and no label but those of the rows that it is given."""
    texts = training_texts(corpus, settings.seed)
    known = int(texts.known.sum())
    if known > _MOST_LABELS or len(texts.rows) - known < max(known, _FEWEST_UNLABELLED):
        return None
    learner = load_learner(project, texts, settings, progress)
    waiting = np.flatnonzero(learner.labels < 0)

    def teach(rows: Ints) -> tuple[Ints, Ints]:
        labels, given = np.full_like(corpus.labels, -1), np.full_like(learner.labels, -1)
        labels[rows] = corpus.truths[rows]
        places = learner.places_of(rows)
        given[places[places >= 0]] = labels[rows[places >= 0]]
        labels[learner.rows[waiting]] = lend_labels(learner.space, given, waiting, progress.quiet())[waiting]
        return np.flatnonzero(labels >= 0), labels

    return Teacher(learner.rows[waiting], teach)

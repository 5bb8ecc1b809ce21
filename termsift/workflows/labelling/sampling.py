"""The distinct texts of a corpus in one random order, and which of their labels are a fair sample."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.statistics.random_order import is_first_copy, text_keys
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.storage.project.annotations import skipped_ids
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.labelling.draws import load_sample
from termsift.workflows.settings.schema import Settings

_MOST_CHECKED = 3000
_HARMLESS_SHARE = 0.1
"""Of chosen labels among fair ones."""


@dataclass(frozen=True)
class Texts:
    corpus: Corpus
    rows: Ints
    """A document for each text: one with a true label if there is any, or else an unlabelled one."""

    @property
    def known(self) -> Bools:
        """Which have a true label."""
        return self.corpus.truths[self.rows] >= 0

    @property
    def unlabelled(self) -> Bools:
        return self.corpus.labels[self.rows] < 0

    def among(self, ids: Ints | list[int]) -> Bools:
        """Which are the text of one of these documents."""
        copies = self.corpus.copies
        return np.isin(copies[self.rows], copies[np.isin(self.corpus.ids, ids)])

    def sample(self, project: Project) -> Ints:
        """The rows whose labels are a random sample of texts: the order as far as it is labelled, and any drawn."""
        corpus, known = self.corpus, self.known
        unbroken = np.logical_and.accumulate(known | self.among(_skipped(project)))
        is_drawn = load_sample(project, corpus, narrowed=False).answered
        if is_drawn.any():
            is_drawn = is_drawn & is_first_copy(corpus.copies)
        return self.rows[known & (unbroken | self.among(corpus.ids[is_drawn]))]


@dataclass(frozen=True)
class ValidationSet:
    """The fair sample that the project's accuracy is measured on."""

    rows: Ints
    is_test: bool
    more_to_label: bool
    """Whether labelling could make it larger."""


def validation_set(project: Project, corpus: Corpus, settings: Settings) -> ValidationSet:
    """The test set, unless it has too few labels and the random sample is the better start."""
    skipped = _skipped(project)
    held, texts = held_out_texts(corpus, settings.seed), training_texts(corpus, settings.seed)
    tested, sample = held.rows[held.known], texts.sample(project)
    on_test = len(tested) >= FEWEST_CHECKED or len(held.rows) >= FEWEST_CHECKED > len(sample)
    rows, source = (tested, held) if on_test else (sample, texts)
    more = len(rows) < _MOST_CHECKED and bool(np.any(~source.known & ~source.among(skipped)))
    return ValidationSet(rows[:_MOST_CHECKED], on_test, more)


def random_sample(project: Project, corpus: Corpus, settings: Settings) -> Ints:
    return training_texts(corpus, settings.seed).sample(project)


def labels_are_chosen(project: Project, corpus: Corpus, settings: Settings) -> bool:
    """Whether the training labels cannot speak for the corpus, so that their folds do not give its accuracy."""
    if not np.any((corpus.truths < 0) & ~corpus.is_test):
        return False
    texts = training_texts(corpus, settings.seed)
    known = texts.rows[texts.known]
    others = np.setdiff1d(known, texts.sample(project))
    # A file that came mostly labelled has gaps, such as its three-star ratings, but no queue chose the rest.
    chosen = others if len(texts.rows) > 2 * len(known) else others[corpus.is_by_hand[others]]
    return len(chosen) > _HARMLESS_SHARE * len(known)


def _skipped(project: Project) -> list[int]:
    with project.read() as connection:
        return skipped_ids(connection)


def training_texts(corpus: Corpus, seed: int) -> Texts:
    """Leaves out the test set, and any unlabelled copy of a test document: labelling that would leak it."""
    tested = np.isin(corpus.copies, corpus.copies[corpus.is_test])
    return _distinct(corpus, np.flatnonzero(~corpus.is_test & (~tested | (corpus.truths >= 0))), seed)


def held_out_texts(corpus: Corpus, seed: int) -> Texts:
    return _distinct(corpus, np.flatnonzero(corpus.is_test), seed)


def _distinct(corpus: Corpus, rows: Ints, seed: int) -> Texts:
    """A text stands where its first copy does in the random order of documents."""
    rows = rows[np.argsort(corpus.copies[rows], kind="stable")]
    starts = np.flatnonzero(np.diff(corpus.copies[rows], prepend=~corpus.copies[rows[:1]]))
    preference = np.where(corpus.is_predicted[rows], 2, corpus.labels[rows] < 0)
    chosen = np.minimum.reduceat(preference * len(corpus.ids) + rows, starts) % max(len(corpus.ids), 1)
    return Texts(corpus, chosen[np.argsort(text_keys(corpus.fingerprints[rows[starts]], seed))])

"""The distinct texts of a corpus in one random order, and which of their labels are a fair sample."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.storage.project.annotations import skipped_ids
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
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

    def sample(self, skipped: list[int]) -> Ints:
        """The rows whose labels are a random sample: the order as far as it is labelled, and any drawn from it."""
        known = self.known
        unbroken = np.logical_and.accumulate(known | self.among(skipped))
        return self.rows[known & (unbroken | self.among(self.corpus.ids[self.corpus.is_sampled]))]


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
    tested, sample = held.rows[held.known], texts.sample(skipped)
    on_test = len(tested) >= FEWEST_CHECKED or len(held.rows) >= FEWEST_CHECKED > len(sample)
    rows, source = (tested, held) if on_test else (sample, texts)
    more = len(rows) < _MOST_CHECKED and bool(np.any(~source.known & ~source.among(skipped)))
    return ValidationSet(rows[:_MOST_CHECKED], on_test, more)


def random_sample(project: Project, corpus: Corpus, settings: Settings) -> Ints:
    return training_texts(corpus, settings.seed).sample(_skipped(project))


def labels_are_chosen(project: Project, corpus: Corpus, settings: Settings) -> bool:
    """Whether the training labels cannot speak for the corpus, so that their folds do not give its accuracy."""
    if not np.any((corpus.truths < 0) & ~corpus.is_test):
        return False
    texts = training_texts(corpus, settings.seed)
    known = texts.rows[texts.known]
    others = np.setdiff1d(known, texts.sample(_skipped(project)))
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
    # Copies are known by a hash, so any odd multiplier shuffles them, and keeps different texts apart.
    multiplier = np.random.default_rng(seed).integers(2**63, dtype=np.uint64) * np.uint64(2) + np.uint64(1)
    preference = np.where(corpus.is_predicted[rows], 2, corpus.labels[rows] < 0).astype(np.int8)
    rows = rows[np.argsort(preference, kind="stable")]
    firsts = np.unique(corpus.copies[rows].view(np.uint64) * multiplier, return_index=True)[1]
    return Texts(corpus, rows[firsts])

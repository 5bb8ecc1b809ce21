"""The distinct texts of a corpus in one random order, which labelling does not change."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.workflows.corpus.arrays import Corpus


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
        fingerprints = self.corpus.fingerprints
        return np.isin(fingerprints[self.rows], fingerprints[np.isin(self.corpus.ids, ids)])

    def sample(self, skipped: list[int]) -> Ints:
        """The rows whose labels are a random sample: the order as far as it is labelled, and any drawn from it."""
        known = self.known
        unbroken = np.logical_and.accumulate(known | self.among(skipped))
        return self.rows[known & (unbroken | self.among(self.corpus.ids[self.corpus.is_sampled]))]


def training_texts(corpus: Corpus, seed: int) -> Texts:
    """Leaves out the test set, and any unlabelled copy of a test document: labelling that would leak it."""
    tested = np.isin(corpus.fingerprints, corpus.fingerprints[corpus.is_test])
    return _distinct(corpus, np.flatnonzero(~corpus.is_test & (~tested | (corpus.truths >= 0))), seed)


def held_out_texts(corpus: Corpus, seed: int) -> Texts:
    return _distinct(corpus, np.flatnonzero(corpus.is_test), seed)


def _distinct(corpus: Corpus, rows: Ints, seed: int) -> Texts:
    # Fingerprints are hashes, so any odd multiplier shuffles them, and keeps different texts apart.
    multiplier = np.random.default_rng(seed).integers(2**63, dtype=np.uint64) * np.uint64(2) + np.uint64(1)
    preference = np.where(corpus.is_predicted[rows], 2, corpus.labels[rows] < 0).astype(np.int8)
    rows = rows[np.argsort(preference, kind="stable")]
    firsts = np.unique(corpus.fingerprints[rows].view(np.uint64) * multiplier, return_index=True)[1]
    return Texts(corpus, rows[firsts])

"""Shares of classes where only some documents have a label: by the random sample and the model together."""

from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.statistics.estimates import FEWEST_FOR_THE_MODEL, Estimates, Sample, estimate_shares
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.filters import goes_by_labels
from termsift.workflows.corpus.query import Query
from termsift.workflows.labelling.draws import RandomSample, load_sample
from termsift.workflows.settings.schema import load_settings


@dataclass(frozen=True)
class Coverage:
    """How far the labels and the sample cover the documents of a table."""

    sampled: int
    unanswered: int
    waiting: int
    unreached: int
    """Without a label, where no sample speaks for them."""
    only_tests_unreached: bool

    @property
    def notes(self) -> list[str]:
        counts = {
            tr("Shares are estimated from a random sample of {count:,} documents."): self.sampled,
            tr(
                "Sampled but skipped, not returned or disputed, which widens the intervals: {count:,}."
            ): self.unanswered,
            tr("Handed out and not yet back: {count:,}."): self.waiting,
            tr("Unlabelled documents that no random sample speaks for: {count:,}."): self.unreached,
        }
        return [note.format(count=count) for note, count in counts.items() if count]


@dataclass(frozen=True)
class PartialLabels:
    corpus: Corpus
    sample: RandomSample
    probabilities: Floats | None

    @classmethod
    def of(cls, project: Project, corpus: Corpus, query: Query, progress: Progress) -> "PartialLabels":
        sample, settings = load_sample(project, corpus), load_settings(project)
        if goes_by_labels(project, query):  # the labelled documents that it leaves are then no sample of the others
            nothing = np.zeros_like(sample.answered)
            sample = replace(sample, strata=np.full_like(sample.strata, -1), answered=nothing, unanswered=nothing)
        if sample.answered.sum() < FEWEST_FOR_THE_MODEL:
            return cls(corpus, sample, None)
        from termsift.workflows.explore.probabilities import held_out_probabilities

        key = corpus.revisions[Topic.DOCUMENTS], corpus.revisions[Topic.LABELS], repr(settings)
        found = cached("probabilities", key, lambda: held_out_probabilities(project, corpus, settings, progress))
        return cls(corpus, sample, found)

    def shares(self, rows: Ints, groups: Ints, count: int) -> Estimates:
        """Each of `rows` is in the group beside it, and is listed again for any other."""
        whole, chances = self.sample, None if self.probabilities is None else self.probabilities[rows]
        sample = Sample(whole.strata[rows], whole.answered[rows], whole.unanswered[rows])
        return estimate_shares(groups, count, whole.labels[rows], self.corpus.membership, sample, chances)

    def coverage(self, chosen: Bools) -> Coverage:
        sample, unlabelled = self.sample, self.sample.labels < 0
        unreached = unlabelled & (sample.strata < 0)
        parts = (each[chosen] for each in (sample.answered, sample.unanswered, sample.waiting, unreached))
        sampled, unanswered, waiting, beyond = (int(np.count_nonzero(each)) for each in parts)
        return Coverage(sampled, unanswered, waiting, beyond, bool(self.corpus.is_test[unreached & chosen].all()))

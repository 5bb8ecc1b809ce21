"""The queues: what to look at next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import disputed_ids, skipped_ids
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.labelling.guess import Guess
from termsift.workflows.labelling.sampling import held_out_texts, training_texts
from termsift.workflows.settings.schema import Settings


class Queue(StrEnum):
    INFORMATIVE = "informative"
    RANDOM = "random"
    FILE = "file"
    SEARCH = "search"
    FLAGGED = "flagged"
    SKIPPED = "skipped"
    MISTAKES = "mistakes"
    DISAGREEMENTS = "disagreements"
    TEST = "test"

    @property
    def reviews(self) -> bool:
        """Whether it questions labels already given."""
        return self in (Queue.MISTAKES, Queue.DISAGREEMENTS)

    @property
    def measures(self) -> bool:
        """Whether its labels measure the model. It then offers accepted predictions too: they are the easy cases."""
        return self in (Queue.RANDOM, Queue.TEST)


QUEUES = {
    Queue.INFORMATIVE: (tr_later("Most informative"), tr_later("The documents that would teach the model most.")),
    Queue.RANDOM: (tr_later("Random sample"), tr_later("A fair sample, from which accuracy can be estimated.")),
    Queue.FILE: (tr_later("File order"), tr_later("Unlabelled documents, as they were imported.")),
    Queue.SEARCH: (tr_later("Search"), tr_later("Unlabelled documents that have all the words you type.")),
    Queue.FLAGGED: (tr_later("Flagged"), tr_later("The documents that you flagged.")),
    Queue.SKIPPED: (tr_later("Skipped"), tr_later("The documents that you skipped.")),
    Queue.MISTAKES: (tr_later("Likely mistakes"), tr_later("Labels that the model disputes, the worst first.")),
    Queue.DISAGREEMENTS: (tr_later("Disagreements"), tr_later("Labels that differ from a colleague's.")),
    Queue.TEST: (tr_later("Test set"), tr_later("Unlabelled test documents, at random and with no guess.")),
}
"""Each queue's title and help."""


@dataclass(frozen=True)
class Offer:
    ids: tuple[int, ...]
    guesses: Mapping[int, Guess] = field(default_factory=dict)
    """For likely mistakes: what disputes each label."""


def next_documents(
    project: Project,
    settings: Settings,
    queue: Queue,
    count: int,
    words: str = "",
    seen: Sequence[int] = (),
    progress: Progress = SILENT,
) -> Offer:
    """Up to `count` documents, none of them `seen`. While a model gets ready, it publishes a random offer."""
    if queue is Queue.MISTAKES:
        from termsift.workflows.labelling.predictions import likely_mistakes

        guesses = likely_mistakes(project, settings, count, seen, progress)
        return Offer(tuple(guesses), guesses)
    if queue is Queue.FLAGGED:
        return _offer(find_documents(project, Filter(flagged=True), progress), seen, count)
    with project.read() as connection:
        disputed, skipped = disputed_ids(connection) if queue is Queue.DISAGREEMENTS else [], skipped_ids(connection)
    if queue is Queue.DISAGREEMENTS:
        return _offer(np.array(disputed, np.int64), seen, count)
    corpus = load_corpus(project)
    if queue is Queue.SKIPPED:
        return _offer(corpus.ids[np.isin(corpus.ids, skipped) & (corpus.truths < 0)], seen, count)
    texts = (held_out_texts if queue is Queue.TEST else training_texts)(corpus, settings.seed)
    rows = texts.rows[(~texts.known if queue.measures else texts.unlabelled) & ~texts.among([*skipped, *seen])]
    if queue is Queue.INFORMATIVE and len(rows) and count:
        progress.publish(_offer(corpus.ids[rows], (), count))
        from termsift.workflows.labelling.model import labelling_dataset, most_informative

        rows = most_informative(labelling_dataset(project, corpus, settings, progress), rows, count, progress)
    elif queue is Queue.FILE:
        rows = np.sort(rows)
    elif queue is Queue.SEARCH:
        rows = _matching(project, corpus, np.sort(rows), words, progress)
    return _offer(corpus.ids[rows], (), count)


def _matching(project: Project, corpus: Corpus, rows: Ints, words: str, progress: Progress) -> Ints:
    found = find_documents(project, Filter(words=words, labelled=False), progress)
    return rows[np.isin(corpus.ids[rows], found)]


def _offer(ids: Ints, seen: Sequence[int], count: int) -> Offer:
    return Offer(tuple(ids[~np.isin(ids, seen)][:count].tolist()))

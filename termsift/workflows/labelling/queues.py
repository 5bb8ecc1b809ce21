"""The queues: what to look at next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from termsift.engine.active.seeds import by_turns
from termsift.engine.arrays import Bools, Ints
from termsift.language import tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import skipped_ids
from termsift.storage.project.answers import ANALYST, disputed_ids, read_same_answers
from termsift.storage.project.draws import read_draws
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.query import EVERYTHING, Query, select_documents
from termsift.workflows.labelling.draws import draw_documents, share_draws
from termsift.workflows.labelling.guess import Guess
from termsift.workflows.labelling.sampling import training_texts
from termsift.workflows.labelling.seeded import seeded_rows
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
    TEAM = "team"

    @property
    def reviews(self) -> bool:
        """Whether it questions labels already given."""
        return self in (Queue.MISTAKES, Queue.DISAGREEMENTS)

    @property
    def is_of_one_set(self) -> bool:
        return self.reviews or self is Queue.TEAM

    @property
    def measures(self) -> bool:
        """Whether its labels measure the model. It then offers accepted predictions too: they are the easy cases."""
        return self in (Queue.RANDOM, Queue.TEST)


QUEUES = {
    Queue.INFORMATIVE: (tr_later("Most informative"), tr_later("The documents that would teach the model most.")),
    Queue.RANDOM: (tr_later("Random sample"), tr_later("A fair sample, from which shares and accuracy are estimated.")),
    Queue.FILE: (tr_later("File order"), tr_later("Unlabelled documents, as they were imported.")),
    Queue.SEARCH: (tr_later("Search"), tr_later("Unlabelled documents that have all the words you type.")),
    Queue.FLAGGED: (tr_later("Flagged"), tr_later("The documents that you flagged.")),
    Queue.SKIPPED: (tr_later("Skipped"), tr_later("The documents that you skipped.")),
    Queue.MISTAKES: (tr_later("Likely mistakes"), tr_later("Labels that the model disputes, the worst first.")),
    Queue.DISAGREEMENTS: (tr_later("Disagreements"), tr_later("Everyone's answers, where they differ.")),
    Queue.TEAM: (tr_later("Team sample"), tr_later("What colleagues were asked, with their answers hidden from you.")),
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
    query: Query = EVERYTHING,
    seen: Sequence[int] = (),
    progress: Progress = SILENT,
    listing: bool = False,
    every_set: bool = False,
) -> Offer:
    """Up to `count` of the documents that the query chooses, none of them `seen`.

    While a model gets ready, it publishes a random offer. A `listing` is one that may be answered in any order.
    With `every_set`, the documents will be asked about in all label sets.
    """
    if queue is Queue.MISTAKES:
        from termsift.workflows.labelling.predictions import likely_mistakes

        guesses = likely_mistakes(project, settings, count, seen, progress)
        return Offer(tuple(guesses), guesses)
    corpus = load_corpus(project)
    is_chosen = np.ones(len(corpus.ids), bool)
    if query != EVERYTHING:
        is_chosen = np.isin(corpus.ids, select_documents(project, query, progress))
    with project.read() as connection:
        disputed, skipped = disputed_ids(connection) if queue is Queue.DISAGREEMENTS else [], skipped_ids(connection)
    if queue in (Queue.FLAGGED, Queue.DISAGREEMENTS, Queue.SKIPPED):
        if queue is Queue.FLAGGED:
            is_chosen &= np.isin(corpus.ids, find_documents(project, Filter(flagged=True), progress))
        else:
            is_chosen &= (
                np.isin(corpus.ids, disputed) if queue.reviews else np.isin(corpus.ids, skipped) & (corpus.truths < 0)
            )
        return Offer(tuple(corpus.ids[is_chosen & ~np.isin(corpus.ids, seen)][:count].tolist()))
    if queue is Queue.TEAM:
        is_chosen &= _left_to_answer(project, corpus) & ~np.isin(corpus.ids, [*skipped, *seen])
        return Offer(tuple(corpus.ids[is_chosen][:count].tolist()))
    if queue.measures:
        chosen, tests = None if query == EVERYTHING else is_chosen, queue is Queue.TEST
        drawn = draw_documents(project, corpus, settings.seed, count, chosen, tests=tests, seen=seen, listing=listing)
        if every_set:
            share_draws(project, corpus, tests)
        return Offer(tuple(drawn.tolist()))
    texts = training_texts(corpus, settings.seed)
    is_due = texts.unlabelled & ~texts.among([*skipped, *seen])
    is_chosen &= ~corpus.is_test & (corpus.labels < 0)
    rows = texts.rows[is_due if query == EVERYTHING else is_due & texts.among(corpus.ids[is_chosen])]

    def offer(rows: Ints) -> Offer:
        """The document that stands for a text may be another copy than the one that the query chose."""
        keys = corpus.copies
        copies = [row if is_chosen[row] else np.argmax(is_chosen & (keys == keys[row])) for row in rows[:count]]
        return Offer(tuple(corpus.ids[copies].tolist()))

    if queue is Queue.INFORMATIVE and len(rows) and count:
        seeded, labelled = seeded_rows(project, texts, rows, count, progress.quiet()), int(texts.known.sum())
        progress.publish(offer(by_turns(seeded, rows[:count], labelled)))
        from termsift.workflows.labelling.model import labelling_dataset, most_informative

        best = most_informative(labelling_dataset(project, corpus, settings, progress), rows, count, progress)
        return offer(by_turns(seeded, best, labelled))
    return offer(np.sort(rows) if queue in (Queue.FILE, Queue.SEARCH) else rows)


def _left_to_answer(project: Project, corpus: Corpus) -> Bools:
    """What colleagues were handed or have answered, but for what the analyst has answered, or seen and settled."""
    with project.read() as connection:
        answers, draws = read_same_answers(connection), read_draws(connection)
    asked = np.concatenate([[], *(each.ids for each in answers), *(each.handed_out for each in draws)])
    own = np.concatenate([[], *(each.ids for each in answers if each.annotator == ANALYST)])
    return np.isin(corpus.ids, asked) & ~np.isin(corpus.ids, own) & ~corpus.is_by_hand & ~corpus.is_confirmed

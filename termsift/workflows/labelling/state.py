"""Labelling one document at a time: where the analyst is in a queue, and the moves from there.

A move commits its label and the new position together, and only then returns the next document. So whatever the window
has moved past is on disk, and reopening returns to the same document.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from termsift.engine.lexicon.matcher import Hit, Matcher, listed
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project import annotations
from termsift.storage.project.annotations import LabelRecord
from termsift.storage.project.answers import ANALYST, disputed_ids, read_answers
from termsift.storage.project.bookmarks import put_bookmark
from termsift.storage.project.changes import Change, Topic, next_step
from termsift.storage.project.classes import Class, read_classes
from termsift.storage.project.documents import Document, LabelOrigin, existing_ids, read_documents
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.label_sets import LabelSet, choosing, chosen_set, key_in_set, read_label_sets
from termsift.storage.project.settings import own_key, read_bookmark
from termsift.workflows.corpus.texts import shown_text
from termsift.workflows.labelling.annotators import Opinions, read_opinions
from termsift.workflows.labelling.codebook import seeded_classes, shown_columns
from termsift.workflows.labelling.editing import answer_alone, label_within, require_documents
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.lexicon_state import matcher_in_use

_BOOKMARK = "labelling"
_LONGEST_TRAIL = 2000
_REMEMBERED_STEPS = 200


@dataclass(frozen=True)
class QueuePosition:
    queue: Queue = Queue.INFORMATIVE
    words: str = ""
    trail: tuple[int, ...] = ()
    """The documents shown so far."""
    at: int = 0
    """An index into `trail`, or its length when the queue has run out."""
    ahead: tuple[int, ...] = ()
    steps: tuple[tuple[int, int, int], ...] = ()
    """The latest decisions, each as (undo step, document, question)."""
    copies: bool = True
    """Whether a label goes to the duplicates of its document too."""
    every_set: bool = False
    """Whether each document is asked about in every label set, the chosen one first."""
    question: int = 0
    """Which of those sets is being asked."""

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "QueuePosition":
        steps = tuple((step, key, *question, 0)[:3] for step, key, *question in stored["steps"])
        lists = {"trail": tuple(stored["trail"]), "ahead": tuple(stored["ahead"]), "steps": steps}
        return cls(**{**stored, **lists, "queue": Queue(stored["queue"])})

    @property
    def current(self) -> int | None:
        return self.trail[self.at] if self.at < len(self.trail) else None

    def at_step(self, step: int) -> "QueuePosition":
        """Where that decision was made."""
        ((key, question),) = (place for each, *place in self.steps if each == step)
        return replace(self, at=self.trail.index(key), question=question) if key in self.trail else self

    def moved(self, by: int, questions: int) -> "QueuePosition":
        """So many questions on, or back, where each document has `questions`."""
        at, question = divmod(max(self.at * questions + self.question + by, 0), questions)
        return replace(self, at=at, question=question)


@dataclass(frozen=True)
class Question:
    label_set: LabelSet
    label: str | None
    """The document's true label in it."""


class Seed(NamedTuple):
    """Where a seed word stands in a text."""

    start: int
    end: int
    its_class: Class


@dataclass(frozen=True)
class Card:
    """A document, as the label set that is being asked sees it."""

    document: Document
    text: str
    """As it is shown: a web page without its markup, and a very long text cut short."""
    hits: tuple[Hit, ...]
    history: tuple[LabelRecord, ...]
    duplicates: int
    opinions: Opinions | None
    """Where they are in dispute, or were."""
    seeds: tuple[Seed, ...]
    columns: tuple[tuple[str, str], ...]
    """Those that the analyst picked, each with its cell."""


@dataclass(frozen=True)
class LabellingState:
    place: QueuePosition
    card: Card | None
    classes: tuple[Class, ...]
    questions: tuple[Question, ...] = (Question(LabelSet(), None),)

    @property
    def asked(self) -> LabelSet:
        return self.questions[self.place.question].label_set


def resume_labelling(project: Project) -> LabellingState:
    stored = read_bookmark(project, own_key(project, _BOOKMARK))
    return look(project, QueuePosition.from_json(stored) if stored else QueuePosition())


def look(project: Project, position: QueuePosition) -> LabellingState:
    """What is at this position now. It changes nothing."""
    matcher = matcher_in_use(project)
    with project.read() as connection:
        position = _settled(connection, position)
        seen = {each: _current(connection, each, position) for each in _sets_asked(connection, position)}
        questions = tuple(Question(each, _true_label(found)) for each, found in seen.items())
        asked = questions[position.question].label_set
        with choosing(connection, asked.id):
            classes = tuple(read_classes(connection))
            if (document := seen[asked]) is None:
                return LabellingState(position, None, classes, questions)
            is_blind = position.queue is Queue.TEAM
            history = [] if is_blind else annotations.read_history(connection, document.id)
            duplicates = [] if is_blind else annotations.copies_of(connection, [document.id])
            opinions = None if is_blind else read_opinions(connection, [document.id]).get(document.id)
        shown = shown_columns(connection)
    if opinions and len(set(opinions.labels.values())) == 1 and not opinions.rival:
        opinions = None
    text = shown_text(document)
    hits, seeds = _marks(matcher, text, classes)
    columns = tuple((name, document.columns[name]) for name in shown if name in document.columns)
    card = Card(document, text, hits, tuple(history), len(duplicates), opinions, seeds, columns)
    return LabellingState(position, card, classes, questions)


def move_to(project: Project, position: QueuePosition) -> LabellingState:
    with project.write() as connection:
        position = _remember(connection, position)
    return look(project, position)


def skip(project: Project, position: QueuePosition) -> LabellingState:
    """Moves on. A text without a label is not offered again, except by the queue of skipped ones."""
    with project.write() as connection:
        found = read_documents(connection, position.trail[position.at : position.at + 1])
        annotations.note_skipped(connection, [each.id for each in found if not each.has_true_label])
        position = _remember(connection, replace(position, at=position.at + 1, question=0))
    return look(project, position)


def decide(project: Project, position: QueuePosition, name: str | None) -> LabellingState:
    """Labels the current document, or with None keeps its label, and moves on to the next question or document."""
    key = position.trail[position.at]
    description = tr("Keep the label") if name is None else tr("Label as {name}").format(name=name)
    with project.change(description) as change:
        connection, sets = change.connection, _sets_asked(change.connection, position)
        if position.question >= len(sets):
            raise Problem(tr("This label set has been deleted. Choose another."))
        with choosing(connection, sets[position.question].id):
            change.touch(Topic.NOTES if name is None else Topic.LABELS)
            require_documents(connection, [key])
            _give(change, position, key, name)
        step = next_step(connection, undone=False)
        assert step
        steps = (*position.steps, (step.id, key, position.question))[-_REMEMBERED_STEPS:]
        position = _remember(connection, replace(position.moved(1, len(sets)), steps=steps))
    return look(project, position)


def _marks(matcher: Matcher, text: str, classes: tuple[Class, ...]) -> tuple[tuple[Hit, ...], tuple[Seed, ...]]:
    reading, seeded = matcher.read([text]), seeded_classes(matcher.lexicon, classes)
    found = reading.mentions
    named = zip(found.starts.tolist(), found.ends.tolist(), found.columns.tolist(), strict=True)
    spans = ((start, end, found.entries[column].category) for start, end, column in named)
    seeds = tuple(Seed(start, end, classes[seeded[name]]) for start, end, name in spans if name in seeded)
    return tuple(next(listed(reading.hits.only(reading.hits.values != 0)))), seeds


def _give(change: Change, position: QueuePosition, key: int, name: str | None) -> None:
    if position.queue is Queue.TEAM:
        if name is not None:
            answer_alone(change, {key: name})
        return
    ids = [key, *(annotations.copies_of(change.connection, [key]) if position.copies else [])]
    if name is not None:
        label_within(change, ids, name)
    if name is None or position.queue.reviews:
        annotations.confirm(change, ids)


def _current(connection: Connection, label_set: LabelSet, position: QueuePosition) -> Document | None:
    """In the team's sample its label is the analyst's own answer, and nobody else's."""
    if position.current is None:
        return None
    with choosing(connection, label_set.id):
        (document,) = read_documents(connection, [position.current])
        if position.queue is not Queue.TEAM:
            return document
        own = _own_label(connection, document.id)
    return replace(document, label=own, class_ids=(), origin=LabelOrigin.HAND if own else None)


def _true_label(document: Document | None) -> str | None:
    return document.label if document and document.has_true_label else None


def _own_label(connection: Connection, key: int) -> str | None:
    own = (each.names for each in read_answers(connection, [key]) if each.annotator == ANALYST)
    return next(map(chosen_set(connection).label_of, own), None)


def _sets_asked(connection: Connection, position: QueuePosition) -> list[LabelSet]:
    chosen = chosen_set(connection)
    others = read_label_sets(connection) if position.every_set and not position.queue.is_of_one_set else []
    return [chosen, *(each for each in others if each != chosen)]


def _remember(connection: Connection, position: QueuePosition) -> QueuePosition:
    position = _settled(connection, position)
    put_bookmark(connection, key_in_set(connection, _BOOKMARK), vars(position))
    return position


def _settled(connection: Connection, position: QueuePosition) -> QueuePosition:
    """The position on a document that exists. Past the end of the trail, that is the next one still due."""
    trail, at, ahead = list(position.trail), min(position.at, len(position.trail)), list(position.ahead)
    while at < len(trail) and not existing_ids(connection, [trail[at]]):
        del trail[at]
    while at == len(trail) and ahead:
        key = ahead.pop(0)
        found = [] if key in trail else read_documents(connection, [key])
        if found and _is_due(connection, position.queue, found[0]):
            trail.append(key)
    forgotten = min(max(len(trail) - _LONGEST_TRAIL, 0), at)
    question = position.question if 0 < position.question < len(_sets_asked(connection, position)) else 0
    return replace(position, trail=tuple(trail[forgotten:]), at=at - forgotten, ahead=tuple(ahead), question=question)


def _is_due(connection: Connection, queue: Queue, document: Document) -> bool:
    """An offer is made ahead of time, and the project may have changed since."""
    if queue is Queue.FLAGGED:
        return document.flagged
    if queue is Queue.DISAGREEMENTS:
        return bool(disputed_ids(connection, [document.id]))
    if queue is Queue.TEAM:
        return _own_label(connection, document.id) is None
    if queue is Queue.SKIPPED:
        return not document.has_true_label
    if document.is_test != (queue is Queue.TEST):
        return False
    if queue is Queue.MISTAKES:
        return document.has_true_label
    return not document.has_true_label if queue.measures else document.label is None

"""Moves through a queue, one committed step at a time."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.language import joined, tr
from termsift.storage.project.file import Project
from termsift.workflows.labelling import state
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.labelling.state import Card, LabellingState, QueuePosition

_STALLED_SECONDS = 0.5


class Navigator(QObject):
    """Whatever is asked during a move waits its turn, so each key meets the document that the keys before it led to."""

    shown = Signal()
    saved = Signal(int, str)
    """A document and its label, once that is on disk."""
    queue_opened = Signal()
    failed = Signal(Failure)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.state = LabellingState(QueuePosition(), None, ())
        self._offered: tuple[int, ...] | None = None
        self._waiting: deque[Callable[[], object]] = deque()
        self._moving_since: float | None = None
        self._acting = False
        self._undone: set[int] = set()
        self._looker = session.job(self, self.failed.emit)
        session.steps_changed.connect(lambda: self.in_turn(self._follow_undo))

    @property
    def card(self) -> Card | None:
        return self.state.card

    @property
    def place(self) -> QueuePosition:
        return self.state.place if self._offered is None else replace(self.state.place, ahead=self._offered)

    @property
    def project(self) -> Project:
        """On the label set that is being asked."""
        return self.session.project.on(self.state.asked.id)

    @property
    def is_moving(self) -> bool:
        return self._moving_since is not None

    @property
    def is_stalled(self) -> bool:
        """A key pressed now is meant for the document that is still showing, not for the next."""
        return self._moving_since is not None and time.monotonic() - self._moving_since > _STALLED_SECONDS

    def in_turn(self, act: Callable[[], object]) -> None:
        if self._acting:  # it follows from the act under way, so it comes before any later key
            self._waiting.appendleft(act)
        else:
            self._waiting.append(act)
            self._drain()

    def open(self) -> None:
        def opened() -> None:
            self._undone = self._undone_steps()
            self.queue_opened.emit()

        self._move(lambda project, _: state.resume_labelling(project), self.place, opened)

    def open_queue(self, queue: Queue, words: str = "") -> None:
        place = QueuePosition(queue, words, copies=self.place.copies, every_set=self.place.every_set)
        self._move(state.move_to, place, self.queue_opened.emit)

    def offer(self, ids: tuple[int, ...]) -> None:
        """Replaces the documents to come. The one on show stays."""
        self._offered = ids
        if ids and self.card is None:
            self._move(state.move_to, self.place)

    def look_again(self) -> None:
        if not self.is_moving:  # a move ends with a look of its own
            self._looker.read(partial(state.look, self.session.project, self.state.place), self._show)

    def decide(self, name: str | None) -> None:
        """Gives a label. None, or the label that the document already has, keeps that."""
        if self.card is None:
            return
        document = self.card.document
        given = document.label if document.has_true_label else None
        if name or given:
            move = partial(state.decide, name=None if name == given else name)
            self._move(move, self.place, partial(self.saved.emit, document.id, name or given))
        elif len(self.state.questions) > 1:
            self.step(1)

    def skip(self) -> None:
        if self.card:
            self._move(state.skip, self.place)

    def step(self, by: int) -> None:
        """To a later or earlier question, which with one label set is another document."""
        if (place := self.place.moved(by, len(self.state.questions))) != self.place:
            self._move(state.move_to, place)

    def back(self) -> None:
        self.step(-1)

    def set_copies(self, copies: bool) -> None:
        self._move(state.move_to, replace(self.place, copies=copies))

    def ask_every_set(self, every_set: bool) -> None:
        self._move(state.move_to, replace(self.place, every_set=every_set), self.queue_opened.emit)

    def change_here(self, work: Callable[[], object]) -> None:
        """Changes the project, and stays on the document."""

        def change(project: Project, place: QueuePosition) -> LabellingState:
            work()
            return state.look(project, place)

        self._move(change, self.place)

    def _move(
        self,
        move: Callable[[Project, QueuePosition], LabellingState],
        place: QueuePosition,
        then: Callable[[], object] | None = None,
    ) -> None:
        def arrive(found: LabellingState) -> None:
            self._offered = self._moving_since = None
            self._show(found)
            if then:
                then()
            self._drain()

        def fail(failure: Failure) -> None:
            # The keys behind this one were meant for the documents after it.
            self._moving_since = None
            self._waiting.clear()
            self.failed.emit(replace(failure, message=joined([tr("That was not saved."), failure.message])))

        self._looker.cancel()
        self._moving_since = time.monotonic()
        self.session.change(partial(move, self.session.project, place), arrive, fail)

    def _show(self, found: LabellingState) -> None:
        self.state = found
        self.shown.emit()

    def _drain(self) -> None:
        while self._waiting and not self.is_moving:
            self._acting = True
            try:
                self._waiting.popleft()()
            finally:
                self._acting = False

    def _undone_steps(self) -> set[int]:
        redo = self.session.state.redo
        return {step for step, _, _ in self.place.steps if redo and step >= redo.id}

    def _follow_undo(self) -> None:
        """Undo returns to the document whose label it took back, and redo goes past it again."""
        steps, ours = self.session.state, {step for step, _, _ in self.place.steps}
        before, self._undone = self._undone, self._undone_steps()
        if steps.redo and steps.redo.id in self._undone - before:
            self._move(state.move_to, self.place.at_step(steps.redo.id))
        elif steps.undo and steps.undo.id in before and steps.undo.id in ours:
            self._move(state.move_to, self.place.at_step(steps.undo.id).moved(1, len(self.state.questions)))

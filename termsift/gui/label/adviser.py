"""The model's work for the Label screen. It takes turns in one worker, which keeps the pool of texts in memory."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from termsift.gui.jobs.failure import Failure
from termsift.gui.label.navigator import Navigator
from termsift.gui.session import RESULT_TOPICS
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.query import Query
from termsift.workflows.labelling.accuracy import ProjectAccuracy, project_accuracy
from termsift.workflows.labelling.guess import Guess
from termsift.workflows.labelling.predictions import predict_documents
from termsift.workflows.labelling.queues import Offer, Queue, next_documents

_AHEAD = 200
_FEW_AHEAD = 50
_CURVE_MILLISECONDS = 1000


class Adviser(QObject):
    """Work is never restarted for a newer label, or fast labelling would starve it: it runs again when it is done."""

    changed = Signal()
    accuracy_found = Signal(ProjectAccuracy)
    failed = Signal(Failure)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, navigator.session
        self.guesses: dict[int, Guess] = {}
        self.queue_problem = self.guess_problem = ""
        self._wanted: set[Callable[[], None]] = set()
        self._running: Callable[[], None] | None = None
        self._has_more = False
        self._asked = navigator.session.project.label_set
        self._job = self._session.job(self, self._fail)
        self._job.cancelled.connect(lambda: self._fail(Failure(tr("The search was cancelled."))))
        self._curve_pause = QTimer(self, singleShot=True, interval=_CURVE_MILLISECONDS)
        self._curve_pause.timeout.connect(lambda: self._want(self._find_accuracy))
        navigator.queue_opened.connect(self._start_queue)
        navigator.shown.connect(self._top_up)

    @property
    def is_searching(self) -> bool:
        return self._find_offer in (*self._wanted, self._running)

    def follow(self, topics: frozenset[Topic]) -> None:
        place, retrain = self._navigator.place, bool(topics & (RESULT_TOPICS | {Topic.SETTINGS}))
        if len(place.ahead) < _FEW_AHEAD or (retrain and place.queue is Queue.INFORMATIVE):
            self._want(self._find_offer)
        if retrain and not self._curve_pause.isActive():
            self._curve_pause.start()
        if retrain and (place.queue is not Queue.MISTAKES or not self._names_hold()):
            self.guesses, self.guess_problem = {}, ""
            self.changed.emit()

    def want_guess(self) -> None:
        if not self.guess_problem and self._running != self._find_guess:
            self._want(self._find_guess)

    def _names_hold(self) -> bool:
        counts = self._session.overview
        return all(set(counts.label_set.names_in(each.label)) <= set(counts.labels) for each in self.guesses.values())

    def _start_queue(self) -> None:
        if self._running:
            self._wanted.add(self._running)
        self._job.cancel()
        self._running, self.guesses, self.queue_problem = None, {}, ""
        self._want(self._find_offer)
        self._want(self._find_accuracy)
        self.changed.emit()

    def _top_up(self) -> None:
        if self._asked != self._navigator.state.asked.id:
            self._asked, self.guesses, self.guess_problem = self._navigator.state.asked.id, {}, ""
        if self._has_more and len(self._navigator.place.ahead) < _FEW_AHEAD and not self.is_searching:
            self._want(self._find_offer)

    def _want(self, task: Callable[[], None]) -> None:
        self._wanted.add(task)
        self._run_next()

    def _run_next(self) -> None:
        for task in self._find_guess, self._find_offer, self._find_accuracy:
            if self._running is None and task in self._wanted:
                self._wanted.remove(task)
                self._running = task
                task()

    def _finish(self) -> None:
        self._running = None
        self._run_next()
        self.changed.emit()

    def _find_offer(self) -> None:
        navigator, place = self._navigator, self._navigator.place

        def pass_on(offer: Offer) -> None:
            if (navigator.place.queue, navigator.place.words) == (place.queue, place.words):
                self._has_more, self.queue_problem = len(offer.ids) == _AHEAD, ""
                self.guesses.update(offer.guesses)
                navigator.offer(offer.ids)

        def take(offer: Offer) -> None:
            navigator.in_turn(partial(pass_on, offer))
            self._finish()

        def take_stopgap(offer: Offer) -> None:
            if not navigator.place.ahead:
                navigator.in_turn(partial(pass_on, offer))

        project, settings = self._session.project, self._session.settings
        work = partial(next_documents, project, settings, place.queue, _AHEAD, Query(place.words), place.trail)
        work = partial(work, every_set=place.every_set)
        waited_for = place.queue is Queue.MISTAKES and navigator.card is None
        self._job.compute(tr("Finding likely mistakes") if waited_for else "", work, take, take_stopgap)

    def _find_guess(self) -> None:
        def take(guesses: dict[int, Guess]) -> None:
            if project.label_set == self._asked:
                self.guesses.update(guesses)
            self._finish()

        place, project = self._navigator.place, self._navigator.project
        work = partial(predict_documents, project, self._session.settings, place.trail[place.at :][:1])
        self._job.compute("", work, take)

    def _find_accuracy(self) -> None:
        def take(measured: ProjectAccuracy) -> None:
            self.accuracy_found.emit(measured)
            self._finish()

        self._job.compute("", partial(project_accuracy, self._session.project, self._session.settings), take)

    def _fail(self, failure: Failure) -> None:
        if self._running == self._find_guess:
            self.guess_problem = failure.message
        elif self._running == self._find_offer:
            self._has_more, self.queue_problem = False, failure.message
        if failure.log or self._running == self._find_accuracy:
            self.failed.emit(failure)
        self._finish()

"""One view's background work, of which only the latest request counts."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Signal

from termsift.gui.jobs.failure import Failure
from termsift.gui.jobs.runner import Activity, Runner
from termsift.gui.jobs.worker import Worker
from termsift.progress import Cancelled, Progress

T = TypeVar("T")


class Job(QObject):
    """Callbacks run on the GUI thread, and never after a newer request, a cancel, or the owner's deletion."""

    busy_changed = Signal(bool)
    progressed = Signal(float, str)
    cancelled = Signal()
    """The analyst pressed Cancel in the status bar."""

    def __init__(self, runner: Runner, owner: QObject, failed: Callable[[Failure], None] | None = None) -> None:
        super().__init__(owner)
        self._runner = runner
        self._failed = failed or runner.failed.emit
        self._request: threading.Event | None = None
        self._turn = threading.Lock()
        self._worker: list[Worker] = []

    @property
    def busy(self) -> bool:
        return self._request is not None

    def read(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """For queries and other work that is brief or spent outside Python. It runs in a thread."""
        self._start("", lambda progress: work(), done, None)

    def scan(self, work: Callable[..., T], done: Callable[[T], object]) -> None:
        """Like `read`, for a long query that takes `progress` and can so be stopped."""
        self._start("", lambda progress: work(progress=progress), done, None)

    def compute(
        self,
        title: str,
        work: Callable[..., T],
        done: Callable[[T], object],
        partial: Callable[[Any], object] | None = None,
    ) -> None:
        """Runs `work(progress=…)` in a worker process, so pass a `functools.partial` of a workflow.

        With a title, the status bar shows it, with Cancel.
        """
        runner, worker = self._runner, self._worker

        def in_worker(progress: Progress) -> T:
            try:
                result: T = runner.in_worker(work, progress, worker)
                return result
            finally:
                runner.post(runner.worked.emit)

        self._start(title, in_worker, done, partial)

    def cancel(self) -> None:
        if self._request:
            self._request.set()
            self._settle()

    def _start(
        self,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        partial: Callable[[Any], object] | None,
    ) -> None:
        runner, turn, was_busy = self._runner, self._turn, self._request
        if was_busy:
            was_busy.set()
        self._request = dropped = threading.Event()
        activity = Activity(title, self._cancel_from_status_bar)

        def wanted() -> bool:
            return not (dropped.is_set() or runner.closing) and shiboken6.isValid(self)

        def show(fraction: float, stage: str) -> None:
            if wanted():
                activity.fraction, activity.stage = fraction, stage
                self.progressed.emit(fraction, stage)
                runner.activities_changed.emit()

        def hand_over(result: object) -> None:
            if partial and wanted():
                partial(result)

        def run() -> T:
            progress = Progress(
                lambda fraction, stage: runner.post(lambda: show(fraction, stage)),
                lambda: not wanted(),
                lambda result: runner.post(lambda: hand_over(result)),
            )
            with turn:  # let the request before this one wind down, and so hand on its worker
                progress.check()
                return work(progress)

        def finish(result: Any) -> None:
            if title:
                runner.activities[:] = [each for each in runner.activities if each is not activity]
                runner.activities_changed.emit()
            if not wanted():
                return
            self._settle()
            if not isinstance(result, Exception):
                done(result)
            elif not isinstance(result, Cancelled):
                self._failed(Failure.of(result))

        if title:
            runner.activities.append(activity)
            runner.activities_changed.emit()
        runner.submit(run, finish)
        if not was_busy:
            self.busy_changed.emit(True)

    def _settle(self) -> None:
        self._request = None
        self.busy_changed.emit(False)

    def _cancel_from_status_bar(self) -> None:
        if shiboken6.isValid(self) and self.busy:
            self.cancel()
            self.cancelled.emit()

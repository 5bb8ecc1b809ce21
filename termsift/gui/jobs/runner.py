"""The threads and processes behind every job, and the one bridge from them back to the GUI thread."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from termsift.gui.jobs.failure import Failure
from termsift.gui.jobs.worker import Worker
from termsift.progress import Progress

_IDLE_WORKERS = 2


@dataclass
class Activity:
    """A job as the status bar shows it."""

    title: str
    cancel: Callable[[], None]
    fraction: float = 0.0
    stage: str = ""


class Runner(QObject):
    activities_changed = Signal()
    worked = Signal()
    """A worker has finished a job, which may have changed the project."""
    failed = Signal(Failure)
    """A failure that no screen took."""
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.activities: list[Activity] = []
        self.pending = 0
        """Pieces of work whose results have not reached the GUI thread."""
        self.closing = False
        self._threads = ThreadPoolExecutor(16, "termsift-job")
        self._writer = ThreadPoolExecutor(1, "termsift-writer")
        self._idle: list[Worker] = []
        self._lock = threading.Lock()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def submit(self, work: Callable[[], Any], finish: Callable[[Any], None], *, in_order: bool = False) -> None:
        """Runs `work` in a thread, then `finish` on the GUI thread with its result or its exception."""

        def attempt() -> None:
            try:
                result = work()
            except Exception as error:
                result = error
            self.post(lambda: deliver(result))

        def deliver(result: object) -> None:
            self.pending -= 1
            finish(result)

        if not self.closing:
            self.pending += 1
            (self._writer if in_order else self._threads).submit(attempt)

    def post(self, call: Callable[[], None]) -> None:
        """From any thread: runs `call` on the GUI thread."""
        self._posted.emit(call)

    def in_worker(self, work: Callable[..., Any], progress: Progress, preferred: list[Worker]) -> Any:
        """From a thread. `preferred` remembers the caller's last worker, which has its data in memory."""
        progress.check()
        with self._lock:
            worker = next((each for each in (*preferred, *reversed(self._idle)) if each in self._idle), None)
            if worker:
                self._idle.remove(worker)
        if worker is None or not worker.process.is_alive():
            worker = Worker()
        preferred[:] = [worker]
        try:
            return worker.run(work, progress)
        finally:
            with self._lock:
                self._idle = [each for each in (*self._idle, worker) if each.process.is_alive()]
                surplus, self._idle = self._idle[:-_IDLE_WORKERS], self._idle[-_IDLE_WORKERS:]
            for each in surplus:
                each.close()

    def close(self) -> None:
        """Stops every job and process. Changes already asked for are still committed."""
        self.closing = True
        self._writer.shutdown()
        self._threads.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().close()

    def _call(self, call: Callable[[], None]) -> None:
        if not self.closing:
            call()

"""A process that runs one job at a time, and the handle through which a thread of the window waits for it.

A Python loop in a thread would starve the window of the GIL, and a thread cannot be stopped. A process can, and keeps
the corpus in memory for the next job.
"""

import gc
import multiprocessing
import os
import pickle
import queue
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from termsift.gui.jobs.failure import Failed, Failure
from termsift.gui.translation import use_language
from termsift.language import current_language, tr
from termsift.progress import Cancelled, Progress

_GRACE_SECONDS = 0.6
"""How long a cancelled job has to stop by itself before its process is ended."""
_REPORT_SECONDS = 0.05


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv_bytes(self) -> bytes: ...


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        # A process that is ended cannot clear up, and what it spools holds the analyst's texts.
        self._scratch = tempfile.TemporaryDirectory(prefix="termsift-", ignore_cleanup_errors=True)
        self.process = context.Process(
            target=_serve, args=(theirs, self._scratch.name), name="termsift-worker", daemon=True
        )
        self.process.start()
        theirs.close()
        self._is_listening = False

    def run(self, work: Callable[..., Any], progress: Progress) -> Any:
        """Blocks until `work(progress=…)` has run in the process. Raises `Cancelled` or `Failed`."""
        deadline = None
        try:
            self._await_start(progress)
            self._pipe.send((current_language(), work))
            while deadline is None or time.monotonic() < deadline:
                if deadline is None and progress.cancelled():
                    self._pipe.send_bytes(b"")
                    deadline = time.monotonic() + _GRACE_SECONDS
                if not self._pipe.poll(0.02):
                    continue
                kind, content = self._pipe.recv()
                if kind == "progress":
                    progress.listen(*content)
                elif kind == "partial":
                    progress.publish(content)
                elif kind == "done":
                    return content
                else:
                    raise Failed(content) if kind == "failed" else Cancelled
        except (EOFError, OSError) as error:
            self.close()
            message = tr("The job stopped unexpectedly, perhaps for lack of memory. Your project is safe. Try again.")
            raise Failed(Failure(message, f"{work!r:.2000}\nexit code {self.process.exitcode}")) from error
        self.close()
        raise Cancelled

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()
        self._scratch.cleanup()

    def _await_start(self, progress: Progress) -> None:
        """On Windows the pipe stays open if the process dies before it has taken its end."""
        while not self._is_listening:
            progress.check()
            if self._pipe.poll(0.02):
                self._is_listening = self._pipe.recv()[0] == "listening"
            elif not self.process.is_alive():
                raise EOFError


def warm_worker(progress: Progress) -> None:
    """A first job, which loads what the real ones will need."""
    from termsift.engine.text.settings import Tokenizer
    from termsift.engine.text.tokenizer import tokenize

    tokenize([("热身", ())], Tokenizer())  # starts numba and reads the segmenter's dictionary
    import_module("termsift.workflows.features.ranking")


def _serve(pipe: _Pipe, scratch: str) -> None:
    tempfile.tempdir = scratch
    gc.set_threshold(20_000)  # a job makes many small objects and few cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # the window comes first when cores are few
    requests: queue.SimpleQueue[tuple[bytes, threading.Event]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests, scratch), daemon=True).start()
    sending = threading.Lock()

    def send(kind: str, content: object) -> None:
        with sending, suppress(OSError):  # the window is gone, and `_listen` is about to end this process
            pipe.send((kind, content))

    send("listening", None)
    while True:
        _answer(*requests.get(), send)


def _listen(pipe: _Pipe, requests: queue.SimpleQueue[tuple[bytes, threading.Event]], scratch: str) -> None:
    """An empty message cancels the latest request. A closed pipe means that the window is gone."""
    cancelled = threading.Event()
    with suppress(EOFError, OSError):
        while True:
            if request := pipe.recv_bytes():
                requests.put((request, cancelled := threading.Event()))
            else:
                cancelled.set()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _answer(request: bytes, cancelled: threading.Event, send: Callable[[str, object], None]) -> None:
    last_report, last_stage = 0.0, ""

    def listen(fraction: float, stage: str) -> None:
        nonlocal last_report, last_stage
        if stage != last_stage or time.monotonic() - last_report > _REPORT_SECONDS:
            last_report, last_stage = time.monotonic(), stage
            send("progress", (fraction, stage))

    try:
        language, work = pickle.loads(request)
        use_language(language)
        send("done", work(progress=Progress(listen, cancelled.is_set, lambda partial: send("partial", partial))))
    except Cancelled:
        send("cancelled", None)
    except Exception as error:
        send("failed", Failure.of(error))

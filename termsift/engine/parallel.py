"""Running compiled work on every core."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from termsift.progress import Progress

T = TypeVar("T")
R = TypeVar("R")

# Each task copies its share of a matrix, so the number that run at once falls as the matrix grows.
_ENTRIES_AT_ONCE = 100_000_000
_AHEAD = 2
"""Work on text holds the GIL for about half of its time, so more threads would only take more memory."""


class _OneBlasThread:
    """While any pool runs. On Windows, OpenBLAS crashes or hangs if it spreads the calls of several threads at once."""

    def __init__(self) -> None:
        self._lock, self._pools, self._limit = threading.RLock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._pools:
                self._limit.enter_context(_blas().limit(limits=1))
            self._pools += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._pools -= 1
            if not self._pools:
                self._limit.close()


_one_blas_thread = _OneBlasThread()


@cache
def _blas() -> Any:
    import numpy  # noqa: F401  # only a library that is loaded is found

    return ThreadpoolController().select(user_api="blas")


def in_threads(work: Callable[[T], R], tasks: Sequence[T], progress: Progress, entries: int = 1) -> Iterator[R]:
    """The results in the order of the tasks. `entries` is the size of the matrix that each task works on."""

    def checked(task: T) -> R:
        progress.check()
        return work(task)

    progress.report(0)
    # With one thread to spare, the last of five folds does not run alone on two cores, or on four.
    pool = ThreadPoolExecutor(max(1, min((os.cpu_count() or 1) + 1, _ENTRIES_AT_ONCE // max(entries, 1))))
    with _one_blas_thread:
        try:
            for done, result in enumerate(pool.map(checked, tasks), 1):
                progress.report(done / len(tasks))
                yield result
        finally:
            pool.shutdown(cancel_futures=True)


def in_threads_lazily(work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """`map`, for a stream too long to hold. It works a little ahead of whoever takes the results."""
    with _one_blas_thread, ThreadPoolExecutor(_AHEAD) as pool:
        started = deque[Future[R]]()
        for task in tasks:
            started.append(pool.submit(work, task))
            if len(started) > _AHEAD:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()

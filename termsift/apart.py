"""Sharing a long job with a second process, which works on one batch while this one reads the next and stores the last.

Threads would take turns at the GIL, and multiprocessing would run the script of whoever uses the Python API again.
"""

import gc
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")
Q = TypeVar("Q")
A = TypeVar("A")

# With only this process's libraries and this copy of Termsift in reach, it starts in a few hundredths of a second.
_SCRIPT = f"import sys; sys.path += sys.argv[1:]; from {__name__} import serve; serve()"
_COMMAND = [sys.executable, "-I", "-S", "-B", "-c", _SCRIPT, str(Path(__file__).parents[1])]


def worked_apart(
    work: Callable[[Q], A], batches: Iterable[T], question_of: Callable[[T], Q]
) -> Generator[tuple[T, A], None, None]:
    """Each batch with `work`'s answer to its question. The next is being worked on meanwhile. All three must pickle."""
    child = _Child(work)
    try:
        under_way: list[T] = []
        for batch in batches:
            question, done = question_of(batch), [(each, child.answer()) for each in under_way]
            child.ask(question)
            under_way = [batch]
            yield from done
        yield from ((each, child.answer()) for each in under_way)
    finally:
        child.end()


def serve() -> None:
    """The child's part. It lasts until its input is closed, as it is even when the parent is killed."""
    gc.set_threshold(200_000)  # a batch has many objects, and no cycles
    with suppress(EOFError):
        work = pickle.load(sys.stdin.buffer)
        while True:
            pickle.dump(work(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


class _Child(Generic[Q, A]):
    """Takes one question at a time. If it has died, the answer is worked out here."""

    def __init__(self, work: Callable[[Q], A]) -> None:
        self._process = subprocess.Popen(
            [*_COMMAND, *filter(None, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin
        assert self._process.stdout
        self._work, self._questions, self._answers = work, self._process.stdin, self._process.stdout
        self._send(work)

    def ask(self, question: Q) -> None:
        self._question = question
        self._send(question)

    def answer(self) -> A:
        try:
            found: A = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            found = self._work(self._question)
        return found

    def end(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

    def _send(self, message: object) -> None:
        with suppress(OSError):
            pickle.dump(message, self._questions)
            self._questions.flush()

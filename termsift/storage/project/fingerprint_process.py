"""Fingerprints take half the time of a large import, so a second process makes them while this one reads and stores.

Threads would take turns at the GIL, and multiprocessing would run the script of whoever uses the Python API again.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from termsift.storage.project.fingerprints import Fingerprints, StoredTexts, fingerprints_of

T = TypeVar("T")

# With only the standard library and this copy of Termsift in reach, it starts in a few hundredths of a second.
_SCRIPT = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import serve; serve()"
_COMMAND = [sys.executable, "-I", "-S", "-B", "-c", _SCRIPT, str(Path(__file__).parents[3])]


def fingerprinted_apart(
    batches: Iterable[T], texts_of: Callable[[T], StoredTexts]
) -> Generator[tuple[T, Fingerprints], None, None]:
    """Each batch with its fingerprints. The next one is being worked on meanwhile."""
    child = _Child()
    try:
        under_way: list[T] = []
        for batch in batches:
            done = [(each, child.answer()) for each in under_way]
            child.ask(texts_of(batch))
            under_way = [batch]
            yield from done
        yield from ((each, child.answer()) for each in under_way)
    finally:
        child.end()


def serve() -> None:
    """The child's part. It lasts until its input is closed, as it is even when the parent is killed."""
    with suppress(EOFError):
        while True:
            pickle.dump(fingerprints_of(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


class _Child:
    """Takes one question at a time. If it has died, the answer is worked out here."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin
        assert self._process.stdout
        self._questions, self._answers = self._process.stdin, self._process.stdout

    def ask(self, texts: StoredTexts) -> None:
        self._texts = texts
        with suppress(OSError):
            pickle.dump(texts, self._questions)
            self._questions.flush()

    def answer(self) -> Fingerprints:
        try:
            found: Fingerprints = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            found = fingerprints_of(self._texts)
        return found

    def end(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

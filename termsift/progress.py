"""How a long job says where it is, and learns that it should stop."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """Raised inside a job whose result is no longer wanted."""


@dataclass(frozen=True)
class Progress:
    """A job's share of a progress bar. Every report is also a chance to be cancelled."""

    listen: Callable[[float, str], None] = lambda fraction, stage: None
    cancelled: Callable[[], bool] = lambda: False
    publish: Callable[[object], None] = lambda partial: None
    """Hands over a partial result, such as the curves so far."""
    stage: str = ""
    start: float = 0.0
    end: float = 1.0

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled

    def report(self, fraction: float) -> None:
        self.check()
        self.listen(self._overall(fraction), self.stage)

    def part(self, start: float, end: float, stage: str = "") -> "Progress":
        """The progress of a step that fills this one from `start` to `end`."""
        return replace(self, start=self._overall(start), end=self._overall(end), stage=stage or self.stage)

    def quiet(self) -> "Progress":
        """For work that runs beside other work: it can be cancelled, and does not move the bar."""
        return Progress(cancelled=self.cancelled)

    def over(self, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            self.report(done / len(items))
            yield item

    def _overall(self, fraction: float) -> float:
        return self.start + fraction * (self.end - self.start)


SILENT = Progress()

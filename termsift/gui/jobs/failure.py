"""What the analyst is told when work fails."""

import traceback
from dataclasses import dataclass

from termsift.language import tr
from termsift.problems import Problem


@dataclass(frozen=True)
class Failure:
    message: str
    log: str = ""
    """For a fault of ours: what to send with a report of it."""

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        if isinstance(error, Failed):
            return error.failure
        if isinstance(error, Problem):
            return cls(error.message)
        log = "".join(traceback.format_exception(error))
        if isinstance(error, MemoryError):
            return cls(tr("There is not enough memory for this job. Use fewer terms, or close other programs."), log)
        return cls(tr("Something went wrong in Termsift. Your project is safe."), log)


class Failed(Exception):
    """Raised for work that has failed in another process."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure

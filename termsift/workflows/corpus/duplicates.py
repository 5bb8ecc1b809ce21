"""Finding the copies that could be dropped, to be shown before any is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.copies import Copy, read_copies
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.texts import stream


@dataclass(frozen=True)
class Surplus:
    ids: list[int]
    disputed: int
    """Copies that stay, because they have a label that the one kept lacks."""


@dataclass(frozen=True)
class Duplicates:
    revisions: dict[Topic, int]
    whole_rows: Surplus
    """Rows that repeat another in every column."""
    texts: Surplus
    """Rows that repeat another's text, such as different orders with a stock review."""


def find_duplicates(project: Project, progress: Progress = SILENT) -> Duplicates:
    revisions, ids = project.revisions(), find_documents(project, Filter(duplicated=True))
    copies = list(stream(project, ids, read_copies, progress))
    copies.sort(key=lambda copy: (-len(copy.judgements), not copy.is_test, not copy.flagged, copy.id))
    return Duplicates(
        revisions, _surplus(copies, lambda copy: copy.text + copy.others), _surplus(copies, lambda copy: copy.text)
    )


def _surplus(best_first: Iterable[Copy], key: Callable[[Copy], bytes]) -> Surplus:
    kept: dict[bytes, list[Copy]] = {}
    surplus = []
    for copy in best_first:
        alike = kept.setdefault(key(copy), [])
        if any(copy.judgements <= other.judgements for other in alike):
            surplus.append(copy.id)
        else:
            alike.append(copy)
    return Surplus(sorted(surplus), sum(len(alike) - 1 for alike in kept.values()))

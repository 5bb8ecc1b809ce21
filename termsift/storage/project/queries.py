"""Finding documents."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import and_

import numpy as np
from numpy.typing import NDArray

from termsift.progress import SILENT, Progress
from termsift.storage.project.connection import Connection, Where
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import chosen_id

_PAGE, _BRIEF_PAGE, _MOST_BRIEF_PAGES = 20_000, 4000, 50


@dataclass(frozen=True)
class Filter:
    """States that must all hold. The default matches every document."""

    class_id: int | None = None
    labelled: bool | None = None
    origin: str | None = None
    is_test: bool | None = None
    flagged: bool | None = None
    duplicated: bool = False


def id_pages(project: Project, progress: Progress = SILENT, brief: bool = False) -> Iterator[tuple[int, int]]:
    """The first and last id of each page of the documents. Reading a page at a time lets labels be committed meanwhile.

    `brief` is for what is read after every label, as the next one waits for the end of the page.
    """
    with project.read() as connection:
        last = connection.value("SELECT max(id) FROM documents") or 0
    size = min(max(last // _MOST_BRIEF_PAGES, _BRIEF_PAGE), _PAGE) if brief else _PAGE
    for start in progress.over(range(1, last + 1, size)):
        yield start, start + size - 1


def find_documents(project: Project, wanted: Filter, progress: Progress = SILENT) -> NDArray[np.int64]:
    """The ids of the matching documents, in order."""
    with project.read() as connection:
        where = reduce(and_, _conditions(wanted, chosen_id(connection)), Where("TRUE"))
    query = f"SELECT group_concat(id) FROM documents WHERE id BETWEEN ? AND ? AND {where.sql}"
    pages = [np.empty(0, np.int64)]
    for page in id_pages(project, progress):
        with project.read() as connection:
            pages.append(np.fromstring(connection.value(query, *page, *where.parameters) or "", np.int64, sep=","))
    return np.sort(np.concatenate(pages))


def column_values(connection: Connection, name: str) -> dict[int, str]:
    """One of the other imported columns, by document id."""
    query = "SELECT contents.id, value FROM contents, json_each(columns) WHERE key = ? AND value != ''"
    with connection.stream(query, name) as rows:
        return dict(rows)


def _conditions(wanted: Filter, label_set: int) -> Iterator[Where]:
    for name in "is_test", "flagged":
        if (value := getattr(wanted, name)) is not None:
            yield Where(f"{name} = ?", value)
    its_label = "SELECT 1 FROM labels WHERE label_set_id = ? AND document_id = documents.id"
    if wanted.class_id is not None:
        yield Where(f"EXISTS ({its_label} AND instr(',' || class_ids || ',', ?))", label_set, f",{wanted.class_id},")
    if wanted.origin is not None:
        yield Where(f"EXISTS ({its_label} AND origin = ?)", label_set, wanted.origin)
    if wanted.labelled is not None:
        yield Where(f"EXISTS ({its_label}) = ?", label_set, wanted.labelled)
    if wanted.duplicated:
        twins = "SELECT 1 FROM documents AS twin WHERE twin.fingerprint = documents.fingerprint"
        yield Where(f"EXISTS ({twins} AND twin.id != documents.id)")

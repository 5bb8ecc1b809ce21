"""Finding documents."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Connection, exists, func, select

from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import chosen_id
from termsift.storage.project.schema import contents, documents, labels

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


def id_pages(
    project: Project, key: ColumnElement[Any], progress: Progress = SILENT, brief: bool = False
) -> Iterator[ColumnElement[bool]]:
    """Conditions that cover all documents between them. Reading a page at a time lets labels be committed meanwhile.

    `brief` is for what is read after every label, as the next one waits for the end of the page.
    """
    with project.read() as connection:
        last = connection.scalar(select(func.max(documents.c.id))) or 0
    size = min(max(last // _MOST_BRIEF_PAGES, _BRIEF_PAGE), _PAGE) if brief else _PAGE
    for start in progress.over(range(1, last + 1, size)):
        yield key.between(start, start + size - 1)


def find_documents(project: Project, wanted: Filter, progress: Progress = SILENT) -> NDArray[np.int64]:
    """The ids of the matching documents, in order."""
    with project.read() as connection:
        query = select(func.group_concat(documents.c.id)).where(*_conditions(wanted, chosen_id(connection)))
    pages = [np.empty(0, np.int64)]
    for page in id_pages(project, documents.c.id, progress):
        with project.read() as connection:
            pages.append(np.fromstring(connection.scalar(query.where(page)) or "", np.int64, sep=","))
    return np.sort(np.concatenate(pages))


def column_values(connection: Connection, name: str) -> dict[int, str]:
    """One of the other imported columns, by document id."""
    cells = func.json_each(contents.c["columns"]).table_valued("key", "value", joins_implicitly=True)
    query = select(contents.c.id, cells.c.value).where(cells.c["key"] == name, cells.c.value != "")
    return {key: value for key, value in connection.execute(query)}  # noqa: C416


def _conditions(wanted: Filter, label_set: int) -> Iterator[ColumnElement[bool]]:
    for name in "is_test", "flagged":
        if (value := getattr(wanted, name)) is not None:
            yield documents.c[name] == value
    labelled = exists().where(labels.c.label_set_id == label_set, labels.c.document_id == documents.c.id)
    if wanted.class_id is not None:
        yield labelled.where(func.instr("," + labels.c.class_ids + ",", f",{wanted.class_id},") > 0)
    if wanted.origin is not None:
        yield labelled.where(labels.c.origin == wanted.origin)
    if wanted.labelled is not None:
        yield labelled if wanted.labelled else ~labelled
    if wanted.duplicated:
        twin = documents.alias()
        yield exists().where(twin.c.fingerprint == documents.c.fingerprint, twin.c.id != documents.c.id)

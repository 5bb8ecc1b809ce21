"""The cells of the imported columns that are neither text nor label."""

import json

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, func, select

from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.storage.project.queries import id_pages
from termsift.storage.project.schema import contents, documents

_CELLS = contents.c["columns"]


def read_column(project: Project, name: str, progress: Progress) -> tuple[NDArray[np.int64], list[str]]:
    """Every document's id, in order, and its cell."""
    if json.dumps(name, ensure_ascii=False) == f'"{name}"':
        cell = func.json_extract(_CELLS, f'$."{name}"')
    else:  # a path cannot hold every name, and this way takes three times as long
        each = func.json_each(_CELLS).table_valued("key", "value")
        cell = func.max(select(each.c.value).where(each.c["key"] == name).scalar_subquery(), "")
    query = select(func.group_concat(contents.c.id), func.json_group_array(func.coalesce(cell, "")))
    ids, cells = [np.empty(0, np.int64)], []
    for page in id_pages(project, contents.c.id, progress):
        with project.read() as connection:
            keys, values = connection.execute(query.where(page)).one()
        ids.append(np.fromstring(keys or "", np.int64, sep=","))
        cells += json.loads(values)
    return np.concatenate(ids), cells


def spread_cells(connection: Connection, count: int) -> list[dict[str, str]]:
    """The cells of about `count` documents, from all over the project."""
    total = connection.scalar(select(func.count()).select_from(documents)) or 0
    some = select(documents.c.id).where(documents.c.id % (total // count | 1) == 0)
    rows = connection.scalars(select(_CELLS).where(contents.c.id.in_(some), _CELLS.is_not(None)))
    return list(map(json.loads, rows))

"""The cells of the imported columns that are neither text nor label."""

import json

import numpy as np
from numpy.typing import NDArray

from termsift.progress import Progress
from termsift.storage.project.connection import Connection
from termsift.storage.project.file import Project
from termsift.storage.project.queries import id_pages


def read_column(project: Project, name: str, progress: Progress) -> tuple[NDArray[np.int64], list[str]]:
    """Every document's id, in order, and its cell."""
    if json.dumps(name, ensure_ascii=False) == f'"{name}"':
        cell, wanted = "json_extract(columns, ?)", f'$."{name}"'
    else:  # a path cannot hold every name, and this way takes three times as long
        cell, wanted = "max((SELECT value FROM json_each(columns) WHERE key = ?), '')", name
    query = f"SELECT group_concat(id), json_group_array(coalesce({cell}, '')) FROM contents WHERE id BETWEEN ? AND ?"
    ids, cells = [np.empty(0, np.int64)], []
    for page in id_pages(project, progress):
        with project.read() as connection:
            keys, values = connection.row(query, wanted, *page)
        ids.append(np.fromstring(keys or "", np.int64, sep=","))
        cells += json.loads(values)
    return np.concatenate(ids), cells


def spread_cells(connection: Connection, count: int) -> list[dict[str, str]]:
    """The cells of about `count` documents, from all over the project."""
    total = connection.value("SELECT count(*) FROM documents")
    query = "SELECT columns FROM contents WHERE id IN (SELECT id FROM documents WHERE id % ? = 0) AND columns NOT NULL"
    return list(map(json.loads, connection.column(query, total // count | 1)))

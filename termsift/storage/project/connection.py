"""A connection to a project file, and the few helps that plain SQL needs.

The text of a statement holds only our own names and conditions. Every value goes in as a bound parameter.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import Any

LIST = "(SELECT value FROM json_each(?))"
"""`column IN LIST` takes any number of values as one parameter, which `json_list` makes."""
_ROWS_AT_ONCE = 500
_NATIVE = frozenset({int, float, str, bytes, bool, type(None)})


class Where:
    """A condition and its parameters."""

    def __init__(self, sql: str, *parameters: Any) -> None:
        self.sql, self.parameters = sql, parameters

    def __and__(self, other: "Where") -> "Where":
        return Where(f"({self.sql}) AND ({other.sql})", *self.parameters, *other.parameters)


class Connection:
    """It leaves no statement half read, since that would keep the file locked even after closing."""

    def __init__(self, database: sqlite3.Connection, label_set: int | None) -> None:
        self.database = database
        self.label_set = label_set
        """The id of the set that it is about, or None for the first."""

    def run(self, sql: str, *parameters: Any) -> int:
        """Returns the number of rows that it changed."""
        return self._execute(sql, parameters).rowcount

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return self._execute(sql, parameters).fetchall()

    def stream(self, sql: str, *parameters: Any) -> closing[sqlite3.Cursor]:
        """For rows that are too large to hold all at once."""
        return closing(self._execute(sql, parameters))

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def row(self, sql: str, *parameters: Any) -> Any:
        """The first, or None."""
        with self.stream(sql, *parameters) as rows:
            return rows.fetchone()

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first of the first row, or None."""
        row = self.row(sql, *parameters)
        return row[0] if row else None

    def insert(self, table: str, /, **values: Any) -> int:
        """Inserts one row, and returns its id."""
        sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        return self._execute(sql, [*values.values()]).lastrowid or 0

    def insert_columns(self, table: str, /, **columns: Sequence[Any]) -> None:
        """Inserts many rows, given as a sequence for each column, in a fifth of the time that `executemany` takes."""
        # The driver is slow to bind None, so an empty column is left to its default.
        filled = {name: values for name, values in columns.items() if any(each is not None for each in values)}
        rows, row = zip(*filled.values(), strict=True), f"({','.join('?' * len(filled))})"
        while values := tuple(chain.from_iterable(islice(rows, _ROWS_AT_ONCE))):
            # OR FAIL spares the statement a journal of its own: an error rolls the whole transaction back anyway.
            places = ",".join([row] * (len(values) // len(filled)))
            self._execute(f"INSERT OR FAIL INTO {table} ({','.join(filled)}) VALUES {places}", values)

    def _execute(self, sql: str, parameters: Sequence[Any]) -> sqlite3.Cursor:
        if not _NATIVE.issuperset(map(type, parameters)):  # the driver would take a numpy number for bytes
            parameters = [each.item() if hasattr(each, "item") else each for each in parameters]
        return self.database.execute(sql, parameters)


def json_list(values: Iterable[Any]) -> str:
    return json.dumps(list(values), default=int)


def among(column: str, values: Iterable[Any]) -> Where:
    return Where(f"{column} IN {LIST}", json_list(values))


def from_json(stored: str | float | None) -> Any:
    """The value of a JSON column, where SQLite keeps a bare number as a number."""
    return stored if stored is None or isinstance(stored, int | float) else json.loads(stored)

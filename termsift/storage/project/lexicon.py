"""Reads and writes the project's own lexicon rows."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import closing
from sqlite3 import Cursor
from typing import NamedTuple

from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.connection import LIST, Connection, Where, among, json_list
from termsift.storage.project.settings import setting_within, write_settings

_SWITCHED_OFF = "lexicon_sources_off"


class LexiconRow(NamedTuple):
    term: str
    strength: float
    kind: str
    origin: str
    source: str
    status: str
    note: str
    category: str
    beside: str


def stream_rows(connection: Connection, off: Collection[str], ids: Iterable[int] | None = None) -> closing[Cursor]:
    """Each is an id and the fields of a `LexiconRow`. Oldest first, without those of the sources that are `off`."""
    wanted = _not_from(off) if ids is None else _not_from(off) & among("id", ids)
    query = f"SELECT id, {', '.join(LexiconRow._fields)} FROM lexicon WHERE {wanted.sql} ORDER BY id"
    return connection.stream(query, *wanted.parameters)


def changed_since(connection: Connection, revision: int) -> list[int] | None:
    """The ids of the rows that may differ from those of this revision. None if undo and redo cannot reach it."""
    step = connection.value("SELECT step FROM undo_revisions WHERE topic = ? AND token = ?", Topic.LEXICON, revision)
    if step is None:
        return None
    # The steps that undo would take to get there have positive numbers, and those that redo would take negative ones.
    return connection.column("SELECT id FROM undo_lexicon WHERE step >= ?1 AND (step > 0) = (?1 > 0)", step)


def read_terms_of(connection: Connection, kind: str, status: str) -> list[str]:
    wanted = Where("kind = ? AND status = ?", kind, status) & _not_from(read_switched_off(connection))
    return connection.column(f"SELECT term FROM lexicon WHERE {wanted.sql}", *wanted.parameters)


def read_categories(connection: Connection, status: str) -> list[str]:
    """Those that have a row of this status, oldest first."""
    wanted = Where("kind = 'category' AND status = ?", status) & _not_from(read_switched_off(connection))
    query = f"SELECT category FROM lexicon WHERE {wanted.sql} GROUP BY category ORDER BY min(id)"
    return connection.column(query, *wanted.parameters)


def read_terms(connection: Connection, without: str) -> tuple[list[str], str]:
    """The ids of the rows whose terms have none of these letters, and the terms, one a line.

    As two strings they come ten times as fast as row by row. Rows that hold beside a word all come, as empty lines.
    """
    wanted = Where("term NOT GLOB ? OR beside != ''", f"*[{without}]*") if without else Where("TRUE")
    query = (
        f"SELECT group_concat(id), group_concat(iif(beside = '', term, ''), char(10)) FROM lexicon WHERE {wanted.sql}"
    )
    ids, lines = connection.row(query, *wanted.parameters)
    return (ids.split(","), lines or "") if ids else ([], "")


def replace_rows(change: Change, old_ids: Iterable[int], new_rows: Sequence[LexiconRow]) -> None:
    change.delete("lexicon", among("id", old_ids))
    if new_rows:
        newest = change.connection.value("SELECT max(id) FROM lexicon") or 0
        columns = zip(LexiconRow._fields, zip(*new_rows, strict=True), strict=True)
        change.connection.insert_columns("lexicon", **dict(columns))
        change.note_added("lexicon", Where("id > ?", newest))


def read_switched_off(connection: Connection) -> frozenset[str]:
    """The names of the sources whose entries do not count."""
    return frozenset(setting_within(connection, _SWITCHED_OFF) or ())


def write_switched_off(change: Change, names: frozenset[str]) -> bool:
    """Whether that changed anything."""
    if is_new := names != read_switched_off(change.connection):
        write_settings(change, {_SWITCHED_OFF: sorted(names)})
    return is_new


def count_imported(connection: Connection, status: str) -> list[tuple[str, int, int]]:
    """Each imported source, with the number of its rows and of those with this status."""
    query = """
        SELECT source, count(*), sum(status = ?) FROM lexicon WHERE origin = 'imported' GROUP BY source ORDER BY min(id)
    """
    return connection.rows(query, status)


def delete_imported(change: Change, sources: Collection[str]) -> None:
    change.delete("lexicon", _imported_from(sources))


def restate_imported(change: Change, sources: Collection[str], old_status: str, new_status: str) -> None:
    change.update("lexicon", _imported_from(sources) & Where("status = ?", old_status), status=new_status)


def _imported_from(sources: Collection[str]) -> Where:
    return Where(f"origin = 'imported' AND source IN {LIST}", json_list(sources))


def _not_from(sources: Collection[str]) -> Where:
    return Where(f"origin != 'imported' OR source NOT IN {LIST}", json_list(sources))

"""Reads and writes the project's own lexicon rows."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, func, insert, select

from termsift.storage.project.changes import Change, among
from termsift.storage.project.schema import lexicon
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


def read_rows(
    connection: Connection,
    kind: str | None = None,
    ids: Iterable[int] | None = None,
    off: Collection[str] | None = None,
) -> dict[int, LexiconRow]:
    """By id, oldest first, without those of the sources that are `off`: by default, as the project has it."""
    query = select(lexicon.c.id, *(lexicon.c[name] for name in LexiconRow._fields)).order_by(lexicon.c.id)
    query = query.where(~_imported_from(read_switched_off(connection) if off is None else off))
    if kind:
        query = query.where(lexicon.c.kind == kind)
    if ids is not None:
        query = query.where(among(lexicon.c.id, ids))
    return {row[0]: LexiconRow(*row[1:]) for row in connection.execute(query)}


def read_categories(connection: Connection, status: str) -> list[str]:
    """Those that have a row of this status, oldest first."""
    query = select(lexicon.c.category).where(lexicon.c.kind == "category", lexicon.c.status == status)
    query = query.where(~_imported_from(read_switched_off(connection)))
    return list(connection.scalars(query.group_by(lexicon.c.category).order_by(func.min(lexicon.c.id))))


def read_terms(connection: Connection, without: str) -> tuple[list[str], str]:
    """The ids of the rows whose terms have none of these letters, and the terms, one a line.

    As two strings they come ten times as fast as row by row. Rows that hold beside a word all come, as empty lines.
    """
    is_scoped = lexicon.c.beside != ""
    query = select(
        func.group_concat(lexicon.c.id), func.group_concat(case((is_scoped, ""), else_=lexicon.c.term), "\n")
    )
    if without:
        query = query.where(~lexicon.c.term.bool_op("GLOB")(f"*[{without}]*") | is_scoped)
    ids, lines = connection.execute(query).one()
    return (ids.split(","), lines or "") if ids else ([], "")


def replace_rows(change: Change, old_ids: Iterable[int], new_rows: Sequence[LexiconRow]) -> None:
    change.delete(lexicon, among(lexicon.c.id, old_ids))
    if new_rows:
        newest = change.connection.scalar(select(func.max(lexicon.c.id))) or 0
        change.connection.execute(insert(lexicon), [row._asdict() for row in new_rows])
        change.note_added(lexicon, lexicon.c.id > newest)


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
    query = select(lexicon.c.source, func.count(), func.count().filter(lexicon.c.status == status))
    query = query.where(lexicon.c.origin == "imported").group_by(lexicon.c.source).order_by(func.min(lexicon.c.id))
    return [(source, rows, such) for source, rows, such in connection.execute(query)]


def delete_imported(change: Change, sources: Collection[str]) -> None:
    change.delete(lexicon, _imported_from(sources))


def restate_imported(change: Change, sources: Collection[str], old_status: str, new_status: str) -> None:
    change.update(lexicon, _imported_from(sources) & (lexicon.c.status == old_status), status=new_status)


def _imported_from(sources: Collection[str]) -> ColumnElement[bool]:
    return (lexicon.c.origin == "imported") & lexicon.c.source.in_(sorted(sources))

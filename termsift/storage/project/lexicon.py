"""Reads and writes the project's own lexicon rows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, case, func, insert, select

from termsift.storage.project.changes import Change, among
from termsift.storage.project.schema import lexicon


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
    connection: Connection, kind: str | None = None, ids: Iterable[int] | None = None
) -> dict[int, LexiconRow]:
    """By id, oldest first."""
    query = select(lexicon.c.id, *(lexicon.c[name] for name in LexiconRow._fields)).order_by(lexicon.c.id)
    if kind:
        query = query.where(lexicon.c.kind == kind)
    if ids is not None:
        query = query.where(among(lexicon.c.id, ids))
    return {row[0]: LexiconRow(*row[1:]) for row in connection.execute(query)}


def read_categories(connection: Connection, status: str) -> list[str]:
    """Those that have a row of this status, oldest first."""
    query = select(lexicon.c.category).where(lexicon.c.kind == "category", lexicon.c.status == status)
    return list(connection.scalars(query.group_by(lexicon.c.category).order_by(func.min(lexicon.c.id))))


def read_terms(connection: Connection) -> tuple[list[str], str]:
    """Every row's id, and their terms, one a line. As two strings they come ten times as fast as row by row."""
    terms = case((lexicon.c.beside == "", lexicon.c.term), else_="")  # those beside a word show as empty lines
    ids, lines = connection.execute(select(func.group_concat(lexicon.c.id), func.group_concat(terms, "\n"))).one()
    return (ids.split(","), lines) if ids else ([], "")


def replace_rows(change: Change, old_ids: Iterable[int], new_rows: Sequence[LexiconRow]) -> None:
    change.delete(lexicon, among(lexicon.c.id, old_ids))
    if new_rows:
        newest = change.connection.scalar(select(func.max(lexicon.c.id))) or 0
        change.connection.execute(insert(lexicon), [row._asdict() for row in new_rows])
        change.note_added(lexicon, lexicon.c.id > newest)

"""The project's additions to, and overrides of, the bundled lexicons."""

from sqlalchemy import Column, Float, Integer, Table, Text

from termsift.storage.schema import metadata, undoable

# A term has a row for each voice that speaks of it, so an import never overwrites the analyst or another file.
lexicon = undoable(
    Table(
        "lexicon",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("term", Text, nullable=False),
        Column("strength", Float, nullable=False),
        Column("kind", Text, nullable=False, index=True),
        Column("origin", Text, nullable=False),
        Column("source", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("note", Text, nullable=False),
        sqlite_autoincrement=True,
    )
)

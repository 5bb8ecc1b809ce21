"""The project's additions to, and overrides of, the bundled lexicons."""

from sqlalchemy import Column, Integer, Table, Text

from termsift.storage.schema import metadata, undoable

lexicon = undoable(
    Table(
        "lexicon",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("term", Text, nullable=False),
    )
)

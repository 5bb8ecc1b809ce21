"""Which of a document's rarer attributes a project uses."""

from sqlalchemy import Connection, select

from termsift.storage.project.schema import contents, documents


def has_fields(connection: Connection) -> bool:
    return bool(connection.scalar(select(1).where(contents.c.fields.is_not(None)).limit(1)))


def details_in_use(connection: Connection) -> list[str]:
    """The attributes, of those that most projects leave empty, that some document has."""
    tests = {
        "source_id": contents.c.source_id.is_not(None),
        "is_test": documents.c.is_test,
        "flagged": documents.c.flagged,
        "note": contents.c.note != "",
        "fields": contents.c.fields.is_not(None),
    }
    return [name for name, test in tests.items() if connection.scalar(select(1).where(test).limit(1))]

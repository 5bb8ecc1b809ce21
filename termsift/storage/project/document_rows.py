"""Which of a document's rarer attributes a project uses."""

from termsift.storage.project.connection import Connection

_DETAILS = {
    "source_id": "contents WHERE source_id NOT NULL",
    "is_test": "documents WHERE is_test = 1",
    "flagged": "documents WHERE flagged",
    "note": "contents WHERE note != ''",
    "fields": "contents WHERE fields NOT NULL",
}


def has_fields(connection: Connection) -> bool:
    return _is_used(connection, "fields")


def details_in_use(connection: Connection) -> list[str]:
    """The attributes, of those that most projects leave empty, that some document has."""
    return [name for name in _DETAILS if _is_used(connection, name)]


def _is_used(connection: Connection, detail: str) -> bool:
    return bool(connection.row(f"SELECT 1 FROM {_DETAILS[detail]} LIMIT 1"))

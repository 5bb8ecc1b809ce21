"""Every document of a project, as the rows of an export."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from termsift.progress import Progress
from termsift.storage.documents import Document, read_documents
from termsift.storage.project import Project
from termsift.storage.schema import contents, documents

_BATCH = 2000


def every_document(project: Project, progress: Progress) -> Iterator[Document]:
    """In order of id, a batch at a time, so that a long export keeps nobody from labelling."""
    with project.read() as connection:
        ids = connection.scalars(select(documents.c.id).order_by(documents.c.id)).all()
    for start in progress.over(range(0, len(ids), _BATCH)):
        with project.read() as connection:
            batch = read_documents(connection, ids[start : start + _BATCH])
        yield from batch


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

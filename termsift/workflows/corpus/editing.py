"""Reading and tidying the documents of a project."""

from collections.abc import Iterable

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import Document, Fields, read_documents, replace_text
from termsift.storage.project.file import Project


def fetch_documents(project: Project, ids: Iterable[int]) -> list[Document]:
    with project.read() as connection:
        return read_documents(connection, ids)


def edit_text(project: Project, document_id: int, text: str, fields: Fields = ()) -> None:
    if not text.strip():
        raise Problem(tr("A document needs some text. To remove it, delete it."))
    if len(text.encode(errors="replace")) > limits.DOCUMENT_BYTES:
        raise Problem(tr("A document holds at most 10 MB of text. Shorten it."))
    with project.change(tr("Edit document {id}").format(id=document_id), Topic.DOCUMENTS) as change:
        replace_text(change, document_id, text, fields)

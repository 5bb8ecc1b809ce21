"""Reading and tidying the documents of a project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.project.changes import Change, NothingChanged, Topic
from termsift.storage.project.documents import Document, Fields, delete_documents, read_documents, replace_text
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import choosing, read_label_sets
from termsift.workflows.corpus.arrays import Corpus, corpus_within


@dataclass(frozen=True)
class Dropped:
    documents: int
    disputed: int
    """Copies that stay because their label differs from that of the one kept."""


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


def remove_documents(project: Project, ids: Sequence[int]) -> None:
    description = tr("Delete documents ({count:,})").format(count=len(ids))
    with project.change(description, Topic.DOCUMENTS, Topic.LABELS) as change:
        delete_documents(change, ids)


def drop_duplicates(project: Project) -> Dropped:
    """Keeps one copy of each text: a labelled one if there is one, then one in the test set, then the first."""
    with project.change(tr("Drop duplicates"), Topic.DOCUMENTS, Topic.LABELS) as change:
        surplus, disputed = _surplus_copies(list(_every_set(change)))
        if not surplus:
            raise NothingChanged
        delete_documents(change, surplus)
    return Dropped(len(surplus), disputed)


def _every_set(change: Change) -> Iterator[Corpus]:
    for label_set in read_label_sets(change.connection):
        with choosing(change.connection, label_set.id):
            corpus = corpus_within(change)
        yield corpus


def _surplus_copies(by_set: Sequence[Corpus]) -> tuple[list[int], int]:
    """The ids to drop, and how many other copies stay for their labels in any set."""
    corpus = by_set[0]
    gaps = (np.sum([getattr(each, name) < 0 for each in by_set], axis=0) for name in ("labels", "truths"))
    order = np.lexsort((~corpus.is_test, *gaps))
    texts = corpus.fingerprints[order]
    first_of_text, disputed = np.zeros((2, len(order)), bool)
    first_of_text[np.unique(texts, return_index=True)[1]] = True
    for labels in (each.truths[order] for each in by_set):
        firsts = np.unique(np.stack([texts, labels], axis=1), axis=0, return_index=True)[1]
        disputed[firsts[labels[firsts] >= 0]] = True
    disputed &= ~first_of_text
    return corpus.ids[order[~first_of_text & ~disputed]].tolist(), int(disputed.sum())

"""Reading and tidying the documents of a project."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.project.changes import NothingChanged, Topic
from termsift.storage.project.classes import class_key
from termsift.storage.project.documents import Document, Fields, delete_documents, read_documents, replace_text
from termsift.storage.project.file import Project
from termsift.storage.project.queries import column_values
from termsift.workflows.corpus.arrays import Corpus, corpus_within

_COMMON_VALUES = 200


@dataclass(frozen=True)
class Dropped:
    documents: int
    disputed: int
    """Copies that stay because their label differs from that of the one kept."""


def fetch_documents(project: Project, ids: Iterable[int]) -> list[Document]:
    with project.read() as connection:
        return read_documents(connection, ids)


def common_values(project: Project, column: str) -> list[tuple[str, int]]:
    """Spellings that a condition takes for one value are counted together, under the commonest."""
    with project.read() as connection:
        spellings = Counter(column_values(connection, column).values())
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for value, count in spellings.most_common():
        counts[names.setdefault(class_key(value), value)] += count
    return counts.most_common(_COMMON_VALUES)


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
        surplus, disputed = _surplus_copies(corpus_within(change))
        if not surplus:
            raise NothingChanged
        delete_documents(change, surplus)
    return Dropped(len(surplus), disputed)


def _surplus_copies(corpus: Corpus) -> tuple[list[int], int]:
    """The ids to drop, and how many other copies stay for their labels."""
    order = np.lexsort((~corpus.is_test, corpus.labels < 0, corpus.truths < 0))
    texts, labels = corpus.fingerprints[order], corpus.truths[order]
    first_of_text = np.zeros(len(order), bool)
    first_of_text[np.unique(texts, return_index=True)[1]] = True
    first_with_label = np.zeros(len(order), bool)
    first_with_label[np.unique(np.stack([texts, labels], axis=1), axis=0, return_index=True)[1]] = True
    disputed = ~first_of_text & first_with_label & (labels >= 0)
    return corpus.ids[order[~first_of_text & ~disputed]].tolist(), int(disputed.sum())

"""Adding, reading, editing and deleting documents."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Change, among, insert_columns
from termsift.storage.project.classes import LabelTexts, find_or_add_class, pack, unpack
from termsift.storage.project.fingerprints import fingerprint, near_fingerprint, near_fingerprints
from termsift.storage.project.label_sets import LabelSet, choosing, chosen_set, is_label_of
from termsift.storage.project.schema import (
    answers,
    classes,
    contents,
    documents,
    imports,
    label_history,
    label_sets,
    labels,
)

MAX_DOCUMENTS = 5_000_000
_BATCH, _BATCH_CHARACTERS = 4000, 1_000_000

ROLES = ("title", "keywords", "abstract", "body", "anchor", "html")
"""The parts that a document can have."""
Fields = tuple[tuple[str, str], ...]
"""The parts of a document, each as (role, text)."""


class LabelOrigin(StrEnum):
    IMPORTED = "imported"
    MAPPED = "mapped"
    HAND = "hand"
    PREDICTED = "predicted"


GivenLabel = tuple[str | None, LabelOrigin]


class NewDocument(NamedTuple):
    text: str
    """With fields, their texts joined by line feeds."""
    label: str | None = None
    origin: LabelOrigin = LabelOrigin.IMPORTED
    source_id: str | None = None
    fields: Fields = ()
    columns: Mapping[str, str] | None = None
    is_test: bool = False
    more_labels: tuple[GivenLabel, ...] = ()
    """In further label sets."""


@dataclass(frozen=True)
class Document:
    id: int
    text: str
    fields: Fields
    label: str | None
    """In the chosen set. Several labels are joined as in an export."""
    class_ids: tuple[int, ...]
    origin: LabelOrigin | None
    is_test: bool
    flagged: bool
    note: str
    source_id: str | None
    columns: Mapping[str, str]

    @property
    def has_true_label(self) -> bool:
        return self.origin not in (None, LabelOrigin.PREDICTED)


def add_documents(
    change: Change,
    new: Iterable[NewDocument],
    *,
    name: str,
    digest: str = "",
    columns: Sequence[str] = (),
    spellings: Sequence["Spellings"] = (),
) -> range:
    """Streams one file's documents in, and returns their ids. A new class is spelled the commonest way.

    `spellings` are those of the sets that `label` and `more_labels` go to. Files that share them count together.
    """
    connection = change.connection
    import_id = change.add(imports, name=name, digest=digest, columns=list(columns), at=time.time())
    room = room_for_documents(connection)
    last_used = connection.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = 'documents'").scalar()
    first = end = (last_used or 0) + 1
    spellings = spellings or [Spellings(change, chosen_set(connection))]
    for batch in _batches(new):
        if end + len(batch) - first > room:
            raise too_many_documents()
        _insert(connection, batch, range(end, end + len(batch)), import_id)
        spellings[0].add_labels([(key, each.label, each.origin) for key, each in enumerate(batch, end)])
        for place, further in enumerate(spellings[1:]):
            further.add_labels([(key, *each.more_labels[place]) for key, each in enumerate(batch, end)])
        end += len(batch)
    for each_set in spellings:
        each_set.settle()
    change.touch_every_label_set()
    change.note_added(documents, documents.c.id >= first)
    change.note_added(contents, contents.c.id >= first)
    return range(first, end)


def room_for_documents(connection: Connection) -> int:
    return MAX_DOCUMENTS - int(connection.exec_driver_sql("SELECT count(*) FROM documents").scalar_one())


def too_many_documents() -> Problem:
    message = tr("A project holds at most {limit:,} documents. Split the corpus between projects.")
    return Problem(message.format(limit=MAX_DOCUMENTS))


def count_documents(connection: Connection) -> tuple[int, int]:
    """All, and those of the test set."""
    query = select(func.count()).select_from(documents)
    return connection.scalar(query) or 0, connection.scalar(query.where(documents.c.is_test)) or 0


def count_repeats(connection: Connection) -> int:
    """The documents that have the same text as an earlier one."""
    query = "SELECT (SELECT count(*) FROM documents) - count(*) FROM (SELECT DISTINCT fingerprint FROM documents)"
    return int(connection.exec_driver_sql(query).scalar_one())


def was_imported(connection: Connection, digest: str) -> bool:
    return connection.execute(select(imports.c.id).where(imports.c.digest == digest)).first() is not None


def column_names(connection: Connection) -> list[str]:
    """The other columns of every import, in order."""
    each = connection.scalars(select(imports.c["columns"]).order_by(imports.c.id))
    return list(dict.fromkeys(name for names in each for name in names))


def read_documents(connection: Connection, ids: Iterable[int]) -> list[Document]:
    """In the order of `ids`, leaving out any that no longer exist."""
    wanted = [int(each) for each in ids]
    ours = is_label_of(connection, contents.c.id)
    query = (
        select(contents, *labels.c["class_ids", "origin"], *documents.c["is_test", "flagged"])
        .select_from(contents.join(documents, documents.c.id == contents.c.id).outerjoin(labels, ours))
        .where(among(contents.c.id, wanted))
    )
    found, texts = {}, LabelTexts(connection)
    for key, text, fields, columns, source_id, note, *state in connection.execute(query).all():
        class_ids, origin, is_test, flagged = state
        found[key] = Document(
            id=key,
            text=text,
            fields=_split_fields(text, fields),
            label=texts[class_ids],
            class_ids=unpack(class_ids),
            origin=LabelOrigin(origin) if origin else None,
            is_test=is_test,
            flagged=flagged,
            note=note or "",
            source_id=source_id,
            columns={**json.loads(columns)} if columns else {},
        )
    return [found[key] for key in wanted if key in found]


def read_mapped(connection: Connection) -> Iterator[tuple[str, list[str], list[Document]]]:
    """Each import that has mapped labels: its name, its other columns, and the first documents with such a label."""
    ours = is_label_of(connection, documents.c.id)
    mapped = select(documents.c.id).join(labels, ours).where(labels.c.origin == LabelOrigin.MAPPED).limit(5000)
    for key, name, columns in connection.execute(select(*imports.c["id", "name", "columns"])).all():
        if ids := connection.scalars(mapped.where(documents.c.import_id == key)).all():
            yield name, columns, read_documents(connection, ids)


def read_texts(connection: Connection, ids: Iterable[int]) -> list[tuple[str, Fields]]:
    """(text, fields) in the order of `ids`; a document that no longer exists is empty."""
    wanted = [int(each) for each in ids]
    query = select(*contents.c["id", "text", "fields"]).where(among(contents.c.id, wanted))
    found = {key: (text, _split_fields(text, fields)) for key, text, fields in connection.execute(query).all()}
    return [found.get(key, ("", ())) for key in wanted]


def read_fingerprints(connection: Connection, ids: Iterable[int]) -> list[int]:
    """In order of id, leaving out any document that no longer exists."""
    query = select(documents.c.fingerprint).where(among(documents.c.id, ids)).order_by(documents.c.id)
    return list(connection.scalars(query).all())


def replace_text(change: Change, document_id: int, text: str, fields: Fields = ()) -> None:
    spans = _field_spans(fields)
    change.update(contents, contents.c.id == document_id, text=text, fields=spans)
    marks = {"fingerprint": fingerprint(text, spans), "near_fingerprint": near_fingerprint(text)}
    change.update(documents, documents.c.id == document_id, **marks)


def delete_documents(change: Change, ids: Sequence[int]) -> None:
    for key in documents.c.id, contents.c.id, label_history.c.document_id:
        change.delete(key.table, among(key, ids))
    for table in labels, answers:
        change.delete(table, table.c.label_set_id.in_(select(label_sets.c.id)) & among(table.c.document_id, ids))
    change.touch_every_label_set()


def set_test(change: Change, ids: Iterable[int], is_test: bool) -> None:
    change.update(documents, among(documents.c.id, ids) & (documents.c.is_test != is_test), is_test=is_test)
    change.touch_every_label_set()


class Spellings:
    """Turns the labels of an import into classes and labels of one set."""

    def __init__(self, change: Change, label_set: LabelSet) -> None:
        self._change = change
        self._set = label_set
        self._existing = set(change.connection.scalars(select(classes.c.id)))
        self._ids: dict[str, int] = {}
        self._stored: dict[str, str] = {}
        self._seen: Counter[str] = Counter()

    def add_labels(self, given: Sequence[tuple[int, str | None, LabelOrigin]]) -> None:
        """For documents, in order of id, that have none yet. An empty label is none."""
        rows = [(key, label, origin) for key, label, origin in given if label and not label.isspace()]
        if not rows:
            return
        ids, texts, origins = zip(*rows, strict=True)
        self._seen.update(texts)
        packed = {text: self._packed(text) for text in dict.fromkeys(texts)}
        insert_columns(
            self._change.connection,
            labels,
            label_set_id=[self._set.id] * len(ids),
            document_id=ids,
            class_ids=[packed[text] for text in texts],
            origin=list(map(str, origins)),
        )
        added = (labels.c.label_set_id == self._set.id) & labels.c.document_id.between(ids[0], ids[-1])
        self._change.note_added(labels, added)

    def settle(self) -> None:
        trimmed: Counter[tuple[int, str]] = Counter()
        for label, times in self._seen.items():
            for name in self._set.names_in(label):
                if self._ids[name] not in self._existing:
                    trimmed[self._ids[name], name.strip()] += times
        for class_id, name in dict(pair for pair, _ in reversed(trimmed.most_common())).items():
            self._change.update(classes, classes.c.id == class_id, name=name)

    def _packed(self, label: str) -> str:
        if label not in self._stored:
            names = self._set.names_in(label)
            with choosing(self._change.connection, self._set.id):
                self._ids |= {name: find_or_add_class(self._change, name) for name in names if name not in self._ids}
            self._stored[label] = pack(map(self._ids.__getitem__, names))
        return self._stored[label]


def _batches(new: Iterable[NewDocument]) -> Iterator[list[NewDocument]]:
    batch, size = [], 0
    for document in new:
        batch.append(document)
        size += len(document.text)
        if len(batch) == _BATCH or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _insert(connection: Connection, batch: Sequence[NewDocument], ids: range, import_id: int) -> None:
    texts = [each.text for each in batch]
    spans = [_field_spans(each.fields) if each.fields else None for each in batch]
    insert_columns(
        connection,
        documents,
        id=ids,
        import_id=[import_id] * len(ids),
        fingerprint=list(map(fingerprint, texts, spans)),
        near_fingerprint=near_fingerprints(texts),
        is_test=[int(each.is_test) for each in batch],
    )
    insert_columns(
        connection,
        contents,
        id=ids,
        text=texts,
        fields=spans,
        columns=[_to_json(each.columns) if each.columns else None for each in batch],
        source_id=[each.source_id for each in batch],
    )


_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _field_spans(fields: Fields) -> str | None:
    return _to_json([(role, len(text)) for role, text in fields]) if fields else None


def _split_fields(text: str, spans: str | None) -> Fields:
    if not spans:
        return ()
    fields, start = [], 0
    for role, length in json.loads(spans):
        fields.append((role, text[start : start + length]))
        start += length + 1
    return tuple(fields)

"""Reading, editing and deleting documents."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from termsift.storage.project.changes import Change
from termsift.storage.project.classes import LabelTexts, unpack
from termsift.storage.project.connection import LIST, Connection, Where, among, json_list
from termsift.storage.project.fingerprints import fingerprint, near_fingerprint
from termsift.storage.project.label_sets import JOIN_LABELS, chosen_id, in_any_set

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


def count_documents(connection: Connection) -> tuple[int, int]:
    """All, and those of the test set."""
    count = "SELECT count(*) FROM documents"
    return connection.value(count), connection.value(f"{count} WHERE is_test = 1")


def is_wholly_labelled(connection: Connection) -> bool:
    """Whether every document has a true label in the chosen set."""
    query = """
        SELECT count(*) = (SELECT count(*) FROM documents) FROM labels WHERE label_set_id = ? AND origin != 'predicted'
    """
    return bool(connection.value(query, chosen_id(connection)))


def existing_ids(connection: Connection, ids: Iterable[int]) -> set[int]:
    return set(connection.column(f"SELECT id FROM documents WHERE id IN {LIST}", json_list(ids)))


def column_names(connection: Connection) -> list[str]:
    """The other columns of every import, in order."""
    each = map(json.loads, connection.column("SELECT columns FROM imports ORDER BY id"))
    return list(dict.fromkeys(name for names in each for name in names))


def read_documents(connection: Connection, ids: Iterable[int]) -> list[Document]:
    """In the order of `ids`, leaving out any that no longer exist."""
    wanted = [int(each) for each in ids]
    query = f"""
        SELECT id, text, fields, columns, source_id, note, class_ids, origin, is_test, flagged
        FROM contents JOIN documents USING (id) {JOIN_LABELS} WHERE id IN {LIST}
    """
    rows = connection.rows(query, chosen_id(connection), json_list(wanted))
    found, texts = {}, LabelTexts(connection)
    for key, text, fields, columns, source_id, note, class_ids, origin, is_test, flagged in rows:
        found[key] = Document(
            id=key,
            text=text,
            fields=_split_fields(text, fields),
            label=texts[class_ids],
            class_ids=unpack(class_ids),
            origin=LabelOrigin(origin) if origin else None,
            is_test=bool(is_test),
            flagged=bool(flagged),
            note=note or "",
            source_id=source_id,
            columns={**json.loads(columns)} if columns else {},
        )
    return [found[key] for key in wanted if key in found]


def read_mapped(connection: Connection) -> Iterator[tuple[str, list[str], list[Document]]]:
    """Each import that has mapped labels: its name, its other columns, and the first documents with such a label."""
    mapped = f"SELECT id FROM documents {JOIN_LABELS} WHERE origin = 'mapped' AND import_id = ? LIMIT 5000"
    for key, name, columns in connection.rows("SELECT id, name, columns FROM imports"):
        if ids := connection.column(mapped, chosen_id(connection), key):
            yield name, json.loads(columns), read_documents(connection, ids)


def read_texts(connection: Connection, ids: Iterable[int]) -> list[tuple[str, Fields]]:
    """(text, fields) in the order of `ids`; a document that no longer exists is empty."""
    wanted = [int(each) for each in ids]
    rows = connection.rows(f"SELECT id, text, fields FROM contents WHERE id IN {LIST}", json_list(wanted))
    found = {key: (text, _split_fields(text, fields) if fields else ()) for key, text, fields in rows}
    return [found.get(key, ("", ())) for key in wanted]


def have_fingerprints(connection: Connection, ids: Sequence[int], fingerprints: Iterable[int]) -> bool:
    """Whether these documents, in order of id, all still exist and have these."""
    query = f"SELECT group_concat(fingerprint) FROM (SELECT fingerprint FROM documents WHERE id IN {LIST} ORDER BY id)"
    return bool(connection.value(query, json_list(ids)) == ",".join(map(str, fingerprints)))


def replace_text(change: Change, document_id: int, text: str, fields: Fields = ()) -> None:
    spans, its_row = field_spans(fields), Where("id = ?", document_id)
    change.update("contents", its_row, text=text, fields=spans)
    change.update("documents", its_row, fingerprint=fingerprint(text, spans), near_fingerprint=near_fingerprint(text))


def delete_documents(change: Change, ids: Sequence[int]) -> None:
    for table, key in ("documents", "id"), ("contents", "id"), ("label_history", "document_id"):
        change.delete(table, among(key, ids))
    for table in "labels", "answers":
        change.delete(table, in_any_set(ids))
    change.touch_every_label_set()


def set_test(change: Change, ids: Iterable[int], is_test: bool) -> None:
    change.update("documents", among("id", ids) & Where("is_test != ?", is_test), is_test=is_test)
    change.touch_every_label_set()


def field_spans(fields: Fields) -> str | None:
    """As they are stored."""
    return json.dumps([(role, len(text)) for role, text in fields], separators=(",", ":")) if fields else None


def _split_fields(text: str, spans: str | None) -> Fields:
    if not spans:
        return ()
    fields, start = [], 0
    for role, length in json.loads(spans):
        fields.append((role, text[start : start + length]))
        start += length + 1
    return tuple(fields)

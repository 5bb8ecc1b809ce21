"""Adding documents in bulk, with their labels."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from termsift.apart import worked_apart
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Change
from termsift.storage.project.classes import find_or_add_classes, pack
from termsift.storage.project.connection import Connection, Where, json_list
from termsift.storage.project.documents import LabelOrigin, NewDocument, field_spans
from termsift.storage.project.fingerprints import Fingerprints, StoredTexts, fingerprints_of
from termsift.storage.project.label_sets import LabelSet, choosing, chosen_set

MAX_DOCUMENTS = 5_000_000
_BATCH, _BATCH_CHARACTERS = 4000, 1_000_000


def add_documents(
    change: Change,
    new: Iterable[NewDocument],
    *,
    name: str,
    digest: str = "",
    columns: Sequence[str] = (),
    spellings: Sequence["Spellings"] = (),
    is_large: bool = False,
) -> range:
    """Streams one file's documents in, and returns their ids. A new class is spelled the commonest way.

    `spellings` are those of the sets that `label` and `more_labels` go to. Files that share them count together.
    `is_large` says that a second process is worth starting.
    """
    connection = change.connection
    import_id = change.add("imports", name=name, digest=digest, columns=json_list(columns), at=time.time())
    room = room_for_documents(connection)
    last_used = connection.value("SELECT seq FROM sqlite_sequence WHERE name = 'documents'")
    first = end = (last_used or 0) + 1
    spellings = spellings or [Spellings(change, chosen_set(connection))]
    in_turn = ((batch, fingerprints_of(_texts_of(batch))) for batch in _batches(new))
    with closing(worked_apart(fingerprints_of, _batches(new), _texts_of) if is_large else in_turn) as batches:
        for batch, fingerprints in batches:
            if end + len(batch) - first > room:
                raise too_many_documents()
            _insert(connection, batch, fingerprints, range(end, end + len(batch)), import_id)
            spellings[0].add_labels([(key, each.label, each.origin) for key, each in enumerate(batch, end)])
            for place, further in enumerate(spellings[1:]):
                further.add_labels([(key, *each.more_labels[place]) for key, each in enumerate(batch, end)])
            end += len(batch)
    for each_set in spellings:
        each_set.settle()
    change.touch_every_label_set()
    for table in "documents", "contents":
        change.note_added(table, Where("id >= ?", first))
    return range(first, end)


def room_for_documents(connection: Connection) -> int:
    return MAX_DOCUMENTS - int(connection.value("SELECT count(*) FROM documents"))


def too_many_documents() -> Problem:
    message = tr("A project holds at most {limit:,} documents. Split the corpus between projects.")
    return Problem(message.format(limit=MAX_DOCUMENTS))


def count_repeats(connection: Connection) -> int:
    """The documents that have the same text as an earlier one."""
    query = "SELECT (SELECT count(*) FROM documents) - count(*) FROM (SELECT DISTINCT fingerprint FROM documents)"
    return int(connection.value(query))


def was_imported(connection: Connection, digest: str) -> bool:
    return bool(connection.row("SELECT 1 FROM imports WHERE digest = ?", digest))


class Spellings:
    """Turns the labels of an import into classes and labels of one set."""

    def __init__(self, change: Change, label_set: LabelSet) -> None:
        self._change = change
        self._set = label_set
        self._existing = set(change.connection.column("SELECT id FROM classes"))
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
        self._add_classes([text for text in dict.fromkeys(texts) if text not in self._stored])
        self._change.connection.insert_columns(
            "labels",
            label_set_id=[self._set.id] * len(ids),
            document_id=ids,
            class_ids=[self._stored[text] for text in texts],
            origin=list(map(str, origins)),
        )
        added = Where("label_set_id = ? AND document_id BETWEEN ? AND ?", self._set.id, ids[0], ids[-1])
        self._change.note_added("labels", added)

    def settle(self) -> None:
        """Gives each new class its commonest spelling."""
        trimmed: Counter[tuple[int, str]] = Counter()
        for label, times in self._seen.items():
            for name in self._set.names_in(label):
                if self._ids[name] not in self._existing:
                    trimmed[self._ids[name], name.strip()] += times
        commonest = dict(pair for pair, _ in reversed(trimmed.most_common()))
        for key, name in self._change.connection.rows("SELECT id, name FROM classes"):
            if commonest.get(key, name) != name:
                self._change.update("classes", Where("id = ?", key), name=commonest[key])

    def _add_classes(self, new_labels: Sequence[str]) -> None:
        named = {label: self._set.names_in(label) for label in new_labels}
        if new := [name for names in named.values() for name in names if name not in self._ids]:
            with choosing(self._change.connection, self._set.id):
                self._ids |= find_or_add_classes(self._change, new)
        self._stored |= {label: pack(self._ids[name] for name in names) for label, names in named.items()}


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


def _texts_of(batch: Sequence[NewDocument]) -> StoredTexts:
    spans = [field_spans(each.fields) if each.fields else None for each in batch]
    return StoredTexts([each.text for each in batch], spans)


def _insert(
    connection: Connection, batch: Sequence[NewDocument], fingerprints: Fingerprints, ids: range, import_id: int
) -> None:
    texts, spans = _texts_of(batch)
    connection.insert_columns(
        "documents",
        id=ids,
        import_id=[import_id] * len(ids),
        fingerprint=fingerprints.exact,
        near_fingerprint=fingerprints.near,
        is_test=[int(each.is_test) for each in batch],
    )
    connection.insert_columns(
        "contents",
        id=ids,
        text=texts,
        fields=spans,
        columns=_as_json([each.columns for each in batch]),
        source_id=[each.source_id for each in batch],
    )


def _as_json(rows: Sequence[Mapping[str, str] | None]) -> Sequence[str | None]:
    """One call writes all the rows, five times as fast as a call for each. A line feed is never within a string."""
    page = json.dumps([row or {} for row in rows], ensure_ascii=False, separators=("\n", ":"))
    objects = page[1:-1].replace("}\n", "}\0").replace("\n", ",").split("\0")
    return [None if each == "{}" else each for each in objects]

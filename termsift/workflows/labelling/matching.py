"""Finds the document that each row of a merged file is about. A row that could be about another stays unmatched."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.own_words import english_headers
from termsift.storage.formats.readers.given_labels import GivenRow, given_rows, text_key
from termsift.storage.formats.readers.layouts import Layout
from termsift.storage.formats.readers.names import meaning_of, plain_name
from termsift.storage.formats.readers.table import Skip
from termsift.storage.label_names import class_key, without_point_zero
from termsift.storage.project.documents import Document, read_documents
from termsift.storage.project.draws import read_draws
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.column_roles import load_roles
from termsift.workflows.corpus.importing import Source, plan_reading
from termsift.workflows.corpus.text_columns import load_text_columns, with_text_columns
from termsift.workflows.corpus.texts import shown_text, stream
from termsift.workflows.labelling.returned import open_returned

NOTE_COLUMN = "note"
_ID_NAME = re.compile(r"(?:id|号|號)$")
_UNIQUE = 0.9
"""The share of a column's values that must differ for it to tell rows apart. A few rows may be there twice."""

_Index = dict[str, list[int]]
"""The ids of the documents that have each value."""
_Copies = dict[int | None, set[int]]
"""The ids of the documents that have each of the file's texts."""


class Match(StrEnum):
    AUTO = "auto"
    TEXT = "text"
    ID = "id"
    SOURCE_ID = "source_id"


@dataclass(frozen=True)
class Matched:
    name: str
    columns: tuple[str, ...]
    documents: dict[int, list[GivenRow]]
    """By document id, the rows that give it a label."""
    unmatched: list[int]
    """The numbers of the labelled rows that are no one document of the project."""
    skipped: list[Skip]
    notes: list[str]
    remarks: dict[int, str]
    """By document id, what was written in the column for notes of a sheet that was handed out."""


@dataclass(frozen=True)
class _Key:
    """A column of the file, and where its values are looked up."""

    name: str
    place: int
    index: _Index
    kind: Match | None = None
    """None for an imported column of the same name."""
    is_handed_out: bool = False
    """Whether its values are all ids that this project handed out."""

    @property
    def counts_rows(self) -> bool:
        """Whether any other file or project would have the same values, for other documents."""
        return (self.kind is Match.ID and not self.is_handed_out) or (
            self.kind is Match.SOURCE_ID and "1" in self.index
        )

    def named_by(self, row: GivenRow) -> list[int]:
        return self.index.get(_plain(row.cells[self.place]), [])

    def match(self, row: GivenRow, copies: _Copies) -> list[int]:
        """The one document that has the row's value and, if there are texts to go by, its text."""
        ids = self.named_by(row)
        if copies and row.text is not None:
            ids = [each for each in ids if each in copies[row.text]]
        return ids if len(ids) == 1 else []


def read_matched(project: Project, source: Source, by: Match = Match.AUTO, progress: Progress = SILENT) -> Matched:
    """Refuses a file that has no labels, or none for these documents."""
    corpus = load_corpus(project)
    with project.read() as connection:
        handed_out = {str(key) for draw in read_draws(connection) for key in draw.handed_out}
    with open_returned(project, source, progress.part(0, 0.5, tr("Reading the labels"))) as (table, columns):
        columns = with_text_columns(columns, load_text_columns(project), table.columns)
        plan = plan_reading(table, replace(source, columns=columns), load_roles(project), needs_text=False)
        # Any of these may have been guessed to be the text.
        needed = Match.ID, Match.SOURCE_ID, NOTE_COLUMN
        texts = {at for at, _ in plan.layout.parts if plain_name(table.keys[at]) not in needed}
        rows = given_rows(table, replace(plan.layout, multi=corpus.label_set.multi), plan.choices, texts)
    name, parts = table.name.encode(errors="replace").decode(), [table.columns[at] for at, _ in plan.layout.parts]
    ours = stream(project, corpus.ids, read_documents, progress.part(0.5, 1))
    copies, keys = _look_up(ours, table.columns, plan.layout, rows, handed_out)
    if by in (Match.ID, Match.SOURCE_ID):
        key = next((key for key in keys if key.kind is by), None)
        # A column that was only guessed to be the text, and holds none of ours, is one of remarks.
        has_texts = any(copies.values()) or bool(plan.choices.text or plan.choices.fields) or any(map(_is_text, parts))
        matches = [key.match(row, copies if has_texts else {}) if key else [] for row in rows]
    elif by is Match.TEXT:
        key, matches = None, [sorted(copies[row.text]) if row.label else [] for row in rows]
    elif parts:
        key = _borne_out(keys, rows, copies)
        matches = _checked_matches(key, rows, copies)
    else:
        key = _only_key(keys, rows)
        matches = [key.match(row, {}) if key else [] for row in rows]
    documents = defaultdict(list)
    for row, ids in zip(rows, matches, strict=True):
        for each in ids if row.label else ():
            documents[each].append(row)
    if not documents:
        message = tr("No row of {name} matches just one document. Check its columns, or choose what to match by.")
        raise Problem(message.format(name=name), choice="by")
    how = tr("Read as {format}, and matched by the column {column}.")
    notes = [how.format(format=table.used.summary, column=key.name if key else " + ".join(parts))]
    notes += filter(None, [plan.recalled, *table.notes])
    if unmatched := [row.number for row, ids in zip(rows, matches, strict=True) if row.label and not ids]:
        notes.append(tr("These rows fit no document, or several: {rows}.").format(rows=listed(unmatched, 10)))
    remarks = {}
    if key and key.is_handed_out and NOTE_COLUMN in table.keys and plan.layout.origin is None:
        place = table.keys.index(NOTE_COLUMN)
        written = zip((row.cells[place].strip() for row in rows), matches, strict=True)
        remarks = {each: remark for remark, ids in written if remark for each in ids}
    return Matched(name, table.columns, dict(documents), unmatched, sorted(table.skipped), notes, remarks)


def _look_up(
    ours: Iterable[Document], columns: Sequence[str], layout: Layout, rows: Sequence[GivenRow], handed_out: set[str]
) -> tuple[_Copies, list[_Key]]:
    """The documents with the file's texts, and the columns by which its rows could be told, the surest first."""
    places = {plain_name(name): place for place, name in enumerate(english_headers(columns))}
    unique = [place for place in layout.kept if len({row.cells[place] for row in rows} - {""}) >= _UNIQUE * len(rows)]
    named = {plain_name(columns[place]): _Key(columns[place], place, {}) for place in unique}
    own: _Index = {}
    imported: _Index = {}
    copies: _Copies = {row.text: set() for row in rows}
    id_place = places.get(Match.ID, layout.source_id)
    ids = set() if id_place is None else {_plain(row.cells[id_place]) for row in rows}
    for each in ours:
        # A hand-out has the text as it is shown.
        for text in map(text_key, {each.text, shown_text(each)} if str(each.id) in ids else [each.text]):
            if text is not None and text in copies:
                copies[text].add(each.id)
        own[str(each.id)] = [each.id]
        if value := _plain(each.source_id or ""):
            imported.setdefault(value, []).append(each.id)
        for name, cell in each.columns.items() if named else ():
            if (key := named.get(plain_name(name))) and (value := _plain(cell)):
                key.index.setdefault(value, []).append(each.id)
    keys = [key for key in named.values() if len(key.index) >= _UNIQUE * sum(map(len, key.index.values())) > 0]
    for kind, index in (Match.SOURCE_ID, imported), (Match.ID, own):
        if (place := places.get(kind, layout.source_id)) is not None:
            is_handed_out = kind is Match.ID and bool(handed_out) and ids & own.keys() <= handed_out
            keys.append(_Key(columns[place], place, index, kind, is_handed_out))
    return copies, keys


def _borne_out(keys: Sequence[_Key], rows: Sequence[GivenRow], copies: _Copies) -> _Key | None:
    """The key that most often leads to the row's own text."""
    trusted: list[tuple[bool, int, _Key]] = []
    for key in keys:
        found = [(ids, copies[row.text]) for row in rows if row.text is not None and (ids := key.named_by(row))]
        wrong = [same for ids, same in found if same.isdisjoint(ids)]
        # Once rows have been sorted or dropped, a row number can lead to another copy of a stock text.
        if 2 * len(wrong) < len(found) and not (key.counts_rows and any(wrong)):
            trusted.append((not key.counts_rows, len(found) - len(wrong), key))
        elif not found and key.kind is None and _ID_NAME.search(plain_name(key.name)):
            trusted.append((False, 0, key))  # these are other orders, even if one has the same text
    return max(trusted, key=lambda each: each[:2])[2] if trusted else None


def _checked_matches(key: _Key | None, rows: Sequence[GivenRow], copies: _Copies) -> list[list[int]]:
    answers: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for row in rows:
        if len(copies[row.text]) > 1:
            answers[row.text][class_key(row.label or "")] += 1
    given: set[int | None] = set()

    def match(row: GivenRow) -> list[int]:
        if key and ((ids := key.match(row, copies)) or (not key.counts_rows and row.cells[key.place].strip())):
            return ids
        same = copies[row.text]
        # Which row is which copy makes no difference if there is a row for each, and all say the same.
        if len(same) > 1 and (len(said := answers[row.text]) > 1 or said.total() < len(same)):
            return []
        ids = [min(same)] if same and row.text in given else sorted(same)  # the first row stands for them all
        given.add(row.text)
        return ids

    return [match(row) for row in rows]


def _only_key(keys: Sequence[_Key], rows: Sequence[GivenRow]) -> _Key | None:
    """With no text to check against, the file must leave no doubt about what its ids are."""
    found = [key for key in keys if any(map(key.named_by, rows))]
    if named := [key for key in keys if key.kind is None and (key in found or _ID_NAME.search(plain_name(key.name)))]:
        return max(named, key=lambda key: sum(bool(key.named_by(row)) for row in rows))
    if len(found) > 1 and any(found[0].named_by(row) != found[1].named_by(row) for row in rows):
        message = tr("These ids could be Termsift's own or the imported ones. Choose which to match by.")
        raise Problem(message, choice="by")
    # A column such as 序号 more likely numbers the rows of the file than holds Termsift's ids.
    return next((key for key in found if key.kind is not Match.ID or plain_name(key.name) == "id"), None)


def _is_text(column: str) -> bool:
    """Whether the name leaves no doubt. A colleague's own remarks are often headed "comment"."""
    return meaning_of(column).kind in ("text", "body") and not re.search(
        "comment|feedback|评语|留言", plain_name(column)
    )


def _plain(cell: str) -> str:
    return without_point_zero(cell.strip())

"""Decides which columns of a table are the text, the label and the id: as the analyst says, or else by guessing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.formats.own_words import is_unnamed
from termsift.storage.formats.readers.label_cells import is_missing, plain_label
from termsift.storage.formats.readers.names import Meaning, meaning_of, names_a_label, plain_name
from termsift.storage.formats.readers.table import FileTable
from termsift.storage.formats.readers.values import Values, is_number
from termsift.storage.project.documents import ROLES

ORIGIN_COLUMN = "label_source"
"""The column in which an export says where each label came from."""
TEST_COLUMN = "is_test"
LENGTHS_COLUMN = "field_lengths"
_SCORES = ("score", "分数", "分數", "得分")
_VERDICTS = ("评价", "評價", "好差评", "opinion", "evaluation")
"""These head a verdict as often as a text."""
_KINDS = ("type", "types", "类型", "類型", "grade", "等级", "等級")
"""These head the form of a post, or its writer's rank, as often as a verdict."""
_REMARK = re.compile(r"remark|note|reason|备注|備註|说明|說明|理由")


@dataclass(frozen=True)
class ColumnChoices:
    """What the analyst says about the columns. What is not said is guessed."""

    text: str | None = None
    label: str | None = None
    fields: tuple[tuple[str, str], ...] = ()
    """Each as (column, role)."""
    no_labels: bool = False
    label_all: str | None = None
    label_map: tuple[tuple[str, str], ...] = ()
    """Each as (value, class). Values that are not named stay unlabelled."""
    more_labels: tuple[str, ...] = ()
    """Columns that are further label sets."""
    multi_labels: tuple[str, ...] = ()
    """Those of `label` and `more_labels` in which a document may have several labels."""
    label_set: str | None = None
    """The name of the set that `label` or `label_all` goes to."""

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(name for name in (self.text, self.label, *self.more_labels, *dict(self.fields)) if name)


@dataclass(frozen=True)
class LabelColumn:
    place: int
    origin: int | None
    multi: bool


@dataclass(frozen=True)
class Layout:
    """The part that each column plays, by its place in the table."""

    parts: tuple[tuple[int, str], ...]
    """The columns that make the text, each with its role. A plain text is a lone body."""
    label: int | None = None
    source_id: int | None = None
    origin: int | None = None
    kept: tuple[int, ...] = ()
    """The other columns."""
    is_test: int | None = None
    lengths: int | None = None
    """These two are found only in an export."""
    multi: bool = False
    """Whether `label` may hold several labels."""
    more_labels: tuple[LabelColumn, ...] = ()


@dataclass(frozen=True)
class _Column:
    place: int
    name: str
    meaning: Meaning
    values: Values


def origin_column(label_column: str) -> str:
    return f"{label_column}_source"


def choose_layout(table: FileTable, choices: ColumnChoices, needs_text: bool = True) -> Layout:
    """Without `needs_text`, as in a file of ids and labels, there may be no parts."""
    if not table.sample:
        cause = f" {table.skipped[0].reason}" if table.skipped else ""
        raise Problem(tr("{name} is empty: it has no rows of documents.").format(name=table.name) + cause)
    rows = [cells for _, cells in table.sample]
    columns = [_Column(place, name, meaning_of(name), Values.of(rows, place)) for place, name in enumerate(table.keys)]
    label = None if choices.label is None else table.place_of(choices.label, "label")
    labels = {label, *(table.place_of(name, "label") for name in choices.more_labels)}
    wordy = [column for column in columns if column.place not in labels and (needs_text or _holds_texts(column))]
    parts = _parts(table, choices, wordy) if needs_text or wordy or choices.text or choices.fields else {}
    if labels & set(parts):
        raise Problem(tr("One column cannot be both the text and the label. Choose another."), choice="label")
    free = [column for column in columns if column.place not in parts and column.place not in labels]
    origin = next((column.place for column in free if plain_name(column.name) == ORIGIN_COLUMN), None)
    source_id = _guessed_id(free)
    if label is None and not choices.no_labels and choices.label_all is None:
        label = _guessed_label([column for column in free if column.place not in (origin, source_id)], table, choices)
    if label is None and choices.label_map:
        message = tr("{name} has no column that looks like a label. Choose the one whose values are to be mapped.")
        raise Problem(message.format(name=table.name), choice="label")
    exported = {} if origin is None else {column.name: column.place for column in free}
    is_test = exported.get(TEST_COLUMN)
    lengths = exported.get(LENGTHS_COLUMN) if [table.keys[place] for place in parts] == ["text"] else None
    # The ids in an export are those of the project that it came from.
    taken = {source_id, origin, is_test, lengths, exported.get("id"), None if choices.label_map else label}
    kept = tuple(column.place for column in columns if column.place not in parts and column.place not in taken)
    if label is None or plain_name(table.keys[label]) != "label":
        origin = None
    ordered = sorted(parts.items(), key=lambda part: ROLES.index(part[1]))
    return Layout(tuple(ordered), label, source_id, origin, kept, is_test, lengths)


def unlabelled_note(table: FileTable, layout: Layout, choices: ColumnChoices) -> list[str]:
    """Where no column was taken for the label, names those that could be."""
    if layout.label is not None or choices.no_labels or choices.label_all is not None:
        return []
    rows = [cells for _, cells in table.sample]
    names = [table.columns[place] for place in layout.kept if _as_labels(Values.of(rows, place)).categorical]
    message = tr("No column is named as the label, so none was taken. If one of these is, choose it: {columns}.")
    return [message.format(columns=listed(names, 10))] if names else []


def _holds_texts(column: _Column) -> bool:
    if column.meaning.kind in ("text", *ROLES):
        return column.values.prose > 0
    is_other = column.meaning.kind not in ("", "wording") or _REMARK.search(plain_name(column.name))
    return column.values.prose > 0 and not is_other and not column.values.categorical


def _parts(table: FileTable, choices: ColumnChoices, columns: Sequence[_Column]) -> dict[int, str]:
    parts = {}
    for column, role in choices.fields:
        if role not in ROLES:
            message = tr("There is no role called {role}. Choose one of: {roles}.")
            raise Problem(message.format(role=role, roles=", ".join(ROLES)), choice="field")
        parts[table.place_of(column, "field")] = role
    if choices.text is not None:
        place = table.place_of(choices.text, "text")
        return {place: "html" if meaning_of(table.columns[place]).kind == "html" else "body"} | parts
    if {"body", "html"} & set(parts.values()):
        return parts
    free = [column for column in columns if column.place not in parts]
    if named := _named_text(free):
        return {named.place: "body"} | parts
    return parts or _named_fields(free) or {_wordiest(table, free).place: "body"}


def _named_text(columns: Sequence[_Column]) -> _Column | None:
    named = [column for column in columns if column.meaning.kind == "text"]
    most = max((column.values.prose for column in columns), default=0)
    # In some exports 评论 or "comments" heads a count or a verdict, and the text is elsewhere.
    worded = [
        column
        for column in named
        if column.values.prose >= most / 4
        or plain_name(column.name) == "text"
        or (column.values.prose and not column.values.categorical and not column.values.numeric)
    ]
    fullest = max((column.values.prose for column in worded), default=0)
    return min(
        worded or [column for column in named if not column.values.values and not _has_prose(columns)],
        key=lambda column: (
            plain_name(column.name) != "text",
            column.values.prose < fullest / 2,
            column.meaning,
            column.name,
        ),
        default=None,
    )


def _has_prose(columns: Sequence[_Column]) -> bool:
    return any(column.values.prose > 15 and column.meaning.kind in ("", "wording", *ROLES) for column in columns)


def _named_fields(columns: Sequence[_Column]) -> dict[int, str]:
    fields = [column for column in columns if column.meaning.kind in ROLES and column.values.values]
    whole = [column for column in fields if not column.meaning.partly or column.meaning.kind in ("body", "html")]
    parts = {column.place: column.meaning.kind for column in whole}
    others = [column for column in columns if column.meaning.kind in ("", "wording")]
    wordiest = max(others, key=lambda column: column.values.prose, default=None)
    if parts and wordiest and wordiest.values.prose > max(column.values.prose for column in whole):
        parts[wordiest.place] = "body"
    return parts


def _wordiest(table: FileTable, columns: Sequence[_Column]) -> _Column:
    possible = [column for column in columns if column.meaning.kind not in ("label", "id") or len(columns) == 1]
    best = max(possible, key=lambda column: (column.values.prose, column.values.typical_breadth), default=None)
    if best is None or (len(columns) > 1 and (best.values.numeric or not (best.values.prose or table.is_nameless))):
        message = tr("{name} has no column that looks like text. Choose one of: {columns}.")
        raise Problem(message.format(name=table.name, columns=", ".join(table.columns[:30])), choice="text")
    return best


def _guessed_id(columns: Sequence[_Column]) -> int | None:
    named = [
        column
        for column in columns
        if column.meaning.kind == "id"
        and (not column.meaning.partly or meaning_of(column.name[:-2]).kind == "text")
        and (column.meaning.rank < 2 or len(column.values.distinct) == column.values.rows)
    ]
    return min(named, key=lambda column: column.meaning).place if named else None


def _guessed_label(columns: Sequence[_Column], table: FileTable, choices: ColumnChoices) -> int | None:
    if table.is_nameless:
        # Under a header of numbers, the column without one is the index of pandas.
        has_index = table.used.header_row and is_unnamed(table.columns[0])
        others = [column for column in columns if column.place or not has_index]
        return others[0].place if len(others) == 1 and _as_labels(others[0].values).categorical else None
    mapped = {plain_name(value) for value, _ in choices.label_map}

    def order(column: _Column) -> tuple[object, ...]:
        covered, varied = len(mapped & column.values.distinct), len(column.values.distinct) > 1
        named = plain_name(column.name) == "label"
        return -covered, not named, not varied, column.meaning.kind != "label", column.meaning[1:], column.name

    best = min(filter(_is_label, columns), key=order, default=None)
    return best.place if best else predictions_in(table)


def predictions_in(table: FileTable) -> int | None:
    """The column of labels in a file that `predict` wrote."""
    return table.keys.index("predicted") if {"predicted", "because"} <= set(table.keys) else None


def _is_label(column: _Column) -> bool:
    if plain_name(column.name) in _VERDICTS:
        return column.values.categorical and column.values.typical_breadth < 13
    if not names_a_label(column.name):
        return False
    if column.meaning[:2] == ("label", False):
        return True
    values = _as_labels(column.values)
    if plain_name(column.name).endswith(_KINDS):
        return values.common_labels
    # A score that goes past 10 is a count of votes, and one with many digits is a model's.
    if plain_name(column.name).endswith(_SCORES) and not all(map(_is_rating, values.distinct)):
        return False
    return values.categorical or (values.short and values.rows < 30)


def _is_rating(value: str) -> bool:
    return not is_number(value) or re.fullmatch(r"10|-?\d(?:[.,]5)?", value) is not None


def _as_labels(values: Values) -> Values:
    labels = map(plain_label, values.values)
    return Values([label for label in labels if label and not is_missing(label)], values.rows)

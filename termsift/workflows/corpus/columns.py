"""The imported columns, each with a type that is guessed from its cells until the analyst chooses one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dates import Order, Unit, possible_orders, read_dates
from termsift.engine.numbers import has_decimal_commas, read_numbers
from termsift.language import tr, tr_later
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import class_key
from termsift.storage.project.columns import read_column, spread_cells
from termsift.storage.project.documents import column_names
from termsift.storage.project.file import Project
from termsift.storage.project.settings import read_settings, write_settings
from termsift.workflows.cache import cached

_TYPES, _SHOWN = "column_types", "shown_columns"
_USUALLY_SHOWN, _EXAMPLES = 3, 12
_GUESSED_FROM = 1000
_MOSTLY = 0.8
_DECIMAL_COMMA = "decimal-comma"
_NO_AMOUNT = re.compile(r"0\d|\d+(?:,\d\d?){2,}$")
"""A code such as 007, or the answers ticked in a survey: 1,2,5."""
_NAMED_AS_DATE = re.compile(r"date|time|month|created|posted|\bday\b|日期|时间|時間|月份|年月")
_NAMED_AS_CODE = re.compile(r"(?:\b|_)(?:id|no|code|zip)$|version|版本|编号|編號|代码|[单店]号")


class ColumnType(StrEnum):
    CATEGORY = "category"
    NUMBER = "number"
    DATE = "date"
    TEXT = "text"


TYPES = {
    ColumnType.CATEGORY.value: tr_later("Category, such as a shop"),
    ColumnType.NUMBER.value: tr_later("Number"),
    _DECIMAL_COMMA: tr_later("Number, decimal comma (1.234,5)"),
    ColumnType.DATE.value: tr_later("Date"),
    ColumnType.TEXT.value: tr_later("Free text"),
    Order.DAY_FIRST.value: tr_later("Date, day first (31/12/26)"),
    Order.MONTH_FIRST.value: tr_later("Date, month first (12/31/26)"),
    Order.YEAR_FIRST.value: tr_later("Date, year first (26/12/31)"),
}
"""What the analyst may choose for a column."""


@dataclass(frozen=True)
class ColumnFacts:
    name: str
    stored_name: str
    choice: str
    """A key of `TYPES`."""
    examples: Sequence[str]
    may_be_ambiguous: bool
    """If it holds dates."""
    is_shown: bool = False

    @property
    def type(self) -> ColumnType:
        if self.choice == _DECIMAL_COMMA:
            return ColumnType.NUMBER
        return ColumnType.DATE if self.choice in list(Order) else ColumnType(self.choice)


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    ids: Ints
    """Of every document."""
    codes: Ints
    """For each document, a place in `cells`."""
    cells: Sequence[str]
    """The first is the empty cell. Only dates may repeat."""
    choice: str = ""
    """A key of `TYPES`."""

    @cached_property
    def orders(self) -> list[Order]:
        """More than one if the analyst has to be asked."""
        return [Order(self.choice)] if self.choice in list(Order) else possible_orders(self.cells)

    @cached_property
    def decimal_comma(self) -> bool:
        return self.choice == _DECIMAL_COMMA or has_decimal_commas(self.cells)

    @cached_property
    def dates(self) -> tuple[Floats, Unit]:
        """The day of each of `cells` or NaN, and the finest unit that they tell."""
        if len(self.orders) > 1:
            raise Problem(self.question)
        return read_dates(self.cells, self.orders[0])

    @cached_property
    def numbers(self) -> Floats:
        """For each of `cells`: its day in a column of dates, or else its number, or NaN."""
        return self.dates[0] if self.type is ColumnType.DATE else read_numbers(self.cells, self.decimal_comma)

    @cached_property
    def values(self) -> tuple[Ints, list[str]]:
        """For each of `cells`, a place among the values. Spellings of one value go under the commonest."""
        places: dict[str, int] = {"": 0}
        names, of_cell = [""], np.zeros(len(self.cells), np.int32)
        for at in np.argsort(-np.bincount(self.codes, minlength=len(self.cells)), kind="stable").tolist():
            of_cell[at] = places.setdefault(class_key(self.cells[at]), len(places))
            if len(places) > len(names):
                names.append(self.cells[at].strip())
        return of_cell, names

    @property
    def question(self) -> str:
        """What to ask the analyst before the dates can be read, if anything."""
        if self.type is not ColumnType.DATE or len(self.orders) == 1:
            return ""
        one, other = (np.nan_to_num(read_dates(self.cells, order)[0]) for order in self.orders[:2])
        message = tr("In the column {name}, “{cell}” can be read as more than one date. Choose which part comes first.")
        return message.format(name=self.name, cell=self.cells[int(np.argmax(one != other))])

    @cached_property
    def caution(self) -> str:
        """Tells of the cells that are not of its type, if there are any."""
        if self.type not in (ColumnType.DATE, ColumnType.NUMBER):
            return ""
        unread = [at for at in np.flatnonzero(np.isnan(self.numbers)).tolist() if self.cells[at].strip()]
        if not unread:
            return ""
        message = tr("Cells of {name} that cannot be read, such as “{cell}”, count as empty: {count:,}.")
        return message.format(name=self.name, cell=self.cells[unread[0]][:40], count=np.isin(self.codes, unread).sum())

    def codes_of(self, ids: Ints) -> Ints:
        """A document that has been added since has an empty cell."""
        if np.array_equal(ids, self.ids):
            return self.codes
        places = np.searchsorted(self.ids, ids)
        return np.where(np.append(self.ids, -1)[places] == ids, np.append(self.codes, 0)[places], 0)


def condition_names(columns: Iterable[str]) -> dict[str, str]:
    """The imported columns by what the analyst calls them. As in an export, `label` is the document's own."""
    return {f"{name} (imported)" if plain_name(name) == "label" else name: name for name in columns}


def column_types(project: Project) -> dict[str, ColumnType]:
    """By the names that `load_column` takes."""
    return {each.name: each.type for each in describe_columns(project)}


def describe_columns(project: Project) -> list[ColumnFacts]:
    """From the cells of some documents. Until the analyst chooses, Corpus shows a date and the first other columns."""

    def guess() -> list[ColumnFacts]:
        with project.read() as connection:
            names, rows = condition_names(column_names(connection)), spread_cells(connection, _GUESSED_FROM)
        cells = {name: [cell for row in rows if (cell := row.get(name, "").strip())] for name in names.values()}
        return [_guess(name, stored, cells[stored]) for name, stored in names.items()]

    settings = read_settings(project)
    guessed = cached("column types", project.revisions()[Topic.DOCUMENTS], guess)
    facts = [replace(each, choice=settings.get(_TYPES, {}).get(each.name, each.choice)) for each in guessed]
    usual = sorted(facts, key=lambda each: (each.type is not ColumnType.DATE, each.type is ColumnType.TEXT))
    shown = settings.get(_SHOWN, [each.name for each in usual[:_USUALLY_SHOWN] if each.type is not ColumnType.TEXT])
    return [replace(each, is_shown=each.name in shown) for each in facts]


def choose_types(project: Project, types: Mapping[str, str], shown: Sequence[str] | None = None) -> None:
    """`types` holds keys of `TYPES`. `shown` names the columns for Corpus."""
    facts, chosen = describe_columns(project), dict(read_settings(project).get(_TYPES, {}))
    for name, wanted in types.items():
        if wanted not in TYPES:
            message = tr("{name} is not a type of column. The types are: {names}.")
            raise Problem(message.format(name=wanted, names=", ".join(TYPES)))
        chosen[_find(name, facts).name] = wanted
    is_same = shown is None or list(shown) == [each.name for each in facts if each.is_shown]
    with project.change(tr("Change the columns"), Topic.NOTES) as change:
        write_settings(change, {_TYPES: chosen} if is_same else {_TYPES: chosen, _SHOWN: shown})


def load_column(project: Project, name: str, progress: Progress = SILENT) -> Column:
    facts = _find(name, describe_columns(project))

    def read() -> Column:
        ids, cells = read_column(project, facts.stored_name, progress.quiet())
        # Moments seldom repeat, and finding the few that do takes longer than reading them again.
        if facts.type is ColumnType.DATE and len(set(cells[:_GUESSED_FROM])) > _MOSTLY * _GUESSED_FROM:
            return Column(facts.name, facts.type, ids, np.arange(len(ids)) + 1, ["", *cells], facts.choice)
        places = {"": 0}
        codes = np.array([places.setdefault(cell, len(places)) for cell in cells], np.int32)
        return Column(facts.name, facts.type, ids, codes, list(places), facts.choice)

    return cached(f"column {facts.name}", (project.revisions()[Topic.DOCUMENTS], facts.choice), read)


def open_questions(project: Project, progress: Progress = SILENT) -> dict[str, tuple[str, list[Order]]]:
    """For each column of dates that can be read in several orders: what to ask, and the answers."""
    unsure = (each for each in describe_columns(project) if each.choice == ColumnType.DATE and each.may_be_ambiguous)
    dated = (load_column(project, each.name, progress) for each in unsure)
    return {column.name: (column.question, column.orders) for column in dated if column.question}


def natural_key(name: str) -> list[tuple[int, bytes]]:
    """Shop 2 comes before shop 10. GB 18030 has the common Chinese characters in the order of their pinyin."""
    parts = re.findall(r"(\d{1,18})|(\D+)", plain_name(name))
    return [(int(digits or 10**18), text.encode("gb18030", "replace")) for digits, text in parts]


def _find(name: str, known: Sequence[ColumnFacts]) -> ColumnFacts:
    alike = [each for each in known if plain_name(each.name) == plain_name(name)]
    if not alike:
        message = tr("There is no column called {name}. The columns are: {names}.")
        raise Problem(message.format(name=name, names=", ".join(["label", *(each.name for each in known)])))
    return max(alike, key=lambda each: each.name == name)


def _guess(name: str, stored_name: str, cells: list[str]) -> ColumnFacts:
    examples = tuple(cell[:40] for cell in dict.fromkeys(cells))[:_EXAMPLES]
    kind = _guess_type(name, cells)
    return ColumnFacts(
        name, stored_name, kind, examples, kind is not ColumnType.DATE or len(possible_orders(cells)) > 1
    )


def _guess_type(name: str, cells: list[str]) -> ColumnType:
    plain = plain_name(re.sub("(?<=[a-z])(?=I[Dd]$)", " ", name))
    worded = [cell for cell in cells if any(map(str.isdigit, cell))]  # n/a and its like say nothing about the type
    if worded and 2 * len(worded) >= len(cells):
        is_number = np.mean(~np.isnan(read_numbers(worded))) >= _MOSTLY
        is_date = np.any([~np.isnan(read_dates(worded, order)[0]) for order in Order], axis=0).mean() >= _MOSTLY
        # 46235 and 20260801 are dates only under a name that says so.
        if is_date and (_NAMED_AS_DATE.search(plain) or not (is_number or _NAMED_AS_CODE.search(plain))):
            return ColumnType.DATE
        if is_number and not _NAMED_AS_CODE.search(plain) and not any(map(_NO_AMOUNT.match, worded)):
            return ColumnType.NUMBER
    is_varied = len(set(cells)) > max(len(cells) * 0.8, 30)
    return ColumnType.TEXT if is_varied or sum(map(len, cells)) > 60 * len(cells) else ColumnType.CATEGORY

"""Conditions on a document's label or on an imported column, such as `stars>=4`."""

import operator
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.dates import read_period
from termsift.engine.numbers import read_number
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.label_names import none_of_these
from termsift.storage.project.classes import Class, class_key, find_class, require_class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.columns import Column, ColumnType, load_column
from termsift.workflows.corpus.label_sets import on_set_of_column

_ORDERS: dict[str, Callable[[Floats, float], Bools]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
_CONDITION = re.compile(r"(.+?)(==|<>|[!<>]=|[=<>≠≤≥])(.*)", re.DOTALL)


@dataclass(frozen=True)
class Condition:
    column: str
    sign: str
    values: tuple[str, ...]
    """Any one of them will do. An empty one stands for an empty cell, or no label."""


def parse_condition(text: str) -> Condition:
    if not (parts := _CONDITION.fullmatch(unicodedata.normalize("NFKC", text).strip())):
        message = tr("{text} is not a condition. Write one like shop=A,B or shop!=A or stars>=4.")
        raise Problem(message.format(text=text), choice="where")
    column, sign, value = parts[1].strip(), _SIGNS.get(parts[2], parts[2]), parts[3].strip()
    # The whole comes first, as a comma may belong to the value.
    return Condition(column, sign, (value, *(each for each in value.split(",") if "," in value and each.strip())))


def meeting(project: Project, condition: Condition, ids: Ints) -> Ints:
    """Those of the documents that meet the condition."""
    if of_set := on_set_of_column(project, condition.column):
        column, holds = _labels(of_set, condition)
    else:
        column = _column(project, condition)
        holds = _holds(column, condition)
    return np.compress(holds[column.codes_of(ids)], ids)


def _holds(column: Column, condition: Condition) -> Bools:
    return _compare(column, condition) if condition.sign in _ORDERS else _match(column, condition)


def _labels(project: Project, condition: Condition) -> tuple[Column, Bools]:
    """A document with several labels is chosen if any of them is, and left out by != if any of them is named."""
    corpus = load_corpus(project)
    known = [*corpus.classes, *[Class(0, none_of_these(), 0)] * corpus.label_set.multi]
    whole, *parts = condition.values
    if whole and condition.sign not in _ORDERS and not find_class(known, whole):
        for name in parts or [whole]:
            require_class(known, name.strip(), "where")
    names = ["", *(each.name for each in known)]
    column = Column(condition.column, ColumnType.CATEGORY, corpus.ids, corpus.labels + 1, names)
    is_negated = condition.sign == "!="
    empty, *of_class = _holds(column, replace(condition, sign="=") if is_negated else condition).tolist()
    of_label = (any(of_class[place] for place in places or [-1]) for places in corpus.combinations)
    return column, np.array([empty, *of_label]) != is_negated


def _column(project: Project, condition: Condition) -> Column:
    try:
        return load_column(project, condition.column)
    except Problem as problem:
        raise Problem(problem.message, choice="where") from problem


def _match(column: Column, condition: Condition) -> Bools:
    """For each of the column's cells. A date equals the day, week, month, quarter or year that it falls in."""
    holds, values = np.zeros(len(column.cells), bool), list(condition.values)
    if column.type is ColumnType.DATE:
        for value in condition.values:
            if days := read_period(value, column.orders[0]):
                holds |= (column.numbers >= days.start) & (column.numbers < days.stop)
                values.remove(value)
    if keys := set(map(class_key, values)):
        holds |= np.array([class_key(cell) in keys for cell in column.cells])
    return holds if condition.sign == "=" else ~holds


def _compare(column: Column, condition: Condition) -> Bools:
    """For each of the column's cells. Before a month is before its first day, and after it is after its last."""
    sign, value = condition.sign, condition.values[0]
    if column.type is ColumnType.DATE:
        if not (days := read_period(value, column.orders[0])):
            message = tr("“{value}” is not a date. Write one like 2026-09-30, 2026-09, 2026-Q3 or 2026.")
            raise Problem(message.format(value=value), choice="where")
        return _ORDERS[sign](column.numbers, days[0] if sign in ("<", ">=") else days[-1])
    if np.isnan(limit := read_number(value, column.decimal_comma)):
        message = tr("{sign} compares numbers, and “{value}” is not one.")
        raise Problem(message.format(sign=sign, value=value), choice="where")
    unread = [column.cells[at] for at in np.flatnonzero(np.isnan(column.numbers)).tolist()]
    for cell in unread:
        if re.search("[1-9]", cell):  # leaving out 4-5 or 5星 would give a wrong count
            message = tr("The column {name} holds “{value}”, which is not a number. List the values with = instead.")
            raise Problem(message.format(name=column.name, value=cell[:40]), choice="where")
    if len(unread) == len(column.cells):
        message = tr("The column {name} holds no numbers. List the values with = instead.")
        raise Problem(message.format(name=column.name), choice="where")
    return _ORDERS[sign](column.numbers, limit)

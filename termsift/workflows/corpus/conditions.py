"""Conditions on a document's label or on an imported column, such as `stars>=4`."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.project.classes import class_key, find_class, read_classes, require_class
from termsift.storage.project.documents import column_names
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, column_values, find_documents

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
_CONDITION = re.compile(r"(.+?)(==|<>|[!<>]=|[=<>≠≤≥])(.*)", re.DOTALL)
_NUMBER = re.compile(r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?")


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


def condition_names(columns: Iterable[str]) -> dict[str, str]:
    """The imported columns by what a condition calls them. As in an export, `label` is the document's own."""
    return {f"{name} (imported)" if plain_name(name) == "label" else name: name for name in columns}


def meeting(project: Project, condition: Condition, ids: Ints) -> Ints:
    """Those of the documents that meet the condition."""
    cells = _labels(project, condition) if plain_name(condition.column) == "label" else _cells(project, condition)
    holds = _test(condition)
    verdicts, if_empty = {value: holds(value) for value in dict.fromkeys(cells.values())}, holds("")
    if condition.sign in _ORDERS and all(_number(value) is None for value in verdicts):
        message = tr("The column {name} holds no numbers. List the values with = instead.")
        raise Problem(message.format(name=condition.column), choice="where")
    unlike_empty = [key for key, value in cells.items() if verdicts[value] != if_empty]
    return np.compress(np.isin(ids, unlike_empty, invert=if_empty), ids)


def _labels(project: Project, condition: Condition) -> dict[int, str]:
    with project.read() as connection:
        classes = read_classes(connection)
    whole, *parts = condition.values
    if whole and condition.sign not in _ORDERS and not find_class(classes, whole):
        for name in parts or [whole]:
            require_class(classes, name.strip(), "where")
    return {key: each.name for each in classes for key in find_documents(project, Filter(class_id=each.id)).tolist()}


def _cells(project: Project, condition: Condition) -> dict[int, str]:
    with project.read() as connection:
        names = condition_names(column_names(connection))
        alike = (column for name, column in names.items() if plain_name(name) == plain_name(condition.column))
        if column := names.get(condition.column) or next(alike, None):
            return column_values(connection, column)
    message = tr("There is no column called {name}. The columns are: {names}.")
    raise Problem(message.format(name=condition.column, names=", ".join(["label", *names])), choice="where")


def _test(condition: Condition) -> Callable[[str], bool]:
    """Each kind of value that has an order is compared here. So far those are numbers."""
    if condition.sign not in _ORDERS:
        keys = set(map(class_key, condition.values))
        return lambda cell: (class_key(cell) in keys) == (condition.sign == "=")
    if (limit := _number(condition.values[0])) is None:
        message = tr("{sign} compares numbers, and “{value}” is not one.")
        raise Problem(message.format(sign=condition.sign, value=condition.values[0]), choice="where")

    def compare(cell: str) -> bool:
        number = _number(cell)
        if number is None and any(map(str.isdigit, cell)):  # leaving out 4,5 or 5星 would give a wrong count
            message = tr("The column {name} holds “{value}”, which is not a number. List the values with = instead.")
            raise Problem(message.format(name=condition.column, value=cell[:40]), choice="where")
        return number is not None and _ORDERS[condition.sign](number, limit)

    return compare


def _number(text: str) -> float | None:
    plain = plain_name(text).replace("−", "-")
    return float(plain.replace(",", "")) if _NUMBER.fullmatch(plain) else None

"""Reads JSON records as a table: plain ones, and the exports of doccano and Label Studio."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from termsift.storage import limits
from termsift.storage.formats.cells import cell_of
from termsift.storage.formats.own_words import unnamed_column
from termsift.storage.formats.readers.headers import known_names
from termsift.storage.formats.readers.json_values import json_values
from termsift.storage.formats.readers.label_cells import chosen_in, list_cell
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, Skip, table_of
from termsift.storage.formats.readers.text import NEVER_IN_TEXT, TextFile

Record = dict[str, str]

_START = re.compile(r'\s*(?:\{\s*"(?:[^"\\]|\\.)*+"\s*:|\[\s*\{\s*")')
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


def is_json(head: str) -> bool:
    return _START.match(head) is not None


def record_keys(text: TextFile) -> list[str]:
    """The keys of all the records. It takes a pass of its own, since the last record may be the first with a label."""
    keys: dict[str, str] = {}
    for _, record in _records(text, []):
        if not record.keys() <= keys.keys():
            keys.update(record)
            limits.check_columns(text.name, len(keys))
    return [key for key in keys if not _HALF_CHARACTER.search(key)]


def read_records(text: TextFile, keys: list[str], options: ReadOptions) -> FileTable:
    skipped: list[Skip] = []

    def rows() -> Iterator[Row]:
        for number, record in _records(text, skipped):
            cells = [record.get(key, "") for key in keys]
            yield number, [NEVER_IN_TEXT] if _HALF_CHARACTER.search("".join(cells)) else cells

    return table_of(text.name, keys, rows(), options, skipped=skipped)


def _records(text: TextFile, skipped: list[Skip]) -> Iterator[tuple[int, Record]]:
    values = json_values(text, skipped)
    first = list(islice(values, 2))
    numbered: Iterable[tuple[int, Any]] = chain(first, values)
    if len(first) == 1 and isinstance(whole := first[0][1], dict):
        _check_depth(whole, text.name, first[0][0])
        numbered = enumerate(_unwrapped(whole), 1)
    for number, value in numbered:
        if isinstance(value, list):
            value = {unnamed_column(place): item for place, item in enumerate(value, 1)}
        elif not isinstance(value, dict):
            value = {"text": value}
        if dict in (kinds := set(map(type, value.values()))) or list in kinds:
            _check_depth(value, text.name, number)
            yield number, dict(_flattened(_annotated(value) if _is_task(value) else value))
        else:
            yield number, {key: cell_of(item) for key, item in value.items()}


def _check_depth(value: object, name: str, number: int) -> None:
    level: list[Any] = [value]
    for _ in range(limits.JSON_DEPTH):
        inner = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [each for each in inner if isinstance(each, dict | list)]):
            return
    raise limits.nested_too_deep(name, number)


def _unwrapped(whole: dict[str, Any]) -> list[Any]:
    """The records of a file that is one object: it may hold them in a list, by column, by class or by id."""
    if _is_task(whole) or isinstance(whole.get("text"), str):
        return [whole]
    parts = list(whole.values())
    if isinstance(whole.get("columns"), list) and isinstance(whole.get("data"), list):
        names = list(map(str, whole["columns"]))
        return [dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in whole["data"]]
    lists = {key: part for key, part in whole.items() if isinstance(part, list) and part}
    holders = {key: part for key, part in lists.items() if isinstance(part[0], dict)}
    if len(holders) == 1:
        return next(iter(holders.values()))
    if holders:
        return [{"group": key, **item} if isinstance(item, dict) else item for key in holders for item in holders[key]]
    by_column = known_names(list(whole)) > 0
    if parts and all(isinstance(part, list) for part in parts):
        if by_column:
            return _by_column({key: dict(enumerate(part)) for key, part in whole.items()})
        return [{"text": item, "label": key} for key, part in whole.items() for item in part]
    if parts and all(isinstance(part, dict) for part in parts):
        if len(parts) == 1 and any(isinstance(inner, list) for inner in parts[0].values()):
            return _unwrapped(parts[0])
        return _by_column(whole) if by_column else [{"id": key, **part} for key, part in whole.items()]
    return [whole]


def _by_column(columns: dict[str, dict[Any, Any]]) -> list[Any]:
    rows: dict[Any, dict[str, Any]] = {}
    for name, column in columns.items():
        for key, value in column.items():
            rows.setdefault(key, {})[name] = value
    return list(rows.values())


def _is_task(record: dict[str, Any]) -> bool:
    marks = ("annotations", "completions", "predictions")
    return isinstance(record.get("data"), dict) and any(isinstance(record.get(mark), list) for mark in marks)


def _annotated(task: dict[str, Any]) -> dict[str, Any]:
    """A Label Studio task with what people chose for it. Cancelled annotations and predictions do not count."""
    answers: dict[str, list[Any]] = {}
    for annotation in _objects(task.get("annotations") or task.get("completions")):
        if annotation.get("was_cancelled") or annotation.get("skipped"):
            continue
        for result in _objects(annotation.get("result")):
            if isinstance(value := result.get("value"), dict):
                chosen = [item for key, part in value.items() for item in chosen_in({key: part}) or ()]
                # Each question also has a column of its own, to choose from when a project asks several.
                for name in ("rating" if "rating" in value else "label"), f"answer.{result.get('from_name', '')}":
                    answers.setdefault(name, []).extend(chosen)
    # A label among the task's own data was there before anyone looked.
    data = {f"data.{key}" if key in ("id", "label", *answers) else key: item for key, item in task["data"].items()}
    return {"id": task.get("id"), **data, "label": None, **answers}


def _objects(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if (chosen := chosen_in(value)) is not None:
            value = chosen
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, list_cell(value) if isinstance(value, list) else cell_of(value)

"""The label that a cell stands for, as spreadsheets, R, pandas and annotation tools write it."""

import json
import re
from contextlib import suppress
from typing import Any

from termsift.storage.formats.cells import Lone, Several, cell_of
from termsift.storage.label_names import NONE_OF_THESE, class_key, has_separator, split_labels, without_point_zero

UNANSWERED = frozenset(["(空)", "(跳过)", "（空）", "（跳过）"])
"""What Chinese survey tools write where there is no answer."""
# "None" is not here: it is often the name of a class.
_ERRORS = ("#n/a", "#null!", "#num!", "#value!", "#ref!", "#name?", "#div/0!")
_MISSING = frozenset(["na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", *_ERRORS, *UNANSWERED])
_PRINTED_LIST = re.compile(r"""\[(?:(['"])(.*)\1)?\]""")
_NEXT_ITEM = re.compile(r"""['"], ?['"]""")


def is_missing(label: str) -> bool:
    return class_key(label) in _MISSING


def plain_label(cell: str) -> str:
    """`5.0` is `5`, and so are `['5']` and `[{"rating": 5}]`. It is `Several` where the cell has more than one."""
    label = without_point_zero(cell.strip())
    if label.startswith(('{"', '[{"')):
        with suppress(ValueError, RecursionError):
            if (chosen := chosen_in(json.loads(label))) is not None:
                return list_cell(chosen)
    if listed := _PRINTED_LIST.fullmatch(label):
        return Several(label) if _NEXT_ITEM.search(label) else listed[2] or ""
    return label


def several_labels(cell: str) -> tuple[str, ...] | None:
    """The labels in a cell that may hold any number. None if it says nothing, as against that none of them fits."""
    if cell.lstrip().startswith(('{"', '[{"')):
        cell = plain_label(cell)
    names = (str(cell),) if isinstance(cell, Lone) else split_labels(cell)
    return tuple(name for name in names if not is_missing(name)) or (() if NONE_OF_THESE in class_key(cell) else None)


def chosen_in(answer: object) -> list[Any] | None:
    """The choices, places in a taxonomy or rating that an answer of Label Studio holds. None for any other value."""
    if isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if not isinstance(answer, dict) or len(answer) != 1 or not answer.keys() <= {"choices", "taxonomy", "rating"}:
        return None
    (chosen,) = answer.values()
    items = chosen if isinstance(chosen, list) else [chosen]
    return [" / ".join(map(str, item)) if isinstance(item, list) else item for item in items]


def list_cell(items: list[Any]) -> str:
    if any(isinstance(item, dict | list) for item in items):
        return Several(json.dumps(items, ensure_ascii=False))
    cells = [cell for cell in map(cell_of, items) if cell]
    if any(map(has_separator, cells)):
        return Several(json.dumps(cells, ensure_ascii=False)) if len(set(cells)) > 1 else Lone(cells[0])
    return Several("; ".join(cells)) if len(set(cells)) > 1 else "".join(cells[:1])

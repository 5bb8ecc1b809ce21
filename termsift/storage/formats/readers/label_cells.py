"""The label that a cell stands for, as spreadsheets, R, pandas and annotation tools write it."""

import json
import re
from contextlib import suppress
from typing import Any

from termsift.storage.formats.cells import Several, cell_of
from termsift.storage.project.classes import class_key, without_point_zero

UNANSWERED = frozenset(["(空)", "(跳过)", "（空）", "（跳过）"])
"""What Chinese survey tools write where there is no answer."""
# "None" is not here: it is often the name of a class.
_MISSING = frozenset(
    ["na", "n/a", "nan", "null", "<na>", "\\n", "#n/a", "#null!", "#value!", "#ref!", "#name?", "#div/0!", *UNANSWERED]
)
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
    return Several("; ".join(cells)) if len(set(cells)) > 1 else "".join(cells[:1])

"""When two names are one class, and how several labels are written in one cell."""

import json
import re
import unicodedata
from collections.abc import Sequence
from itertools import compress

from termsift.language import is_chinese

NONE_OF_THESE = "(none)"
_NONE_IN_CHINESE = "（都不是）"
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0+(?:[eE]\+?0+)?")
_SEPARATORS = re.compile("[;；、|#]")
# How Python prints a list into a cell.
_QUOTED = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_PRINTED_LIST = re.compile(rf"\[\s*+(?:{_QUOTED}\s*+,?\s*+)*+\]")


def class_key(name: str) -> str:
    """Equal for names that differ only in case, outer spaces, how a letter is encoded, or as 5.0 does from 5."""
    key = without_point_zero(unicodedata.normalize("NFKC", name).strip().casefold())
    return NONE_OF_THESE if key == "(都不是)" else key


def none_of_these() -> str:
    """As the analyst reads it. Either language's is understood everywhere."""
    return _NONE_IN_CHINESE if is_chinese() else NONE_OF_THESE


def without_point_zero(name: str) -> str:
    whole = _WHOLE_NUMBER.fullmatch(name)
    return whole[1] if whole else name


def split_labels(cell: str) -> tuple[str, ...]:
    """The distinct names in a list, or between separators. There are none in `(none)`."""
    names = _listed(cell.strip())
    distinct: dict[str, str] = {}
    for name in _SEPARATORS.split(cell) if names is None else names:
        distinct.setdefault(class_key(name), without_point_zero(name.strip()))
    return tuple(name for key, name in distinct.items() if key not in ("", NONE_OF_THESE))


def join_labels(names: Sequence[str]) -> str:
    """The inverse of `split_labels`. Names such as C#, which it would cut, are written as a JSON list."""
    joined = ";".join(names) or none_of_these()
    return joined if split_labels(joined) == tuple(names) else json.dumps(list(names), ensure_ascii=False)


def label_text(answer: int | list[int], names: Sequence[str]) -> str:
    """For a model's answer: a place in `names` or, with several labels, a 0 or 1 for each of them."""
    return join_labels(list(compress(names, answer))) if isinstance(answer, list) else names[answer]


def has_separator(name: str) -> bool:
    return _SEPARATORS.search(name) is not None


def _listed(cell: str) -> list[str] | None:
    if not cell.startswith("["):
        return None
    try:
        return [str(item) for item in json.loads(cell) if item is not None]
    except (ValueError, RecursionError):
        printed = _PRINTED_LIST.fullmatch(cell)
        return [re.sub(r"\\(.)", r"\1", item[1:-1]) for item in re.findall(_QUOTED, cell)] if printed else None

"""What a process keeps from one job to the next. It may serve several projects, so a key must say all that matters."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

T = TypeVar("T")

_latest: dict[str, tuple[Hashable, Any]] = {}


def cached(slot: str, key: Hashable, make: Callable[[], T]) -> T:
    """Keeps the latest value of each slot."""
    kept = _latest.get(slot)
    if kept and kept[0] == key:
        return cast(T, kept[1])
    kept = _latest[slot] = object(), None  # a placeholder, which frees the old value before the new one is made
    value = make()
    if _latest.get(slot) is kept:
        _latest[slot] = key, value
    return value


def forget_all() -> None:
    """Also the values that are still being made."""
    _latest.clear()

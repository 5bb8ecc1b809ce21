"""What the values of a column say about it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

_NUMBER = re.compile(r"[-+]?[\d.,]*\d(?:[eE][-+]?\d+)?%?")
_DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.{0,20}|\d{1,2}:\d\d.{0,10}")
_CODE = re.compile(r"(?:https?://|www\.)\S+|(?=\S*\d)[!-~]+")
_WIDE = re.compile(r"[\u2e80-\ud7ff]")
_LONGEST_LABEL = 40
_MOST_CLASSES = 100
_COMMON_LABELS = frozenset(
    re.findall(
        r"\S+",
        """positive negative neutral pos neg spam ham true false
        好评 差评 中评 好評 差評 中評 正面 负面 負面 中性 积极 消极 積極 消極 正向 负向 負向""",
    )
)


def is_number(value: str) -> bool:
    return len(value) <= _LONGEST_LABEL and _NUMBER.fullmatch(value) is not None


def is_date(value: str) -> bool:
    return _DATE.fullmatch(value) is not None


def is_common_label(value: str) -> bool:
    return value.casefold() in _COMMON_LABELS


def breadth(value: str) -> int:
    """Length in which a Chinese character counts for about as much as it says in English. Long values are cut off."""
    start = value[:200]
    return len(start) + 2 * len(_WIDE.findall(start))


@dataclass(frozen=True)
class Values:
    """The values that a column has in a sample of rows, trimmed, without the empty ones."""

    values: Sequence[str]
    rows: int

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]], place: int) -> "Values":
        cells = [cells[place].strip() if place < len(cells) else "" for cells in rows]
        return cls([cell for cell in cells if cell], len(cells))

    @cached_property
    def distinct(self) -> set[str]:
        return {value.casefold() for value in self.values}

    @cached_property
    def numeric(self) -> bool:
        return self._mostly(is_number(value) or is_date(value) for value in self.values)

    @cached_property
    def prose(self) -> float:
        """How much the column has to say in a row. Numbers, dates, codes and repeats say nothing."""
        said = [breadth(value) for value in self.distinct if not (is_date(value) or _CODE.fullmatch(value[:100]))]
        return sum(said) / max(self.rows, 1)

    @cached_property
    def short(self) -> bool:
        """Whether the values could be the names of classes."""
        return self._mostly(len(value) <= _LONGEST_LABEL and not is_date(value) for value in self.values)

    @cached_property
    def common_labels(self) -> bool:
        return self._mostly(map(is_common_label, self.values))

    @property
    def categorical(self) -> bool:
        """Whether a few short values come again and again."""
        few = len(self.distinct) <= min(_MOST_CLASSES, len(self.values) * (2 / 3 if self.rows < 30 else 1 / 2))
        return self.short and (few or self.common_labels or self.distinct <= {"0", "1", "-1"})

    @property
    def typical_breadth(self) -> float:
        return fmean(map(breadth, self.values)) if self.values else 0.0

    def _mostly(self, tests: Iterable[bool]) -> bool:
        return bool(self.values) and sum(tests) >= 0.9 * len(self.values)

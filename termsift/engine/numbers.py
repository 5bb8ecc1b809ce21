"""Numbers as people write them: 1,234.5 or 1.234,5 or 1 234,5, with a currency or a per cent sign."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Floats

_UNIT = re.compile(r"^([+-]?) ?[$€£¥₹] ?| ?[$€£¥₹元%]$")
_WITH_POINT = re.compile(
    r"[+-]?(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?"
)
_SWAPPED, _UNGROUPED = str.maketrans(",.", ".,"), str.maketrans("", "", ", '’")


def read_number(cell: str, decimal_comma: bool = False) -> float:
    """NaN if it is none. `decimal_comma` settles only what can be read both ways, such as 1,234."""
    usual = _read(cell, decimal_comma)
    return _read(cell, not decimal_comma) if np.isnan(usual) else usual


def read_numbers(cells: Sequence[str], decimal_comma: bool = False) -> Floats:
    return np.array([read_number(cell, decimal_comma) for cell in cells])


def has_decimal_commas(cells: Sequence[str]) -> bool:
    """Whether more of the cells can be read with a decimal comma than with a point."""
    marked = [cell for cell in cells if "," in cell or "." in cell]
    with_comma, with_point = (np.isfinite([_read(cell, comma) for cell in marked]).sum() for comma in (True, False))
    return bool(with_comma > with_point)


def _read(cell: str, decimal_comma: bool) -> float:
    plain = _UNIT.sub(r"\1", unicodedata.normalize("NFKC", cell).strip().lower().replace("−", "-"))
    plain = plain.translate(_SWAPPED) if decimal_comma else plain
    return float(plain.translate(_UNGROUPED)) if _WITH_POINT.fullmatch(plain) else np.nan

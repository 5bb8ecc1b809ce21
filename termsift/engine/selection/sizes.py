"""How many terms to keep: a number, a share of the vocabulary such as "50%", or "all"."""

import math
import re
from typing import TypeAlias

from termsift.language import tr
from termsift.problems import Problem

Size: TypeAlias = int | str

DEFAULT_SIZES: tuple[Size, ...] = (100, 250, 500, 1000, 1500, 2000, 4000, 8000)


def parse_size(text: Size) -> Size:
    size = "".join(str(text).split()).lower().replace("％", "%")
    if re.fullmatch(r"\d{1,12}", size) and int(size) > 0:
        return int(size)
    if size == "all" or (re.fullmatch(r"(\d+\.?\d*|\.\d+)%", size) and 0 < float(size[:-1]) <= 100):
        return size
    raise Problem(tr("{size} is not a size. Give a number of terms, a share such as 50%, or all.").format(size=text))


def terms_at(size: Size, vocabulary: int) -> int:
    """A size above the vocabulary means all of it."""
    if isinstance(size, int):
        return min(size, vocabulary)
    return vocabulary if size == "all" else max(1, math.floor(float(size[:-1]) * vocabulary / 100 + 0.5))

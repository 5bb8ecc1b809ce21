"""How common Chinese words are in general use, by the counts in jieba's dictionary."""

from functools import cache
from heapq import nlargest
from importlib.util import find_spec
from pathlib import Path


@cache
def commonest_chinese(count: int) -> frozenset[str]:
    package = find_spec("jieba")
    assert package
    assert package.origin
    cells = Path(package.origin).with_name("dict.txt").read_text(encoding="utf-8").split()
    return frozenset(word for _, word in nlargest(count, zip(map(int, cells[1::3]), cells[::3], strict=True)))

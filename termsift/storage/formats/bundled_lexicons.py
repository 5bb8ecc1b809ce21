"""The word lists that come with Termsift."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from termsift import resources

_RESOURCES = Path(resources.__file__).parent
_SHORT_WORDS = frozenset({"ok", "no", "ha", "xd"})
_WEIGHTED = re.compile(r"^(?!# )([^\t\n]+)\t([^\t\n]+)", re.MULTILINE)

Weighted = Iterator[tuple[str, float]]


def vader_words() -> Weighted:
    """VADER's list, less the chat codes that are more often something else: 143, XP, QQ."""
    package = find_spec("vaderSentiment")
    assert package
    assert package.origin
    for term, strength in _read(Path(package.origin).with_name("vader_lexicon.txt")):
        if not (term.isdigit() or (len(term) <= 2 and term.isalnum() and term not in _SHORT_WORDS)):
            yield term, strength


def english_words() -> Weighted:
    return _read(_RESOURCES / "lexicon_en.tsv")


def chinese_words() -> Weighted:
    return _read(_RESOURCES / "lexicon_zh.tsv")


def emoji() -> Weighted:
    return _read(_RESOURCES / "lexicon_emoji.tsv")


def contextual_words() -> Iterator[tuple[str, float, str]]:
    """Each with its strength, and the word beside which it has it."""
    for line in _lines(_RESOURCES / "lexicon_beside.tsv"):
        words, opposites, strength, besides = line.split("\t")
        for terms, sign in (words, 1), (opposites, -1):
            for term, beside in product(filter(None, terms.split(",")), besides.split(",")):
                yield term, sign * float(strength), beside


def degree_words() -> Weighted:
    return _read(_RESOURCES / "degree_words.tsv")


def negators() -> list[str]:
    return _lines(_RESOURCES / "negators.txt")


def _read(path: Path) -> Weighted:
    return ((term, float(strength)) for term, strength in _WEIGHTED.findall(path.read_text(encoding="utf-8")))


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("# ")]

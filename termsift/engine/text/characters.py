"""What counts as Chinese, and the spelling in which texts and word lists are compared."""

import re
from functools import cache

from termsift.debris import plain_forms

CHINESE_RANGES = (0x3007, 0x3007), (0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x323AF)
"""The first and last code point of each, lowest first."""
CHINESE = "".join(f"{first:c}-{last:c}" for first, last in CHINESE_RANGES)
"""The inside of a character class."""

is_chinese = re.compile(f"[{CHINESE}]+").fullmatch
has_chinese = re.compile(f"[{CHINESE}]").search

# NFKC would do the punctuation too, but is much quicker on a text that leaves it nothing to do.
_MARKS = (*zip("，！？；：（）～", ",!?;:()~", strict=True), ("…", "..."), *((mark, "'") for mark in "’‘´"))


def is_latin(character: str) -> bool:
    """Whether it is a letter or digit of the kind whose words are parted by spaces."""
    return character.isascii() and character.isalnum()


def normalise(text: str, *, simplified: bool = False, in_place: bool = False) -> str:
    """Lower case, with full-width forms and curly apostrophes as plain ones.

    `simplified` also turns Traditional characters into Simplified. With `in_place` every character keeps its place,
    so ligatures and the like stay. Saved models depend on the default: a further step must be an option of its own.
    """
    if text.isascii():
        return text.lower()
    if not in_place:
        for mark, plain in _MARKS:
            if mark in text:
                text = text.replace(mark, plain)
        text = plain_forms(text)
    return (text.translate(replacements(simplified, in_place)) if simplified or in_place else text).lower()


def fold(text: str) -> str:
    """The spelling in which the lexicon and the patterns to cut are matched. Every character keeps its place."""
    return normalise(text, simplified=True, in_place=True)


def simplify(text: str) -> str:
    """Traditional characters as Simplified ones, each in its place."""
    return text if text.isascii() else text.translate(replacements(True, False))


@cache
def replacements(simplified: bool, in_place: bool) -> list[int]:
    """A table for `str.translate`."""
    table = list(range(0x10000))
    if simplified and in_place:
        table = replacements(True, False).copy()
    elif simplified:
        import opencc

        han = range(0x3400, 0xA000)
        # Character by character, because converting phrases could change the length of the text.
        table[han.start : han.stop] = map(ord, opencc.OpenCC("t2s").convert("\n".join(map(chr, han)))[::2])
        table[ord("著")] = ord("着")
    if in_place:
        table[0xFF01:0xFF5F] = range(0x21, 0x7F)
        # İ is the one letter that grows in lower case.
        for written, plain in zip("’‘´ʼ\u3000\xa0İ", "''''  i", strict=True):
            table[ord(written)] = ord(plain)
    return table

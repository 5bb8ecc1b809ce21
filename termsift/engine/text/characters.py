"""What counts as Chinese, and the spelling in which texts and word lists are compared."""

import re
import unicodedata

CHINESE = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
"""The inside of a character class, lowest first."""

is_chinese = re.compile(f"[{CHINESE}]+").fullmatch
has_chinese = re.compile(f"[{CHINESE}]").search

# NFKC would do the punctuation too, but is much quicker on a text that leaves it nothing to do.
_MARKS = (*zip("，！？；：（）～", ",!?;:()~", strict=True), ("…", "..."), *((mark, "'") for mark in "’‘´"))


def normalise(text: str) -> str:
    """Lower case, with full-width forms and curly apostrophes as plain ones."""
    if text.isascii():
        return text.lower()
    for mark, plain in _MARKS:
        if mark in text:
            text = text.replace(mark, plain)
    return unicodedata.normalize("NFKC", text).lower()

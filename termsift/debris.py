"""What stands in a text without being part of what it says: invisible characters, links, @names and repost marks.

The tokenizer and the test for near copies both go by these. Every pattern takes time in step with the text.
"""

import re
import unicodedata

_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0"
    "\ufff9-\ufffc\U000e0000-\U000e0fff]"
)
_SLICE = re.compile("(?s).{1,1000}[^\0-\x7f\u4e00-\u9fff]{0,100}")

_IN_LINK = r"(?:[a-z0-9\-._~:/?#@!$&*+=%]|,(?=[\d-])|\([a-z0-9_%]{1,80}\))"
_DOMAINS = "com|net|org|edu|gov|info|io|co|cn|uk|hk|tw|ly|gl|be|tv|to|me|cc|gd|tt|de|fr|jp"
_HOST = rf"(?<![a-z0-9.-])(?:www\.|(?:[a-z0-9-]{{1,63}}\.){{1,4}}(?:{_DOMAINS})(?=/))"
_LINK = rf"(?:(?:https?|ftp)://|{_HOST}){_IN_LINK}*(?<![.:?!])"
_ADDRESS = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}+@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*\.[a-z]{2,}"
_AT = r"@(?=[\d_]{0,20}[^\W\d_])(?!\d{1,4}(?:[ap]m\b|[元块点]))"  # not before a time or a price
# Nothing marks the end of a Chinese name that runs into a sentence, so a long one needs a space or a colon after it.
NAME = _AT + r"(?:[a-z0-9_]+(?![\w-])|[\w-]{1,20}(?=[\s:@)]|//)|[a-z0-9_]+|[\w-]{1,8}(?![\w-]))"
_REPOST = r"(?<![a-z0-9])(?:[rmq]t|via) ?|// ?|回[复覆復]"
WEIBO_UNITS = frozenset({"转发微博", "轉發微博", "网页链接", "o网页链接"})
"""The only units that are all letters."""

UNIT = re.compile(f"{_LINK}|{_ADDRESS}|(?:{_REPOST})?{NAME}|{'|'.join(sorted(WEIBO_UNITS))}")
"""In lower-case text: a link, an e-mail address, a name with any repost mark before it, or a stock mark of Weibo's."""
_PATH = re.compile(rf"\.(?:{_DOMAINS})/")


def visible(text: str) -> str:
    """Without soft hyphens, zero-width characters, marks of direction and the like."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def plain_forms(text: str) -> str:
    """NFKC, a slice at a time: Python takes the square of the length of a pile of accents to sort it."""
    if len(text) <= 1000:
        return unicodedata.normalize("NFKC", text)
    return "".join([unicodedata.normalize("NFKC", part) for part in _SLICE.findall(text)])


def may_have_units(text: str) -> bool:
    """Far quicker than looking for them."""
    if "@" in text or "www." in text or ("/" in text and ("://" in text or _PATH.search(text))):
        return True
    return "微博" in text or "链接" in text


def is_unit(token: str) -> bool:
    if token.isalnum():
        return token in WEIBO_UNITS
    return may_have_units(token) and (found := UNIT.match(f"{token} ")) is not None and found.end() == len(token)

"""Numbers that are equal for copies of a text, and for near copies."""

import html
import re
import unicodedata
from hashlib import blake2b

from termsift.debris import UNIT, may_have_units, plain_forms, visible

_BREAK_OR_ENTITY = re.compile(r"<br ?/?>|&#?\w{1,32};")
_PASSED_ON = re.compile(r"(?:(?:rt\b|fwd? ?:|repost ?:|[转轉][发發载載]? ?:|[\[【(][转轉][发發载載]?[\]】)])\s*)++")
"""The marks of a repost that names nobody."""
_FILLERS = "~|`"
"""Symbols to Unicode, but punctuation to those who type them."""
# Each choice starts with one of a few characters, which lets the search skip quickly over all the rest.
_NUMBER_OR_FACE = re.compile(
    r"""[-0-9:;=_()](?:
        (?:(?<=\d)|(?<![\w-]-)(?<=-)\d)\d*+(?:[.,:/]\d++)*+%?  # -1.5 is not 15
      | (?<=[:;=])'?-?(?:[()\[\]/\\|*@]|(?<=-)[dpo])(?![a-z0-9])  # :) is not :(
      | (?<![\w)]\()(?<=\():(?!\w)|(?<=\s\)):(?!\w)
      | (?<=[-;*@.]_)_{0,9}[-;*@.]  # -_-
    )""",
    re.VERBOSE,
)


class _Kept(dict[int, int | None]):
    """For `str.translate`: letters, digits and symbols, among which are emoji."""

    def __missing__(self, code: int) -> int | None:
        self[code] = code if unicodedata.category(chr(code))[0] in "LMNS" and chr(code) not in _FILLERS else None
        return self[code]


_KEPT = _Kept()
_ASCII_MARKS = bytes(code for code in range(128) if _KEPT[code] is None)


def fingerprint(text: str, fields: str | None = None) -> int:
    """Equal for texts that differ only in case or outer spaces, and are therefore tokenized alike."""
    return _digest(f"{fields or ''}\0{text.strip().lower()}".encode(errors="surrogatepass"))


def near_fingerprint(text: str) -> int:
    """Equal for texts that differ only in spacing, case, punctuation, links, @names or repost marks.

    Numbers, emoticons and emoji tell texts apart. A text that has nothing else is compared as it stands.
    """
    written, text = text, text.strip().lower()
    text = text.replace("<br />", " ")  # the usual spelling, which is far quicker to replace than to search for
    if "&" in text or "<br" in text:
        text = _BREAK_OR_ENTITY.sub(lambda found: " " if found[0][0] == "<" else html.unescape(found[0]), text)
    if not text.isascii():
        # NFKC is much quicker on a text that leaves it nothing to do.
        text = plain_forms(visible(text).replace("，", ",").replace("！", "!").replace("？", "?")).lower()
    if may_have_units(text):
        text = UNIT.sub(" ", text)
    if mark := _PASSED_ON.match(text := text.lstrip()):
        text = text[mark.end() :]
    kept = text.replace("。", "").encode(errors="ignore").translate(None, _ASCII_MARKS)
    if not kept.isascii() and not (rest := kept.decode()).isalnum():
        kept = rest.translate(_KEPT).encode()
    if not kept:
        return _digest(written.strip().encode(errors="surrogatepass"))
    return _digest(b"\0".join([kept, *map(str.encode, _NUMBER_OR_FACE.findall(text))]))


def _digest(content: bytes) -> int:
    return int.from_bytes(blake2b(content, digest_size=8).digest(), signed=True)

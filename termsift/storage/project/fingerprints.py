"""Numbers that are equal for copies of a text, and for near copies."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import filterfalse
from typing import NamedTuple

from termsift.debris import UNIT, may_have_units, plain_forms, visible

_BREAK = re.compile("<br ?/?>")
_ENTITY = re.compile(r"&#?\w{1,32};")
_UNUSUAL_RUN = re.compile("([^\0-\x7f\u4e00-\u9fff][^\0-\x7f\u4e00-\u9fff]*)")  # with +, it is searched more slowly
_PASSED_ON = re.compile(r"\0\s*+(?:(?:rt\b|fwd? ?:|repost ?:|[转轉][发發载載]? ?:|[\[{(][转轉][发發载載]?[\]})])\s*)*+")
"""The start of a text on a page, with the marks of a repost that names nobody."""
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


def _is_kept(character: str) -> bool:
    """Letters, digits and symbols, among which are emoji. ~, | and ` are punctuation to those who type them."""
    return unicodedata.category(character)[0] in "LMNS" and character not in "~|`"


class _AsciiMarks(dict[int, str]):
    """For `str.translate`: other spaces become a plain one, and other punctuation a quote, which no pattern heeds."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = character if code < 128 or _is_kept(character) else " " if character.isspace() else '"'
        return self[code]


_TO_ASCII_MARKS = _AsciiMarks({ord("【"): "{", ord("】"): "}"})
_DROPPED = bytes(code for code in range(1, 128) if not _is_kept(chr(code)))


class StoredTexts(NamedTuple):
    texts: Sequence[str]
    fields: Sequence[str | None]


class Fingerprints(NamedTuple):
    exact: list[int]
    near: list[int]


def fingerprints_of(stored: StoredTexts) -> Fingerprints:
    return Fingerprints(list(map(fingerprint, stored.texts, stored.fields)), near_fingerprints(stored.texts))


def fingerprint(text: str, fields: str | None = None) -> int:
    """Equal for texts that differ only in case or outer spaces, and are therefore tokenized alike."""
    return _digest(f"{fields or ''}\0{text.strip().lower()}".encode(errors="surrogatepass"))


def near_fingerprint(text: str) -> int:
    return next(_near_fingerprints([text]))


def near_fingerprints(texts: Sequence[str]) -> list[int]:
    """Equal for texts that differ only in spacing, case, punctuation, links, @names or repost marks.

    Numbers, emoticons and emoji tell texts apart. A text that has nothing else is compared with its marks.
    """
    # Every step is quicker on a page that is all ASCII.
    plain, others = (_near_fingerprints(list(choose(str.isascii, texts))) for choose in (filter, filterfalse))
    return [next(plain if text.isascii() else others) for text in texts]


def _near_fingerprints(texts: Sequence[str]) -> Iterator[int]:
    """Works on one page of all the texts, each after a NUL, since a call for each would cost more than its work."""
    page = "\0".join(["", *[text.strip().replace("\0", "\1") for text in texts]]).lower()
    page = _ENTITY.sub(lambda found: html.unescape(found[0]), _BREAK.sub(" ", page))
    if not page.isascii():
        page = _plain_characters(page)
    if may_have_units(page):
        page = "\0".join([UNIT.sub(" ", text) if may_have_units(text) else text for text in page.split("\0")])
    page = _PASSED_ON.sub("\0", page)[1:]
    kept = page.encode().translate(None, _DROPPED).split(b"\0")
    for text, letters, signs in zip(texts, kept, map(_NUMBER_OR_FACE.findall, page.split("\0")), strict=True):
        content = letters + "\0".join(["", *signs]).encode() if signs else letters
        yield _digest(content if letters else text.strip().lower().encode(errors="surrogatepass"))


def _plain_characters(page: str) -> str:
    """In lower-case NFKC, with no spaces or punctuation but those of ASCII.

    That is slow work, so ASCII, the usual Chinese characters and their commonest marks are spared it.
    """
    parts = _UNUSUAL_RUN.split(page.replace("，", ",").replace("。", '"').replace("！", "!"))
    unusual = plain_forms(visible("\0".join(parts[1::2]))).lower().translate(_TO_ASCII_MARKS)
    parts[1::2] = unusual.split("\0") if len(parts) > 1 else []
    # An accent may belong to the ASCII letter before its run.
    return plain_forms("".join(parts)) if any(map(unicodedata.combining, set(unusual))) else "".join(parts)


def _digest(content: bytes) -> int:
    return int.from_bytes(blake2b(content, digest_size=8).digest(), signed=True)

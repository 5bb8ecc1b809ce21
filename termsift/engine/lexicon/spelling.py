"""The spellings that count as one: case, width, Traditional and Simplified, and English inflections."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse, groupby
from string import ascii_lowercase

from termsift.engine.lexicon.grammar import IRREGULAR_VERBS, NOT_INFLECTED
from termsift.engine.text.characters import CHINESE, fold

_LETTER = f"[^\\W_{CHINESE}]"
WORD = re.compile(f"({_LETTER}+(?:'{_LETTER}+)*)")
CHINESE_CHARACTER = re.compile(f"[{CHINESE}]")
WILDCARD = "*"

_BROKEN_NOT = re.compile(r"n[`′ ]t\b(?:(?<! t)|(?<=(?:don|isn|esn|idn|asn|ren|ven|adn|ldn|can|won) t))")
_SPACE_BESIDE_CHINESE = f" (?:(?=[{CHINESE}])|(?<=[{CHINESE}] ))"  # slow to compile, and seldom needed
_STRETCHED = re.compile(r"([a-z])\1\1+")
_ENDINGS = "ing", "ed", "est", "er", "s"
_ENDING_BY_LAST = {ending[-1]: ending for ending in _ENDINGS}
_DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_NOT_INFLECTED = frozenset(NOT_INFLECTED)
_IRREGULAR = {form: base for base, *forms in map(str.split, IRREGULAR_VERBS) for form in forms}


def key_of(term: str) -> str:
    """Equal for all spellings of one term."""
    if term.isascii() and term.isalnum():
        return term.lower()
    key = " ".join(fold(term).replace("\ufe0f", "").split())  # U+FE0F only asks for an emoji to be in colour
    return re.sub(_SPACE_BESIDE_CHINESE, "", key) if " " in key and not key.isascii() else key


def keys_of(terms: Sequence[str]) -> list[str]:
    """The same for many terms, in a fraction of the time. One character beyond ASCII would slow all beside it."""
    if all(map(str.isascii, terms)):
        return _keys_at_once(terms)
    plain, other = (iter(_keys_at_once(list(pick(str.isascii, terms)))) for pick in (filter, filterfalse))
    return [next(plain if is_plain else other) for is_plain in map(str.isascii, terms)]


def _keys_at_once(terms: Sequence[str]) -> list[str]:
    joined = key_of(written := "\0".join(terms)).replace(" \0", "\0").replace("\0 ", "\0")
    if joined.count("\0") != len(terms) - 1:
        return list(map(key_of, terms))
    return list(terms) if joined == written else joined.split("\0")


def mend_contractions(text: str) -> str:
    """Reads "is n't", "isn`t" and "isn t" as "isn't". The words around keep their places."""
    return _BROKEN_NOT.sub("n't", text).replace(" n't", "n't ")


def is_open_ended(key: str) -> bool:
    """Whether it is Chinese with a wildcard. The star of :* is a kiss."""
    return key.endswith(WILDCARD) and bool(CHINESE_CHARACTER.match(key[-2:]))


def base_forms(word: str) -> Iterator[str]:
    """What a folded word may be a form of, likeliest first. Most are not words, and so find no entry.

    Stemming would go further, and take "likely" for "like" and "university" for "universal".
    """
    if word in _IRREGULAR:
        yield _IRREGULAR[word]
    elif word.endswith("'s"):
        yield word[:-2]
    elif _STRETCHED.search(word):
        yield _STRETCHED.sub(r"\1\1", word)
        yield _STRETCHED.sub(r"\1", word)
    elif word.endswith(_ENDINGS) and word not in _NOT_INFLECTED:
        ending = _ENDING_BY_LAST[word[-1]]
        if len(stem := word[: -len(ending)]) > 1:
            yield from [base for base in _without_ending(stem, ending) if len(base) > 2]


def may_hold(keys: Iterable[str]) -> Callable[[str], object]:
    """A quick test of a text, which is true at least if it has one of the keys in any form."""
    keys = list(keys)
    search = re.compile("|".join(pattern for key in keys for pattern in _openings_of(key)) or "(?!)").search
    if any("n't" in key for key in keys):
        return lambda text: search(mend_contractions(fold(text)))
    return lambda text: search(fold(text))


class Occurring:
    """Quick tests of many terms, which let pass at least those that a few texts have in any form."""

    def __init__(self, texts: Iterable[str]) -> None:
        text = fold("\n".join(texts))
        text += f" {mend_contractions(text)}"
        self._forms = " ".join([text, *(base for word in set(WORD.findall(text)) for base in base_forms(word))])

    @property
    def unused_letters(self) -> str:
        """No term with one of these occurs."""
        return "".join(letter for letter in ascii_lowercase if letter not in self._forms)

    def may_occur(self, terms: str) -> list[bool]:
        """For each line."""
        forms, parted = self._forms, fold(terms).replace("\ufe0f", "").replace("-", " ").replace(WILDCARD, " ")
        return [line.partition(" ")[0] in forms for line in parted.split("\n")]


def _openings_of(key: str) -> Iterator[str]:
    if not (word := WORD.match(key)):
        yield re.escape(key.removesuffix(WILDCARD) or key)
        return
    first, *rest = (re.escape(letter) for letter, _ in groupby(word[0][:-1] or word[0]))
    yield first + "".join(f"{letter}+" for letter in rest)  # letters may be stretched
    yield from (form for form, base in _IRREGULAR.items() if base == word[0])


def _without_ending(stem: str, ending: str) -> Iterator[str]:
    if ending == "s":
        if not stem.endswith("s"):
            yield stem
        if stem.endswith("ie"):
            yield stem[:-2] + "y"
        elif stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
            yield stem[:-1]
        return
    if not _DOUBLES_ITS_END.fullmatch(stem):  # "wined" is not from "win"
        yield stem
    if len(stem) > 2:
        yield stem + "e"
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    elif stem[-1] == "i":
        yield stem[:-1] + "y"

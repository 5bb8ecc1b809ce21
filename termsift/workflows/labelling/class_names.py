"""Which of our classes a colleague means by a name of their own."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from termsift.engine.lexicon.spelling import key_of
from termsift.storage.label_names import NONE_OF_THESE, class_key
from termsift.storage.polarity_names import polarity_named

_NO_ANSWER = re.compile(
    r"[\s?_.。…/\\—–-]*|unsure|not sure|don'?t know|idk|skip(ped)?|不确定|不知道|不清楚|无法判断|跳过"
)
_NO_CLASS = re.compile(r"none( of these)?|nothing|无|無|没有|都不是|以上都不是")
_NO_POLARITY = ("none", "mixed")
"""They count as neutral in a word list, but a colleague who writes them may well mean a class that we lack."""
_BETWEEN = re.compile(r"\s*[,，/+&和]\s*"), re.compile(r"[\s,，]+")
_SHORTEST_MISSPELT = 5


def match_name(name: str, ours: Sequence[str], multi: bool) -> tuple[str, ...] | None:
    """The classes that it stands for, and itself if it is like none. None if it only says that there is no answer."""
    key = class_key(name)
    if same := [each for each in ours if class_key(each) == key]:
        return (same[0],)
    if ours and _NO_ANSWER.fullmatch(key):
        return None
    if found := _only_match(name, ours):
        return (found,)
    if multi and (key == NONE_OF_THESE or _NO_CLASS.fullmatch(key)):
        return ()
    for between in _BETWEEN if multi else ():
        parts = [_only_match(part, ours) or "" for part in between.split(name.strip()) if part]
        if parts and all(parts):
            return tuple(dict.fromkeys(parts))
    return (name,)


def _only_match(name: str, ours: Sequence[str]) -> str | None:
    found = next(filter(None, _likenesses(name, ours)), [])
    return found[0] if len(found) == 1 else None


def _likenesses(name: str, ours: Sequence[str]) -> Iterator[list[str]]:
    """The classes that are like it in each way, the surest first."""
    plain = _plain(name)
    yield [each for each in ours if plain and _plain(each) == plain]
    if (polarity := polarity_named(name)) is not None and class_key(name) not in _NO_POLARITY:
        yield [each for each in ours if polarity_named(each) == polarity and class_key(each) not in _NO_POLARITY]
    elif plain.isascii() and plain.isalpha() and len(plain) >= _SHORTEST_MISSPELT:
        yield [each for each in ours if _is_misspelling(plain, _plain(each))]


def _plain(name: str) -> str:
    """Without what differs between typists. Signs stay, since -1 is not 1 and C++ is not C."""
    return re.sub(r"[\s_'\"“”]|(?<=[^\W\d])-(?=[^\W\d])|[.。!,]+$", "", key_of(class_key(name)))


def _is_misspelling(typed: str, name: str) -> bool:
    """A letter missing, added, changed or out of place. Opposites differ at the start, as typical and atypical do."""
    if typed[0] != name[:1] or abs(len(typed) - len(name)) > 1:
        return False
    common = sum(block.size for block in SequenceMatcher(None, typed, name).get_matching_blocks())
    # A last letter that is another one tells classes apart, as in "type a" and "type b".
    return common >= max(len(typed), len(name)) - 1 and typed[:-1] != name[:-1]

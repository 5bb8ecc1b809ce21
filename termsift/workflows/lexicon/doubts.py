"""Which imported entries stay inactive until the analyst accepts them. No document and no label has a say.

A general list rates a word by one of its senses, and the commoner a word is, the more senses it has and the more
scores it moves: HowNet makes 是, 时间 and 主要 positive.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.entries import Entry, Kind
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.text import function_words
from termsift.engine.text.characters import has_chinese
from termsift.language import tr_later
from termsift.storage.formats.word_frequencies import commonest_chinese
from termsift.workflows.lexicon_state import lexicon_state

EVERYDAY_WORDS = 20_000
GENERAL_LIST = 500
"""A file with this many Chinese sentiment words was not written for one corpus."""
_FUNCTION_WORDS = function_words.FUNCTION_WORDS | {*grammar.FUNCTION_WORDS}


class Doubt(StrEnum):
    FUNCTION_WORD = "function_word"
    MODIFIER = "modifier"
    EVERYDAY = "everyday"
    CONTRADICTS = "contradicts"


DOUBT_TITLES = {
    Doubt.FUNCTION_WORD: tr_later("A function word"),
    Doubt.MODIFIER: tr_later("A negator or degree word"),
    Doubt.EVERYDAY: tr_later("An everyday word"),
    Doubt.CONTRADICTS: tr_later("The bundled list disagrees"),
}


class Doubter:
    """For the sentiment terms of one file."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._is_general = sum(1 for term in terms if has_chinese(term)) >= GENERAL_LIST
        said = lexicon_state(None).layers.said
        self._bundled = {(entry.kind, key): entry for key, entry in zip(said.keys, said, strict=True)}

    def doubt(self, entry: Entry) -> Doubt | None:
        if not entry.polarity or entry.beside:
            return None
        key = key_of(entry.term)
        listed = self._bundled.get((Kind.SENTIMENT, key))
        if listed and listed.polarity == entry.polarity:
            return None
        if (Kind.NEGATOR, key) in self._bundled or (Kind.DEGREE, key) in self._bundled:
            return Doubt.MODIFIER
        if key in _FUNCTION_WORDS:
            return Doubt.FUNCTION_WORD
        if not has_chinese(key) or not (self._is_general or len(key) == 1):
            return None
        if key in self._everyday:
            return Doubt.EVERYDAY
        return Doubt.CONTRADICTS if listed and self._is_general else None

    @cached_property
    def _everyday(self) -> frozenset[str]:
        return commonest_chinese(EVERYDAY_WORDS)

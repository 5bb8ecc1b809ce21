"""Parts of speech, as far as the lexicon needs them."""

import re
from functools import lru_cache

from termsift.engine.lexicon.grammar import CLAUSE_CLOSERS, FUNCTION_WORDS
from termsift.engine.text.characters import has_chinese

_FUNCTION_WORDS = frozenset(FUNCTION_WORDS)
_FUNCTION_TAGS = frozenset("cdfmpqrtuy")
"""The first letters of jieba's part-of-speech tags."""
_ENDINGS = {"adjective": ("ly", "ness"), "gradable": ("est",), "noun or verb": ("s", "es"), "verb": ("ing",)}


def is_function_word(term: str) -> bool:
    """Also a pair that is only a word with a function word stuck to it: "the plot", 送的."""
    if not has_chinese(term):
        first, *rest = term.split()
        return first in ("a", "an", "the", "this", "and") or _FUNCTION_WORDS.issuperset((first, *rest))
    tags = parts_of_speech(term)
    if term in _FUNCTION_WORDS or term.endswith(CLAUSE_CLOSERS) or all(tag[0] in _FUNCTION_TAGS for tag in tags):
        return True
    return tags[0][0] in "uycrp" or (len(tags) > 1 and tags[-1][0] in "uycdrp")


@lru_cache(maxsize=20_000)
def parts_of_speech(term: str) -> list[str]:
    """jieba's tag for each word of a Chinese term. For an English word, what its endings in a dictionary show."""
    if not has_chinese(term):
        return [part for part, endings in _ENDINGS.items() if any(_takes(term, ending) for ending in endings)]
    import rjieba  # it loads its dictionary on import

    return [tag for _, tag in rjieba.tag(term)]


def _takes(word: str, ending: str) -> bool:
    import simplemma

    stems = {word, word.removesuffix("e"), word + word[-1]} if ending[0] in "ei" else {word}
    return any(simplemma.is_known(stem + ending, "en") for stem in (*stems, re.sub("y$", "i", word)))

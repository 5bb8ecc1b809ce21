"""Parts of speech, as far as the lexicon needs them."""

from termsift.engine.lexicon.grammar import FUNCTION_WORDS
from termsift.engine.text.characters import has_chinese

_FUNCTION_WORDS = frozenset(FUNCTION_WORDS)
_FUNCTION_TAGS = frozenset("cdfmpqrtuy")
"""The first letters of jieba's part-of-speech tags."""


def is_function_word(term: str) -> bool:
    """Also a pair that is only a word with a function word stuck to it: "the plot", 送的."""
    if not has_chinese(term):
        first, *rest = term.split()
        return first in ("a", "an", "the", "this", "and") or _FUNCTION_WORDS.issuperset((first, *rest))
    tags = parts_of_speech(term)
    if term in _FUNCTION_WORDS or all(tag[0] in _FUNCTION_TAGS for tag in tags):
        return True
    return tags[0][0] in "uycrp" or (len(tags) > 1 and tags[-1][0] in "uycdrp")


def parts_of_speech(term: str) -> list[str]:
    """jieba's tag for each word of a Chinese term."""
    import rjieba  # it loads its dictionary on import

    return [tag for _, tag in rjieba.tag(term)]

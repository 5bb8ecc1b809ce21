"""Tells sentiment words from topic words, names and function words, by how they are built and used."""

from enum import IntEnum

from termsift.engine.lexicon.grammar import FUNCTION_WORDS
from termsift.engine.text.characters import has_chinese

_FUNCTION_WORDS = frozenset(FUNCTION_WORDS)
_SENTIMENT_ENDS = ("ful", "less", "ous", "ive", "able", "ible", "ish", "ly", "ic", "ant", "ent", "ing", "ed", "est")
# The first letters of jieba's part-of-speech tags.
_FUNCTION_TAGS = frozenset("cdfmpqrtuy")
_SENTIMENT_TAGS = frozenset("aizel")
_NAME_TAGS = ("nr", "ns", "nt", "nz")
_GRADED_SHARE = 0.1


class Nature(IntEnum):
    """In the order in which suggestions are listed."""

    SENTIMENT = 0
    REVERSED = 1
    """An entry that the documents turn round."""
    LIKELY = 2
    REWEIGHTED = 3
    """An entry that is stronger or weaker in these documents."""
    TOPIC = 4
    NAME = 5


def is_function_word(term: str) -> bool:
    """Also a pair that is only a word with a function word stuck to it: "the plot", 送的."""
    if not has_chinese(term):
        first, *rest = term.split()
        return first in ("a", "an", "the", "this", "and") or _FUNCTION_WORDS.issuperset((first, *rest))
    tags = _tags(term)
    if term in _FUNCTION_WORDS or all(tag[0] in _FUNCTION_TAGS for tag in tags):
        return True
    return tags[0][0] in "uycrp" or (len(tags) > 1 and tags[-1][0] in "uycdrp")


def nature_of(term: str, uses: float, graded: float, capitalised: float, holds_sentiment: bool) -> Nature:
    """A sentiment word can be graded: "very bland", 很正宗. `graded` and `capitalised` count such uses."""
    if capitalised > 0.6 * uses:
        return Nature.NAME
    share = graded / (uses + 4)
    if has_chinese(term):
        tags = _tags(term)
        looks_it = any(tag[0] in _SENTIMENT_TAGS for tag in tags)
        if share < _GRADED_SHARE and not looks_it and all(tag[0] in "nj" for tag in tags):
            return Nature.NAME if any(tag.startswith(_NAME_TAGS) for tag in tags) else Nature.TOPIC
    else:
        looks_it = term.endswith(_SENTIMENT_ENDS) and len(term) > 5
    signs = looks_it + holds_sentiment + (share >= _GRADED_SHARE) + (share >= 2 * _GRADED_SHARE)
    return (Nature.TOPIC, Nature.LIKELY, Nature.SENTIMENT)[min(signs, 2)]


def _tags(term: str) -> list[str]:
    """The part of speech of each of its words."""
    import rjieba  # it loads its dictionary on import

    return [tag for _, tag in rjieba.tag(term)]

"""How far apart two words are, by the text between them."""

import re
from functools import lru_cache
from math import inf

from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.batch import BETWEEN_TEXTS
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, WORD
from termsift.engine.text.characters import CHINESE

LONGEST_GAP = 60
"""In characters. Words that are further apart have nothing to do with each other."""

# Compiled on first use, which many commands never come to.
_PAUSE = f"[{re.escape(grammar.CLAUSE_ENDS)}{BETWEEN_TEXTS}]| - |--|[{CHINESE}] | [{CHINESE}]"
_NEW_CLAUSE = rf"\b(?:{grammar.NEW_CLAUSE})\b|{grammar.NEW_CHINESE_CLAUSE}"
_TRANSPARENT = "|".join(sorted(grammar.TRANSPARENT, key=len, reverse=True))


@lru_cache(maxsize=50_000)
def negation_distance(gap: str) -> float:
    """In words and Chinese characters; endless if a clause ends in it."""
    if len(gap) > LONGEST_GAP or re.search(_PAUSE, gap) or re.search(_NEW_CLAUSE, gap):
        return inf
    return _length(gap if gap.isascii() else re.sub(_TRANSPARENT, "|", gap))


@lru_cache(maxsize=50_000)
def is_within_clause(gap: str, reach: int) -> bool:
    return len(gap) <= LONGEST_GAP and not re.search(_PAUSE, gap) and _length(gap) <= reach


def _length(gap: str) -> int:
    return len(WORD.findall(gap)) + len(CHINESE_CHARACTER.findall(gap))

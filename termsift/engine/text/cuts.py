"""Cutting the analyst's patterns out of a text, such as 宾馆反馈* for a hotel's reply and all that follows it.

A pattern is plain text with stars. It is no regular expression, so none can take longer than one pass over the text.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from termsift.engine.text.characters import fold, is_latin
from termsift.language import tr
from termsift.problems import Problem

MOST_PATTERNS, LONGEST_PATTERN = 100, 300
_STAR = re.compile(r"(?<!\\)\*")
_GAP = " | "
"""A pause, so that the words on either side of a cut make no phrase."""


def checked_patterns(lines: Iterable[str]) -> tuple[str, ...]:
    patterns = tuple(dict.fromkeys(filter(None, map(str.strip, lines))))
    if len(patterns) > MOST_PATTERNS or any(len(pattern) > LONGEST_PATTERN for pattern in patterns):
        message = tr("Use at most {most} patterns, each of at most {longest} characters. A * stands for any text.")
        raise Problem(message.format(most=MOST_PATTERNS, longest=LONGEST_PATTERN), choice="cut")
    if not all(any(_pieces(pattern)) for pattern in patterns):
        raise Problem(tr("A pattern of nothing but * would cut everything. Add the words to look for."), choice="cut")
    return patterns


def cut_out(text: str, patterns: tuple[str, ...]) -> str:
    return _GAP.join(filter(None, kept_and_cut(text, patterns)[::2])) if patterns else text


def kept_and_cut(text: str, patterns: tuple[str, ...]) -> list[str]:
    """The text in stretches, kept and cut by turns, from a kept one. Case, width and script make no difference."""
    folded, edges = fold(text), list[int]()
    for start, end in sorted(span for pattern in patterns for span in _matches(folded, _pieces(pattern))):
        if edges and start <= edges[-1]:
            edges[-1] = max(end, edges[-1])
        else:
            edges += start, end
    return [text[start:end] for start, end in pairwise([0, *edges, len(text)])]


def _matches(text: str, pieces: tuple[re.Pattern[str] | None, ...]) -> Iterator[tuple[int, int]]:
    """A star at either end reaches that end of the text, and one in the middle takes as little as it can."""
    sought, end = list(filter(None, pieces)), 0
    while sought:
        starts = []
        for piece in sought:
            if not (found := piece.search(text, end)):
                return  # and a later start would not find it either
            starts.append(found.start())
            end = found.end()
        yield starts[0] if pieces[0] else 0, end if pieces[-1] else len(text)
        if not (pieces[0] and pieces[-1]):
            return


@lru_cache(maxsize=MOST_PATTERNS)
def _pieces(pattern: str) -> tuple[re.Pattern[str] | None, ...]:
    """What lies between the stars; None where that is nothing. An English word is never cut in two."""

    def compiled(words: list[str]) -> re.Pattern[str]:
        first, last = words[0][0], words[-1][-1]
        before, after = f"(?<![a-z0-9]{first})" * is_latin(first), "(?![a-z0-9])" * is_latin(last)
        # The look behind comes second, because a pattern that opens with a plain letter is found far sooner.
        rest = r"\s++".join(map(re.escape, [words[0][1:], *words[1:]]))
        return re.compile(re.escape(first) + before + rest + after)

    parts = (part.replace("\\*", "*").split() for part in _STAR.split(fold(pattern)))
    return tuple(compiled(words) if words else None for words in parts)

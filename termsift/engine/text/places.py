"""Where tokens and phrases stand in a text as it is written."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from termsift.debris import visible
from termsift.engine.arrays import Ints
from termsift.engine.text.characters import normalise
from termsift.engine.text.cuts import kept_and_cut
from termsift.engine.text.keys import lengths_of
from termsift.engine.text.phrases import LONGEST_PHRASE, spelled
from termsift.engine.text.settings import Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import ROLE_MARK

Span = tuple[int, int]

_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w{1,32};", re.IGNORECASE)
_BLANKS = re.compile(r"\s*")
_REACH = 100
"""How far ahead a token is looked for. It is missing only where characters combine, as e and its accent do."""


def token_edges(text: str, tokens: Sequence[str]) -> Ints:
    """tokens × 2: where each starts and ends in the readable text that it was taken from."""
    plain, ends = normalise(text), None
    if len(plain) != len(text) or len(visible(text)) != len(text):
        pieces = list(map(_plain, text))
        plain, ends = "".join(pieces), np.cumsum(lengths_of(pieces))
    edges, end = list[int](), 0
    for token in tokens:
        start = -1 if token[0] == ROLE_MARK else plain.find(token, end, end + _REACH + len(token))
        if start < 0 and token[0] != ROLE_MARK and (blanks := _BLANKS.match(plain, end)):
            start = plain.find(token, end := blanks.end(), end + _REACH + len(token))
        edges += (end, end) if start < 0 else (start, end := start + len(token))
    found = np.array(edges, np.int64).reshape(-1, 2)
    if ends is not None:
        found = np.column_stack([np.searchsorted(ends, found[:, 0], "right"), np.searchsorted(ends, found[:, 1]) + 1])
    return found


def find_phrases(text: str, phrases: Sequence[str], how: Tokenizer) -> tuple[Span, ...]:
    """Where the text has these words and phrases whole, in order and without overlaps. What is cut has none."""
    text = _MARKUP.sub(lambda markup: " " * len(markup[0]), text)
    text = "".join("|" * len(each) if at % 2 else each for at, each in enumerate(kept_and_cut(text, how.cut)))
    tokens, wanted = tokenize([(text, ())], replace(how, cut=())).of(0), set(phrases)
    edges, openings, spans, at = token_edges(text, tokens).tolist(), {each[0] for each in wanted}, [], 0
    while at < len(tokens):
        sizes = range(min(LONGEST_PHRASE, len(tokens) - at), 0, -1) if tokens[at][0] in openings else ()
        if size := next((size for size in sizes if spelled(tokens[at : at + size]) in wanted), 0):
            spans.append((edges[at][0], edges[at + size - 1][1]))
        at += size or 1
    return tuple(spans)


@cache
def _plain(character: str) -> str:
    return normalise(visible(character))

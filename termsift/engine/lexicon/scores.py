"""What a table says of each text: its score, its hits in words, and what it says of each category."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.usage import Usage
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.settings import Tokenizer


class Scores(NamedTuple):
    """Each has a place for each text."""

    is_empty: Bools
    scores: Floats
    words: Ints
    hits: list[str]
    categories: list[tuple[Ints, Floats]]
    """The counts and the scores of each of the lexicon's."""


def score_texts(matcher: Matcher, how: Tokenizer, documents: Sequence[Text]) -> Scores:
    texts = [readable_text(each, how) for each in documents]
    reading = matcher.read(texts)
    found = (reading.topics.score(name) for name in matcher.lexicon.categories)
    return Scores(
        np.array([not text.strip() for text in texts], bool),
        reading.hits.scores(),
        reading.words,
        _hits_in_words(texts, reading.hits),
        [(each.counts, each.scores) for each in found],
    )


def _hits_in_words(texts: Sequence[str], usage: Usage) -> list[str]:
    """For each text, its hits as they are written, with what each adds: "very good +3.00, slow -1.50"."""
    counts = usage.values != 0
    values, places = np.unique(usage.values[counts], return_inverse=True)
    figures = np.array([f" {value:+.2f}" for value in values.tolist()], object)[places].tolist()
    rows, openings, ends = (each[counts].tolist() for each in (usage.rows, usage.openings, usage.ends))
    hits = [
        texts[row][start:end] + figure for row, start, end, figure in zip(rows, openings, ends, figures, strict=True)
    ]
    firsts = np.searchsorted(usage.rows[counts], np.arange(len(texts) + 1)).tolist()
    return [", ".join(hits[first:last]) for first, last in pairwise(firsts)]

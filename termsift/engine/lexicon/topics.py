"""What is said about a category: how often it is mentioned, and with what sentiment."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.usage import Usage


@dataclass(frozen=True)
class CategoryScores:
    counts: Ints
    """For each document, how many times it has a word of the category."""
    scores: Floats
    """For each document, the sentiment of the clauses that mention the category; 0 if there is no mention."""
    about: Bools
    """For each of the sentiment hits, whether it is counted in `scores`."""


def score_category(hits: Usage, mentions: Usage) -> CategoryScores:
    """By the clauses that mention it; where they say nothing, by the clauses after, and then by the sentences."""

    def shared(of_hits: Ints, of_mentions: Ints) -> Bools:
        return np.isin(
            (hits.rows.astype(np.int64) << 32) + of_hits, (mentions.rows.astype(np.int64) << 32) + of_mentions
        )

    about = np.zeros(len(hits.rows), bool)
    for near in (
        shared(hits.clauses, mentions.clauses),
        shared(hits.clauses, mentions.clauses + 1),
        shared(hits.sentences, mentions.sentences),
    ):
        about |= near & (hits.values != 0) & (np.bincount(hits.rows, about, hits.documents) == 0)[hits.rows]
    scores = np.bincount(hits.rows, hits.values * about, hits.documents).astype(float).round(6)
    return CategoryScores(np.bincount(mentions.rows, minlength=hits.documents), scores, about)

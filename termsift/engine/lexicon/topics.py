"""What is said about a category: how often it is mentioned, and with what sentiment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.usage import Usage, scores_of

_PAST_ALL = np.iinfo(np.int64).max


@dataclass(frozen=True)
class CategoryScores:
    counts: Ints
    """For each document, how many times it has a word of the category."""
    scores: Floats
    """For each document, the sum of the hits that are about the category; 0 if it is not mentioned."""
    about: Bools
    """For each of the sentiment hits, whether it is counted in `scores`."""


def category_columns(categories: Sequence[str]) -> list[str]:
    """The names of each one's counts and scores in a table."""
    return [f"{what}:{name}" for name in categories for what in ("count", "score")]


class Topics:
    """Shares out the hits of some documents among the categories that they mention."""

    def __init__(self, hits: Usage, mentions: Usage) -> None:
        self._hits, self._mentions = hits, mentions
        self._clauses, self._sentences = _places(hits, hits.clauses), _places(hits, hits.sentences)
        self._starts, self._ends = _places(hits, hits.starts), _places(hits, hits.ends)
        # A mention that is a word of feeling, as those of an emotion are, does not change the subject.
        is_subject = ~_among(_places(mentions, mentions.starts), self._starts[hits.values != 0])
        subjects = mentions.only(is_subject)
        starts, clauses = _places(subjects, subjects.starts), _places(subjects, subjects.clauses)
        self._has_subject = _among(self._clauses, clauses)
        starts, clauses = np.append(starts, _PAST_ALL), np.append(clauses, _PAST_ALL)
        after = np.searchsorted(starts, self._starts, "right")
        is_attribute = (starts[after] == self._ends + 1) & (clauses[after] == self._clauses)
        self._subjects = starts[np.where(is_attribute | (clauses[after - 1] != self._clauses), after, after - 1)]
        """Where each hit's subject starts: the one that it stands just before, or else the last before it."""

    def score(self, category: str) -> CategoryScores:
        """A document's score comes from the first of these that has a hit.

        The hits whose subject the category is; the clauses that mention it; the clauses after those; and the
        sentences. The last two leave out the clauses that have a subject of their own.
        """
        hits, mentions = self._hits, self._mentions
        own = mentions.only(
            np.array([entry.category == category for entry in mentions.entries], bool)[mentions.columns]
        )
        starts, clauses = _places(own, own.starts), _places(own, own.clauses)
        in_clause, is_free = _among(self._clauses, clauses), ~self._has_subject
        about = np.zeros(len(hits.rows), bool)
        for is_near in (
            in_clause & (is_free | _among(self._subjects, starts) | _among(self._starts, starts)),
            in_clause,
            is_free & _among(self._clauses - 1, clauses),
            is_free & _among(self._sentences, _places(own, own.sentences)),
        ):
            about |= is_near & (hits.values != 0) & (np.bincount(hits.rows, about, hits.documents) == 0)[hits.rows]
        scores = scores_of(hits.rows, hits.values * about, hits.documents)
        return CategoryScores(np.bincount(own.rows, minlength=hits.documents), scores, about)


def _places(usage: Usage, within_document: Ints) -> Ints:
    """Numbers that rise from document to document."""
    return (usage.rows.astype(np.int64) << 32) + within_document


def _among(values: Ints, ordered: Ints) -> Bools:
    found: Bools = np.append(ordered, _PAST_ALL)[np.searchsorted(ordered, values)] == values
    return found

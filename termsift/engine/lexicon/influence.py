"""What each entry does to the polarities of documents, and whether their labels bear it out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.association import UNKNOWN, Association
from termsift.engine.lexicon.entries import Entry, polarities_of
from termsift.engine.lexicon.usage import Usage

_CLEAR_Z = 2.5
_MANY = 10
_LARGE_SHARE = 0.005


@dataclass(frozen=True)
class Influence:
    """The arrays run parallel to the usage's entries."""

    decides: Ints
    """The documents whose polarity would be another without the entry's hits."""
    mends: Ints
    spoils: Ints
    """The labelled documents that are right only with it, and right only without it."""
    is_harmful: Bools
    """It spoils clearly more than it mends, also when each polarity counts equally."""
    is_unproven: Bools
    """It decides many documents, and does not mend more than it spoils."""


def verdicts_of(scores: Floats, truths: Ints) -> Ints:
    """The polarity that each score stands for. Where no document is neutral, all that is not positive is negative."""
    return polarities_of(scores) if 0 in truths else np.where(scores > 0, 1, -1)


def find_influence(usage: Usage, truths: Ints) -> Influence:
    """`truths` has each document's polarity by its label, or UNKNOWN."""
    count = len(usage.entries)
    cells, places = np.unique(usage.rows.astype(np.int64) * count + usage.columns, return_inverse=True)
    rows, columns = np.divmod(cells, max(count, 1))
    scores = usage.scores()[rows]
    without = (scores - np.bincount(places, usage.values, len(cells))).round(6)
    decides = np.bincount(columns[polarities_of(scores) != polarities_of(without)], minlength=count)
    gains = (verdicts_of(scores, truths) == truths[rows]).astype(int) - (verdicts_of(without, truths) == truths[rows])
    mends, spoils = (np.bincount(columns[gains == gain], minlength=count) for gain in (1, -1))
    weighted = gains / np.bincount(truths + 1)[truths[rows] + 1]
    net, spread = np.bincount(columns, weighted, count), np.sqrt(np.bincount(columns, weighted**2, count))
    is_harmful = (spoils > mends) & (net < -_CLEAR_Z * spread)
    is_unproven = (decides >= max(_MANY, _LARGE_SHARE * usage.documents)) & (net <= 0)
    return Influence(decides, mends, spoils, is_harmful, is_unproven)


def leaning_the_wrong_way(usage: Usage, truths: Ints) -> Iterator[tuple[Entry, int, int]]:
    """Entries that lean to the other side by more than chance, with their negative and their positive documents."""
    sides = np.where((truths == 0) | (truths == UNKNOWN), -1, truths > 0)
    documents = usage.documents_by_group(sides, 2, ~usage.negated)
    association = Association.of(documents, np.bincount(sides + 1, minlength=3)[1:])
    strengths = np.array([entry.strength for entry in usage.entries])
    is_wrong = association.are_real(strengths != 0) & (strengths * association.log_odds < 0)
    for column in np.flatnonzero(is_wrong).tolist():
        yield usage.entries[column], int(documents[column, 0]), int(documents[column, 1])

"""What each entry adds to a score, once negation, degree, contrast and repetition are applied."""

from typing import NamedTuple, TypeVar

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.batch import Batch, Is
from termsift.engine.lexicon.gaps import negation_distance
from termsift.engine.lexicon.roles import Roles
from termsift.engine.lexicon.spans import Spans
from termsift.engine.lexicon.trie import NONE

NEGATED = {1: -0.8, -1: -0.4}
"""By the entry's polarity: "not good" is nearly bad, but "not bad" is far from good."""
NEGATIVE_WEIGHT = 1.5
"""People write kind words out of habit, and harsh ones on purpose."""
BEFORE_CONTRAST, AFTER_CONTRAST = 0.5, 1.5
REACH = {1: 3, -1: 2}
"""By the entry's polarity: how many words or characters may stand between a negator and the entry."""
MAX_DEGREE = 2.5
"""The most that degree words come to by piling up."""
_WEIGHTS = np.array([[1, NEGATED[1] * NEGATIVE_WEIGHT], [NEGATIVE_WEIGHT, NEGATED[-1]]])
"""What a positive and a negative strength are multiplied by: as they stand, and negated."""
_FAR = 100
"""A distance that no negator reaches over."""
_LONGEST_OR = 8

Array = TypeVar("Array", Ints, Bools)


class Weighed(NamedTuple):
    """The arrays have a place for each cue that counts as an entry, but `contrasts`."""

    cues: Ints
    values: Floats
    negated: Bools
    openings: Ints
    """Where its negator or degree word starts; where it starts itself, if it has none."""
    contrasts: Ints
    """Where each word like "but" starts."""


def weigh(batch: Batch, spans: Spans, roles: Roles) -> Weighed:
    cues = _Cues(batch, spans, roles)
    degrees, openings = _degrees(cues)
    negated, openings, is_spent = _negation(cues, openings)
    # A negator that found nothing to negate counts as an entry, if it is one.
    hits = np.flatnonzero(cues.is_entry | cues.is_negator & ~is_spent & (spans.entries != NONE))
    strengths, negated = cues.strengths[hits], negated[hits]
    values = strengths * _WEIGHTS[(strengths < 0).astype(np.intp), negated.astype(np.intp)]
    is_plain = ~cues.is_entry[hits] | (strengths == 0)
    values *= np.where(negated | is_plain, 1, degrees[hits])  # "not very good" is no worse than "not good"
    values *= _contrast(cues, hits)
    # A word said ten times is not ten times the feeling.
    values /= 1 + _earlier_equals((cues.rows[hits] * len(roles.entries) + spans.entries[hits]) * 2 + negated)
    openings = np.where(is_plain, cues.starts[hits], openings[hits])
    return Weighed(hits, values, negated, openings, cues.starts[cues.is_contrast])


class _Cues:
    """The part that each cue plays where it stands, and what lies between it and the cue before."""

    def __init__(self, batch: Batch, spans: Spans, roles: Roles) -> None:
        starts, ends, terms, entries, is_exact = spans
        self.batch, self.starts, self.ends, self.rows = batch, starts, ends, batch.rows_of(starts)
        self.strengths, self.degrees = roles.strengths[entries], roles.degree[terms] * is_exact
        self.is_ascii = batch.codes[starts] < 128
        previous_ends = _previous(ends, 0)
        gaps, has_entry, negates = starts - previous_ends, entries != NONE, roles.negates[terms] & is_exact
        is_spaced = (gaps == 1) & batch.is_one_of(" ", starts - 1)

        is_adjacent = np.where(batch.codes[previous_ends - 1] < 128, is_spaced, gaps == 0)
        is_repeat = (terms == _previous(terms, NONE)) & is_exact
        modifies_next = _next(is_adjacent & has_entry & ~negates & ~is_repeat)
        self.is_degree = ~negates & (self.degrees != 0) & (~has_entry | modifies_next)
        self.is_entry = ~negates & ~self.is_degree & has_entry
        self.is_contrast = roles.contrasts[terms] & ~negates & ~self.is_degree & ~has_entry
        # 喜不喜欢 asks, and does not deny.
        codes = batch.codes
        asks = (ends - starts == 1) & (codes[starts - 1] == codes[ends]) & (codes[starts - 2] != codes[starts])
        self.is_negator = negates & ~(asks & (codes[ends] != 0))
        self.is_negated_late = _next(roles.negates_late[terms] & (gaps == 0))
        self.is_face = roles.is_face[terms]
        self.stops_negation = self.is_entry & (self.strengths != 0) if roles.is_strict else self.is_entry

        # Nothing reaches past an entry or over many words, so only the other gaps are looked at.
        self.is_joined = (gaps == 0) | is_spaced
        is_negated, is_graded = self._follows(self.is_negator), self._follows(self.is_degree)
        doubtful = np.flatnonzero(~self.is_joined & (is_negated | is_graded))
        words = batch.words_within(previous_ends[doubtful], starts[doubtful])
        blank, short = doubtful[words == 0], doubtful[(words <= max(REACH.values())) & is_negated[doubtful]]
        self.is_joined[blank] = [not gap.strip(" -\r\n") for gap in batch.slices(previous_ends[blank], starts[blank])]
        self.distances = np.full(len(starts), _FAR, float)
        distances = map(negation_distance, batch.slices(previous_ends[short], starts[short]))
        self.distances[short] = np.fromiter(distances, float).clip(max=_FAR)
        self.distances[self.is_joined] = 0
        is_filler = ~(negates | self.is_degree | self.stops_negation | self.is_contrast)
        self.distances += _previous(is_filler, False)

    def _follows(self, is_modifier: Bools) -> Bools:
        modifier = _latest(is_modifier)
        follows: Bools = (modifier > _latest(self.stops_negation)) & (self.rows[modifier] == self.rows)
        return follows


def _degrees(cues: _Cues) -> tuple[Floats, Ints]:
    """For each cue, what the unbroken run of degree words before it comes to, and where the run starts."""
    runs = np.cumsum(~cues.is_joined | _previous(cues.is_entry, False))
    words = np.flatnonzero(cues.is_degree)
    piled, firsts = cues.degrees.copy(), cues.starts.copy()
    later = np.flatnonzero(runs[words[1:]] == runs[words[:-1]])
    for before, word in zip(words[later].tolist(), words[later + 1].tolist(), strict=True):
        piled[word] = min(piled[before] * piled[word], max(MAX_DEGREE, piled[before], piled[word]))
        firsts[word] = firsts[before]
    last = _latest(cues.is_degree)
    is_graded = (last != NONE) & (runs[last] == runs)
    return np.where(is_graded, piled[last], 1.0), np.where(is_graded, firsts[last], cues.starts)


def _negation(cues: _Cues, openings: Ints) -> tuple[Bools, Ints, Bools]:
    """For each cue: whether it is negated, where its modifiers start, and whether it is a negator that was used."""
    negator, travelled = _latest(cues.is_negator), np.cumsum(cues.distances)
    distances = travelled - travelled[negator]
    # 没放辣椒很好吃: the degree word opens a new statement.
    restarts = cues.is_degree & (cues.degrees > 1) & ~cues.is_ascii & (distances > 0)
    is_reached = negator > _latest(cues.stops_negation | cues.is_contrast | restarts)

    # 不是不好: of negators in a row, every second one cancels the one before.
    codes = cues.batch.codes
    doubles = is_reached & (distances == 0) & ~cues.is_ascii & (codes[cues.starts - 1] != codes[cues.starts])
    count = np.cumsum(cues.is_negator)
    cancels = cues.is_negator & doubles & ((count - count[_latest(cues.is_negator & ~doubles)]) % 2 == 1)
    is_reached &= ~cancels[negator]

    can_turn = cues.is_entry & (cues.strengths != 0) & ~cues.is_face
    negated = can_turn & is_reached & (distances <= np.where(cues.strengths > 0, REACH[1], REACH[-1]))
    is_spent = cancels.copy()
    is_spent[negator[negated | cancels]] = True
    openings = np.where(negated, np.minimum(openings, cues.starts[negator]), openings)
    is_late = can_turn & cues.is_negated_late
    return _handed_on(cues, negated ^ is_late, can_turn & ~is_reached, is_late, openings), openings, is_spent


def _handed_on(cues: _Cues, negated: Bools, may_inherit: Bools, is_late: Bools, openings: Ints) -> Bools:
    """ "Not fast or cheap": an entry is negated if the one before the "or" is."""
    entries = np.flatnonzero(cues.is_entry)
    givers, heirs = entries[:-1], entries[1:]
    gaps = openings[heirs] - cues.ends[givers]
    is_near = may_inherit[heirs] & (gaps > 0) & (gaps <= _LONGEST_OR)
    givers, heirs = givers[is_near], heirs[is_near]
    # Looking at one character first spares nearly all of the gaps.
    lasts = openings[heirs] - 1 - cues.batch.has(Is.SPACE, openings[heirs] - 1)
    is_near = cues.batch.is_one_of("".join({word[-1] for word in grammar.ALTERNATIVES}), lasts)
    givers, heirs = givers[is_near], heirs[is_near]
    between = cues.batch.slices(cues.ends[givers], openings[heirs])
    for giver, heir, gap in zip(givers.tolist(), heirs.tolist(), between, strict=True):
        if gap.strip() in grammar.ALTERNATIVES:
            negated[heir] = negated[giver] != is_late[heir]
    return negated


def _contrast(cues: _Cues, hits: Ints) -> Floats:
    """A contrast plays down its sentence so far, and plays up the rest of it."""
    turns = np.flatnonzero(cues.is_contrast)
    if not len(turns) or not len(hits):
        return np.ones(len(hits))
    starts, ends, rows = cues.starts[hits], cues.ends[hits], cues.rows[hits]
    following = np.searchsorted(turns, hits)
    before, after = turns[following - 1], turns[np.minimum(following, len(turns) - 1)]
    stops = np.flatnonzero(cues.batch.has(Is.SENTENCE_END))
    is_after = (before < hits) & (cues.rows[before] == rows)
    is_after &= np.searchsorted(stops, cues.ends[before]) == np.searchsorted(stops, starts, "right")
    stops = stops[np.searchsorted(starts, stops, "right") == np.searchsorted(ends, stops, "right")]  # not those of ;)
    is_before = (after > hits) & (cues.rows[after] == rows)
    is_before &= np.searchsorted(stops, ends) == np.searchsorted(stops, cues.starts[after])
    return np.where(is_after, AFTER_CONTRAST, 1) * np.where(is_before, BEFORE_CONTRAST, 1)


def _earlier_equals(values: Ints) -> Ints:
    """For each value, how many times it has come before."""
    order = np.argsort(values, kind="stable")
    counts = np.empty_like(order)
    counts[order] = np.arange(len(order)) - np.searchsorted(values[order], values[order])
    return counts


def _latest(marks: Bools) -> Ints:
    """For each place, the last one before it that is marked, or `NONE`."""
    return _previous(np.maximum.accumulate(np.where(marks, np.arange(len(marks)), NONE)), NONE)


def _previous(values: Array, first: int) -> Array:
    shifted = np.full_like(values, first)
    shifted[1:] = values[:-1]
    return shifted


def _next(marks: Bools) -> Bools:
    return _previous(marks[::-1], False)[::-1]

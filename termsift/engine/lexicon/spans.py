"""Chooses, among the overlapping places where terms occur, those that count."""

from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Ints, ranges
from termsift.engine.lexicon import grammar, segments
from termsift.engine.lexicon.batch import Batch, Is
from termsift.engine.lexicon.finder import Found
from termsift.engine.lexicon.gaps import LONGEST_GAP, is_within_clause
from termsift.engine.lexicon.overlaps import longest_first
from termsift.engine.lexicon.roles import Roles
from termsift.engine.lexicon.trie import NONE

BESIDE = 6
"""How many words or Chinese characters may stand between a word and the one that gives it its polarity."""


class Spans(NamedTuple):
    """Parallel arrays, in the order of the text."""

    starts: Ints
    ends: Ints
    terms: Ints
    entries: Ints
    """A place among the entries of the `Roles`, or `NONE`."""
    is_exact: Bools
    """Only entries inflect: "butts" is no contrast, and "notes" no negator."""


def choose_cues(batch: Batch, found: Found, roles: Roles) -> Spans:
    """The entries, negators, degree words, contrasts and idioms. None overlaps another."""
    found = found.only((roles.is_cue | roles.is_contextual | roles.is_anchor)[found.terms])
    found = found.only(~_is_rejected_form(batch, found, roles))
    ranks = None
    if has_chinese := roles.finder.is_chinese[found.terms].any():
        is_covered = _covered(batch, found) | batch.has(Is.GLUE) if roles.is_strict else None
        straddles = segments.straddles(batch, found.starts, found.ends, is_covered)
        found = found.only(~(straddles & roles.finder.is_chinese[found.terms]))
    anchors = found.only(roles.is_anchor[found.terms])
    entries, described = _entries_in_context(batch, found, anchors, roles)
    live = np.flatnonzero((entries != NONE) | roles.is_cue[found.terms] & found.opens_exactly)
    found, entries, described = found.only(live), entries[live], described[live]
    if has_chinese:  # between Chinese spans of one length, the segmentation breaks the tie
        ranks = 2 * segments.loose_ends(batch, found.starts, found.ends) + (entries == NONE)
        ranks *= roles.finder.is_chinese[found.terms]
    kept = longest_first(found.starts, found.ends, found.remoteness, ranks)
    if has_chinese:
        kept = kept[~_means_something_else(batch, found.only(kept), entries[kept] != NONE, anchors, roles)]
    found = found.only(kept)
    # In 噪音比较小 the noise is no complaint: what is said of it counts in its place.
    is_described = roles.is_anchor[found.terms] & np.isin(found.starts, described[kept][described[kept] != NONE])
    return Spans(
        found.starts, found.ends, found.terms, np.where(is_described, NONE, entries[kept]), found.opens_exactly
    )


def choose_mentions(batch: Batch, found: Found, cues: Spans, roles: Roles) -> Spans:
    """The words of categories. Each category is matched on its own, so two may share a word or overlap."""
    found = found.only(roles.is_member[found.terms])
    found = found.only(~_is_no_mention(batch, found, cues, roles))
    firsts, lasts = roles.member_starts[found.terms], roles.member_starts[found.terms + 1]
    members, found = ranges(firsts, lasts - firsts), found.only(np.repeat(np.arange(len(firsts)), lasts - firsts))
    apart = roles.member_categories[members] * len(batch.text)
    kept = longest_first(found.starts + apart, found.ends + apart, found.remoteness)
    kept = kept[np.argsort(found.starts[kept], kind="stable")]
    found = found.only(kept)
    return Spans(found.starts, found.ends, found.terms, roles.members[members[kept]], found.opens_exactly)


def _is_no_mention(batch: Batch, found: Found, cues: Spans, roles: Roles) -> Bools:
    # "Cheaper" is a form of "cheap", but a printer is no print.
    forms = np.flatnonzero(
        (found.remoteness > 0) & ~roles.is_open_ended[found.terms] & (roles.entry_of[found.terms] == NONE)
    )
    is_wrong = np.zeros(len(found.starts), bool)
    is_wrong[forms] = [word.endswith(("er", "est")) for word in batch.slices(found.starts[forms], found.ends[forms])]
    if (is_chinese := roles.finder.is_chinese[found.terms]).any():
        # 油耗高 speaks of 油耗, but that 卫生间 is neutral does not make it speak of 卫生.
        counts = (roles.strengths[cues.entries] != 0) | (roles.degree[cues.terms] != 0) | roles.negates[cues.terms]
        is_covered = batch.has(Is.GLUE)
        is_covered[ranges(cues.starts[counts], cues.ends[counts] - cues.starts[counts])] = True
        starts, ends = found.starts[is_chinese], found.ends[is_chinese]
        is_wrong[is_chinese] = (
            segments.straddles(batch, starts, ends, is_covered)
            | segments.is_stray_character(batch, starts, ends, is_covered)
            | segments.opens_a_noun(batch, starts, ends, is_covered, of_topics=True)
        )
    return is_wrong


def _covered(batch: Batch, found: Found) -> Bools:
    is_covered = np.zeros(len(batch.text), bool)
    is_covered[ranges(found.starts, found.ends - found.starts)] = True
    return is_covered


def _means_something_else(batch: Batch, found: Found, is_entry: Bools, anchors: Found, roles: Roles) -> Bools:
    is_cue, starts, ends = _covered(batch, found), found.starts, found.ends
    is_covered = is_cue | _covered(batch, anchors) | batch.has(Is.GLUE)
    is_wrong = segments.is_stray_character(batch, starts, ends, is_covered)
    if roles.is_strict:
        is_wrong |= is_entry & segments.opens_a_noun(batch, starts, ends, is_covered, of_topics=False)
        doubtful = np.flatnonzero(roles.is_also_noun[found.terms])
        is_wrong[doubtful] |= segments.is_used_as_noun(batch, starts[doubtful], ends[doubtful], is_cue)
    return is_wrong & roles.finder.is_chinese[found.terms]


def _is_rejected_form(batch: Batch, found: Found, roles: Roles) -> Bools:
    is_rejected = np.zeros(len(found.starts), bool)
    if roles.rejected:
        forms = np.flatnonzero(~found.opens_exactly)
        is_rejected[forms] = [word in roles.rejected for word in batch.slices(found.starts[forms], found.ends[forms])]
    return is_rejected


def _entries_in_context(batch: Batch, found: Found, anchors: Found, roles: Roles) -> tuple[Ints, Ints]:
    """Each term's entry, and where the word starts that it has this entry beside, if it does.

    That is the word just after it (high prices), or else the last such word before it in its clause.
    """
    entries, described = roles.entry_of[found.terms], np.full(len(found.terms), NONE)
    words = np.flatnonzero(roles.is_contextual[found.terms])
    if not len(words) or not len(anchors.starts):
        return entries, described
    anchors = anchors.only(longest_first(anchors.starts, anchors.ends, anchors.remoteness))
    starts, ends = found.starts[words], found.ends[words]
    before = np.searchsorted(anchors.ends, starts, "right") - 1
    after = np.searchsorted(anchors.starts, ends)
    for nearest, is_after in (before, False), (after, True):
        which = np.flatnonzero((nearest >= 0) & (nearest < len(anchors.starts)))
        beside = roles.entries_beside(found.terms[words[which]], anchors.terms[nearest[which]])
        which, beside = which[beside != NONE], beside[beside != NONE]
        if is_after:
            gaps = batch.slices(ends[which], np.minimum(anchors.starts[nearest[which]], ends[which] + 2))
            is_near = np.array([gap in grammar.BEFORE_NOUN for gap in gaps], bool)
        else:
            gaps = batch.slices(
                np.maximum(anchors.ends[nearest[which]], starts[which] - LONGEST_GAP - 1), starts[which]
            )
            is_near = np.array([is_within_clause(gap, BESIDE) for gap in gaps], bool)
        entries[words[which[is_near]]] = beside[is_near]
        described[words[which[is_near]]] = anchors.starts[nearest[which[is_near]]]
    return entries, described

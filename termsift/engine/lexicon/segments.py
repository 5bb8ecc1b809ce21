"""Whether Chinese characters that spell a term are that term, as far as the segmenter can tell.

`is_covered` says for each position whether the lexicon accounts for it, or it is only glue.
"""

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.batch import Batch, Is, all_within
from termsift.engine.lexicon.word_types import parts_of_speech


def loose_ends(batch: Batch, starts: Ints, ends: Ints) -> Ints:
    """How many of each span's ends lie inside a word."""
    return 2 - batch.is_boundary[starts].astype(np.intp) - batch.is_boundary[ends]


def straddles(batch: Batch, starts: Ints, ends: Ints, is_covered: Bools | None) -> Bools:
    """Two characters of different words: 还|是非|常 holds no 是非. With `is_covered`, 几天|才 also holds no 天才."""
    loose = loose_ends(batch, starts, ends)
    found: Bools = (ends - starts == 2) & batch.is_boundary[starts + 1] & (loose > 0)
    halves = np.flatnonzero(found & (loose == 1))
    found[halves] = is_covered is not None and ~_rest_is_covered(batch, starts[halves], ends[halves], is_covered)
    return found


def is_stray_character(batch: Batch, starts: Ints, ends: Ints, is_covered: Bools) -> Bools:
    """差 means itself in 很差 and 差死了, and not in 出差."""
    found: Bools = ends - starts == 1
    firsts, lasts = batch.segments_around(starts[found], ends[found])
    is_doubled = (lasts - firsts == 2) & (batch.codes[firsts] == batch.codes[firsts + 1])  # 慢慢, 好好
    found[found] = is_doubled | ~_rest_is_covered(batch, starts[found], ends[found], is_covered)
    return found


def opens_a_noun(batch: Batch, starts: Ints, ends: Ints, is_covered: Bools, *, of_topics: bool) -> Bools:
    """卫生间 is a room, and 舒适性 is no praise. But 舒适性 and 服务态度 do speak of the topics 舒适 and 服务."""
    found = (
        batch.is_boundary[starts]
        & ~batch.is_boundary[ends]
        & ~is_covered[ends]
        & ~batch.is_one_of(grammar.PERSONS, ends)
    )
    which = np.flatnonzero(found)
    firsts, lasts = batch.segments_around(ends[which], ends[which])
    are_nouns = [parts_of_speech(word)[-1][0] in "nbj" for word in batch.slices(firsts, lasts)]
    found[which] = np.array(are_nouns, bool) & (firsts == starts[which])
    if of_topics:
        found[which] &= (lasts == ends[which] + 1) & ~batch.is_one_of(grammar.ATTRIBUTES, ends[which])
    return found


def is_used_as_noun(batch: Batch, starts: Ints, ends: Ints, is_cue: Bools) -> Bools:
    """For a character that may be either: 卡 describes in 很卡, 会卡 and 卡死了, and names in 积分卡."""
    is_alone = ~batch.has(Is.CHINESE | Is.LETTER, starts - 1) & ~batch.has(Is.CHINESE | Is.LETTER, ends)
    follows_adverb = is_cue[starts - 1] | batch.is_one_of(grammar.ADVERBS, starts - 1)
    return ~(is_alone | follows_adverb | batch.is_one_of(grammar.COMPLEMENTS, ends))


def _rest_is_covered(batch: Batch, starts: Ints, ends: Ints, is_covered: Bools) -> Bools:
    """The rest of the words that the spans lie in."""
    firsts, lasts = batch.segments_around(starts, ends)
    return all_within(is_covered, firsts, starts) & all_within(is_covered, ends, lasts)

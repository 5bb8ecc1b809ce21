"""One random order of documents, and how much of it has been labelled as a sample."""

from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Keys
from termsift.engine.statistics.estimates import Sample

FEWEST_ANSWERED = 10
"""Fewer labels at the start of the order may be there by chance, and are no sample."""
_GAPS_BRIDGED = 3
"""A list counts as far as one in four of its documents is answered. Labels beyond that came from elsewhere."""


def text_keys(fingerprints: Ints, seed: int) -> Keys:
    """Sorting by these shuffles texts. Fingerprints are hashes, so any odd multiplier does, and keeps them apart."""
    multiplier = np.random.default_rng(seed).integers(2**63, dtype=np.uint64) * np.uint64(2) + np.uint64(1)
    return fingerprints.view(np.uint64) * multiplier


def document_keys(ids: Ints, fingerprints: Ints, seed: int) -> Floats:
    """Each document's place in the order, from 0 to 1. No later import moves it.

    The first copy of a text has the text's key and every other copy has its own, so that a text is drawn as often as
    it occurs, and the first copies among a sample of documents are a sample of texts.
    """
    keys, is_copy = text_keys(fingerprints, seed), ~is_first_copy(fingerprints)
    mixed = keys[is_copy] + ids[is_copy].astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, multiplier in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):  # SplitMix64
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(multiplier)
    keys[is_copy] = mixed
    return keys / 2.0**64


def is_first_copy(fingerprints: Ints) -> Bools:
    is_first = np.zeros(len(fingerprints), bool)
    is_first[np.unique(fingerprints, return_index=True)[1]] = True
    return is_first


def find_sample(
    keys: Floats, strata: Ints, listed: Floats, answered: Bools, passed: Bools, handed_out: Sequence[Ints]
) -> tuple[Sample, Bools]:
    """The sample so far, and the documents that are out with a colleague.

    In each stratum the sample is the start of the order, as far as it is answered or `passed` over. Up to a document's
    `listed` it may have gaps. Each of `handed_out` is rows, whose stretch of the order joins it once they come back.
    """
    drawn, waiting = np.zeros(len(keys), bool), np.zeros(len(keys), bool)
    for rows in handed_out:
        waiting[rows] = (1 + _GAPS_BRIDGED) * answered[rows].sum() < len(rows)
    order = np.flatnonzero(strata >= 0)
    order = order[np.lexsort((keys[order], strata[order]))]
    for rows in np.split(order, np.flatnonzero(np.diff(strata[order])) + 1):
        is_own = np.ones(len(rows), bool)
        for given in handed_out:
            if len(places := np.flatnonzero(np.isin(rows, given))):
                is_own[stretch := slice(places[0], places[-1] + 1)] = False
                drawn[rows[stretch]] = not waiting[given[0]]
        own = rows[is_own]
        gains = np.where(answered[own] | passed[own], _GAPS_BRIDGED, np.where(keys[own] <= listed[own], -1, -np.inf))
        drawn[own[: np.append(0, gains.cumsum()).argmax()]] = True
    sizes, answers = (np.bincount(strata + 1, each, 1) for each in (strata >= 0, drawn & answered))
    # A small stratum has its share of a large sample with fewer.
    is_sampled = (answers >= FEWEST_ANSWERED) | (2 * answers * sizes.sum() > answers.sum() * sizes)
    counted = is_sampled[strata + 1] & (answers.sum() >= FEWEST_ANSWERED)
    drawn &= counted
    return Sample(np.where(counted, strata, -1), drawn & answered, drawn & ~answered), waiting & ~answered

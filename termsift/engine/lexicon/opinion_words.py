"""How much each word of a corpus behaves like the lexicon's own: learned from the corpus, without labels.

Known entries are told from other words by their neighbours, their spelling and their part of speech. Each word is rated
by a model that did not learn from it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.sparse import hstack, vstack

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.classifiers.solvers import fit_two_classes
from termsift.engine.lexicon.association import MIN_DOCUMENTS
from termsift.engine.lexicon.entries import Lexicon, sign
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.neighbours import (
    Role,
    RunningText,
    Terms,
    are_free,
    graded_shares,
    running_text,
    single_words,
    word_pairs,
)
from termsift.engine.lexicon.spelling import keys_of
from termsift.engine.lexicon.word_types import parts_of_speech
from termsift.engine.matrices import sparse
from termsift.engine.text.characters import has_chinese
from termsift.engine.text.keys import string_keys
from termsift.engine.text.tokens import Tokens, starts_from
from termsift.engine.text.words import stems_of
from termsift.progress import Progress

# Chosen by reading the best-rated words of the training parts of eight corpora.
_NAMED_NEIGHBOURS = 400
"""This many of the commonest tokens are told apart as neighbours. Of the others only the role counts."""
_SPELLING_WEIGHT = 0.33
_C = 1.0
_FOLDS = 4
_DOUBTFUL = 0.3
_KINSHIP = 3.0
"""In log odds: how much it says of "flaws" that "flawed" is negative."""
_FEW_ENTRIES = 20
"""With this many known entries in the corpus, the model counts as much as the rule that opinions can be graded."""
_WELL_GRADED = 0.3


class Rating(NamedTuple):
    opinion: float
    """The chance that a term which is used in this way is an entry."""
    slant: float
    """The log odds that such an entry is positive: 有点… and "too …" bring complaints."""
    uses: int
    graded: float
    """The share of its uses that follow a degree word."""
    words: tuple[str, ...]
    is_new: bool
    """Whether it could become an entry: it holds none, and is not a piece of something longer."""


def rate_terms(tokens: Tokens, matcher: Matcher, progress: Progress) -> dict[str, Rating]:
    """By key, for the words and pairs of words that occur often enough."""
    text = running_text(tokens, matcher)
    single, known = single_words(text)
    if not single.words:
        return {}
    pairs = word_pairs(text)
    words = [*single.words, *pairs.words]
    terms = keys_of([" ".join(each) for each in words])
    polarities = np.pad(text.polarities[known], (0, len(pairs.words)))
    uses = np.concatenate([single.uses, pairs.uses])
    features = hstack([vstack([_company(text, each) for each in (single, pairs)]), _spelling(words, uses)]).tocsr()
    folds = (string_keys([each[-1] for each in words]) >> np.uint64(32)) % np.uint64(_FOLDS)
    is_single = np.arange(len(terms)) < len(single.words)
    first = _chances(_out_of_fold(features, polarities != 0, is_single, folds, progress))
    # General lists also hold things and deeds, such as "murder". The second round learns without them.
    is_doubtful = (polarities != 0) & (first < _DOUBTFUL)
    learned = _chances(_out_of_fold(features, polarities != 0, is_single & ~is_doubtful, folds, progress))
    slants = _out_of_fold(features, polarities > 0, polarities != 0, folds, progress)
    trust = np.count_nonzero(polarities) ** 2 / (np.count_nonzero(polarities) ** 2 + _FEW_ENTRIES**2)
    graded = np.concatenate([graded_shares(text, each) for each in (single, pairs)])
    opinions = trust * learned + (1 - trust) * np.minimum(graded / _WELL_GRADED, 1)
    is_new = np.concatenate([are_free(text, each) for each in (single, pairs)])
    is_new[matcher.usage(terms).rows] = False
    slants = np.clip(trust * slants + _KINSHIP * _polarities_of_kin(terms, matcher.lexicon), -_KINSHIP, _KINSHIP)
    ratings = map(Rating, opinions.tolist(), slants.tolist(), uses.tolist(), graded.tolist(), words, is_new.tolist())
    # A pair may be spelled like a word, where the segmenter cuts it now and then. The word's rating stands.
    return dict(reversed(list(zip(terms, ratings, strict=True))))


def _company(text: RunningText, terms: Terms) -> Sparse:
    """The square roots of the shares of each term's uses with each neighbour, and each pair of roles around it."""
    names = text.roles.astype(np.int32)
    commonest = np.argsort(-np.bincount(text.ids), kind="stable")[:_NAMED_NEIGHBOURS]
    names[commonest] = len(Role) + np.arange(len(commonest))
    far_left, left, right, far_right = (terms.neighbours(text, distance) for distance in (-2, -1, 1, 2))
    named = (terms.tally(names[side], len(Role) + _NAMED_NEIGHBOURS) for side in (left, right))
    frames = (
        terms.tally(text.roles[one] * len(Role) + text.roles[other], len(Role) ** 2)
        for one, other in ((far_left, left), (left, right), (right, far_right))
    )
    return hstack([*named, *frames]).multiply(1 / (terms.uses[:, None] + MIN_DOCUMENTS)).sqrt()


def _spelling(words: Sequence[tuple[str, ...]], uses: Ints) -> Sparse:
    """Of each term's last word, which heads it."""
    numbers = defaultdict[str, int](count().__next__)

    @cache
    def traits(word: str) -> list[str]:
        if has_chinese(word):
            return [*dict.fromkeys([*word, *parts_of_speech(word)]), "_" * min(len(word), 4)]
        return [
            f"-{word[-2:]}",
            f"--{word[-3:]}",
            f"---{word[-4:]}",
            f"{word[:2]}-",
            f"{word[:3]}--",
            *parts_of_speech(word),
        ]

    bands = np.log2(uses).astype(int) // 2
    rows = [
        [numbers[trait] for trait in (*traits(each[-1]), str(band))]
        for each, band in zip(words, bands.tolist(), strict=True)
    ]
    columns, starts = np.concatenate(rows), starts_from(np.array(list(map(len, rows))))
    return sparse(np.full(len(columns), _SPELLING_WEIGHT), columns, starts, len(numbers))


def _out_of_fold(features: Sparse, target: Bools, known: Bools, folds: Ints, progress: Progress) -> Floats:
    """Log odds by logistic regression, learned from the `known` rows of the other folds."""
    log_odds = np.zeros(len(target))
    for fold in range(_FOLDS):
        train, held = np.flatnonzero(known & (folds != fold)), np.flatnonzero(folds == fold)
        if len(np.unique(target[train])) == 2:
            part = features[train]
            part = sparse(part.data, part.indices, part.indptr, part.shape[1])
            weights = fit_two_classes(part, target[train].astype(np.int32), _C, True, 1e-2, progress)
            log_odds[held] = features[held] @ weights[:-1] + weights[-1]
    return log_odds


def _chances(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-log_odds))
    return chances


def _polarities_of_kin(terms: list[str], lexicon: Lexicon) -> Floats:
    """For each term, the mean polarity of the other English entries with its stem."""
    listed = zip(*map(lexicon.entries.values_of, ("term", "key", "strength")), strict=True)
    entries = {key: sign(strength) for term, key, strength in listed if term.isascii() and strength}
    families = defaultdict[str, list[str]](list)
    for key, stem in zip(entries, stems_of(list(entries)), strict=True):
        families[stem].append(key)
    kin = (
        [entries[key] for key in families[stem] if key != term]
        for term, stem in zip(terms, stems_of(terms), strict=True)
    )
    return np.array([sum(polarities) / max(len(polarities), 1) for polarities in kin])

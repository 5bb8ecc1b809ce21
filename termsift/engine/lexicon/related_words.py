"""Proposes more words for a category from the few that it has.

A word is related if it is used among the same neighbours as the seeds, if it stands near them, or if it is built like
them. The weights were chosen on the aspects of restaurant and car reviews.
"""

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.lexicon.word_types import is_function_word
from termsift.engine.svd import randomised_svd
from termsift.engine.text.characters import is_chinese
from termsift.engine.text.function_words import FUNCTION_WORDS
from termsift.engine.text.tokens import Tokens
from termsift.progress import Progress

_MOST_WORDS = 10_000
_FEWEST_DOCUMENTS = 2
_WINDOW = 4
_DIMENSIONS = 40
_NEAR, _ALIKE, _MERE_OPINION = 0.5, 0.3, 0.7
_DOUBT = 2
"""A word with this many documents keeps half of its merit."""


def related_words(
    tokens: Tokens, is_seed: Bools, is_closed: Bools, is_opinion: Bools, top: int, progress: Progress
) -> dict[str, str]:
    """The likeliest first, each with the seed that it is most related to.

    The arrays say which words are seeds, must not be proposed, and carry sentiment.
    """
    rows = np.repeat(np.arange(len(tokens)), np.diff(tokens.starts))
    present = csr_array((np.ones(len(rows), bool), (rows, tokens.ids)), (len(tokens), len(tokens.vocabulary)))
    documents = np.bincount(present.indices, minlength=len(tokens.vocabulary))
    is_word = np.array([word.isalpha() and word not in FUNCTION_WORDS for word in tokens.vocabulary], bool)
    is_word = is_word & (documents >= _FEWEST_DOCUMENTS) | is_seed & (documents > 0)
    kept = np.lexsort((-documents, ~is_seed, ~is_word))[: min(is_word.sum(), _MOST_WORDS)]
    words, seeds = [tokens.vocabulary[each] for each in kept.tolist()], np.flatnonzero(is_seed[kept])[:200]
    if not len(seeds):
        return {}
    places = np.full(len(tokens.vocabulary), -1)
    places[kept] = np.arange(len(kept))
    ids = places[tokens.ids]
    together = _cooccurrences(ids[ids >= 0], rows[ids >= 0], len(words))
    merits = _similarities(_ppmi(together), seeds, progress) + _NEAR * _nearness(together, seeds)
    merits += _ALIKE * np.array([[_is_built_alike(word, words[seed]) for seed in seeds] for word in words])
    overall = (merits.max(axis=1) + merits.mean(axis=1)) * documents[kept] / (documents[kept] + _DOUBT)
    if not is_opinion[kept[seeds]].any():  # praise stands near every topic, and is none
        overall[is_opinion[kept]] *= _MERE_OPINION
    found: dict[str, str] = {}
    for place in np.argsort(-overall, kind="stable").tolist():
        if len(found) == top or overall[place] <= 0:
            break
        word = words[place]
        is_fragment = len(word) == 1 and not is_opinion[kept[place]]  # the 员 of 快递员
        if not (is_seed[kept[place]] or is_closed[kept[place]] or is_fragment or is_function_word(word)):
            found[word] = words[seeds[merits[place].argmax()]]
    return found


def _cooccurrences(ids: Ints, rows: Ints, size: int) -> Sparse:
    counts = csr_array((size, size), dtype=np.float32)
    for step in range(1, _WINDOW + 1):
        is_pair = (rows[step:] == rows[:-step]) & (ids[step:] != ids[:-step])
        pairs = ids[step:][is_pair], ids[:-step][is_pair]
        counts += csr_array((np.full(is_pair.sum(), 1 / step, np.float32), pairs), (size, size))
    return counts + counts.T


def _ppmi(together: Sparse) -> Sparse:
    """Positive pointwise mutual information, with rare neighbours played down (Levy, Goldberg and Dagan 2015)."""
    totals, cells = together.sum(axis=1), together.tocoo()
    expected = totals[cells.row] * totals[cells.col] ** 0.75 / (totals**0.75).sum()
    return csr_array((np.log(cells.data / expected).clip(min=0), (cells.row, cells.col)), together.shape)


def _similarities(neighbours: Sparse, seeds: Ints, progress: Progress) -> Floats:
    """words × seeds: the cosines of their neighbours."""
    vectors, squares = randomised_svd(neighbours, _DIMENSIONS, 3, 0, progress)
    vectors /= np.maximum(squares, 1e-6) ** 0.25
    vectors -= vectors.mean(axis=0)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
    return vectors @ vectors[seeds].T


def _nearness(together: Sparse, seeds: Ints) -> Floats:
    """words × seeds: from 0 to 1, by how much more often than chance they stand together."""
    totals, counts = together.sum(axis=1), together[:, seeds].toarray()
    expected = np.outer(totals, totals[seeds]) / max(totals.sum(), 1)
    near: Floats = np.tanh(np.log((counts + 1) / (expected + 1)).clip(min=0) / 2)
    return near


def _is_built_alike(word: str, seed: str) -> bool:
    return not set(word).isdisjoint(seed) if is_chinese(seed) else len(seed) > 3 and word[:4] == seed[:4]

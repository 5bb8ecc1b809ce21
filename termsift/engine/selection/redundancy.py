"""Methods that pick terms one by one, marking down those that resemble the terms already chosen."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import presence_of
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection import contingency
from termsift.engine.selection.contingency import from_table, log_or_zero, ratio
from termsift.engine.selection.frequency import rdc
from termsift.engine.selection.method import Cuts, Ranking
from termsift.engine.selection.ranking import boosted
from termsift.engine.selection.vectors import unit_vectors
from termsift.language import tr_later
from termsift.progress import Progress

DISTANCE_WEIGHT = Parameter(
    "lambda",
    tr_later("λ variety"),
    tr_later("How much a term gains by differing in meaning from those chosen. 0 gives RDC."),
    0.1,
    0,
    100,
)
VECTORS = Parameter(
    "vectors",
    tr_later("Word vectors"),
    tr_later("A GloVe or word2vec text file. Without one, vectors are learned from the training documents."),
    "",
)

Resemblance = Callable[[int], Floats]
"""Given a term, how much every term resembles it."""
Merit = Callable[[Floats, Ints], Floats]
"""Given each term's summed resemblance to the chosen terms, and those terms: what each is worth as the next."""


def mrdc(training: TrainingFold, values: Values, boost: Floats, cuts: Cuts, progress: Progress) -> Ranking:
    """RDC − Σ |Pearson correlation| with the chosen terms."""
    relevance = boosted(_rounded(rdc(training, values, progress.quiet())), boost)
    return pick_greedily(
        relevance, _correlation(training), lambda summed, chosen: relevance - summed, cuts.last, progress
    )


def mrmr(training: TrainingFold, values: Values, boost: Floats, cuts: Cuts, progress: Progress) -> Ranking:
    """IG − the mean mutual information with the chosen terms."""
    relevance = boosted(_rounded(from_table(contingency.ig)(training, values, progress.quiet())), boost)

    def merit(summed: Floats, chosen: Ints) -> Floats:
        return relevance - summed / len(chosen)

    return pick_greedily(relevance, _mutual_information(training), merit, cuts.last, progress)


def cfs(training: TrainingFold, values: Values, boost: Floats, cuts: Cuts, progress: Progress) -> Ranking:
    """What the term adds to k·r_cf / √(k + k(k − 1)·r_ff), where each r is a mean symmetric uncertainty."""
    with_class = from_table(contingency.symmetric_uncertainty)(training, values, progress.quiet())
    relevance, shared = boosted(_rounded(with_class), boost), _mutual_information(training)
    entropies = contingency.entropy(np.stack([training.df, len(training.rows) - training.df], axis=1).astype(float))

    def uncertainty(term: int) -> Floats:
        return ratio(2 * shared(term), entropies + entropies[term])

    def merit(summed: Floats, chosen: Ints) -> Floats:
        # The chosen terms' sums stop growing when they are picked, so together they hold each pair once.
        total, spread = relevance[chosen].sum(), len(chosen) + 2 * summed[chosen].sum()
        gain: Floats = (total + relevance) / np.sqrt(spread + 1 + 2 * summed) - total / np.sqrt(spread)
        return gain

    return pick_greedily(relevance, uncertainty, merit, cuts.last, progress)


def drdc(training: TrainingFold, values: Values, boost: Floats, cuts: Cuts, progress: Progress) -> Ranking:
    """ln(1 + RDC), scaled to a maximum of 1, + λ · the mean cosine distance to the chosen terms."""
    logarithms = np.log1p(_rounded(rdc(training, values, progress.quiet())))
    relevance = boosted(ratio(logarithms, logarithms.max()), boost)
    known = unit_vectors(training, values["vectors"], progress.part(0, 0.5))
    # A term with no vector takes the mean of all, which puts it at the mean distance from any other.
    vectors = np.vstack([known.vectors, known.vectors.sum(axis=0) / max(len(known.terms), 1)])
    places = np.full(len(relevance), -1)
    places[known.terms] = np.arange(len(known.terms))

    def cosine(term: int) -> Floats:
        cosines: Floats = np.einsum("ij,j->i", vectors, vectors[places[term]])[places]
        return cosines

    def merit(summed: Floats, chosen: Ints) -> Floats:
        weight: float = values["lambda"]
        return relevance + weight * (1 - summed / len(chosen))

    ranking = pick_greedily(relevance, cosine, merit, cuts.last, progress.part(0.5, 1))
    assert ranking.displaced_by is not None
    comparable = (places >= 0) & (places[ranking.displaced_by] >= 0)
    return replace(ranking, displaced_by=np.where(comparable, ranking.displaced_by, -1))


def pick_greedily(relevance: Floats, resemblance: Resemblance, merit: Merit, size: int, progress: Progress) -> Ranking:
    """Picks `size` terms, the first by relevance alone. The others follow by their merit as the next term.

    A term that ends lower than its relevance would put it was displaced by the earlier term that it resembles most.
    """
    terms = len(relevance)
    chosen, waiting, scores = np.empty(size, np.int64), np.ones(terms, bool), relevance.copy()
    summed, strongest, likest = np.zeros(terms), np.zeros(terms), np.full(terms, -1)
    for done in range(size):
        if done % 8 == 0:
            progress.report(done / size)
        term = chosen[done] = _best_waiting(scores, waiting)
        waiting[term] = False
        _take_in(term, resemblance(term).astype(float, copy=False), waiting, summed, strongest, likest)
        np.copyto(scores, merit(summed, chosen[: done + 1]), where=waiting)
    rest = np.flatnonzero(waiting)
    order = np.concatenate([chosen, rest[np.argsort(-scores[rest], kind="stable")]])
    fell = np.argsort(order) > np.argsort(np.argsort(-relevance, kind="stable"))
    return Ranking(order, scores, np.where(fell, likest, -1))


def _rounded(scores: Floats) -> Floats:
    """To seven digits, so that ties are those of a plain ranking."""
    return scores.astype(np.float32).astype(float)


def _correlation(training: TrainingFold) -> Resemblance:
    """|Pearson correlation| of two terms' counts."""
    counts, documents = training.counts, len(training.rows)
    totals, squares = (np.bincount(counts.indices, counts.data.astype(float) ** power) for power in (1, 2))
    scales = ratio(np.ones(1), np.sqrt(np.maximum(documents * squares - totals**2, 0)))

    def correlation(term: int) -> Floats:
        covariances = documents * _products(counts, training.postings, term) - totals * totals[term]
        unsigned: Floats = np.abs(covariances) * scales * scales[term]
        return unsigned

    return correlation


def _mutual_information(training: TrainingFold) -> Resemblance:
    """Of two terms' presence, in bits."""
    counts, postings = (presence_of(each) for each in (training.counts, training.postings))
    shares = np.arange(len(training.rows) + 1) / len(training.rows)
    bits = -shares * log_or_zero(shares) / np.log(2)
    entropies = bits[training.df] + bits[len(training.rows) - training.df]
    return lambda term: _shared_bits(term, _products(counts, postings, term), training.df, entropies, bits)


def _products(counts: Sparse, postings: Sparse, term: int) -> Floats:
    """One term's row of countsᵀ·counts."""
    span = slice(postings.indptr[term], postings.indptr[term + 1])
    rows = counts.data, counts.indices, counts.indptr
    return _sum_documents(postings.data[span], postings.indices[span], *rows, counts.shape[1])


@compiled
def _sum_documents(factors: Floats, documents: Ints, counts: Floats, terms: Ints, starts: Ints, width: int) -> Floats:
    sums = np.zeros(width)
    for at, document in enumerate(documents):
        for entry in range(np.uint64(starts[document]), np.uint64(starts[document + 1])):
            sums[np.uint32(terms[entry])] += np.float64(factors[at]) * counts[entry]
    return sums


@compiled
def _shared_bits(term: int, together: Floats, df: Ints, entropies: Floats, bits: Floats) -> Floats:
    """H(x) + H(y) − H(x, y), where `bits[n]` is what a cell of n documents adds to an entropy."""
    shared, documents = np.empty(len(df)), len(bits) - 1
    for other in range(len(df)):
        both = int(together[other])
        only_this, only_other = df[term] - both, df[other] - both
        joint = bits[both] + bits[only_this] + bits[only_other] + bits[documents - df[term] - only_other]
        shared[other] = max(entropies[term] + entropies[other] - joint, 0)
    return shared


@compiled
def _best_waiting(scores: Floats, waiting: Bools) -> int:
    best = -1
    for term in range(len(scores)):
        if waiting[term] and (best < 0 or scores[term] > scores[best]):
            best = term
    return best


@compiled
def _take_in(term: int, resemblances: Floats, waiting: Bools, summed: Floats, strongest: Floats, likest: Ints) -> None:
    for other in range(len(waiting)):
        if waiting[other]:
            summed[other] += resemblances[other]
            if resemblances[other] > strongest[other]:
                strongest[other], likest[other] = resemblances[other], term

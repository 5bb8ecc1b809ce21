"""CDCISE and its three ablations, for short texts. Each scores terms × classes, and the classes take turns."""

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.compiler import compiled
from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.contingency import Contingency, from_table, log_or_zero, ratio
from termsift.engine.selection.nearness import nearness_in
from termsift.language import tr_later
from termsift.progress import Progress

WINDOW = Parameter(
    "window", tr_later("Window"), tr_later("Two terms go together if they are within this many positions."), 20, 1, 50
)


def class_idf(t: Contingency, values: Values) -> Floats:
    """ln(documents of the class / those with the term + 0.01), or 0 for a term that the class lacks."""
    return np.where(t.a > 0, log_or_zero(ratio(t.a + t.c, t.a) + 0.01), 0)


def cise(t: Contingency, values: Values) -> Floats:
    """ECE″·idf, where ECE″ is ECE′ = P(t | c)·P(c | t)·ln(P(c | t) / P(c)) less its mean over the other classes."""
    own = t.p * t.posterior * t.log_lift
    others = (own.sum(axis=1, keepdims=True) - own) / max(own.shape[1] - 1, 1)
    scores: Floats = (own - others) * class_idf(t, values)
    return scores


def cdcise(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """cow·ECE″·idf"""
    weights = association_weights(training, np.exp(-np.arange(values["window"])), progress)
    return weights * from_table(cise, by_class=True)(training, values, progress.quiet())


def cdse(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """cow·idf"""
    weights = association_weights(training, np.exp(-np.arange(values["window"])), progress)
    return weights * from_table(class_idf, by_class=True)(training, values, progress.quiet())


def tcse(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """cow·idf, where terms within the window are all equally close."""
    weights = association_weights(training, np.ones(values["window"]), progress)
    return weights * from_table(class_idf, by_class=True)(training, values, progress.quiet())


def association_weights(training: TrainingFold, closeness: Floats, progress: Progress) -> Floats:
    """terms × classes: the class's mean of cow(i) = w(i) + Σ w(j)·R(i, j) / |d|, where w is count over length.

    R(i, j) = cor(i, j) / Σ cor(i, z) · ln(terms / neighbours of j). Its rows are worked out twice and never kept.
    """
    nearness, counts, postings = nearness_in(training), training.counts, training.postings
    terms = counts.shape[1]
    neighbours = np.concatenate([np.diff(cor.indptr) for _, cor in nearness.rows(closeness, progress.part(0, 0.4))])
    rarity = np.log(terms / np.maximum(neighbours, 1))
    documents = counts.data, counts.indices, counts.indptr, counts @ np.ones(terms), training.labels
    totals, scratch = np.zeros((terms, len(training.classes))), np.zeros(terms)
    for first, cor in nearness.rows(closeness, progress.part(0.4, 1)):
        posted = postings.data, postings.indices, postings.indptr[first:]
        _add_weights(cor.data, cor.indices, cor.indptr, rarity, *posted, *documents, scratch, totals[first:])
    return totals / training.class_sizes


@compiled
def _add_weights(
    cor: Floats,
    neighbours: Ints,
    neighbour_starts: Ints,
    rarity: Floats,
    posted_counts: Floats,
    posted_documents: Ints,
    posted_starts: Ints,
    counts: Floats,
    terms: Ints,
    term_starts: Ints,
    lengths: Floats,
    labels: Ints,
    related: Floats,
    totals: Floats,
) -> None:
    for row in range(len(neighbour_starts) - 1):
        whole = 0.0
        for entry in range(neighbour_starts[row], neighbour_starts[row + 1]):
            related[neighbours[entry]] = cor[entry] * rarity[neighbours[entry]]
            whole += cor[entry]
        for posted in range(posted_starts[row], posted_starts[row + 1]):
            document, support = posted_documents[posted], 0.0
            start, end = term_starts[document], term_starts[document + 1]
            if whole > 0:
                for entry in range(np.uint64(start), np.uint64(end)):
                    support += counts[entry] * related[np.uint32(terms[entry])]
                support /= whole * (end - start)
            totals[row, labels[document]] += (posted_counts[posted] + support) / lengths[document]
        for entry in range(neighbour_starts[row], neighbour_starts[row + 1]):
            related[neighbours[entry]] = 0

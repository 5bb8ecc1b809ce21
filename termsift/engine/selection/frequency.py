"""Scores from how often a term occurs within documents: TF-IDF, RDC and NTF-IDF."""

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Floats, Sparse
from termsift.engine.dataset import TrainingFold
from termsift.engine.matrices import class_totals, sparse, take
from termsift.engine.parameters import Parameter, Values
from termsift.engine.selection.contingency import CELLS_AT_ONCE, Contingency, ratio
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.keys import number_distinct
from termsift.language import tr_later
from termsift.progress import Progress

FIELD_WEIGHTS = tuple(
    Parameter(f"{role}_weight", title, tr_later("What one occurrence in this field counts for."), default, 0, 100)
    for role, title, default in (
        ("title", tr_later("Title weight"), 2.0),
        ("keywords", tr_later("Keywords weight"), 2.0),
        ("abstract", tr_later("Abstract weight"), 1.5),
        ("body", tr_later("Body weight"), 1.0),
        ("anchor", tr_later("Link text weight"), 1.0),
    )
)


def tfidf(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """The sum of the term's TF-IDF weights, in documents of length 1."""
    progress.check()
    weights = take(training.dataset.counts.matrix, training.rows, training.columns, training.idf, normalise=True)
    return class_totals(weights, None, np.zeros_like(training.labels), 1)[:, 0]


def rdc(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """The area under |tpr − fpr| / (min(tpr, fpr)·tc) over the counts tc, averaged over the classes by their share."""
    counts, sizes = training.counts, training.class_sizes.astype(float)
    # A level is one term with one count.
    levels, firsts = number_distinct(counts.indices.astype(np.uint64) << np.uint64(32) | counts.data.astype(np.uint64))
    progress.check()
    labels = np.repeat(training.labels, np.diff(counts.indptr))
    documents = csr_array((np.ones(len(levels), np.float32), (levels, labels)), shape=(len(firsts), len(sizes)))
    heights, step = np.empty(len(firsts)), max(1, CELLS_AT_ONCE // len(sizes))
    for start in progress.over(range(0, len(firsts), step)):
        t = Contingency.of(documents[start : start + step].toarray().astype(float), sizes)
        least = np.minimum(ratio(np.maximum(t.a, 0.1), t.a + t.c), ratio(np.maximum(t.b, 0.1), t.b + t.d))
        heights[start : start + step] = (ratio(np.abs(t.p - t.q), least) * sizes).sum(axis=1) / sizes.sum()
    tc = counts.data[firsts]
    # The trapezoid rule counts each point whole, but for the first and for the closing zero.
    return np.bincount(counts.indices[firsts], heights / np.where(tc == 1, 2, tc), counts.shape[1]).astype(float)


def weighted_by_field(counts: TermCounts, values: Values) -> Sparse:
    """F: the counts, with each occurrence counting for the weight of its field."""
    body = counts.matrix
    for part in counts.fields.values():
        body = body - part
    weighted = sum(
        (part * values[f"{role}_weight"] for role, part in counts.fields.items()), body * values["body_weight"]
    )
    return sparse(weighted.data, weighted.indices, weighted.indptr, weighted.shape[1])


def ntfidf(training: TrainingFold, values: Values, progress: Progress) -> Floats:
    """terms × 2: the term's highest mean F in a class, and idf·TCO·(1 − TCI)."""
    f = take(weighted_by_field(training.dataset.counts, values), training.rows, training.columns)
    progress.check()
    sizes = training.class_sizes
    means = class_totals(f, None, training.labels, len(sizes)) / sizes
    home, highest = means.argmax(axis=1), means.max(axis=1)
    progress.check()
    at_home = np.repeat(training.labels, np.diff(f.indptr)) == home[f.indices]
    squares = np.bincount(f.indices[at_home], f.data[at_home].astype(float) ** 2, f.shape[1])
    between = dispersion(means.sum(axis=1), (means**2).sum(axis=1), np.array(len(sizes), float))
    within = dispersion(highest * sizes[home], squares.astype(float), sizes[home].astype(float))
    return np.stack([highest, training.idf * between * (1 - within)], axis=1)


def blend_ntfidf(parts: Floats, values: Values) -> Floats:
    return parts[:, 0] * parts[:, 1]


def dispersion(total: Floats, squares: Floats, count: Floats) -> Floats:
    """sd / (√count · mean), from the sum of the values and of their squares: 0 when even, and 1 when all is in one."""
    squared = ratio(ratio(count * squares, total**2) - 1, count - 1)
    spread: Floats = np.sqrt(squared.round(12).clip(0, 1))  # rounded, so that exactly 0 and exactly 1 stay so
    return spread

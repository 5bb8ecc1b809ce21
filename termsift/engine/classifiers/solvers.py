"""Linear SVM and logistic regression by dual coordinate ascent.

Both minimise ½‖w‖² + C·Σ loss, with the intercept as one more feature, as liblinear does. They stop when the
duality gap, summed along a pass over the documents, is a small share of the dual objective. The order of the documents
comes from a generator of each fit's own, so a fit is the same on any number of threads.
"""

import math
from typing import Any

import numpy as np

from termsift.engine.arrays import Floats, Ints, Sparse
from termsift.engine.classifiers.lanes import LANES, highest, load, store, total, zero_lanes
from termsift.engine.compiler import compiled, prefetch
from termsift.progress import Progress

TOLERANCE = 0.01
_MAX_PASSES = 300
_FULL_INTERCEPT = 3000
"""Documents. See `_intercept_square`."""


def fit_two_classes(
    features: Sparse, positive: Ints, c: float, logistic: bool, tolerance: float, progress: Progress
) -> Floats:
    """Weights, the last of them the intercept, for the squared hinge or the logistic loss. `positive` is 0 or 1."""
    documents, terms = features.shape
    weights, duals = np.zeros(terms + 1, np.float32), np.zeros(documents, np.float32)
    signs, constant = 2 * positive.astype(np.float32) - 1, _intercept_square(documents)
    order, random = np.arange(documents, dtype=np.uint32), np.ones(1, np.uint64)
    problem = features.data, features.indices, features.indptr, signs, _squared_lengths(features, constant), constant
    objective, active = 0.0, documents
    for _ in range(_MAX_PASSES):
        progress.check()
        visited = active
        _shuffle(order, active, random)
        gap, gain, active = _two_class_pass(*problem, float(c), logistic, order, active, duals, weights)
        objective += gain
        if gap <= tolerance * objective:
            if visited == documents:
                break
            active = documents  # those set aside must agree too
    return weights


def fit_one_against_rest(
    features: Sparse, labels: Ints, classes: int, c: float, tolerance: float, progress: Progress
) -> Floats:
    """(terms + 1) × classes weights, the last row the intercepts, for the squared hinge loss.

    `LANES` classes share each pass over the documents, until all of them have converged.
    """
    documents, terms = features.shape
    fitted, constant = np.empty((terms + 1, classes), np.float32), _intercept_square(documents)
    squares = _squared_lengths(features, constant)
    problem = features.data, features.indices, features.indptr, labels.astype(np.int32, copy=False), squares, constant
    for first in range(0, classes, LANES):
        used, signs = min(LANES, classes - first), 2 * np.eye(classes, LANES, -first, np.float32) - 1
        weights, duals, objectives = zero_lanes(terms + 1), zero_lanes(documents), np.zeros(LANES)
        order, random = np.arange(documents, dtype=np.uint32), np.ones(1, np.uint64)
        for _ in range(_MAX_PASSES):
            progress.check()
            _shuffle(order, documents, random)
            gaps, gains = _one_against_rest_pass(*problem, float(c), signs, order, duals, weights)
            objectives += gains
            if (gaps <= tolerance * objectives)[:used].all():
                break
        fitted[:, first : first + used] = weights[:, :used]
    return fitted


def fit_multinomial(
    features: Sparse, labels: Ints, classes: int, c: float, tolerance: float, progress: Progress
) -> Floats:
    """(terms + 1) × classes weights, the last row the intercepts, for the softmax loss."""
    (documents, terms), blocks = features.shape, math.ceil(classes / LANES)
    weights, duals = (zero_lanes(rows * blocks).reshape(rows, -1) for rows in (terms + 1, documents))
    weights[-1, classes:] = -1e9  # a spare lane is a class that is never likely
    duals[np.arange(documents), labels] = 1
    squares, order, random = _squared_lengths(features, 1), np.arange(documents, dtype=np.uint32), np.ones(1, np.uint64)
    matrix = features.data, features.indices, features.indptr
    objective = 0.0
    for _ in range(_MAX_PASSES):
        gap = 0.0
        _shuffle(order, documents, random)
        for some in np.array_split(order, 1 + features.nnz * classes // 100_000_000):
            progress.check()
            some_gap, gain = _multinomial_pass(*matrix, squares, float(c), blocks, some, duals, weights)
            gap, objective = gap + some_gap, objective + gain
        if gap <= tolerance * objective:
            break
    return weights[:, :classes].copy()


def _intercept_square(documents: int) -> float:
    """The square of the intercept's feature: 1, and less for many documents.

    A feature that all documents share makes each step undo the one before. Shrinking it in step with their number
    saves a third of the passes on 37,000 reviews, and holds the intercept back no more than on a small corpus.
    """
    return min(1.0, _FULL_INTERCEPT / max(documents, 1))


def _squared_lengths(features: Sparse, constant: float) -> Floats:
    squares = np.full(features.shape[0], constant, np.float32)
    _add_squares(features.data, features.indptr, squares)
    return squares


@compiled
def _add_squares(data: Floats, indptr: Ints, squares: Floats) -> None:
    for row in range(len(squares)):
        square = np.float32(0)
        for entry in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
            square += data[entry] * data[entry]
        squares[row] += square


@compiled
def _shuffle(order: Ints, count: int, random: Ints) -> None:
    state = random[0]
    for at in range(1, count):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        other = (state >> np.uint64(32)) * np.uint64(at + 1) >> np.uint64(32)
        order[at], order[other] = order[other], order[at]
    random[0] = state


@compiled
def _prefetch_row(data: Floats, indices: Ints, indptr: Ints, row: int) -> None:
    """Documents come in random order, so on a large corpus the time would go on waiting for memory.

    Without such hints, a fit on 500,000 synthetic documents of 40 terms takes 4 to 5 times the CPU time.
    """
    for entry in range(indptr[row], indptr[row + 1] + 15, 16):
        prefetch(data, entry)
        prefetch(indices, entry)


@compiled
def _hinge_step(margin: Any, dual: Any, square: float, c: float) -> tuple[Any, Any, Any]:
    """The best change of a document's dual, its part of the gap, and what the change gains. For numbers or lanes."""
    slope, curvature, loss = 1 - margin - dual / (2 * c), square + 1 / (2 * c), max(1 - margin, 0)
    step = max(slope / curvature, 0 - dual)
    return step, c * loss * loss + dual * (dual / (4 * c) - 1 + margin), step * (slope - step * curvature / 2)


@compiled
def _two_class_pass(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    signs: Floats,
    squares: Floats,
    constant: float,
    c: float,
    logistic: bool,
    order: Ints,
    active: int,
    duals: Floats,
    weights: Floats,
) -> tuple[float, float, int]:
    """Visits the first `active` documents of `order`, and moves behind them those that lie well beyond the margin."""
    gap = gain = 0.0
    kept, last = 0, len(weights) - 1
    for at in range(active):
        later = order[min(at + 16, active - 1)]
        prefetch(indptr, later)
        prefetch(signs, later)
        prefetch(squares, later)
        prefetch(duals, later)
        _prefetch_row(data, indices, indptr, order[min(at + 6, active - 1)])
        row = order[at]
        start, end = np.uint64(indptr[row]), np.uint64(indptr[row + 1])
        product = weights[last]
        for entry in range(start, end):
            product += data[entry] * weights[np.uint32(indices[entry])]
        margin, dual = product * signs[row], duals[row]
        if logistic:
            # The dual is C times a probability. The step is the best one under the least curvature on the way.
            now, wanted = dual / c, 1 / (1 + math.exp(min(margin, 30.0)))
            nearest_half = min(max(0.5, min(now, wanted)), max(now, wanted))
            variance = max(nearest_half * (1 - nearest_half), 1e-12)
            step = c * (wanted - now) / (1 + c * squares[row] * variance)
            gap += c * (wanted - now) ** 2 / variance / 2
            gain += step * (wanted - now) / variance / 2
        else:
            step, own_gap, own_gain = _hinge_step(margin, dual, squares[row], c)
            gap, gain = gap + own_gap, gain + own_gain
        if logistic or dual > 0 or margin < 1.25:
            order[at], order[kept] = order[kept], row
            kept += 1
        if step != 0:
            duals[row] += step
            push = np.float32(step * signs[row])
            weights[last] += constant * push
            for entry in range(start, end):
                weights[np.uint32(indices[entry])] += push * data[entry]
    return gap, gain, kept


@compiled
def _one_against_rest_pass(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    labels: Ints,
    squares: Floats,
    constant: float,
    c: float,
    signs: Floats,
    order: Ints,
    duals: Floats,
    weights: Floats,
) -> Floats:
    """The gaps and the gains of the lanes. `signs` has a row for each label, with +1 in its own lane and else -1."""
    sums, last = np.zeros((2, weights.shape[1]), np.float32), len(weights) - 1
    gaps, gains, intercepts = load(sums, 0), load(sums, 1), load(weights, last)
    for at in range(len(order)):
        later = order[min(at + 10, len(order) - 1)]
        prefetch(indptr, later)
        prefetch(labels, later)
        prefetch(squares, later)
        prefetch(duals, later * duals.shape[1])
        _prefetch_row(data, indices, indptr, order[min(at + 4, len(order) - 1)])
        row = order[at]
        start, end = np.uint64(indptr[row]), np.uint64(indptr[row + 1])
        products = intercepts
        for entry in range(start, end):
            products = products + data[entry] * load(weights, indices[entry])
        sign, dual = load(signs, labels[row]), load(duals, row)
        step, own_gaps, own_gains = _hinge_step(products * sign, dual, squares[row], c)
        store(duals, row, dual + step)
        push = step * sign
        gaps, gains, intercepts = gaps + own_gaps, gains + own_gains, intercepts + constant * push
        for entry in range(start, end):
            store(weights, indices[entry], load(weights, indices[entry]) + data[entry] * push)
    store(weights, last, intercepts)
    store(sums, 0, gaps)
    store(sums, 1, gains)
    return sums


@compiled
def _exp(lanes: Any) -> Any:
    """Of numbers up to 0, to within 0.00001: the Taylor series at a 64th of each, squared six times."""
    small = max(lanes, -20) * (1 / 64)
    power = 1 + small + small * small * (1 / 2 + small * (1 / 6))
    for _ in range(6):
        power = power * power
    return power


@compiled
def _multinomial_pass(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    squares: Floats,
    c: float,
    blocks: int,
    order: Ints,
    duals: Floats,
    weights: Floats,
) -> tuple[float, float]:
    """Moves each document's dual, a distribution over the classes, towards the distribution that the model predicts.

    Each row of `duals` and `weights` is so many `blocks` of lanes.
    """
    gap = gain = 0.0
    last = len(weights) - 1
    moves = np.empty(weights.shape[1], np.float32)
    for at in range(len(order)):
        later = order[min(at + 10, len(order) - 1)]
        prefetch(indptr, later)
        prefetch(squares, later)
        prefetch(duals, later * duals.shape[1])
        _prefetch_row(data, indices, indptr, order[min(at + 4, len(order) - 1)])
        row = order[at]
        start, end = np.uint64(indptr[row]), np.uint64(indptr[row + 1])
        best, mass, curvature, length = np.float32(-1e9), np.float32(0), np.float32(0), np.float32(0)
        for block in range(blocks):
            scores = load(weights, last * blocks + block)
            for entry in range(start, end):
                scores = scores + data[entry] * load(weights, indices[entry] * blocks + block)
            store(moves, block, scores)
            best = max(best, highest(scores))
        for block in range(blocks):
            odds = _exp(load(moves, block) - best)
            store(moves, block, odds)
            mass += total(odds)
        for block in range(blocks):
            wanted, dual = load(moves, block) / mass, load(duals, row * blocks + block)
            move = wanted - dual
            store(moves, block, move)
            curvature += total(move * move / max(wanted, dual))
            length += total(move * move)
        step = float(curvature / (curvature + c * squares[row] * length + 1e-30))
        gap += c * float(curvature) / 2
        gain += c * step * float(curvature) / 2
        for block in range(blocks):
            move, own, intercepts = step * load(moves, block), row * blocks + block, last * blocks + block
            store(duals, own, load(duals, own) + move)
            push = c * move
            store(weights, intercepts, load(weights, intercepts) - push)
            for entry in range(start, end):
                place = indices[entry] * blocks + block
                store(weights, place, load(weights, place) - data[entry] * push)
    return gap, gain

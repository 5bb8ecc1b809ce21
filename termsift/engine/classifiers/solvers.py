"""Linear SVM and logistic regression by dual coordinate ascent.

Both minimise ½‖w‖² + C·Σ loss, with the intercept as one more feature, as liblinear does. They stop when the
duality gap, summed along a pass over the documents, is a small share of the dual objective. The order of the documents
comes from a generator of each fit's own, so a fit is the same on any number of threads.

Fits that differ only in which class is positive, or in how many of the terms they use, share each pass, in `lanes`.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.classifiers.lanes import (
    MOST_LANES,
    Lanes,
    as_lanes,
    as_table,
    highest,
    load,
    store,
    total,
    zero_lanes,
)
from termsift.engine.classifiers.prefixes import SIZES_AT_ONCE, Prefixes, squared_lengths
from termsift.engine.compiler import compiled, prefetch
from termsift.progress import Progress

TOLERANCE = 0.01
_MAX_PASSES = 300
_TWO_SIGNS = np.array([[-1.0], [1.0]])
_FULL_INTERCEPT = 3000
"""Documents. See `_intercept_square`."""


def fit_two_classes(
    features: Sparse, positive: Ints, c: float, logistic: bool, tolerance: float, progress: Progress
) -> Floats:
    """Weights, the last of them the intercept, for the squared hinge or the logistic loss. `positive` is 0 or 1."""
    passes = _passes(features, positive, as_lanes(_TWO_SIGNS, 1), None, c, logistic, tolerance, progress)
    return next(weights[:, 0] for weights, converged in passes if converged[0])


def fit_two_classes_at_sizes(
    features: Sparse, positive: Ints, prefixes: Prefixes, c: float, logistic: bool, tolerance: float, progress: Progress
) -> list[Floats]:
    """What `fit_two_classes` gives at each size."""
    sizes = prefixes.sizes
    signs, fitted = as_lanes(_TWO_SIGNS.repeat(len(sizes), axis=1), SIZES_AT_ONCE), dict[int, Floats]()
    for weights, converged in _passes(features, positive, signs, prefixes, c, logistic, tolerance, progress):
        for lane in set(np.flatnonzero(converged[: len(sizes)]).tolist()) - fitted.keys():
            fitted[lane] = np.append(weights[: sizes[lane], lane], weights[-1, lane])
        if len(fitted) == len(sizes):
            break
    return [fitted[lane] for lane in range(len(sizes))]


def fit_one_against_rest(
    features: Sparse, labels: Ints, classes: int, c: float, tolerance: float, progress: Progress
) -> Floats:
    """(terms + 1) × classes weights, the last row the intercepts, for the squared hinge loss."""
    fitted = np.empty((features.shape[1] + 1, classes), np.float32)
    for first in range(0, classes, MOST_LANES):
        used = min(MOST_LANES, classes - first)
        width = MOST_LANES if 2 * used > MOST_LANES else MOST_LANES // 2
        signs = as_lanes(2 * np.eye(classes, used, -first) - 1, width)
        passes = _passes(features, labels, signs, None, c, False, tolerance, progress)
        fitted[:, first : first + used] = next(weights[:, :used] for weights, done in passes if done[:used].all())
    return fitted


def fit_multinomial(
    features: Sparse, labels: Ints, classes: int, c: float, tolerance: float, progress: Progress
) -> Floats:
    """(terms + 1) × classes weights, the last row the intercepts, for the softmax loss."""
    (documents, terms), blocks = features.shape, math.ceil(classes / MOST_LANES)
    state = zero_lanes(documents * blocks, MOST_LANES), zero_lanes((terms + 1) * blocks, MOST_LANES)
    duals, weights = (as_table(each).reshape(-1, blocks * MOST_LANES) for each in state)
    weights[-1, classes:] = -1e9  # a spare lane is a class that is never likely
    duals[np.arange(documents), labels] = 1
    problem = features.data, features.indices, features.indptr, squared_lengths(features), float(c)
    objective = 0.0
    for order in _orders(documents):
        gap = 0.0
        for some in np.array_split(order, 1 + features.nnz * classes // 100_000_000):
            progress.check()
            some_gap, gain = _multinomial_pass(*problem, some, zero_lanes(blocks, MOST_LANES), *state)
            gap, objective = gap + some_gap, objective + gain
        if gap <= tolerance * objective:
            break
    return weights[:, :classes].copy()


def _passes(
    features: Sparse,
    labels: Ints,
    signs: Lanes,
    prefixes: Prefixes | None,
    c: float,
    logistic: bool,
    tolerance: float,
    progress: Progress,
) -> Iterator[tuple[Floats, Bools]]:
    """After each pass: the weights, with a column for each lane, and which lanes have converged. At last all have."""
    (documents, terms), width = features.shape, as_table(signs).shape[1]
    duals, weights, sums = (zero_lanes(rows, width) for rows in (documents, terms + 1, 2))
    matrix, labels = (features.data, features.indices, features.indptr), labels.astype(np.int32, copy=False)
    squares, constant, objectives = squared_lengths(features), _intercept_square(documents), np.zeros(width)
    state = duals, weights, zero_lanes(1, width), sums
    for order in _orders(documents):
        progress.check()
        _binary_pass(*matrix, labels, signs, squares, prefixes, constant, float(c), logistic, order, *state)
        gaps, gains = as_table(sums)
        objectives += gains
        yield as_table(weights), gaps <= tolerance * objectives
    yield as_table(weights), np.ones(width, bool)


def _orders(documents: int) -> Iterator[Ints]:
    order, random = np.arange(documents, dtype=np.uint32), np.ones(1, np.uint64)
    for _ in range(_MAX_PASSES):
        _shuffle(order, random)
        yield order


def _intercept_square(documents: int) -> float:
    """The square of the intercept's feature: 1, and less for many documents.

    A feature that all documents share makes each step undo the one before. Shrinking it in step with their number
    saves a third of the passes on 37,000 reviews, and holds the intercept back no more than on a small corpus.
    """
    return min(1.0, _FULL_INTERCEPT / max(documents, 1))


@compiled
def _shuffle(order: Ints, random: Ints) -> None:
    state = random[0]
    for at in range(1, len(order)):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        other = (state >> np.uint64(32)) * np.uint64(at + 1) >> np.uint64(32)
        order[at], order[other] = order[other], order[at]
    random[0] = state


@compiled
def _prefetch_rows(data: Floats, indices: Ints, indptr: Ints, order: Ints, at: int) -> int:
    """Starts loading a row that comes soon after `at`. Gives a later one, for which the caller may do the same.

    Documents come in random order, so on a large corpus the time would go on waiting for memory. Without such hints,
    a fit on 500,000 synthetic documents of 40 terms takes 4 to 5 times the CPU time.
    """
    soon, later = order[min(at + 5, len(order) - 1)], order[min(at + 12, len(order) - 1)]
    for entry in range(indptr[soon], indptr[soon + 1] + 15, 16):
        prefetch(data, entry)
        prefetch(indices, entry)
    prefetch(indptr, later)
    return int(later)


@compiled
def _hinge_step(margin: Any, dual: Any, square: Any, c: float) -> tuple[Any, Any, Any]:
    """The best change of a document's dual, its part of the gap, and what the change gains."""
    slope, curvature, loss = 1 - margin - dual / (2 * c), square + 1 / (2 * c), max(1 - margin, 0)
    step = max(slope / curvature, 0 - dual)
    return step, c * loss * loss + dual * (dual / (4 * c) - 1 + margin), step * (slope - step * curvature / 2)


@compiled
def _logistic_step(margin: Any, dual: Any, square: Any, c: float) -> tuple[Any, Any, Any]:
    """The same. The dual is C times a probability, and the step is the best under the least curvature on the way."""
    now, wanted = dual / c, 1 / (1 + _exp(min(margin, 20)))
    nearest_half = min(max(0.5, min(now, wanted)), max(now, wanted))
    variance, way = max(nearest_half * (1 - nearest_half), 1e-12), wanted - now
    step, slope = c * way / (1 + c * square * variance), way / variance / 2
    return step, c * way * slope, step * slope


@compiled
def _binary_pass(
    data: Floats,
    indices: Ints,
    indptr: Ints,
    labels: Ints,
    signs: Lanes,
    squares: Floats,
    prefixes: Prefixes | None,
    constant: float,
    c: float,
    logistic: bool,
    order: Ints,
    duals: Lanes,
    weights: Lanes,
    latest_intercepts: Lanes,
    sums: Lanes,
) -> None:
    """Puts the gaps and the gains in `sums`. `signs` has a row for each label: +1 where it is positive, and else -1.

    Every step jolts the intercept, and so all scores at once. The last row of `weights` gets its mean over the pass.
    """
    first = intercepts = load(latest_intercepts, 0)
    gaps = gains = drift = 0 * first
    for at in range(len(order)):
        later = _prefetch_rows(data, indices, indptr, order, at)
        prefetch(labels, later)
        prefetch(duals, later)
        row = order[at]
        sign, dual = load(signs, labels[row]), load(duals, row)
        if prefixes is None:
            prefetch(squares, later)
            scale, square = sign, sign * sign * squares[row]
        else:
            prefetch(prefixes.scales, later)
            prefetch(prefixes.squares, later)
            scale = load(prefixes.scales, row) * sign
            square = load(prefixes.squares, row) * scale * scale
        start, end = np.uint64(indptr[row]), np.uint64(indptr[row + 1])
        products = 0 * sign
        for entry in range(start, end):
            products = products + data[entry] * load(weights, np.uint32(indices[entry]))
        margin = products * scale + intercepts * sign
        if logistic:
            step, own_gaps, own_gains = _logistic_step(margin, dual, square + constant, c)
        else:
            step, own_gaps, own_gains = _hinge_step(margin, dual, square + constant, c)
        store(duals, row, dual + step)
        gaps, gains, intercepts = gaps + own_gaps, gains + own_gains, intercepts + constant * step * sign
        drift = drift + (intercepts - first)
        if highest(step * step) > 0:
            push = step * scale
            for entry in range(start, end):
                term = np.uint32(indices[entry])
                own = push if prefixes is None else push * (indices[entry] < load(prefixes.limits, 0))
                store(weights, term, load(weights, term) + data[entry] * own)
    store(latest_intercepts, 0, intercepts)
    store(weights, len(weights) - 1, first + drift / max(len(order), 1))
    store(sums, 0, gaps)
    store(sums, 1, gains)


@compiled
def _exp(lanes: Any) -> Any:
    """The Taylor series at a 64th, squared six times: within 0.00001 up to 0, and within 0.01% up to 5."""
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
    order: Ints,
    moves: Lanes,
    duals: Lanes,
    weights: Lanes,
) -> tuple[float, float]:
    """Moves each document's dual, a distribution over the classes, towards the distribution that the model predicts.

    Each row of `duals` and `weights` is as many blocks of lanes as `moves` has, which is room to work in.
    """
    gap = gain = 0.0
    blocks = len(moves)
    last = len(weights) // blocks - 1
    for at in range(len(order)):
        later = _prefetch_rows(data, indices, indptr, order, at)
        prefetch(squares, later)
        prefetch(duals, later * blocks)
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
        step = float(curvature / (curvature + c * (squares[row] + 1) * length + 1e-30))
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

"""How often each term occurs in each document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from termsift.engine.arrays import Floats, Ints, Keys, Sparse
from termsift.engine.compiler import compiled
from termsift.engine.matrices import document_frequencies, sparse, take, with_values
from termsift.engine.text.keys import number_distinct, renumbered
from termsift.engine.text.occurrences import ROLES, Occurrences, find_occurrences, kept_occurrences
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokens import Tokens
from termsift.progress import SILENT, Progress


@dataclass(frozen=True)
class TermCounts:
    terms: Sequence[str]
    keys: Keys
    matrix: Sparse
    """documents × terms"""
    fields: Mapping[str, Sparse]
    """The part of `matrix` that falls in each role other than body."""
    peaks: Floats
    """Each document's highest count, over all its terms, however rare."""
    sequence: Tokens
    """Each document's single words in order, as columns of `matrix`; -1 stands for any other token."""

    @classmethod
    def nameless(cls, matrix: Sparse) -> "TermCounts":
        """Counts that came without their words, and so with an empty `sequence`."""
        no_words = Tokens([], np.empty(0, np.int32), np.zeros(matrix.shape[0] + 1, np.int64))
        return cls([], np.empty(0, np.uint64), matrix, {}, _peaks(matrix), no_words)

    @cached_property
    def damped(self) -> Sparse:
        return damped(self.matrix)


def damped(counts: Sparse) -> Sparse:
    """log₂(1 + count)"""
    return with_values(counts, np.log2(1 + counts.data))


def count_terms(tokens: Tokens, rules: TermRules, min_df: int = 1, progress: Progress = SILENT) -> TermCounts:
    """Counts of all terms in at least `min_df` documents, in code-point order.

    No fold can use a rarer term, so leaving those out changes no result.
    """
    kinds = []
    for kind in find_occurrences(tokens, rules):
        progress.check()
        kinds.append(kind)
    counts, firsts = _count(kinds, progress)
    common = np.flatnonzero(document_frequencies(counts.matrix) >= max(min_df, 1))
    offsets = np.cumsum([0, *(len(kind.keys) for kind in kinds)])
    places = np.split(firsts[common], np.searchsorted(firsts[common], offsets[1:-1]))
    names = [
        name for kind, some, offset in zip(kinds, places, offsets, strict=False) for name in kind.names(some - offset)
    ]
    progress.check()
    order = sorted(range(len(names)), key=names.__getitem__)
    columns = common[order]
    # Strings that are made anew lie in memory in their order, which halves the time of each later pass over them.
    terms = "\n".join([*map(names.__getitem__, order), ""]).split("\n")[:-1]
    return _arranged(counts, columns, terms, counts.keys[columns])


def count_known_terms(tokens: Tokens, rules: TermRules, terms: Sequence[str], keys: Keys) -> TermCounts:
    """Counts of exactly these terms, in this order: what a trained model needs of new text."""
    counts, _ = _count(kept_occurrences(tokens, rules), SILENT, known=keys)
    return _arranged(counts, np.arange(len(keys)), terms, keys)


def _count(kinds: list[Occurrences], progress: Progress, known: Keys | None = None) -> tuple[TermCounts, Ints]:
    """Nameless counts with a column for each distinct key, `known` first, and where each key first appears."""
    key_lists = [np.empty(0, np.uint64) if known is None else known, *(kind.keys for kind in kinds)]
    keys = np.concatenate(key_lists)
    numbers, firsts = number_distinct(keys)
    columns = np.split(numbers, np.cumsum([len(each) for each in key_lists]))[1:-1]
    ids = [renumbered(kind.ids, each) for kind, each in zip(kinds, columns, strict=True)]

    def total(ids: list[Ints]) -> Sparse:
        progress.check()
        return _tally(ids, [kind.starts for kind in kinds], len(firsts))

    def within(role: int) -> list[Ints]:
        return [np.where(kind.roles == role, each, np.int32(-1)) for kind, each in zip(kinds, ids, strict=True)]

    matrix, roles = total(ids), kinds[0].roles
    used = [] if roles is None else np.flatnonzero(np.bincount(roles)).tolist()
    fields = {ROLES[role]: total(within(role)) for role in used if role}
    sequence = Tokens([], ids[0], kinds[0].starts)
    return TermCounts([], keys[firsts], matrix, fields, _peaks(matrix), sequence), firsts


def _peaks(matrix: Sparse) -> Floats:
    peaks, filled = np.zeros(matrix.shape[0], np.float32), np.diff(matrix.indptr) > 0
    peaks[filled] = np.maximum.reduceat(matrix.data, matrix.indptr[:-1][filled])
    return peaks


def _arranged(counts: TermCounts, columns: Ints, terms: Sequence[str], keys: Keys) -> TermCounts:
    places = np.full(len(counts.keys), -1, np.int32)
    places[columns] = np.arange(len(columns))
    return TermCounts(
        terms,
        keys,
        take(counts.matrix, None, columns),
        {role: take(part, None, columns) for role, part in counts.fields.items()},
        counts.peaks,
        replace(counts.sequence, ids=renumbered(counts.sequence.ids, places)),
    )


def _tally(ids: list[Ints], starts: list[Ints], width: int) -> Sparse:
    """Of all kinds of term together, given the ids of each kind and where each document starts in them."""
    joined, offsets = np.concatenate(ids), np.cumsum([0, *map(len, ids[:-1])])
    bounds = np.column_stack(starts) + offsets
    values, columns, ends = np.empty(len(joined), np.float32), np.empty_like(joined), np.zeros(len(bounds), np.int64)
    _tally_documents(joined, bounds, np.full(width, -1, np.int32), values, columns, ends)
    return sparse(values[: ends[-1]], columns[: ends[-1]], ends, width)


@compiled
def _tally_documents(ids: Ints, bounds: Ints, latest: Ints, values: Floats, columns: Ints, starts: Ints) -> None:
    end = 0
    for document in range(len(starts) - 1):
        for kind in range(bounds.shape[1]):
            for at in range(bounds[document, kind], bounds[document + 1, kind]):
                column = ids[at]
                if column < 0:
                    continue
                if latest[column] >= starts[document]:
                    values[latest[column]] += 1
                else:
                    latest[column], columns[end], values[end] = end, column, 1
                    end += 1
        starts[document + 1] = end

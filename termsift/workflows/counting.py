"""From a project's texts to term counts, cutting only the texts that the project has not cut before."""

import json
from collections.abc import Callable, Hashable
from hashlib import blake2b
from typing import Any, TypeVar

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.parallel import in_threads
from termsift.engine.text import cutting
from termsift.engine.text.counts import TermCounts, count_terms
from termsift.engine.text.settings import Cutting, TermRules
from termsift.engine.text.tokens import Tokens, join_tokens, starts_from
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.changes import Topic
from termsift.storage.cuts import CutBatch, read_cuts, store_cuts
from termsift.storage.project import Project
from termsift.workflows.corpus import BATCH, Corpus, text_batches
from termsift.workflows.lexicon.in_use import kept_whole, protected_words
from termsift.workflows.settings import Settings
from termsift.workflows.stop_words import stop_list

T = TypeVar("T")

_latest: dict[str, tuple[Hashable, Any]] = {}


def cutting_of(project: Project, settings: Settings) -> Cutting:
    return Cutting(settings.segmenter, kept_whole(project))


def rules_of(project: Project, settings: Settings, kind: str) -> TermRules:
    if kind == "plain":
        return TermRules(kind)
    if kind == "rich":
        return TermRules(kind, forms=settings.forms)
    protected = protected_words(project) if settings.protect_sentiment else frozenset()
    return TermRules(
        kind,
        stop_words=stop_list(settings) - protected if settings.stop_words else frozenset(),
        protected=frozenset(word for word in protected if len(word) < settings.min_length),
        forms=settings.forms,
        drop_digits=settings.drop_digits,
        min_length=settings.min_length,
    )


def load_counts(
    project: Project,
    corpus: Corpus,
    settings: Settings,
    kind: str,
    progress: Progress = SILENT,
    only: Ints | None = None,
) -> TermCounts:
    """Counts for every document of the corpus, labelled or not. With `only`, the other rows are left empty."""
    how, rules = cutting_of(project, settings), rules_of(project, settings, kind)
    min_df = 1 if settings.pinned else settings.min_df  # a pinned term counts however rare it is

    def count() -> TermCounts:
        tokens = load_tokens(project, corpus, how, progress.part(0, 0.8, tr("Cutting text")), only)
        counting = progress.part(0.8, 1, tr("Counting terms"))
        counting.report(0)
        return count_terms(tokens, rules, min_df, counting)

    return remembered(f"counts of {kind}", (_identity(corpus, only), how, rules, min_df), count)


def load_tokens(
    project: Project, corpus: Corpus, how: Cutting, progress: Progress = SILENT, only: Ints | None = None
) -> Tokens:
    def gather() -> Tokens:
        rows, lengths = np.arange(len(corpus.ids)) if only is None else only, np.zeros(len(corpus.ids), np.int64)
        tokens = gather_tokens(project, corpus, rows, how, progress)
        lengths[rows] = np.diff(tokens.starts)
        return Tokens(tokens.vocabulary, tokens.ids, starts_from(lengths))

    return remembered("tokens", (_identity(corpus, only), how), gather)


def _identity(corpus: Corpus, only: Ints | None = None) -> Hashable:
    is_whole = only is None or len(only) == len(corpus.ids)
    return corpus.revisions[Topic.DOCUMENTS], len(corpus.ids), None if is_whole else np.asarray(only).tobytes()


def remembered(slot: str, key: Hashable, make: Callable[[], T]) -> T:
    """Keeps the latest value of each slot, so that the window's next job starts from it."""
    if slot not in _latest or _latest[slot][0] != key:
        _latest.pop(slot, None)  # free the old value first
        _latest[slot] = key, make()
    value: T = _latest[slot][1]
    return value


def gather_tokens(project: Project, corpus: Corpus, rows: Ints, how: Cutting, progress: Progress) -> Tokens:
    """The tokens of these documents only."""
    recipe = blake2b(json.dumps([cutting.VERSION, how.segmenter, sorted(how.kept_whole)]).encode()).hexdigest()[:16]
    wanted, firsts = np.unique(corpus.fingerprints[rows], return_index=True)
    firsts = np.sort(rows[firsts])
    stored = read_cuts(project, recipe)
    batches = list(stored) if len(rows) == len(corpus.ids) else [_only(batch, wanted) for batch in stored]
    missing = firsts[~np.isin(corpus.fingerprints[firsts], _fingerprints(batches))]

    def cut_rows(rows: Ints) -> CutBatch:
        (texts,) = text_batches(project, corpus.ids[rows])
        tokens = cutting.cut(texts, how)
        return CutBatch(corpus.fingerprints[rows], tokens.vocabulary, tokens.starts, tokens.ids)

    for batch in in_threads(cut_rows, [missing[at : at + BATCH] for at in range(0, len(missing), BATCH)], progress):
        batches.append(batch)
        store_cuts(project, recipe, batch, corpus.revisions[Topic.DOCUMENTS])
    known = _fingerprints(batches)
    order = np.argsort(known)
    tokens = join_tokens(Tokens(batch.vocabulary, batch.tokens, batch.starts) for batch in batches)
    return tokens.take(order[np.searchsorted(known[order], corpus.fingerprints[rows])])


def _only(batch: CutBatch, wanted: Ints) -> CutBatch:
    """The texts with these sorted fingerprints, and only their words."""
    kept = np.flatnonzero(wanted[np.searchsorted(wanted, batch.fingerprints) % len(wanted)] == batch.fingerprints)
    tokens = Tokens(batch.vocabulary, batch.tokens, batch.starts).take(kept)
    used = np.bincount(tokens.ids, minlength=len(batch.vocabulary)) > 0
    vocabulary = [batch.vocabulary[each] for each in np.flatnonzero(used).tolist()]
    return CutBatch(batch.fingerprints[kept], vocabulary, tokens.starts, (np.cumsum(used) - 1)[tokens.ids])


def _fingerprints(batches: list[CutBatch]) -> Ints:
    return np.concatenate([np.empty(0, np.int64), *(batch.fingerprints for batch in batches)])

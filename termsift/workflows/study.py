"""Putting together what the engine needs to rank, evaluate or train."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.model import Recipe
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import Split, make_folds
from termsift.engine.text.counts import TermCounts
from termsift.engine.training import Study
from termsift.engine.weighting.hits import HitCounter
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project import Project
from termsift.workflows.corpus import Corpus, load_groups, text_batches
from termsift.workflows.counting import load_counts
from termsift.workflows.lexicon.flags import fold_matchers, sentiment_flags
from termsift.workflows.lexicon.in_use import lexicon_state
from termsift.workflows.settings import Settings
from termsift.workflows.stop_words import tidy_words
from termsift.workflows.vectors import load_vectors


def term_kind(settings: Settings, method: str) -> str:
    return settings.terms or METHODS[method].terms


def recipe_of(settings: Settings, method: str) -> Recipe:
    return Recipe(method, settings.weighting or METHODS[method].weighting, settings.parameters)


def load_study(
    project: Project,
    corpus: Corpus,
    settings: Settings,
    kind: str,
    progress: Progress = SILENT,
    only: Ints | None = None,
) -> Study:
    """With `only`, which are sorted rows, the other documents are not read, and stand as empty ones."""
    counts = load_counts(project, corpus, settings, kind, progress, only)
    flags = cache(lambda: sentiment_flags(project, corpus, counts.terms, progress))  # only a boost needs them

    def texts() -> Iterator[str]:
        wanted = np.zeros(len(corpus.ids), bool)
        wanted[slice(None) if only is None else only] = True
        read = (text for batch in text_batches(project, corpus.ids[wanted]) for text, _ in batch)
        return (next(read) if is_wanted else "" for is_wanted in wanted.tolist())

    return Study(
        replace(counts, hits=HitCounter(texts)),
        corpus.truths,
        len(corpus.classes),
        load_groups(project, corpus, settings.group_by),
        settings.cutoffs,
        sentiment=lambda rows: flags()(rows),
        pinned=_columns(counts, settings.pinned),
        banned=_columns(counts, settings.banned),
        seed=settings.seed,
        matcher=lambda rows: fold_matchers(project, corpus, progress=progress)(rows),
        unlearned_matcher=lambda: lexicon_state(project).unlearned.matcher,
        vectors=partial(load_vectors, counts.terms),
    )


def splits_of(project: Project, corpus: Corpus, settings: Settings) -> list[Split]:
    """Folds of the training documents, or the training documents against the test set."""
    if settings.on == "folds":
        groups = load_groups(project, corpus, settings.group_by)
        return make_folds(corpus.training, corpus.labels, groups, settings.folds, settings.seed)
    if not len(corpus.test):
        raise Problem(tr("The project has no labelled test set. Import or hold out one, or use folds."), "--on folds")
    return [Split(corpus.training, corpus.test)]


def _columns(counts: TermCounts, terms: Iterable[str]) -> Ints:
    wanted = tidy_words(terms)
    return np.array([column for column, term in enumerate(counts.terms if wanted else ()) if term in wanted], np.int64)

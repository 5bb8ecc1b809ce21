"""Putting together what the engine needs to rank, evaluate or train."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset
from termsift.engine.lexicon.entries import Entry
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import Split, make_folds
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.keys import string_keys
from termsift.engine.text.settings import TermRules
from termsift.engine.text.words import stems_of
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_groups
from termsift.workflows.corpus.counting import load_counts
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.corpus.vectors import load_vectors
from termsift.workflows.lexicon.flags import fold_matchers, sentiment_flags
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.stop_words import tidy_words
from termsift.workflows.settings.text_rules import rules_of, term_kind, tokenizer_of


def spec_of(settings: Settings, method: str) -> PipelineSpec:
    return PipelineSpec(method, settings.weighting or METHODS[method].weighting, settings.parameters)


def load_dataset(
    project: Project,
    corpus: Corpus,
    settings: Settings,
    method: str,
    progress: Progress = SILENT,
    only: Ints | None = None,
) -> Dataset:
    """With `only`, which are sorted rows, the other documents are not read, and stand as empty ones."""
    rows = np.arange(len(corpus.ids)) if only is None else only
    tokenizer, rules = tokenizer_of(project, settings), rules_of(project, settings, term_kind(settings, method))
    min_df = 1 if settings.pinned else settings.min_df  # a pinned term counts however rare it is
    counts = load_counts(project, corpus, rows, tokenizer, rules, min_df, progress)
    # Only a boost or a weighting needs these. Each is read once, so that an edit meanwhile cannot part the folds.
    flags = cache(lambda: sentiment_flags(project, corpus, counts.terms, progress))
    matchers = cache(lambda: fold_matchers(project, corpus, progress=progress))
    unlearned = cache(lambda: without_banned(settings.banned, lexicon_state(project).unlearned.matcher))

    def texts() -> Iterator[str]:
        wanted = np.zeros(len(corpus.ids), bool)
        wanted[rows] = True
        read = readable_texts(project, corpus.ids[wanted])
        return (next(read) if is_wanted else "" for is_wanted in wanted.tolist())

    return Dataset(
        replace(counts, hits=HitCounter(texts)),
        corpus.truths,
        len(corpus.classes),
        load_groups(project, corpus, settings.group_by),
        settings.cutoffs,
        sentiment=lambda rows: flags()(rows),
        pinned=_columns(counts, rules, settings.pinned),
        banned=_columns(counts, rules, settings.banned),
        seed=settings.seed,
        matcher=lambda rows: without_banned(settings.banned, matchers()(rows)),
        unlearned_matcher=unlearned,
        vectors=partial(load_vectors, counts.terms),
        tokenizer=tokenizer,
        rules=rules,
    )


def splits_of(project: Project, corpus: Corpus, settings: Settings) -> list[Split]:
    """Folds of the training documents, or the training documents against the test set."""
    if settings.on == "folds":
        groups = load_groups(project, corpus, settings.group_by)
        return make_folds(corpus.training, corpus.labels, groups, settings.folds, settings.seed)
    if not len(corpus.test):
        raise Problem(tr("The project has no labelled test set. Import or hold out one, or use folds."), choice="on")
    return [Split(corpus.training, corpus.test)]


def _columns(counts: TermCounts, rules: TermRules, terms: Iterable[str]) -> Ints:
    wanted = tidy_words(terms)
    if not wanted:
        return np.empty(0, np.int64)
    is_wanted = np.fromiter(map(wanted.__contains__, counts.terms), bool, len(counts.terms))
    if rules.forms == "stem":  # a stem is named after its commonest spelling, which depends on the documents counted
        is_wanted |= np.isin(counts.keys, string_keys([" ".join(stems_of(term.split())) for term in wanted]))
    return np.flatnonzero(is_wanted)


@lru_cache(maxsize=4)  # hits are counted once for each matcher
def without_banned(banned: tuple[str, ...], matcher: Matcher) -> Matcher:
    """Makes banned terms neutral, or they would come back through a weighting's lexicon columns."""
    neutral = [Entry(term) for term in banned if matcher.hits(term)]
    return Matcher(matcher.lexicon.including(neutral)) if neutral else matcher

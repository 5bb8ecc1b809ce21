"""The one way from a project to a `Dataset`, and to the splits that score it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import vstack

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset
from termsift.engine.lexicon.folds import FoldLexicon
from termsift.engine.lexicon.hits import HitCounter
from termsift.engine.matrices import sparse
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.splits import Split, holdout_splits, make_folds, repeat_seeds
from termsift.engine.text.counts import TermCounts, count_known_terms, count_terms
from termsift.engine.text.keys import string_keys
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import starts_from
from termsift.engine.text.words import forms_of
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.storage.project.fingerprints import near_fingerprints
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus, load_groups
from termsift.workflows.corpus.counting import load_counts
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.corpus.tokens import gather_tokens
from termsift.workflows.corpus.vectors import load_vectors
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.stop_words import tidy_words
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

_COUNTED_AT_ONCE = 50_000


def spec_of(settings: Settings, method: str) -> PipelineSpec:
    selector = settings.method_table[method]
    return PipelineSpec(selector, settings.weighting or selector.weighting, settings.parameters)


def load_dataset(
    project: Project,
    corpus: Corpus,
    settings: Settings,
    method: str,
    progress: Progress = SILENT,
    only: Ints | None = None,
    with_texts: bool = False,
) -> Dataset:
    """With all that `method` and its weighting need. Rows keep their numbers in the corpus.

    With `only`, which are sorted rows, the other documents are not read, and stand as empty ones.
    """
    rows = np.arange(len(corpus.ids)) if only is None else only
    tokenizer, rules = tokenizer_of(project, settings), rules_of(project, settings, settings.terms)
    counts = load_counts(project, corpus, rows, tokenizer, rules, _fewest_documents(settings), progress)
    with_texts = with_texts or spec_of(settings, method).counts_hits
    groups = load_groups(project, corpus, settings.group_by)
    plain = Dataset(counts, corpus.truths, len(corpus.classes), groups, tokenizer=tokenizer, rules=rules)
    return replace(
        _with_settings(plain, settings, method, progress.part(1, 1)),
        membership=corpus.membership if corpus.label_set.multi else None,
        lexicon=replace(load_fold_lexicon(project, corpus, settings, progress=progress), banned=settings.banned),
        hits=_texts(project, corpus, rows, tokenizer, progress) if with_texts else None,
    )


def dataset_of_texts(texts: Sequence[Text], labels: Ints, settings: Settings, project: Project | None) -> Dataset:
    """For `settings.method`, of texts that are in no project. One may lend its lexicon, without suggestions."""
    tokenizer, rules = tokenizer_of(project, settings), rules_of(project, settings, settings.terms)
    counts = count_terms(tokenize(texts, tokenizer), rules, _fewest_documents(settings))
    spec = spec_of(settings, settings.method)
    # Only the forest makes folds of its own, and finding near copies takes as long as counting.
    needs_copies = "cwstf" in (settings.method, spec.weighting)
    groups = np.array(near_fingerprints([text for text, _ in texts])) if needs_copies else np.arange(len(texts))
    plain = Dataset(counts, labels, int(labels.max()) + 1, groups, tokenizer=tokenizer, rules=rules)
    return replace(
        _with_settings(plain, settings, settings.method, SILENT),
        lexicon=FoldLexicon(lexicon_state(project).unlearned.matcher, banned=settings.banned),
        hits=HitCounter([readable_text(text, tokenizer) for text in texts]) if spec.counts_hits else None,
    )


def with_rows(project: Project, corpus: Corpus, dataset: Dataset, rows: Ints, progress: Progress) -> Dataset:
    """Fills in these sorted, empty rows with counts of the terms that the dataset already has."""
    if not len(rows):
        return dataset
    tokens, counts = gather_tokens(project, corpus, rows, dataset.tokenizer, progress.part(0, 0.6)), dataset.counts
    parts = progress.part(0.6, 1).over(np.array_split(np.arange(len(rows)), 1 + len(rows) // _COUNTED_AT_ONCE))
    more = vstack([count_known_terms(tokens.take(at), dataset.rules, counts.terms, counts.keys).matrix for at in parts])
    lengths = np.zeros(len(corpus.ids), np.int64)
    lengths[rows] = np.diff(more.indptr)
    both = counts.matrix + sparse(more.data, more.indices, starts_from(lengths), more.shape[1])
    return replace(dataset, counts=replace(counts, matrix=sparse(both.data, both.indices, both.indptr, both.shape[1])))


def splits_of(project: Project, corpus: Corpus, settings: Settings, repeats: int = 1) -> list[Split]:
    """Folds of the training documents, dealt afresh for each repeat; or the training documents against the test set."""
    groups = load_groups(project, corpus, settings.group_by)
    if settings.on == "folds":
        seeds = repeat_seeds(settings.seed, repeats)
        return [
            each for seed in seeds for each in make_folds(corpus.training, corpus.labels, groups, settings.folds, seed)
        ]
    if not len(corpus.test):
        raise Problem(tr("The project has no labelled test set. Import or hold out one, or use folds."), choice="on")
    return holdout_splits(corpus.training, corpus.test, groups, settings.seed)


def _with_settings(dataset: Dataset, settings: Settings, method: str, progress: Progress) -> Dataset:
    vectors = settings.method_table[method].values(settings.parameters).get("vectors")
    return replace(
        dataset,
        cutoffs=settings.cutoffs,
        pinned=_columns(dataset.counts, dataset.rules, settings.pinned),
        banned=_columns(dataset.counts, dataset.rules, settings.banned),
        seed=settings.seed,
        vectors=load_vectors(dataset.counts.terms, vectors, progress) if vectors else None,
    )


def _fewest_documents(settings: Settings) -> int:
    return 1 if settings.pinned else settings.min_df  # a pinned term counts however rare it is


def _texts(project: Project, corpus: Corpus, rows: Ints, how: Tokenizer, progress: Progress) -> HitCounter:
    def read() -> HitCounter:
        texts = np.full(len(corpus.ids), "", object)
        texts[rows] = np.fromiter(readable_texts(project, corpus.ids[rows], progress.quiet(), how), object)
        return HitCounter(texts.tolist())

    return cached("texts", (corpus.texts_key(rows), how.cut), read)


def _columns(counts: TermCounts, rules: TermRules, terms: Iterable[str]) -> Ints:
    wanted = tidy_words(terms)
    if not wanted:
        return np.empty(0, np.int64)
    is_wanted = np.fromiter(map(wanted.__contains__, counts.terms), bool, len(counts.terms))
    # A term is named after its commonest spelling, which depends on the documents counted.
    is_wanted |= np.isin(counts.keys, string_keys([" ".join(forms_of(term.split(), rules)) for term in wanted]))
    return np.flatnonzero(is_wanted)

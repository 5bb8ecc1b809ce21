"""The labelling model's dataset. It learns from a bounded pool of texts, so its cost does not grow with the project."""

from dataclasses import replace

import numpy as np

from termsift.engine.active.sampling import choose_first, choose_informative
from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.lsa import LsaFeatures, fit_lsa
from termsift.engine.multilabel import margins_for
from termsift.engine.parallel import in_threads
from termsift.engine.pipeline import LABELLING, fit_pipeline
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.text.settings import Cutoffs
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus, load_groups
from termsift.workflows.dataset import load_dataset, with_rows
from termsift.workflows.labelling.sampling import Texts, training_texts
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import tokenizer_of

_UNLABELLED = 10_000
_STEP = 4000
"""The pool reaches along the random order in steps, so that it stays the same for thousands of labels."""
_MOST_LABELLED = 30_000
_FEWEST_FOR_A_MODEL = 12


def labelling_dataset(
    project: Project, corpus: Corpus, settings: Settings, progress: Progress = SILENT, also: Ints | None = None
) -> Dataset:
    """The pool, which must have a text, and `also` any other rows that are to be predicted."""
    rows = _pool(training_texts(corpus, settings.seed))
    same = {
        name: getattr(settings, name) for name in ("segmenter", "cut", "links", "forms", "pinned", "banned", "seed")
    }
    ours = Settings(**same, terms="rich", min_df=1 if len(rows) < 500 else 3)
    # Accepted suggestions have seen the labels, and would flatter every guess that is checked against those.
    lexicon = lexicon_state(project).unlearned

    def learn() -> Dataset:
        dataset = load_dataset(project, corpus, ours, LABELLING.selector.name, progress.part(0, 0.6), np.sort(rows))
        columns = dataset.vocabulary(rows)[0]
        terms = [dataset.counts.terms[column] for column in columns.tolist()]
        flagged, sentiments = np.flatnonzero(lexicon.matcher.flags(terms)), np.zeros(len(terms), np.float32)
        sentiments[flagged] = lexicon.matcher.usage(terms[at] for at in flagged.tolist()).scores()
        studying = progress.part(0.6, 0.8, tr("Studying the texts"))
        lsa = fit_lsa(dataset.counts.matrix, rows, columns, sentiments, settings.seed, studying)
        return replace(dataset, counts=replace(dataset.counts, fields={}), cutoffs=Cutoffs(1), lexicon=None, lsa=lsa)

    key = corpus.texts_key(rows), tuple(same.values()), tokenizer_of(project, settings), lexicon.lexicon
    groups = load_groups(project, corpus, settings.group_by)
    membership = corpus.membership if corpus.label_set.multi else None
    dataset = replace(
        cached("labelling", key, learn),
        labels=corpus.truths,
        classes=len(corpus.classes),
        groups=groups,
        membership=membership,
    )
    return (
        dataset
        if also is None
        else with_rows(project, corpus, dataset, np.setdiff1d(also, rows), progress.part(0.8, 1))
    )


def labelled_pool(dataset: Dataset) -> Ints:
    """The rows that the labelling model learns from, in a random order."""
    rows = _lsa(dataset).rows
    return rows[dataset.labels[rows] >= 0]


def most_informative(dataset: Dataset, offered: Ints, count: int, progress: Progress = SILENT) -> Ints:
    """The best of these rows to label next. Only those in the pool compete."""
    lsa, known = _lsa(dataset), labelled_pool(dataset)
    waiting = np.flatnonzero(np.isin(lsa.rows, offered))
    if len(known) < _FEWEST_FOR_A_MODEL or len(np.unique(dataset.labels[known])) < 2:
        chosen = choose_first(lsa.points, lsa.points[:, 0], waiting, lsa.places[known], count)
    else:
        margins = _margins(dataset, known, lsa.rows[waiting], progress.quiet())
        chosen = choose_informative(lsa.points, margins, waiting, lsa.places[known], count)
    return np.concatenate([lsa.rows[chosen], offered[~np.isin(offered, lsa.rows)][: count - len(chosen)]])


def _margins(dataset: Dataset, known: Ints, rows: Ints, progress: Progress) -> Floats:
    """The lead of each document's best class. With several labels, that of the one which is closest to call."""
    if dataset.membership is None:
        return margins_of(fit_pipeline(dataset, known, LABELLING, progress).scores(dataset, rows))

    def lead(label: int) -> Floats:
        pipeline = fit_pipeline(dataset.against_rest(label), known, LABELLING, progress)
        return np.abs(margins_for(pipeline, pipeline.scores(dataset, rows)))

    leads: Floats = np.min(list(in_threads(lead, range(dataset.classes), progress)), axis=0)
    return leads


def _lsa(dataset: Dataset) -> LsaFeatures:
    assert dataset.lsa
    return dataset.lsa


def _pool(texts: Texts) -> Ints:
    known, unlabelled = texts.known, texts.unlabelled
    reach = (np.searchsorted(np.cumsum(unlabelled), _UNLABELLED) // _STEP + 1) * _STEP
    places = np.arange(len(known))
    most_labelled = max(min(_MOST_LABELLED, 10 * _MOST_LABELLED // max(len(texts.corpus.classes), 1)), _STEP)
    wanted = np.where(known, np.cumsum(known) <= most_labelled, places < np.where(unlabelled, reach, _UNLABELLED))
    return texts.rows[wanted]

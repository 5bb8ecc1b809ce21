"""Scoring labelled documents by the lexicon alone."""

import numpy as np

from termsift.engine.arrays import Bools, Floats
from termsift.engine.lexicon.usage import find_usage
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.dataset import splits_of
from termsift.workflows.lexicon.findings import Accuracy
from termsift.workflows.settings.class_polarities import (
    UNSAID,
    ClassPolarities,
    find_class_polarities,
    unknown_polarities,
)
from termsift.workflows.settings.schema import Settings

_ENOUGH_DOCUMENTS = 100_000
"""A random sample of this many gives the accuracy to within 0.3 points."""


def measure_lexicon(
    project: Project, settings: Settings, said: ClassPolarities = UNSAID, progress: Progress = SILENT
) -> Accuracy | None:
    """On folds or on the test set, as `settings.on` says. None while one side has no labelled document."""
    corpus = load_corpus(project)
    class_polarities = find_class_polarities(project, corpus.classes, said)
    scored = corpus.training if settings.on == "folds" else np.flatnonzero(corpus.truths >= 0)
    if len(np.unique(corpus.labels[scored])) < 2 or len(np.unique(corpus.fingerprints[scored])) < 2:
        return None
    if not class_polarities:
        raise unknown_polarities(corpus.classes)
    polarities = class_polarities.of_labels(corpus.classes, corpus.truths)
    lexicon = load_fold_lexicon(project, corpus, settings, said, progress)
    scores, covered, truths = [], 0, []
    splits = splits_of(project, corpus, settings)
    for split in progress.part(0, 1, tr("Scoring by the lexicon")).over(splits):
        held = split.held[polarities[split.held] != 0]
        held = np.sort(np.random.default_rng(settings.seed).permutation(held)[: _ENOUGH_DOCUMENTS // len(splits)])
        usage = find_usage(
            lexicon.matcher(split.train, progress), readable_texts(project, corpus.ids[held], progress.quiet())
        )
        scores.append(usage.scores())
        covered += len(np.unique(usage.rows[usage.values != 0]))
        truths.append(polarities[held] > 0)
    score, is_positive = np.concatenate(scores), np.concatenate(truths)
    if is_positive.all() or not is_positive.any():
        return None
    balanced = ((score[is_positive] > 0).mean() + (score[~is_positive] <= 0).mean()) / 2
    return Accuracy(float(balanced), _area_under_roc(score, is_positive), covered / len(score), len(score))


def _area_under_roc(scores: Floats, is_positive: Bools) -> float:
    """The chance that a positive document outscores a negative one, with ties counting half."""
    negatives, positives = np.sort(scores[~is_positive]), scores[is_positive]
    beaten = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(beaten.mean() / 2 / len(negatives))

"""Scoring labelled documents by the lexicon alone."""

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.association import UNKNOWN, has_both
from termsift.engine.lexicon.influence import verdicts_of
from termsift.engine.lexicon.usage import Usage
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon, polarities_of_documents
from termsift.workflows.corpus.sentiment import score_corpus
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
_NAMES = {-1: "negative", 0: "neutral", 1: "positive"}


def measure_lexicon(
    project: Project, settings: Settings, said: ClassPolarities = UNSAID, progress: Progress = SILENT
) -> Accuracy | None:
    """On folds or on the test set, as `settings.on` says. None while one side has no labelled document."""
    corpus = load_corpus(project)
    class_polarities = find_class_polarities(project, corpus.classes, said)
    scored = corpus.training if settings.on == "folds" else np.flatnonzero(corpus.truths >= 0)
    if len(np.unique(corpus.labels[scored])) < 2 or len(np.unique(corpus.copies[scored])) < 2:
        return None
    if not class_polarities:
        raise unknown_polarities(corpus.classes)
    polarities = polarities_of_documents(corpus, class_polarities)
    lexicon = load_fold_lexicon(project, corpus, settings, said, progress)
    parts, truths = [], []
    splits = splits_of(project, corpus, settings)
    for split in progress.part(0, 1, tr("Scoring by the lexicon")).over(splits):
        held = split.held[polarities[split.held] != UNKNOWN]
        held = np.sort(np.random.default_rng(settings.seed).permutation(held)[: _ENOUGH_DOCUMENTS // len(splits)])
        if lexicon.accepted:
            texts = readable_texts(project, corpus.ids[held], progress.quiet())
            parts.append(lexicon.matcher(split.train, progress).usage(texts))
        else:
            parts.append(score_corpus(project, progress.quiet()).hits.take(held))
        truths.append(polarities[held])
    return _accuracy(Usage.joined(parts), np.concatenate(truths))


def _accuracy(usage: Usage, truths: Ints) -> Accuracy | None:
    if not has_both(truths):
        return None
    scores = usage.scores()
    verdicts = verdicts_of(scores, truths)
    recall = {name: float((verdicts[truths == side] == side).mean()) for side, name in _NAMES.items() if side in truths}
    coverage = len(np.unique(usage.rows[usage.values != 0])) / len(scores)
    auc = _area_under_roc(scores[truths > 0], scores[truths < 0])
    return Accuracy(sum(recall.values()) / len(recall), auc, coverage, len(scores), recall)


def _area_under_roc(positives: Floats, negatives: Floats) -> float:
    """The chance that a positive document outscores a negative one, with ties counting half."""
    negatives = np.sort(negatives)
    beaten = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(beaten.mean() / 2 / len(negatives))

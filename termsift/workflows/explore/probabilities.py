"""The labelling model's probability of each class, for every document of a project."""

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.pipeline import LABELLING
from termsift.engine.splits import Split, make_folds
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.validation.cross_validation import cross_val_predict
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_groups
from termsift.workflows.labelling.model import labelled_pool, labelling_dataset
from termsift.workflows.settings.schema import Settings

_FOLDS = 10
_FEWEST_TEXTS = 2 * _FOLDS


def held_out_probabilities(project: Project, corpus: Corpus, settings: Settings, progress: Progress) -> Floats | None:
    """documents × classes, or None if there is too little to learn from.

    Unlabelled documents are dealt into the folds too. Every document is then scored alike, by a model that has seen
    nothing of its group, so the sample's errors are a fair sample of the errors on the rest.
    """
    rows, groups = np.arange(len(corpus.ids)), load_groups(project, corpus, settings.group_by)
    if len(np.unique(groups[corpus.training])) < _FEWEST_TEXTS:
        return None
    dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.6), rows)
    known, progress = labelled_pool(dataset), progress.part(0.6, 1, tr("Learning from the labels"))
    folds = make_folds(rows, None, groups, _FOLDS, settings.seed)
    splits = [Split(known[~np.isin(known, fold.held)], fold.held) for fold in folds]
    if any(len(np.unique(dataset.labels[split.train])) < 2 for split in splits):
        return None
    found = cross_val_predict(dataset, LABELLING, splits, progress)
    scores = found.scores[np.argsort(found.rows)]
    if not corpus.label_set.multi:  # with several labels, the scores are probabilities already
        scores = probabilities(scores, found.inverse_temperature(np.arange(dataset.classes)))
    return scores.astype(np.float32)

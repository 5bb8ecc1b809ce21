"""What the labelling model predicts for single documents, and which labels it disputes."""

from collections.abc import Sequence

import numpy as np

from termsift.engine.active.label_noise import disputes, robust_predictions
from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import Dataset
from termsift.engine.pipeline import LABELLING
from termsift.engine.splits import FOLDS, Split, apart_from, make_folds
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.text.places import find_phrases
from termsift.engine.validation.cross_validation import MultiLabelPredictions, Predictions, cross_val_predict
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.label_names import label_text
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.texts import shown_text
from termsift.workflows.labelling.guess import Guess
from termsift.workflows.labelling.model import labelled_pool, labelling_dataset
from termsift.workflows.settings.schema import Settings

_ENOUGH_TO_CALIBRATE = 1000


def predict_documents(
    project: Project, settings: Settings, ids: Sequence[int], progress: Progress = SILENT
) -> dict[int, Guess]:
    """Test documents get none: a guess would sway the labels that the model is measured by."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    rows = np.flatnonzero(np.isin(corpus.ids, ids) & ~corpus.is_test)
    dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.5), rows)
    found = predict_rows(dataset, rows, progress.part(0.5, 1, tr("Learning from the labels")))
    return _guesses(project, corpus, dataset, found, found.places_of(rows))


def predict_rows(dataset: Dataset, rows: Ints, progress: Progress) -> Predictions:
    """These rows, among enough labelled ones to calibrate by. An unlabelled one is predicted from all the labels."""
    is_labelled = dataset.labels[rows] >= 0
    folds = _folds(dataset, rows[is_labelled])
    if not is_labelled.any() and len(folds[0].held) >= _ENOUGH_TO_CALIBRATE:
        folds = folds[:1]
    if dataset.membership is not None:  # each split calibrates itself
        folds = [fold for fold in folds if np.isin(fold.held, rows).any()]
    rest = [] if is_labelled.all() else [Split(labelled_pool(dataset), rows[~is_labelled])]
    return cross_val_predict(dataset, LABELLING, [*rest, *folds], progress)


def confidences(dataset: Dataset, calibrating: Predictions, found: Predictions) -> Floats:
    """The chance that each of the predictions in `found` is right."""
    if isinstance(found, MultiLabelPredictions):
        return found.confidences
    classes = np.unique(dataset.labels[labelled_pool(dataset)])
    best: Floats = probabilities(found.scores[:, classes], calibrating.inverse_temperature(classes)).max(axis=1)
    return best


def likely_mistakes(
    project: Project, settings: Settings, count: int, seen: Sequence[int] = (), progress: Progress = SILENT
) -> dict[int, Guess]:
    """The disputed training labels, worst first, but for those already kept. Copies with one label count once."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    rows = corpus.training
    settled = corpus.is_confirmed[rows] | np.isin(corpus.ids[rows], seen)
    pairs = corpus.copies[rows] ^ corpus.labels[rows]
    firsts = np.sort(np.unique(pairs, return_index=True)[1])
    rows = rows[firsts[~np.isin(pairs[firsts], pairs[settled])]]
    dataset = labelling_dataset(project, corpus, settings, progress.part(0, 0.4), rows)
    found = robust_predictions(dataset, _folds(dataset, rows), progress.part(0.4, 1, tr("Checking the labels")))
    places = found.places_of(rows)
    doubts = disputes(found)[places]
    worst = np.argsort(-doubts, kind="stable")[:count]
    return _guesses(project, corpus, dataset, found, places[worst[doubts[worst] > 0]])


def _folds(dataset: Dataset, labelled: Ints) -> list[Split]:
    """They hold the pool's labelled rows and these, and learn from the pool. No label has a say in who is where."""
    known = labelled_pool(dataset)
    folds = make_folds(np.union1d(known, labelled), None, dataset.groups, FOLDS, dataset.seed)
    return [Split(apart_from(known, fold.held, dataset.groups), fold.held) for fold in folds]


def _guesses(project: Project, corpus: Corpus, dataset: Dataset, found: Predictions, places: Ints) -> dict[int, Guess]:
    documents = fetch_documents(project, corpus.ids[found.rows[places]])
    places = places[np.isin(corpus.ids[found.rows[places]], [each.id for each in documents])]  # none deleted meanwhile
    given, best, texts = found.truths[places], found.predicted[places], [(each.text, each.fields) for each in documents]
    reasons = found.explain(dataset, places, texts, np.where(given == best, -1, given))
    sure, guesses = confidences(dataset, found, found)[places].tolist(), {}
    names = [each.name for each in corpus.classes]
    for document, label, confidence, told in zip(documents, best.tolist(), sure, reasons, strict=True):
        terms = tuple(term for term, _ in told)
        spans = find_phrases(shown_text(document), terms, dataset.tokenizer)
        guesses[document.id] = Guess(label_text(label, names), confidence, terms, spans)
    return guesses

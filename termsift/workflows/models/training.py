"""Finding the best settings, measuring them on documents that the search never saw, and saving the model."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.predictor import Predictor
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import FOLDS, Split, choose_share, make_folds
from termsift.engine.statistics.calibration import probabilities
from termsift.engine.statistics.quantification import HeldOutErrors, errors_of
from termsift.engine.text.characters import has_chinese
from termsift.engine.tuning.candidates import FEW_LABELS, Candidate, SearchSpace
from termsift.engine.validation.cross_validation import MultiLabelPredictions, Predictions, cross_val_predict
from termsift.engine.validation.curves import Point
from termsift.engine.validation.learning_curve import FEWEST_CHECKED
from termsift.engine.validation.measures import fitting_measure
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import replacing
from termsift.storage.formats.writers.targets import FileKind
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus, load_groups
from termsift.workflows.corpus.text_columns import load_text_columns
from termsift.workflows.corpus.texts import BATCH, stream
from termsift.workflows.labelling.model import labelling_dataset
from termsift.workflows.labelling.sampling import labels_are_chosen, random_sample, training_texts
from termsift.workflows.models.card import Basis, KnownClass, ModelCard, Score
from termsift.workflows.models.saved import SavedModel, save_model
from termsift.workflows.models.search import (
    CandidateDatasets,
    TrainingRequest,
    Trial,
    candidate_of,
    choose_size,
    run_trials,
    winner_of,
)
from termsift.workflows.models.telling_words import telling_words

_TRIAL_DOCUMENTS = 8000
_CURVE_DOCUMENTS = 30_000
"""The best size grows with the corpus, so its curve is drawn on more documents than the trials."""
_CURVE_HELD = 10_000
"""No further fold is fitted once so many documents are scored: the standard error is then about 0.3 points."""
_MOST_TOKENS_FOR_RARE_TERMS = 1_000_000
"""Few labels call for every term, however rare. But a book among them would bring a million into each fit."""
FINAL_TOLERANCE = 0.001
"""Correcting a file's shares by the errors of the checks magnifies any chance gap between those and the model."""
_FEWEST_DOCUMENTS = 4
_FEWEST_UNLABELLED, _MOST_LABELS = 200, 4000
"""Outside these, or past one label for each unlabelled text, self-training no longer helps."""


@dataclass(frozen=True)
class SearchResult:
    trials: tuple[Trial, ...]
    size: Size
    curve: tuple[Point, ...]
    """The winner at each size; empty if the size was given."""

    @property
    def winner(self) -> Candidate:
        return winner_of(self.trials)


@dataclass(frozen=True)
class Trained:
    card: ModelCard
    choice: SearchResult
    revisions: dict[Topic, int]
    notes: tuple[str, ...]


def train(project: Project, request: TrainingRequest, path: Path, progress: Progress = SILENT) -> Trained:
    """Publishes the trials so far."""
    with replacing(path, FileKind.MODEL) as draft:  # first, so that a bad path is refused before the long part
        corpus = load_corpus(project)
        corpus.require_two_classes()
        trainer = _Trainer(project, corpus, request, progress.part(0, 0.1))
        choice, predictor, score, errors = trainer.fit_and_measure(progress.part(0.1, 0.92))
        tested = trainer.test_score(predictor, progress.part(0.92, 1, tr("Scoring the test set")))
        sizes = corpus.class_sizes(corpus.training).tolist()
        about = zip(corpus.classes, sizes, telling_words(project, corpus, predictor, progress.quiet()), strict=True)
        classes = tuple(KnownClass(each.name, each.colour, n, words) for each, n, words in about)
        spec = choice.winner.spec()
        names = spec.selector.name, spec.weighting, spec.classifier
        size = max(len(each.columns) for each in predictor.pipelines)
        card = ModelCard(*names, size, classes, score, tested, len(corpus.training), corpus.label_set.multi)
        save_model(SavedModel(card, predictor, load_text_columns(project), errors), draft)
    return Trained(card, choice, corpus.revisions, tuple(_cautions(corpus, card, choice)))


class _Trainer:
    def __init__(self, project: Project, corpus: Corpus, request: TrainingRequest, progress: Progress) -> None:
        settings, rows = request.settings, corpus.training
        self._project, self._corpus, self._settings = project, corpus, settings
        self._groups = load_groups(project, corpus, settings.group_by)
        if len(np.unique(self._groups[rows])) < _FEWEST_DOCUMENTS:
            raise Problem(tr("There are too few different labelled documents to train on. Label about 20 or more."))
        self._checks = make_folds(rows, corpus.labels, self._groups, FOLDS, settings.seed)
        # With many labels one fold is set aside to measure on. With few, each fold takes that turn.
        self._is_nested = len(rows) < FEW_LABELS
        self._searched = rows if self._is_nested else self._checks[0].train
        space, pool = SearchSpace(candidate_of(settings), request.given, request.size, len(rows)), None
        multi = corpus.label_set.multi
        space = replace(space, measure=fitting_measure(settings.measure, multi), readable=request.readable, multi=multi)
        if request.unlabelled and space.leaves("self_training"):
            known = training_texts(corpus, settings.seed).known
            if known.sum() <= _MOST_LABELS and (~known).sum() >= max(known.sum(), _FEWEST_UNLABELLED):
                pool = labelling_dataset(project, corpus, settings, progress.part(0, 0.5))
        self._whole = self._sampled = CandidateDatasets(project, corpus, settings, rows, pool)
        if len(self._searched) > _TRIAL_DOCUMENTS:
            self._sampled = CandidateDatasets(
                project, corpus, settings, self._sample(self._searched, _TRIAL_DOCUMENTS), pool
            )
        counts = self._sampled.of(space.start(), progress.part(0.5, 1)).counts
        if len(counts.sequence.ids) > _MOST_TOKENS_FOR_RARE_TERMS:
            space = replace(space, given=space.given | {"min_df"})
        is_english = 2 * sum(bool(has_chinese(term)) for term in counts.terms) < len(counts.terms)
        # A pinned or banned word would take all its other forms with it.
        may_stem = settings.forms == "exact" and settings.terms != "plain" and not (settings.pinned or settings.banned)
        self._space = replace(space, roles=tuple(counts.fields), may_stem=is_english and may_stem)

    def fit_and_measure(self, progress: Progress) -> tuple[SearchResult, Predictor, Score, tuple[HeldOutErrors, ...]]:
        """The settings; their model; the accuracy of settings chosen without the documents scored; the errors."""
        share, training = 0.3 if self._is_nested else 0.75, self._corpus.training
        choice = first = self._choose(self._searched, progress.part(0, min(share, 0.6), tr("Trying settings")))
        if not self._is_nested and self._sampled is self._whole:
            # The final model learns from every label, and so can make use of more terms.
            choice = self._sized(first.trials, training, progress.part(0.6, share))
        checks = self._checks if self._is_nested else self._checks[:1]
        # The model itself is one more split, with nothing held, and so is fitted side by side with the checks.
        fitting = progress.part(share, share + 0.15, tr("Training the model"))
        found = self._predict(choice, [*checks, Split(training, training[:0])], fitting)
        predicted = found.predicted.copy()
        for at in progress.part(share + 0.15, 1, tr("Measuring accuracy")).over(range(len(checks))):
            blind = self._choose(checks[at].train, progress.quiet()) if self._is_nested else first
            if (blind.winner, blind.size) != (choice.winner, choice.size):
                predicted[found.folds == at] = self._predict(blind, checks[at : at + 1], progress.quiet()).predicted
        classes, dataset = np.unique(self._corpus.labels[training]), self._whole.of(choice.winner, progress.quiet())
        chances, truths = found.scores, found.truths
        if isinstance(found, MultiLabelPredictions):
            predictor = Predictor.of(found.models[-1], dataset, 1.0)
        else:
            predictor = Predictor.of(found.pipelines[-1], dataset, found.inverse_temperature(classes))
            chances = probabilities(chances[:, classes], predictor.inverse_temperature)
            truths = np.searchsorted(classes, truths)
        basis, is_fair = self._fairest(found.rows)
        score = Score.of(found.truths[is_fair], predicted[is_fair], basis)
        if basis is Basis.CHOSEN and self._corpus.is_by_hand[found.rows].mean() > 0.5:
            return choice, predictor, score, ()  # errors on the queue's hard documents would overcorrect
        return choice, predictor, score, errors_of(chances, truths, is_fair)

    def test_score(self, predictor: Predictor, progress: Progress) -> Score | None:
        """From the texts, just as the saved model will read them. It has seen the text or group of none of them."""
        corpus, predicted = self._corpus, list[Ints]()
        rows = corpus.test[~np.isin(self._groups[corpus.test], self._groups[corpus.training])]
        read = stream(self._project, corpus.ids[rows], read_texts, progress)
        while texts := list(islice(read, BATCH)):
            predicted.append(predictor.classify(texts, progress))
        truths = corpus.membership[corpus.labels[rows]].astype(np.int8) if self._space.multi else corpus.labels[rows]
        return Score.of(truths, np.concatenate(predicted), Basis.TEST) if len(rows) else None

    def _fairest(self, rows: Ints) -> tuple[Basis, Bools]:
        """Which of these rows speak best for the corpus."""
        about, every = (self._project, self._corpus, self._settings), np.ones(len(rows), bool)
        if not labels_are_chosen(*about):
            return Basis.FOLDS, every
        sampled = np.isin(rows, random_sample(*about))
        return (Basis.SAMPLE, sampled) if sampled.sum() >= FEWEST_CHECKED else (Basis.CHOSEN, every)

    def _choose(self, rows: Ints, progress: Progress) -> SearchResult:
        """Sees no label but those of `rows`."""
        folds, share = self._folds(np.intersect1d(rows, self._sampled.rows)), 1 if self._space.size else 0.6
        trials = run_trials(self._sampled, self._space, folds, progress.part(0, share))
        return self._sized(trials, rows, progress.part(0.6, 1))

    def _sized(self, trials: tuple[Trial, ...], rows: Ints, progress: Progress) -> SearchResult:
        if self._space.size:
            return SearchResult(trials, self._space.size, ())
        folds = self._folds(self._sample(rows, _CURVE_DOCUMENTS))
        folds = folds[: math.ceil(_CURVE_HELD / len(folds[0].held))]
        sizing = progress.part(0, 1, tr("Choosing the number of terms"))
        return SearchResult(trials, *choose_size(self._whole, winner_of(trials), folds, self._space.measure, sizing))

    def _predict(self, choice: SearchResult, splits: list[Split], progress: Progress) -> Predictions:
        dataset = self._whole.of(choice.winner, progress.quiet())
        spec = replace(choice.winner.spec(choice.size), tolerance=FINAL_TOLERANCE)
        return cross_val_predict(dataset, spec, splits, progress)

    def _folds(self, rows: Ints) -> list[Split]:
        return make_folds(rows, self._corpus.labels, self._groups, self._settings.folds, self._settings.seed)

    def _sample(self, rows: Ints, most: int) -> Ints:
        if len(rows) <= most:
            return rows
        # Document by document: a few large groups would make too coarse a sample. The folds still keep them together.
        return rows[choose_share(self._corpus.labels[rows], rows, most / len(rows), self._settings.seed)]


def _cautions(corpus: Corpus, card: ModelCard, choice: SearchResult) -> Iterator[str]:
    if choice.winner.self_training:
        yield tr("The model also learned from unlabelled documents, through labels that a first model lent them.")
    if card.score.basis in (Basis.SAMPLE, Basis.CHOSEN):
        yield tr("Documents from the most informative queue are harder than average, so the confidences may read low.")
    if unscored := len(corpus.test) - (card.test_score.documents if card.test_score else 0):
        message = tr(
            "Test documents that are not scored, as the model has learned from their text or group: {count:,}."
        )
        yield message.format(count=unscored)
    commonest = np.bincount(corpus.labels[corpus.training]).max() / card.documents
    if card.score.basis is Basis.FOLDS and card.score.accuracy <= commonest:
        yield tr("On its training folds the model is no better than always answering with the largest class.")

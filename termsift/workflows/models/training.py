"""Finding the best settings, measuring them on documents that the search never saw, and saving the model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.predictor import Predictor
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import Split, choose_share, make_folds
from termsift.engine.statistics.calibration import fit_inverse_temperature
from termsift.engine.text.characters import has_chinese
from termsift.engine.validation.curves import Point
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import replacing
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus, load_groups
from termsift.workflows.corpus.text_columns import load_text_columns
from termsift.workflows.corpus.texts import BATCH, stream
from termsift.workflows.labelling.teaching import teacher
from termsift.workflows.models.bench import Bench
from termsift.workflows.models.candidates import FEW_LABELS, Candidate, TrainingRequest, Traits, direct_start
from termsift.workflows.models.card import KnownClass, ModelCard, Score
from termsift.workflows.models.saved import SavedModel, save_model
from termsift.workflows.models.search import Trial, choose_size, run_trials, winner_of

_TRIAL_DOCUMENTS = 8000
_CURVE_DOCUMENTS = 30_000
"""The best size grows with the corpus, so its curve is drawn on more documents than the trials."""
_CHECK_FOLDS = 5
_FEWEST_DOCUMENTS = 4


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
    with replacing(path) as draft:  # first, so that a path that cannot be written is refused before the long part
        corpus = load_corpus(project)
        corpus.require_two_classes()
        trainer = _Trainer(project, corpus, request, progress.part(0, 0.1))
        choice, score, inverse_temperature = trainer.choose_and_measure(progress.part(0.1, 0.8))
        predictor = trainer.predictor(choice, inverse_temperature, progress.part(0.8, 0.92, tr("Training the model")))
        tested = _test_score(project, corpus, predictor, progress.part(0.92, 1, tr("Scoring the test set")))
        sizes = np.bincount(corpus.labels[corpus.training], minlength=len(corpus.classes)).tolist()
        classes = tuple(KnownClass(each.name, each.colour, n) for each, n in zip(corpus.classes, sizes, strict=True))
        spec, classifier = choice.winner.spec, choice.winner.classifier
        card = ModelCard(spec.method, spec.weighting, classifier, len(predictor.terms), classes, score, tested)
        save_model(SavedModel(card, predictor, load_text_columns(project)), draft)
    return Trained(card, choice, corpus.revisions, tuple(_cautions(corpus, card, choice)))


class _Trainer:
    def __init__(self, project: Project, corpus: Corpus, request: TrainingRequest, progress: Progress) -> None:
        self._corpus, self._request = corpus, request
        settings, rows = request.settings, corpus.training
        self._groups = load_groups(project, corpus, settings.group_by)
        if len(np.unique(self._groups[rows])) < _FEWEST_DOCUMENTS:
            raise Problem(tr("There are too few different labelled documents to train on. Label about 20 or more."))
        self._checks = make_folds(rows, corpus.labels, self._groups, _CHECK_FOLDS, settings.seed)
        # With many labels one fold is set aside to measure on. With few, each fold takes that turn.
        self._is_nested = len(rows) < FEW_LABELS
        self._searched = rows if self._is_nested else self._checks[0].train
        may_lend = request.unlabelled and request.leaves("lent")
        lender = teacher(project, corpus, settings, progress.part(0, 0.5)) if may_lend else None
        self._whole = self._sampled = Bench(project, corpus, rows, lender)
        if len(self._searched) > _TRIAL_DOCUMENTS:
            self._sampled = Bench(project, corpus, self._sample(self._searched, _TRIAL_DOCUMENTS), lender)
        unknown = Traits(len(rows), (), is_english=False)
        counts = self._sampled.dataset(direct_start(request, unknown), progress.part(0.5, 1)).counts
        chinese = sum(bool(has_chinese(term)) for term in counts.terms)
        self._traits = replace(unknown, roles=tuple(counts.fields), is_english=2 * chinese < len(counts.terms))

    def choose_and_measure(self, progress: Progress) -> tuple[SearchResult, Score, float]:
        """The settings; the accuracy of settings chosen without the documents that are scored; and the sharpness."""
        share = 0.3 if self._is_nested else 0.85
        choice = first = self._choose(self._searched, progress.part(0, min(share, 0.6), tr("Trying settings")))
        if not self._is_nested and self._sampled is self._whole:
            # The final model learns from every label, and so can make use of more terms.
            choice = self._sized(first.trials, self._corpus.training, progress.part(0.6, share))
        checks = self._checks if self._is_nested else self._checks[:1]
        scores, guesses = [], []
        for check in progress.part(share, 1, tr("Measuring accuracy")).over(checks):
            scores.append(self._held_scores(choice, check, progress.quiet()))
            blind = self._choose(check.train, progress.quiet()) if self._is_nested else first
            same = (blind.winner, blind.size) == (choice.winner, choice.size)
            guesses.append((scores[-1] if same else self._held_scores(blind, check, progress.quiet())).argmax(axis=1))
        truths = self._corpus.labels[np.concatenate([check.held for check in checks])]
        score = Score(float(np.mean(np.concatenate(guesses) == truths)), len(truths))
        present = np.unique(self._corpus.labels[self._corpus.training])
        return (
            choice,
            score,
            fit_inverse_temperature(np.concatenate(scores)[:, present], np.searchsorted(present, truths)),
        )

    def predictor(self, choice: SearchResult, inverse_temperature: float, progress: Progress) -> Predictor:
        model = self._whole.fit(choice.winner, self._corpus.training, choice.size, progress)
        return Predictor.of(model, self._whole.dataset(choice.winner, progress), inverse_temperature)

    def _choose(self, rows: Ints, progress: Progress) -> SearchResult:
        """Sees no label but those of `rows`."""
        request, folds = self._request, self._folds(np.intersect1d(rows, self._sampled.rows))
        trials = run_trials(self._sampled, request, self._traits, folds, progress.part(0, 1 if request.size else 0.6))
        return self._sized(trials, rows, progress.part(0.6, 1))

    def _sized(self, trials: tuple[Trial, ...], rows: Ints, progress: Progress) -> SearchResult:
        if self._request.size:
            return SearchResult(trials, self._request.size, ())
        folds = self._folds(self._sample(rows, _CURVE_DOCUMENTS))
        sizing = progress.part(0, 1, tr("Choosing the number of terms"))
        return SearchResult(trials, *choose_size(self._whole, winner_of(trials), folds, sizing))

    def _held_scores(self, choice: SearchResult, split: Split, progress: Progress) -> Floats:
        model = self._whole.fit(choice.winner, split.train, choice.size, progress)
        counts = self._whole.dataset(choice.winner, progress).counts
        return model.class_scores(counts, split.held, len(self._corpus.classes), progress)

    def _folds(self, rows: Ints) -> list[Split]:
        settings = self._request.settings
        return make_folds(rows, self._corpus.labels, self._groups, settings.folds, settings.seed)

    def _sample(self, rows: Ints, most: int) -> Ints:
        if len(rows) <= most:
            return rows
        # Document by document: a few large groups would make too coarse a sample. The folds still keep them together.
        return rows[choose_share(self._corpus.labels[rows], rows, most / len(rows), self._request.settings.seed)]


def _test_score(project: Project, corpus: Corpus, predictor: Predictor, progress: Progress) -> Score | None:
    """From the texts, just as the saved model will read them."""
    rows = corpus.test
    guesses: list[int] = []
    read = stream(project, corpus.ids[rows], read_texts, progress)
    while texts := list(islice(read, BATCH)):
        guesses += predictor.model.guess(predictor.count(texts), None, progress).tolist()
    return Score(float(np.mean(corpus.labels[rows] == guesses)), len(rows)) if len(rows) else None


def _cautions(corpus: Corpus, card: ModelCard, choice: SearchResult) -> Iterator[str]:
    if choice.winner.lent:
        yield tr("The model also learned from unlabelled documents, through labels that a first model lent them.")
    if (corpus.labels < 0).sum() > card.documents and not card.test_score:
        yield tr(
            "Documents from the most informative queue are harder than average, so the accuracy and the confidences "
            "may read low. A labelled test set gives a fair figure."
        )
    yield from corpus.overlap_cautions()
    if card.score.accuracy <= max(each.documents for each in card.classes) / card.documents:
        yield tr("On its training folds the model is no better than always answering with the largest class.")

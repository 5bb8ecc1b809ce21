"""Fitting and scoring candidates on some of a project's documents."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.pipeline import Pipeline, fit_pipeline
from termsift.engine.selection.sizes import Size
from termsift.engine.splits import Split
from termsift.engine.validation.curves import Point, draw_curves
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.labelling.teaching import Teacher
from termsift.workflows.models.candidates import Candidate
from termsift.workflows.settings.text_rules import term_kind


class Bench:
    """Counts only `rows`, and the teacher's documents where they are needed. Rows keep their numbers in the corpus."""

    def __init__(self, project: Project, corpus: Corpus, rows: Ints, teacher: Teacher | None) -> None:
        self.rows = rows
        self.teacher = teacher
        self._project = project
        self._corpus = corpus
        self._datasets: dict[tuple[object, ...], Dataset] = {}
        self._trainings: dict[tuple[int, bytes], TrainingFold] = {}

    def dataset(self, candidate: Candidate, progress: Progress) -> Dataset:
        settings = candidate.settings
        kind = term_kind(settings, settings.method)
        key = candidate.lent, kind, settings.forms, settings.min_df
        if key not in self._datasets:
            rows = np.union1d(self.rows, self.teacher.rows) if self.teacher and candidate.lent else self.rows
            dataset = load_dataset(self._project, self._corpus, settings, settings.method, progress, only=rows)
            for (lent, *_), other in self._datasets.items():
                if lent == candidate.lent:  # the same texts have the same lexicon hits
                    dataset = replace(dataset, counts=replace(dataset.counts, hits=other.counts.hits))
            self._datasets[key] = dataset
        return self._datasets[key]

    def curve(
        self, candidate: Candidate, splits: Sequence[Split], sizes: Sequence[Size], progress: Progress
    ) -> list[Point]:
        def training_of(dataset: Dataset, rows: Ints) -> TrainingFold:
            """Kept, so that a trial which changes only the classifier ranks nothing again."""
            if (key := (id(dataset), rows.tobytes())) not in self._trainings:
                self._trainings[key] = TrainingFold(*self._lesson(candidate, dataset, rows))
            return self._trainings[key]

        trial = self.dataset(candidate, progress.quiet()), candidate.spec
        (points,) = draw_curves([trial], splits, [candidate.classifier], sizes, progress, training_of)
        return points

    def forget_folds(self) -> None:
        self._trainings.clear()

    def fit(self, candidate: Candidate, rows: Ints, size: Size, progress: Progress) -> Pipeline:
        dataset, rows = self._lesson(candidate, self.dataset(candidate, progress.quiet()), rows)
        return fit_pipeline(dataset, rows, candidate.spec, candidate.classifier, size, progress)

    def _lesson(self, candidate: Candidate, dataset: Dataset, rows: Ints) -> tuple[Dataset, Ints]:
        """What the candidate learns from, given that only the labels of `rows` may be seen."""
        if not (self.teacher and candidate.lent):
            return dataset, rows
        flags, matcher = dataset.sentiment, dataset.matcher
        assert flags
        assert matcher
        taught_rows, labels = self.teacher.teach(rows)
        # Only true labels may confirm an accepted suggestion.
        return replace(
            dataset, labels=labels, sentiment=lambda _: flags(rows), matcher=lambda _: matcher(rows)
        ), taught_rows

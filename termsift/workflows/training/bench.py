"""Fitting and scoring candidates on some of a project's documents."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.evaluation.curves import Point, draw_curves
from termsift.engine.evaluation.sizes import Size
from termsift.engine.model import Model, fit_model
from termsift.engine.splits import Split
from termsift.engine.training import Study, Training
from termsift.progress import Progress
from termsift.storage.project import Project
from termsift.workflows.corpus import Corpus
from termsift.workflows.labelling.teaching import Teacher
from termsift.workflows.study import load_study, term_kind
from termsift.workflows.training.candidates import Candidate


class Bench:
    """Counts only `rows`, and the teacher's documents where they are needed. Rows keep their numbers in the corpus."""

    def __init__(self, project: Project, corpus: Corpus, rows: Ints, teacher: Teacher | None) -> None:
        self.rows = rows
        self.teacher = teacher
        self._project = project
        self._corpus = corpus
        self._studies: dict[tuple[object, ...], Study] = {}
        self._trainings: dict[tuple[int, bytes], Training] = {}

    def study(self, candidate: Candidate, progress: Progress) -> Study:
        settings = candidate.settings
        kind = term_kind(settings, settings.method)
        key = candidate.lent, kind, settings.forms, settings.min_df
        if key not in self._studies:
            rows = np.union1d(self.rows, self.teacher.rows) if self.teacher and candidate.lent else self.rows
            study = load_study(self._project, self._corpus, settings, kind, progress, only=rows)
            for (lent, *_), other in self._studies.items():
                if lent == candidate.lent:  # the same texts have the same lexicon hits
                    study = replace(study, counts=replace(study.counts, hits=other.counts.hits))
            self._studies[key] = study
        return self._studies[key]

    def curve(
        self, candidate: Candidate, splits: Sequence[Split], sizes: Sequence[Size], progress: Progress
    ) -> list[Point]:
        def training_of(study: Study, rows: Ints) -> Training:
            """Kept, so that a trial which changes only the classifier ranks nothing again."""
            if (key := (id(study), rows.tobytes())) not in self._trainings:
                self._trainings[key] = Training(*self._lesson(candidate, study, rows))
            return self._trainings[key]

        trial = self.study(candidate, progress.quiet()), candidate.recipe
        (points,) = draw_curves([trial], splits, [candidate.classifier], sizes, progress, training_of)
        return points

    def forget_folds(self) -> None:
        self._trainings.clear()

    def fit(self, candidate: Candidate, rows: Ints, size: Size, progress: Progress) -> Model:
        study, rows = self._lesson(candidate, self.study(candidate, progress.quiet()), rows)
        return fit_model(study, rows, candidate.recipe, candidate.classifier, size, progress)

    def _lesson(self, candidate: Candidate, study: Study, rows: Ints) -> tuple[Study, Ints]:
        """What the candidate learns from, given that only the labels of `rows` may be seen."""
        if not (self.teacher and candidate.lent):
            return study, rows
        flags, matcher = study.sentiment, study.matcher
        assert flags
        assert matcher
        taught_rows, labels = self.teacher.teach(rows)
        # Only true labels may confirm an accepted suggestion.
        return replace(
            study, labels=labels, sentiment=lambda _: flags(rows), matcher=lambda _: matcher(rows)
        ), taught_rows

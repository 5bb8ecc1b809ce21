"""Choosing settings on folds: one thing at a time, and only for a gain that stands out from chance."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dataset import Dataset
from termsift.engine.selection.sizes import DEFAULT_SIZES, Size
from termsift.engine.splits import Split
from termsift.engine.tuning.candidates import MOST_LABELS_FOR_TONE, Candidate, SearchSpace
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.cross_validation import FoldCache
from termsift.engine.validation.curves import Point, draw_curves
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.settings.schema import Settings

WORKING_SIZE = 2000
"""Trials are compared at this size when the size is still to be chosen."""
SIZES: tuple[Size, ...] = (*DEFAULT_SIZES, 16_000, 32_000, 64_000, "all")
_FEW_TERMS = (10, 25, 50)
"""One label of several, such as a topic, may need no more."""


@dataclass(frozen=True)
class TrainingRequest:
    """What the analyst asks for. The search leaves alone whatever is given."""

    settings: Settings
    given: frozenset[str] = frozenset()
    """Names of settings and parameters, and `classifier`, which stands for the first of the settings' classifiers."""
    size: Size | None = None
    """None for the smallest that is about as good as the best."""
    unlabelled: bool = True
    """Whether unlabelled documents may be learned from, through self-training."""
    readable: bool = False
    """Whether to keep to whole words and phrases, for settings that the project is to rank with."""


@dataclass(frozen=True)
class Trial:
    candidate: Candidate
    point: Point
    measure: str
    kept: bool = False
    """Whether the search went on from it."""
    step: int = 0
    """The trials of one step are rivals, and all are judged against the last that was kept before it."""

    @property
    def score(self) -> float:
        return self.point.score(self.measure)


class CandidateDatasets:
    """Some of a project's documents, counted once for each kind of term that a candidate asks for."""

    def __init__(self, project: Project, corpus: Corpus, settings: Settings, rows: Ints, pool: Dataset | None) -> None:
        self.rows, self.pool, self.multi = rows, pool, corpus.label_set.multi
        self._project, self._corpus, self._settings = project, corpus, settings
        self._loaded: dict[object, Dataset] = {}

    def of(self, candidate: Candidate, progress: Progress) -> Dataset:
        settings, rows = settings_of(candidate, self._settings), self.rows
        key = candidate.self_training, settings.terms, settings.forms, settings.min_df
        if key not in self._loaded:
            if candidate.self_training and self.pool and self.pool.lsa:
                rows = np.union1d(rows, self.pool.lsa.rows)
            may_try_tone = not candidate.self_training and len(self._corpus.training) <= MOST_LABELS_FOR_TONE
            dataset = load_dataset(self._project, self._corpus, settings, settings.method, progress, rows, may_try_tone)
            self._loaded[key] = replace(dataset, pool=self.pool)
        return self._loaded[key]


def candidate_of(settings: Settings) -> Candidate:
    chosen = {name: getattr(settings, name) for name in ("method", "formulas", "terms", "weighting", "forms", "min_df")}
    return Candidate({**chosen, "classifier": settings.classifiers[0]}, settings.parameters)


def settings_of(candidate: Candidate, others: Settings) -> Settings:
    chosen = dict(candidate.settings)
    return replace(others, classifiers=(chosen.pop("classifier"),), **chosen, parameters=candidate.parameters)


def run_trials(
    datasets: CandidateDatasets, space: SearchSpace, folds: Sequence[Split], progress: Progress
) -> tuple[Trial, ...]:
    """The last one that is kept has won. Publishes the trials so far."""
    size, trials, cache = space.size or WORKING_SIZE, list[Trial](), FoldCache()
    if not (space.steps() or datasets.pool):
        folds = folds[:1]  # there is no rival to tell it from

    def tried(candidate: Candidate) -> Trial:
        return Trial(candidate, _curve(datasets, candidate, folds, [size], progress.quiet(), cache)[0], space.measure)

    def record(some: list[Trial], winner: Trial | None) -> None:
        step = len(trials)
        trials.extend(replace(each, kept=each is winner, step=step) for each in some)
        progress.publish(tuple(trials))

    best = tried(space.start())
    record([best], best)
    for step in progress.part(0, 0.9).over(space.steps()):
        challengers = []
        for candidate in space.challengers(step, best.candidate):
            with suppress(Problem):  # its text settings leave a tiny fold without terms
                challengers.append(tried(candidate))
        strongest = max(challengers, key=lambda trial: trial.score, default=None)
        if strongest and space.beats(strongest.point, best.point):
            best = strongest
        record(challengers, best)
    if datasets.pool:
        # Pseudo-labels nearly always help, and by more than folds of actively chosen documents can show.
        trial = tried(space.self_training())
        record([trial], None if space.beats(best.point, trial.point) else trial)
    return tuple(trials)


def winner_of(trials: Sequence[Trial]) -> Candidate:
    return next(trial.candidate for trial in reversed(trials) if trial.kept)


def choose_size(
    datasets: CandidateDatasets, candidate: Candidate, folds: Sequence[Split], measure: str, progress: Progress
) -> tuple[Size, tuple[Point, ...]]:
    """The smallest adequate size, and the curve that it was read from."""
    sizes = (*_FEW_TERMS, *SIZES) if datasets.multi else SIZES
    *some, whole = _curve(datasets, candidate, folds, sizes, progress)
    curve = (*(point for point in some if point.terms < whole.terms), whole)
    return smallest_adequate(curve, measure).size, curve


def _curve(
    datasets: CandidateDatasets,
    candidate: Candidate,
    folds: Sequence[Split],
    sizes: Sequence[Size],
    progress: Progress,
    cache: FoldCache | None = None,
) -> list[Point]:
    spec = candidate.spec()
    (points,) = draw_curves(
        [(datasets.of(candidate, progress.quiet()), spec)], folds, [spec.classifier], sizes, progress, cache
    )
    return points

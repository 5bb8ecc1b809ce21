"""Choosing settings on folds: one thing at a time, and only for a gain that stands out from chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from termsift.engine.selection.sizes import DEFAULT_SIZES, Size
from termsift.engine.splits import Split
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.curves import Point
from termsift.engine.validation.differences import paired_difference
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.workflows.models.bench import Bench
from termsift.workflows.models.candidates import (
    FEW_LABELS,
    Candidate,
    TrainingRequest,
    Traits,
    direct_start,
    self_training_start,
    steps,
)

WORKING_SIZE = 2000
"""Trials are compared at this size when the size is still to be chosen."""
SIZES: tuple[Size, ...] = (*DEFAULT_SIZES, 16_000, 32_000, 64_000, "all")


@dataclass(frozen=True)
class Trial:
    candidate: Candidate
    point: Point
    kept: bool = False
    """Whether the search went on from it."""

    @property
    def accuracy(self) -> float:
        return float(self.point.outcomes.accuracy.mean())


def run_trials(
    bench: Bench, request: TrainingRequest, traits: Traits, folds: Sequence[Split], progress: Progress
) -> tuple[Trial, ...]:
    """The last one that is kept has won. Publishes the trials so far."""
    size, trials = request.size or WORKING_SIZE, list[Trial]()

    def tried(candidate: Candidate) -> Trial:
        return Trial(candidate, bench.curve(candidate, folds, [size], progress.quiet())[0])

    def record(some: list[Trial], winner: Trial | None) -> None:
        trials.extend(replace(each, kept=each is winner) for each in some)
        progress.publish(tuple(trials))

    best = tried(direct_start(request, traits))
    record([best], best)
    for step in progress.part(0, 0.9).over(list(steps(request, traits))):
        challengers = []
        for candidate in step(best.candidate):
            try:
                challengers.append(tried(candidate))
            except Problem:  # its text settings leave a tiny fold without terms
                continue
        strongest = max(challengers, key=lambda trial: trial.accuracy, default=None)
        if strongest and _beats(strongest, best, traits):
            best = strongest
        record(challengers, best)
    if bench.teacher:
        # Lent labels nearly always help, and by more than folds of actively chosen documents can show.
        taught = tried(self_training_start(request))
        record([taught], None if _beats(best, taught, traits) else taught)
    bench.forget_folds()
    return tuple(trials)


def winner_of(trials: Sequence[Trial]) -> Candidate:
    return next(trial.candidate for trial in reversed(trials) if trial.kept)


def choose_size(
    bench: Bench, candidate: Candidate, folds: Sequence[Split], progress: Progress
) -> tuple[Size, tuple[Point, ...]]:
    """The smallest adequate size, and the curve that it was read from."""
    *some, whole = bench.curve(candidate, folds, SIZES, progress)
    bench.forget_folds()
    curve = (*(point for point in some if point.terms < whole.terms), whole)
    return smallest_adequate(curve).size, curve


def _beats(challenger: Trial, holder: Trial, traits: Traits) -> bool:
    """With few labels the whole 95% interval must be above zero; with more, a gain of half a standard error will do."""
    gain = paired_difference(challenger.point, holder.point)
    return gain.mean > (gain.mean - gain.low) * (1 if traits.labels < FEW_LABELS else 0.25)

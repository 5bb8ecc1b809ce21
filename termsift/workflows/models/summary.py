"""A search as the analyst reads it, and as settings for the project."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from termsift.language import tr
from termsift.workflows.models.search import Trial, settings_of
from termsift.workflows.models.training import SearchResult
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class TrialLine:
    method: str
    classifier: str
    settings: dict[str, Any]
    """What else the search had chosen, under the names that `--set` takes."""
    lent: bool
    accuracy: float
    score: float
    """In the measure that the search went by."""
    kept: bool
    low: float
    high: float
    """The score's 95% interval."""
    reason: str
    """Why it was kept, or was not."""

    @property
    def text(self) -> str:
        parts = [
            f"{name}={value:g}" if isinstance(value, float) else f"{name}={value}"
            for name, value in self.settings.items()
        ]
        return ", ".join([*parts, *[tr("with unlabelled documents")] * self.lent]) or tr("defaults")


def trial_lines(trials: Sequence[Trial]) -> Iterator[TrialLine]:
    for trial in trials:
        candidate = trial.candidate
        in_effect = {*candidate.values, "forms", "min_df"}
        shown = {name: value for name, value in candidate.changes.items() if name in in_effect}
        point, scores = trial.point, (trial.point.score("accuracy"), trial.score)
        yield TrialLine(
            point.method,
            point.classifier,
            shown,
            candidate.self_training,
            *scores,
            trial.kept,
            *point.interval(trial.measure),
            _reason(trial, trials),
        )


def _reason(trial: Trial, trials: Sequence[Trial]) -> str:
    holder = next((each for each in reversed(trials) if each.kept and each.step < trial.step), None)
    if holder is None:
        return tr("Kept: the starting point")
    lead = round(100 * (trial.score - holder.score), 2)
    if trial.kept and trial.candidate.self_training and lead <= 0:
        reason = tr("Kept: not clearly worse, and usually helps")
    elif trial.kept:
        reason = tr("Kept: {points:.2f} points above the best so far")
    elif lead < 0:
        reason = tr("{points:.2f} points below the best so far")
    elif lead == 0:
        reason = tr("No better than the best so far")
    elif any(each.kept and each.step == trial.step for each in trials):
        reason = tr("{points:.2f} points up, but another trial was kept")
    else:
        reason = tr("{points:.2f} points up, which could be chance")
    return reason.format(points=abs(lead))


def winning_settings(choice: SearchResult, current: Settings) -> dict[str, Any]:
    """The changes that make the project rank and evaluate as the winner does, by the name of the setting."""
    won = settings_of(choice.winner, current)
    chosen = {name: getattr(won, name) for name in ("method", "terms", "weighting", "forms", "min_df", "parameters")}
    sizes = current.sizes if choice.size in current.sizes else (*current.sizes, choice.size)
    if won.terms == "rich" and current.terms != "rich":
        chosen["terms"] = "phrases"  # a ranking is for reading
    return chosen | {
        "top": next((point.terms for point in choice.curve if point.size == choice.size), current.top),
        "methods": tuple(dict.fromkeys((won.method, *current.methods))),
        "classifiers": tuple(dict.fromkeys((*won.classifiers, *current.classifiers))),
        "sizes": sizes,
    }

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
        yield TrialLine(point.method, point.classifier, shown, candidate.self_training, *scores, trial.kept)


def winning_settings(choice: SearchResult, current: Settings) -> dict[str, Any]:
    """The changes that make the project rank and evaluate as the winner does, by the name of the setting."""
    won = settings_of(choice.winner, current)
    chosen = {name: getattr(won, name) for name in ("method", "terms", "weighting", "forms", "min_df", "parameters")}
    sizes = current.sizes if choice.size in current.sizes else (*current.sizes, choice.size)
    return chosen | {
        "terms": "phrases"
        if won.terms == "rich" and current.terms != "rich"
        else won.terms,  # a ranking is for reading
        "top": next((point.terms for point in choice.curve if point.size == choice.size), current.top),
        "methods": tuple(dict.fromkeys((won.method, *current.methods))),
        "classifiers": tuple(dict.fromkeys((*won.classifiers, *current.classifiers))),
        "sizes": sizes,
    }

"""A trained model, and the search that chose its settings."""

from typing import Any

from termsift.workflows.models.summary import trial_lines
from termsift.workflows.models.training import Trained


def trained_json(trained: Trained) -> dict[str, Any]:
    card, choice = trained.card, trained.choice
    return {
        "method": card.method,
        "size": card.size,
        "accuracy": card.score.accuracy,
        **({"test_accuracy": card.test_score.accuracy} if card.test_score else {}),
        **{
            prefix + name: getattr(score, name)
            for prefix, score in (("", card.score), ("test_", card.test_score))
            for name in ("micro_f1", "macro_f1")
            if card.multi and score
        },
        "measured_on": card.score.documents,
        "basis": card.score.basis,
        "classifier": card.classifier,
        "weighting": card.weighting,
        "parameters": choice.winner.values,
        "trials": [vars(line) for line in trial_lines(choice.trials)],
        "sizes": [
            {"size": each.size, **{name: each.score(name) for name in ("accuracy", choice.trials[0].measure)}}
            | dict(zip(("low", "high"), each.interval(choice.trials[0].measure), strict=True))
            for each in choice.curve
        ],
        "words": {each.name: each.words for each in card.classes if each.documents},
        "notes": trained.notes,
    }

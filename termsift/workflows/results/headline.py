"""The project's one accuracy."""

from typing import Any

from termsift.engine.statistics.intervals import wilson_interval
from termsift.workflows.labelling.accuracy import ProjectAccuracy


def headline_json(measured: ProjectAccuracy) -> dict[str, Any]:
    if measured.curve is None:
        return {"project_accuracy": None}
    accuracy, on = measured.curve.accuracies[-1], "test" if measured.on_test else "sample"
    low, high = wilson_interval(accuracy, measured.checked)
    return {"project_accuracy": {"accuracy": accuracy, "low": low, "high": high, "on": on, "checked": measured.checked}}

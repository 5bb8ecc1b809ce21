"""An evaluation."""

from typing import Any

from termsift.engine.validation.curves import Point
from termsift.workflows.evaluation.curves import Evaluation


def evaluation_json(result: Evaluation) -> dict[str, Any]:
    return {
        "results": [_point_json(point, result) for point in result.points],
        "majority": result.points[0].outcomes.majority,
        "measure": result.measure,
        "baseline": result.baseline or None,
        "verdict": result.verdict(),
        "notes": result.notes,
    }


def _point_json(point: Point, result: Evaluation) -> dict[str, Any]:
    outcomes = point.outcomes
    class_sizes = (outcomes.actual.sum(axis=0) // point.repeats).tolist()
    per_class = zip(result.classes, *outcomes.per_class(), class_sizes, strict=True)
    (low, high), best, baseline = (
        result.interval(point),
        result.against_best.of(point),
        result.against_baseline.of(point),
    )
    return {
        "method": point.method,
        "classifier": point.classifier,
        "size": point.size,
        "terms": point.terms,
        "term_kind": point.term_kind,
        "weighting": point.weighting,
        "accuracy": outcomes.accuracy.mean(),
        "spread": outcomes.accuracy.std(),
        "macro_f1": outcomes.macro_f1.mean(),
        "micro_f1": outcomes.micro_f1.mean(),
        "one_vs_rest_accuracy": outcomes.one_vs_rest_accuracy.mean(),
        "folds": outcomes.accuracy.tolist(),
        "scores": outcomes.measure(result.measure).tolist(),
        "low": low,
        "high": high,
        "smallest_adequate": point is result.enough(result.curves()[point.method, point.classifier]),
        "against_best": best and vars(best),
        "against_baseline": baseline and vars(baseline),
        "classes": {
            name: dict(zip(["precision", "recall", "f1", "documents"], figures, strict=True))
            for name, *figures in per_class
        },
    }

"""termsift evaluate"""

from typing import Any

import click

from termsift.cli.options import json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.setting_options import METHOD_NAMES, setting_options, settings_from
from termsift.engine.evaluation.classifiers import CLASSIFIERS
from termsift.engine.evaluation.curves import Point
from termsift.storage.project import Project
from termsift.workflows import evaluation


@click.command()
@project_argument
@click.option("--methods", metavar="A,B", help=f"Any of: {METHOD_NAMES}.")
@click.option("--sizes", metavar="100,50%,all", help="Numbers of terms, shares of the vocabulary, or all.")
@click.option("--classifiers", metavar="A,B", help=f"Any of: {', '.join(CLASSIFIERS)}.")
@click.option("--on", metavar="folds|test", help="Score on folds of the training documents, or on the test set.")
@click.option("--folds", metavar="N", help="The number of folds. The default is 5.")
@setting_options
@json_option
def evaluate(project: Project, as_json: bool, **flags: Any) -> None:
    """Measure accuracy against the number of terms."""
    with progress_bar() as progress:
        result = evaluation.evaluate(project, settings_from(project, flags), progress)
    for note in result.notes:
        print_note(note)
    majority = result.points[0].outcomes.majority
    results = [_point_json(point, result.classes) for point in result.points]
    if as_json:
        print_json({"results": results, "majority": majority, "notes": result.notes})
        return
    shares = ["accuracy", "spread", "macro_f1"]
    rows = (
        [row["method"], row["classifier"], str(row["size"]), *(f"{row[key]:.2%}" for key in shares)] for row in results
    )
    print_table(["method", "classifier", "size", *shares], rows, numeric=["size", *shares])
    click.echo(f"Always answering with the largest class gives {majority:.2%}.")


def _point_json(point: Point, classes: tuple[str, ...]) -> dict[str, Any]:
    outcomes = point.outcomes
    per_class = zip(classes, *outcomes.per_class(), outcomes.actual.sum(axis=0).tolist(), strict=True)
    return {
        "method": point.method,
        "classifier": point.classifier,
        "size": point.size,
        "terms": point.terms,
        "accuracy": outcomes.accuracy.mean(),
        "spread": outcomes.accuracy.std(),
        "macro_f1": outcomes.macro_f1.mean(),
        "micro_f1": outcomes.accuracy.mean(),
        "one_vs_rest_accuracy": outcomes.one_vs_rest_accuracy.mean(),
        "folds": outcomes.accuracy.tolist(),
        "classes": {
            name: dict(zip(["precision", "recall", "f1", "documents"], figures, strict=True))
            for name, *figures in per_class
        },
    }

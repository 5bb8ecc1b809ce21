"""termsift evaluate"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.headline import tell_headline
from termsift.cli.options import FILE, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.setting_options import curve_options, setting_options, settings_from
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.curves import Point
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS
from termsift.storage.project.file import Project
from termsift.workflows.evaluation import curves
from termsift.workflows.evaluation.exporting import export_curves
from termsift.workflows.evaluation.runs import save_run


@click.command()
@project_argument
@curve_options
@click.option("-o", "--output", type=FILE, help="Also write the curves as a table: csv, xlsx or json.")
@click.option("--save", metavar="NAME", help="Keep the run in the project under this name.")
@setting_options
@json_option
def evaluate(project: Project, output: Path | None, save: str | None, as_json: bool, **flags: Any) -> None:
    """Measure accuracy against the number of terms."""
    if output:
        chosen_format(output, None, TABLE_FORMATS)
    with progress_bar() as progress:
        result = curves.evaluate(project, settings_from(project, flags), progress)
    if output:
        export_curves(result, output)
    if save:
        save_run(project, result, save)
    for note in result.notes:
        print_note(note)
    headline = tell_headline(project)
    majority = result.points[0].outcomes.majority
    results = [_point_json(point, result) for point in result.points]
    if as_json:
        print_json({"results": results, "majority": majority, "notes": result.notes, **headline})
        return
    shares = ["accuracy", "spread", "macro_f1"]
    rows = (
        [row["method"], row["classifier"], str(row["size"]), *(f"{row[key]:.2%}" for key in shares)] for row in results
    )
    print_table(["method", "classifier", "size", *shares], rows, numeric=["size", *shares])
    best = result.recommended()
    click.echo(f"Smallest adequate set: {best.terms:,} terms by {best.method}, with {best.classifier}.")
    click.echo(f"Always answering with the largest class gives {majority:.2%}.")


def _point_json(point: Point, result: curves.Evaluation) -> dict[str, Any]:
    outcomes = point.outcomes
    per_class = zip(result.classes, *outcomes.per_class(), outcomes.actual.sum(axis=0).tolist(), strict=True)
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
        "smallest_adequate": point is smallest_adequate(result.curves()[point.method, point.classifier]),
        "against_best": next(
            (gap and vars(gap) for each, gap in result.against_best(point.size) if each is point), None
        ),
        "classes": {
            name: dict(zip(["precision", "recall", "f1", "documents"], figures, strict=True))
            for name, *figures in per_class
        },
    }

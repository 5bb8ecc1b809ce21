"""termsift evaluate"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.figure_options import figure_options
from termsift.cli.headline import tell_headline
from termsift.cli.options import FILE, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.setting_options import curve_options, setting_options, settings_from
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.project.file import Project
from termsift.workflows.evaluation import curves
from termsift.workflows.evaluation.charts import curves_chart
from termsift.workflows.evaluation.exporting import CURVE_FORMATS, evaluate_with_predictions, export_curves
from termsift.workflows.evaluation.paper_table import paper_table
from termsift.workflows.evaluation.runs import save_run
from termsift.workflows.publishing.figures import FIGURE_FORMATS, Look, is_figure, save_figure
from termsift.workflows.results.curves import evaluation_json
from termsift.workflows.settings.in_effect import NOT_FOR_CURVES


@click.command()
@project_argument
@curve_options
@click.option("-o", "--output", type=FILE, help="Also write the curves: csv, xlsx, json, docx, tex, png, svg or pdf.")
@click.option("--predictions", type=FILE, help="Also write each document's fold and prediction, for each point.")
@click.option("--save", metavar="NAME", help="Keep the run in the project under this name.")
@figure_options
@setting_options
@json_option
def evaluate(
    project: Project,
    output: Path | None,
    predictions: Path | None,
    save: str | None,
    look: Look,
    as_json: bool,
    **flags: Any,
) -> None:
    """Measure accuracy against the number of terms, and test the differences between methods."""
    if output:
        chosen_format(output, None, (*CURVE_FORMATS, *FIGURE_FORMATS))
    settings = settings_from(project, flags, NOT_FOR_CURVES)
    with progress_bar() as progress:
        if predictions:
            result = evaluate_with_predictions(project, settings, predictions, progress)
        else:
            result = curves.evaluate(project, settings, progress)
    if output and is_figure(output):
        save_figure(curves_chart(result), output, look)
    elif output:
        export_curves(result, output)
    if save:
        save_run(project, result, save)
    for note in result.notes:
        print_note(note)
    headline = tell_headline(project)
    if as_json:
        print_json(evaluation_json(result) | headline)
        return
    table = paper_table(result)
    numeric = [name for at, name in enumerate(table.columns) if at != table.text_column]
    print_table(table.columns, [row for rows in table.groups for row in rows], numeric)
    click.echo("\n".join(["", *table.notes, result.verdict()]))

"""Writing curves as a table, and the predictions behind them."""

from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import measures_for
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS, write_table
from termsift.storage.formats.writers.typeset import TYPESET_FORMATS, write_typeset
from termsift.storage.label_names import label_text
from termsift.storage.project.file import Project
from termsift.workflows.evaluation.charts import curves_chart
from termsift.workflows.evaluation.curves import Evaluation, evaluate
from termsift.workflows.evaluation.paper_table import paper_table
from termsift.workflows.settings.schema import Settings

CURVE_FORMATS = (*TABLE_FORMATS, *TYPESET_FORMATS)
_MEASURES = measures_for(multi=False)
_POINT = ("method", "classifier", "size")


def export_curves(evaluation: Evaluation, path: Path, format: str | None = None, progress: Progress = SILENT) -> None:
    if chosen_format(path, format, CURVE_FORMATS) in TYPESET_FORMATS:
        write_typeset(path, paper_table(evaluation), format)
        return

    def row(point: Point) -> list[object]:
        rival, gap = evaluation.comparison.rival(point), evaluation.comparison.of(point)
        return [
            *(point.method, point.classifier, point.size, point.terms),
            *(*map(point.score, _MEASURES), point.outcomes.micro_f1.std()),
            *(point.term_kind, point.weighting, evaluation.measure, *evaluation.interval(point)),
            *((rival.method, rival.classifier, *astuple(gap)) if rival and gap else [None] * 6),
            point.score("micro_f1"),
        ]

    columns = [*_POINT, "terms", *_MEASURES, "spread", "term_kind", "weighting", "measure", "low", "high"]
    columns += ["against", "against_classifier", "difference", "difference_low", "difference_high", "p", "micro_f1"]
    write_table(path, columns, map(row, evaluation.points), format, chart=curves_chart(evaluation))


def evaluate_with_predictions(
    project: Project, settings: Settings, path: Path, progress: Progress = SILENT
) -> Evaluation:
    """Also writes a row for each scored document of each point. Repeats and folds are counted from 1."""
    chosen_format(path, None, TABLE_FORMATS)
    evaluation = evaluate(project, settings, progress.part(0, 0.8), with_predictions=True)
    points = progress.part(0.8, 1, tr("Writing the predictions")).over(evaluation.points)
    rows = (row for point in points for row in _predictions(evaluation, point))
    write_table(path, [*_POINT, "repeat", "fold", "id", "label", "predicted"], rows)
    return evaluation


def _predictions(evaluation: Evaluation, point: Point) -> Iterator[tuple[object, ...]]:
    found, names = point.predictions, evaluation.classes
    assert found
    assert evaluation.ids is not None
    repeats, folds = divmod(found.folds, point.folds)
    columns = repeats + 1, folds + 1, evaluation.ids[found.rows], found.truths, found.predicted
    for *place, truth, guess in zip(*(each.tolist() for each in columns), strict=True):
        yield point.method, point.classifier, point.size, *place, label_text(truth, names), label_text(guess, names)

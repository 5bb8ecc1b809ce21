"""Writing accuracy curves as a table."""

from pathlib import Path

from termsift.engine.validation.measures import MEASURES
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.tables import write_table
from termsift.workflows.evaluation.curves import Evaluation


def export_curves(evaluation: Evaluation, path: Path, format: str | None = None, progress: Progress = SILENT) -> None:
    rows = (
        [
            *(point.method, point.classifier, point.size, point.terms),
            *(point.outcomes.measure(name).mean() for name in MEASURES),
            point.outcomes.accuracy.std(),
        ]
        for point in evaluation.points
    )
    write_table(path, ["method", "classifier", "size", "terms", *MEASURES, "spread"], rows, format)

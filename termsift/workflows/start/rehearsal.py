"""Running every kind of job once on a sample, so that no real one waits for its inner loops to be compiled."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from termsift.engine.classifiers.lanes import MOST_LANES
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.matrices import sparse
from termsift.engine.selection.table import METHODS
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.features.ranking import rank
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings


def rehearse(progress: Progress = SILENT) -> None:
    """The likeliest first. They are real jobs, because a loop is compiled for the exact types that it is given."""
    settings = Settings(classifiers=tuple(CLASSIFIERS), sizes=(10, 20), folds=2)
    with TemporaryDirectory() as folder:
        for language, column in ("zh", "label"), ("en", "product"):  # two classes, and more
            sample = Path(str(files("termsift.resources") / f"sample_{language}.csv"))
            project = Project(Path(folder) / f"{language}.termsift")
            import_files(project.path, [Source(sample, columns=ColumnChoices(label=column))])
            evaluate(project, settings, progress)
            train(project, TrainingRequest(settings), Path(folder) / f"{language}.model", progress)
        many = np.arange(MOST_LANES)  # more classes than the sample has, which take wider lanes
        CLASSIFIERS["svm"].fit(sparse(np.ones(MOST_LANES), many, np.arange(MOST_LANES + 1), MOST_LANES), many, {})
        for method in METHODS:
            rank(project, replace(settings, method=method), 20, progress=progress)

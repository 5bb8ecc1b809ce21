"""Writing out the weighted matrix of the selected terms."""

from dataclasses import dataclass
from pathlib import Path

from termsift.engine.evaluation.sizes import Size, terms_at
from termsift.engine.model import select_features
from termsift.engine.training import Training
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project import Project
from termsift.storage.writers.files import chosen_format
from termsift.storage.writers.matrices import MATRIX_FORMATS, LabelledMatrix, write_matrix
from termsift.workflows.corpus import load_corpus
from termsift.workflows.ranking import PICKED_ONE_BY_ONE
from termsift.workflows.settings import Settings
from termsift.workflows.study import load_study, recipe_of, term_kind


@dataclass(frozen=True)
class ExportedMatrix:
    documents: int
    features: int
    unlabelled: int
    test: int
    files: tuple[Path, ...]


def export_matrix(
    project: Project, settings: Settings, size: Size, path: Path, format: str | None = None, progress: Progress = SILENT
) -> ExportedMatrix:
    """A row for every document, and a column for each of the best terms, best first.

    Terms and weights are learned from the training documents alone. An accepted prediction is written as no label.
    """
    format = chosen_format(path, format, MATRIX_FORMATS)
    corpus = load_corpus(project)
    corpus.require_two_classes()
    study = load_study(project, corpus, settings, term_kind(settings, settings.method), progress.part(0, 0.4))
    training = Training(study, corpus.training)
    count = terms_at(size, len(training.columns))
    ordered = count if count < len(training.columns) else PICKED_ONE_BY_ONE
    ranking = progress.part(0.4, 0.7, tr("Ranking terms"))
    columns, weights = select_features(training, recipe_of(settings, settings.method), count, ranking, ordered)
    labelled = LabelledMatrix(
        weights.apply(study.counts, None, columns),
        study.labels,
        [each.name for each in corpus.classes],
        weights.names(study.counts, columns),
        corpus.ids,
        corpus.is_test,
    )
    files = write_matrix(path, labelled, format, progress.part(0.7, 1, tr("Writing the matrix")))
    unlabelled, test = int((study.labels < 0).sum()), int(corpus.is_test.sum())
    return ExportedMatrix(len(corpus.ids), len(labelled.vocabulary), unlabelled, test, tuple(files))

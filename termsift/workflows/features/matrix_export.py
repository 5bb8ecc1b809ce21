"""Writing out the weighted matrix of the selected terms."""

from dataclasses import dataclass, replace
from pathlib import Path

from termsift.engine.arrays import Ints
from termsift.engine.dataset import TrainingFold
from termsift.engine.pipeline import best_features
from termsift.engine.selection.sizes import Size
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.matrices import MATRIX_FORMATS, LabelledMatrix, write_matrix
from termsift.storage.project.classes import require_class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset, spec_of
from termsift.workflows.features.ranking import training_rows
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class ExportedMatrix:
    documents: int
    features: int
    unlabelled: int
    test: int
    files: tuple[Path, ...]
    notes: tuple[str, ...]


def export_matrix(
    project: Project,
    settings: Settings,
    size: Size,
    path: Path,
    format: str | None = None,
    progress: Progress = SILENT,
    only: Ints | None = None,
    only_class: str = "",
) -> ExportedMatrix:
    """A row for every document, and a column for each of the best terms, best first.

    Terms and weights are learned from the training documents alone, or those of them in `only`.
    An accepted prediction is written as no label. With `only_class`, all is for that class against the rest.
    """
    format = chosen_format(path, format, MATRIX_FORMATS)
    corpus = load_corpus(project)
    corpus.require_two_classes()
    if corpus.label_set.multi and not only_class:
        message = tr("Each of several labels has its own terms and weights, so a matrix is for one class. Choose it.")
        raise Problem(message, choice="class")
    dataset = load_dataset(project, corpus, settings, settings.method, progress.part(0, 0.4))
    names = [each.name for each in corpus.classes]
    if only_class:
        wanted = require_class(corpus.classes, only_class, "class")
        dataset, names = dataset.against_rest(corpus.classes.index(wanted)), [f"not {wanted.name}", wanted.name]
    training = TrainingFold(dataset, training_rows(corpus, only))
    spec = replace(spec_of(settings, settings.method), size=size)
    columns, weights = best_features(training, spec, progress.part(0.4, 0.7, tr("Ranking terms")))
    labelled = LabelledMatrix(
        weights.apply(dataset, None, columns),
        dataset.labels,
        names,
        weights.names(dataset.counts, columns),
        corpus.ids,
        corpus.is_test,
    )
    files = write_matrix(path, labelled, format, progress.part(0.7, 1, tr("Writing the matrix")))
    unlabelled, test = int((dataset.labels < 0).sum()), int(corpus.is_test.sum())
    caution = tr(
        "The terms and weights were learned from all the training rows, so cross-validating on this matrix flatters "
        "the method. Score it on the test rows only, or use Evaluate, which learns inside each fold."
    )
    notes = [caution]
    if format == "arff" and not "".join([*labelled.vocabulary, *names]).isascii():
        notes.append(tr("On Windows, start Weka with -Dfile.encoding=UTF-8, or it will garble some of these terms."))
    return ExportedMatrix(len(corpus.ids), len(labelled.vocabulary), unlabelled, test, tuple(files), tuple(notes))

"""Writing out the selected features."""

from collections.abc import Mapping
from pathlib import Path

from termsift.engine.arrays import Ints
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format, replacing_text
from termsift.storage.formats.writers.tables import TABLE_FORMATS, write_table
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.features.charts import USUAL_BARS, top_terms_chart
from termsift.workflows.features.ranking import RankedTerms, rank, training_rows
from termsift.workflows.settings.schema import Settings

FEATURE_FORMATS = (*TABLE_FORMATS, "txt")


def export_features(
    ranked: RankedTerms,
    top: int | None,
    path: Path,
    format: str | None = None,
    folds: Mapping[str, float] | None = None,
) -> None:
    """`folds` is the share of folds that select each term, for a last column."""
    format = chosen_format(path, format, FEATURE_FORMATS)
    if format == "txt":
        with replacing_text(path) as file:
            file.writelines(f"{each.term}\n" for each in ranked.features(top))
        return
    columns = ["rank", "term", "score", "label", "documents", "sentiment"]
    rows = (
        [
            *(getattr(each, name) for name in columns),
            *each.per_class.values(),
            *([folds.get(each.term, 0.0)] if folds else []),
        ]
        for each in ranked.features(top)
    )
    header = [*columns, *(f"documents in {each.name}" for each in ranked.classes), *["folds"] * bool(folds)]
    write_table(path, header, rows, format, chart=top_terms_chart(ranked, min(top or USUAL_BARS, USUAL_BARS)))


def export_ranking(
    project: Project,
    settings: Settings,
    only_class: str,
    path: Path,
    progress: Progress = SILENT,
    only: Ints | None = None,
) -> None:
    """Ranks afresh, so that the file is true to the project even while the window is catching up."""
    export_features(rank(project, settings, settings.top, only_class, progress, only), settings.top, path)


def export_class_rankings(
    project: Project, settings: Settings, path: Path, progress: Progress = SILENT, only: Ints | None = None
) -> None:
    """One table of the terms that set each class apart from all the rest, class after class."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    training = training_rows(corpus, only)
    sizes = corpus.class_sizes(training)
    names = [each.name for each, size in zip(corpus.classes, sizes, strict=True) if 0 < size < len(training)]
    rows = (
        [name, each.rank, each.term, each.score, each.per_class[name], each.documents, each.sentiment]
        for name in progress.over(names)
        for each in rank(project, settings, settings.top, name, progress.quiet(), only).features(settings.top)
    )
    write_table(path, ["label", "rank", "term", "score", "documents in class", "documents", "sentiment"], rows)

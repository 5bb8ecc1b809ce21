"""How many folds agree that a term belongs among the best."""

from collections import Counter

from termsift.engine.arrays import Ints
from termsift.engine.parallel import in_threads
from termsift.engine.selection.ranking import pinned_first, rank_terms
from termsift.engine.selection.turns import ClassCounts, in_turns
from termsift.engine.splits import Split, make_folds
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.features.ranking import training_rows
from termsift.workflows.settings.schema import Settings


def fold_shares(
    project: Project, settings: Settings, top: int, progress: Progress = SILENT, only: Ints | None = None
) -> dict[str, float]:
    """For each term that any fold ranks in its first `top`, the share of folds that do."""
    corpus, method = load_corpus(project), settings.method_table[settings.method]
    corpus.require_two_classes()
    dataset = load_dataset(project, corpus, settings, method.name, progress.part(0, 0.25))
    rows = training_rows(corpus, only)
    splits = make_folds(rows, corpus.labels, dataset.groups, settings.folds, settings.seed)

    def selected(split: Split) -> list[int]:
        counted = ClassCounts(dataset, split.train)
        folds = counted.to_rank(progress.quiet())
        rankings = [rank_terms(method, fold, settings.parameters, top, share) for fold, share in folds]
        order = pinned_first(in_turns(rankings, counted.leans_to), counted.training.pinned).order
        columns: list[int] = counted.training.columns[order[:top]].tolist()
        return columns

    chosen = in_threads(selected, splits, progress.part(0.25, 1, tr("Ranking each fold")), dataset.counts.matrix.nnz)
    votes = Counter(column for columns in chosen for column in columns)
    return {dataset.counts.terms[column]: count / len(splits) for column, count in votes.items()}

"""Accuracy curves for a project."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.evaluation.curves import Point, draw_curves
from termsift.engine.splits import Split
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.changes import Topic
from termsift.storage.project import Project
from termsift.workflows.corpus import Corpus, load_corpus
from termsift.workflows.settings import Settings
from termsift.workflows.study import load_study, recipe_of, splits_of, term_kind


@dataclass(frozen=True)
class Evaluation:
    settings: Settings
    revisions: dict[Topic, int]
    classes: tuple[str, ...]
    points: tuple[Point, ...]
    notes: tuple[str, ...]
    """What the analyst should know before trusting the figures."""

    def curves(self) -> dict[tuple[str, str], list[Point]]:
        """The points of each (method, classifier), from the fewest terms to the most."""
        curves: dict[tuple[str, str], list[Point]] = {}
        for point in self.points:
            curves.setdefault((point.method, point.classifier), []).append(point)
        return {key: sorted(points, key=lambda point: point.terms) for key, points in curves.items()}


def evaluate(project: Project, settings: Settings, progress: Progress = SILENT) -> Evaluation:
    """Publishes the evaluation so far after each method."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    splits = splits_of(project, corpus, settings)
    kinds = {method: term_kind(settings, method) for method in settings.methods}
    studies = {
        kind: load_study(project, corpus, settings, kind, progress.part(0, 0.25))
        for kind in dict.fromkeys(kinds.values())
    }
    trials = [(studies[kind], recipe_of(settings, method)) for method, kind in kinds.items()]
    names = tuple(each.name for each in corpus.classes)
    evaluation = Evaluation(settings, corpus.revisions, names, (), tuple(_cautions(corpus, settings, splits)))
    progress = progress.part(0.25, 1, tr("Drawing curves"))
    for points in draw_curves(trials, splits, settings.classifiers, settings.sizes, progress):
        evaluation = replace(evaluation, points=(*evaluation.points, *points))
        progress.publish(evaluation)
    short = [point.terms for point in evaluation.points if isinstance(point.size, int) and point.terms < point.size]
    if short:
        note = tr("The vocabulary has about {terms:,} terms, so larger sizes use all of them.").format(terms=max(short))
        evaluation = replace(evaluation, notes=(*evaluation.notes, note))
    return evaluation


def _cautions(corpus: Corpus, settings: Settings, splits: list[Split]) -> Iterator[str]:
    sizes = np.bincount(corpus.labels[corpus.training], minlength=len(corpus.classes))

    def named(labels: Ints) -> str:
        return ", ".join(corpus.classes[label].name for label in labels[:5]) + ("…" if len(labels) > 5 else "")

    if settings.on == "test":
        if repeated := corpus.test_texts_in_training:
            yield tr("Test documents whose text is also in training: {count:,}. They flatter the result.").format(
                count=repeated
            )
        if len(unseen := np.setdiff1d(corpus.labels[corpus.test], np.flatnonzero(sizes))):
            yield tr("Classes found only in the test set can never be guessed: {names}.").format(names=named(unseen))
        return
    if len(splits) < settings.folds:
        yield tr("There are only enough different documents for {folds} folds.").format(folds=len(splits))
    if len(small := np.flatnonzero((sizes > 0) & (sizes < len(splits)))):
        yield tr("Classes with fewer documents than folds have rough figures: {names}.").format(names=named(small))

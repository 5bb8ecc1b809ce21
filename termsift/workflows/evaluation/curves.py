"""Accuracy curves for a project."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.sizes import Size
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import Split
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.curves import Point, draw_curves
from termsift.engine.validation.differences import Difference, paired_difference
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import some_names
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus, load_groups
from termsift.workflows.dataset import load_dataset, spec_of, splits_of
from termsift.workflows.labelling.sampling import labels_are_chosen
from termsift.workflows.settings.overrides import parameter_values
from termsift.workflows.settings.schema import RankingSettings, Settings


@dataclass(frozen=True)
class Evaluation:
    settings: Settings
    revisions: dict[Topic, int]
    classes: tuple[str, ...]
    points: tuple[Point, ...]
    notes: tuple[str, ...]
    """What the analyst should know before trusting the figures."""

    def matches(self, settings: Settings) -> bool:
        """Whether these settings would draw the same curves."""
        ours, theirs = (
            replace(each.without(RankingSettings), parameters=parameter_values(each, each.parameters))
            for each in (self.settings, settings)
        )
        return ours == theirs

    def against_best(self, size: Size) -> list[tuple[Point, Difference | None]]:
        """The points at one size, the best first, each with how far it is from the best."""
        at_size = (point for point in self.points if point.size == size)
        best, *rest = sorted(at_size, key=lambda point: -point.outcomes.accuracy.mean())
        return [(best, None), *((point, paired_difference(point, best)) for point in rest)]

    def recommended(self) -> Point:
        """The point with the fewest terms, on any curve, that is within one standard error of the best of all."""
        return smallest_adequate(sorted(self.points, key=lambda point: -point.outcomes.accuracy.mean()))

    def verdict(self) -> str:
        point = self.recommended()
        best = max(each.outcomes.accuracy.mean() for each in self.points)
        sentence = tr(
            "{terms:,} terms are enough: {curve} reaches {accuracy:.1%}, and the best at any size is {best:.1%}."
        )
        return sentence.format(
            terms=point.terms, curve=curve_title(point), accuracy=point.outcomes.accuracy.mean(), best=best
        )

    def basis(self) -> str:
        """What was scored, and the floor to judge it by."""
        outcomes = self.points[0].outcomes
        on_test = tr("Test set of {count:,}; the largest class is {floor:.1%}")
        on_folds = tr("{folds} folds of {count:,} documents; the largest class is {floor:.1%}")
        sentence = on_test if self.settings.on == "test" else on_folds
        return sentence.format(folds=len(outcomes.actual), count=outcomes.actual.sum(), floor=outcomes.majority)

    def curves(self) -> dict[tuple[str, str], list[Point]]:
        """The points of each (method, classifier), from the fewest terms to the most."""
        curves: dict[tuple[str, str], list[Point]] = {}
        for point in self.points:
            curves.setdefault((point.method, point.classifier), []).append(point)
        return {key: sorted(points, key=lambda point: point.terms) for key, points in curves.items()}


def curve_title(point: Point, with_classifier: bool = True) -> str:
    method = tr(METHODS[point.method].title)
    return f"{method} · {tr(CLASSIFIERS[point.classifier].title)}" if with_classifier else method


def size_title(size: Size) -> str:
    return f"{size:,}" if isinstance(size, int) else tr("all") if size == "all" else size


def evaluate(project: Project, settings: Settings, progress: Progress = SILENT) -> Evaluation:
    """Publishes the evaluation so far after each method."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    splits = splits_of(project, corpus, settings)
    trials = [
        (load_dataset(project, corpus, settings, method, progress.part(0, 0.25)), spec_of(settings, method))
        for method in settings.methods
    ]
    names = tuple(each.name for each in corpus.classes)
    evaluation = Evaluation(settings, corpus.revisions, names, (), tuple(_cautions(project, corpus, settings, splits)))
    progress = progress.part(0.25, 1, tr("Drawing curves"))
    for points in draw_curves(trials, splits, settings.classifiers, settings.sizes, progress):
        evaluation = replace(evaluation, points=(*evaluation.points, *points))
        progress.publish(evaluation)
    short = [point.terms for point in evaluation.points if isinstance(point.size, int) and point.terms < point.size]
    if short:
        note = tr("The vocabulary has about {terms:,} terms, so larger sizes use all of them.").format(terms=max(short))
        evaluation = replace(evaluation, notes=(*evaluation.notes, note))
    return evaluation


def _cautions(project: Project, corpus: Corpus, settings: Settings, splits: list[Split]) -> Iterator[str]:
    sizes = np.bincount(corpus.labels[corpus.training], minlength=len(corpus.classes))

    def named(labels: Ints) -> str:
        return some_names([corpus.classes[label] for label in labels], 5)

    if settings.on == "test":
        groups = load_groups(project, corpus, settings.group_by)
        if shared := np.count_nonzero(np.isin(groups[corpus.test], groups[corpus.training])):
            message = tr(
                "Test documents whose text or group is also in training: {count:,}. "
                "Each is scored by a model that has not seen those."
            )
            yield message.format(count=shared)
        if len(unseen := np.setdiff1d(corpus.labels[corpus.test], np.flatnonzero(sizes))):
            yield tr("Classes found only in the test set can never be guessed: {names}.").format(names=named(unseen))
        return
    if labels_are_chosen(project, corpus, settings):
        yield tr(
            "These curves compare methods on the labelled documents, which are no random sample: the most informative "
            "queue picks hard ones. They are not the project's accuracy."
        )
    if len(splits) < settings.folds:
        yield tr("There are only enough different documents for {folds} folds.").format(folds=len(splits))
    if len(small := np.flatnonzero((sizes > 0) & (sizes < len(splits)))):
        yield tr("Classes with fewer documents than folds have rough figures: {names}.").format(names=named(small))

"""Drawing a project's curves, and all that is read off them in the chosen measure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import comb
from typing import Self

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.method import COMMON_WEIGHTING
from termsift.engine.selection.sizes import Size
from termsift.engine.selection.table import method_title
from termsift.engine.splits import Split
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.curves import Point, draw_curves
from termsift.engine.validation.differences import Difference, corrected, paired_difference, resampled_difference
from termsift.engine.validation.measures import fitting_measure, measure_title
from termsift.engine.validation.refits import with_refits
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
class Comparison:
    """Each point against the point of the same size that it is tested against."""

    differences: dict[tuple[str, str, Size], tuple[Point, Difference]]
    tests: int
    """How many comparisons the p-values allow for."""

    def of(self, point: Point) -> Difference | None:
        """None for a point that others are tested against."""
        found = self.differences.get(_key(point))
        return found[1] if found else None

    def rival(self, point: Point) -> Point | None:
        found = self.differences.get(_key(point))
        return found[0] if found else None


@dataclass(frozen=True)
class Evaluation:
    settings: Settings
    revisions: dict[Topic, int]
    classes: tuple[str, ...]
    points: tuple[Point, ...]
    notes: tuple[str, ...]
    """What the analyst should know before trusting the figures."""
    ids: Ints | None = None
    """With points that hold their predictions: the id of each row of the corpus."""

    @property
    def multi(self) -> bool:
        """Whether a document may have several labels. Each of them then has as many terms as a size says."""
        return any(point.outcomes.multi for point in self.points)

    @property
    def measure(self) -> str:
        return fitting_measure(self.settings.measure, self.multi)

    @property
    def baseline(self) -> str:
        """Empty where none is chosen, or it has no curve here."""
        return self.settings.baseline if any(point.method == self.settings.baseline for point in self.points) else ""

    def read_by(self, settings: Settings) -> Self:
        """The same curves in the measure of these settings, and against their baseline. That needs no new fit."""
        return replace(self, settings=replace(self.settings, measure=settings.measure, baseline=settings.baseline))

    def matches(self, settings: Settings) -> bool:
        """Whether these settings would draw the same curves."""

        def deciding(each: Settings) -> Settings:
            formulas = {name: each.formulas.get(name, "") for name in each.methods}
            parameters = parameter_values(each, each.parameters)
            return replace(each.without(RankingSettings), formulas=formulas, parameters=parameters)

        same_terms = all(point.term_kind == settings.terms for point in self.points)
        return same_terms and deciding(self.read_by(settings).settings) == deciding(settings)

    def score(self, point: Point) -> float:
        return point.score(self.measure)

    def interval(self, point: Point) -> tuple[float, float]:
        return point.interval(self.measure)

    def curves(self) -> dict[tuple[str, str], list[Point]]:
        """The points of each (method, classifier), from the fewest terms to the most."""
        curves: dict[tuple[str, str], list[Point]] = {}
        for point in self.points:
            curves.setdefault((point.method, point.classifier), []).append(point)
        return {key: sorted(points, key=lambda point: point.terms) for key, points in curves.items()}

    def at(self, size: Size) -> list[Point]:
        """The best first."""
        return sorted((point for point in self.points if point.size == size), key=self.score, reverse=True)

    def enough(self, points: list[Point]) -> Point:
        return smallest_adequate(points, self.measure)

    def recommended(self) -> Point:
        """The point with the fewest terms, on any curve, that is within one standard error of the best of all."""
        return self.enough(sorted(self.points, key=self.score, reverse=True))

    @cached_property
    def against_best(self) -> Comparison:
        """The best is only known afterwards, so the p-values allow for every pair that could have been compared."""
        by_size = [self.at(size) for size in self.settings.sizes]
        pairs = [(point, best) for best, *rest in by_size for point in rest]
        distinct = {tuple(map(_fit, points)) for points in by_size}
        return self._compared(pairs, sum(comb(len(points), 2) for points in distinct))

    @cached_property
    def against_baseline(self) -> Comparison:
        """Against the baseline with the same classifier."""
        baselines = {_key(point)[1:]: point for point in self.points if point.method == self.baseline}
        pairs = [
            (each, baselines[_key(each)[1:]]) for each in self.points if baselines and each.method != self.baseline
        ]
        return self._compared(pairs, len({tuple(map(_fit, pair)) for pair in pairs}))

    @property
    def comparison(self) -> Comparison:
        """The one that tables show."""
        return self.against_baseline if self.baseline else self.against_best

    def verdict(self) -> str:
        point = self.recommended()
        sentence = tr(
            "{terms:,} terms are enough: {curve} reaches {score:.1%} ({measure}); the best at any size is {best:.1%}."
        )
        if self.multi:
            sentence = tr(
                "{terms:,} terms for each label are enough: {curve} reaches {score:.1%} ({measure}); "
                "the best at any size is {best:.1%}."
            )
        return (
            sentence.format(
                terms=point.terms,
                curve=curve_title(point),
                score=self.score(point),
                measure=measure_title(self.measure),
                best=max(map(self.score, self.points)),
            )
            + self._unlikeness()
        )

    def basis(self) -> str:
        """What was scored, and the floor to judge it by."""
        point = self.points[0]
        if self.settings.on == "test":
            scored = tr("Test set of {count:,}")
        elif point.repeats > 1:
            scored = tr("{folds} folds of {count:,} documents, {repeats} times")
        else:
            scored = tr("{folds} folds of {count:,} documents")
        if self.multi:
            sentence = tr("{scored}; a fixed answer has micro F1 {floor:.1%}")
        else:
            sentence = tr("{scored}; the largest class is {floor:.1%}")
        scored = scored.format(folds=point.folds, repeats=point.repeats, count=point.documents)
        return sentence.format(scored=scored, floor=point.outcomes.majority)

    def test_description(self) -> str:
        """How the differences were tested, in the words that a paper needs."""
        if self.settings.on == "folds":
            test = tr("Corrected resampled t-test (Nadeau and Bengio, 2003)")
        elif self.measure == "accuracy":
            test = tr("Paired test on the documents (Agresti and Min, 2005)")
        else:
            test = tr("Paired jackknife test on the documents")
        tests = self.comparison.tests
        holm = tr(" The p-values allow for all {count:,} comparisons (Holm); the intervals do not.").format(count=tests)
        if self.points[0].refitted:
            scope = tr(" The error includes a jackknife over folds of the training documents.")
        else:
            scope = tr(" It compares these trained models. For a claim about the methods, use repeated folds.")
        return tr("{test}, two-sided.").format(test=test) + scope * (self.settings.on == "test") + holm * (tests > 1)

    def _unlikeness(self) -> str:
        own = dict.fromkeys(method_title(point.method) for point in self.points if point.own_weighting)
        # A sentence that follows another starts with its own space, which Chinese leaves out.
        sentence = tr(" With its own weighting, so not compared on selection alone: {methods}.")
        return sentence.format(methods=", ".join(own)) if own and len(self.settings.methods) > 1 else ""

    def _compared(self, pairs: list[tuple[Point, Point]], tests: int) -> Comparison:
        test = resampled_difference if self.settings.on == "folds" else paired_difference
        distinct = {(_fit(point), _fit(rival)): test(point, rival, self.measure) for point, rival in pairs}
        found = dict(zip(distinct, corrected(list(distinct.values()), tests), strict=True))
        return Comparison({_key(point): (rival, found[_fit(point), _fit(rival)]) for point, rival in pairs}, tests)


def curve_title(point: Point, with_classifier: bool = True) -> str:
    method = method_title(point.method)
    if point.own_weighting:
        method = tr("{method} (own weighting)").format(method=method)
    return f"{method} · {tr(CLASSIFIERS[point.classifier].title)}" if with_classifier else method


def size_title(size: Size) -> str:
    return f"{size:,}" if isinstance(size, int) else tr("all") if size == "all" else size


def _key(point: Point) -> tuple[str, str, Size]:
    return point.method, point.classifier, point.size


def _fit(point: Point) -> tuple[str, str, int, bytes]:
    """Equal for all sizes past the vocabulary, which are one comparison and not several."""
    return point.method, point.classifier, point.terms, point.right


def evaluate(
    project: Project, settings: Settings, progress: Progress = SILENT, with_predictions: bool = False
) -> Evaluation:
    """Publishes the evaluation so far after each method."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    splits = splits_of(project, corpus, settings, settings.repeats)
    trials = [
        (load_dataset(project, corpus, settings, method, progress.part(0, 0.25)), spec_of(settings, method))
        for method in settings.methods
    ]
    names = tuple(each.name for each in corpus.classes)
    evaluation = Evaluation(settings, corpus.revisions, names, (), tuple(_cautions(project, corpus, settings, splits)))
    if with_predictions:
        evaluation = replace(evaluation, ids=corpus.ids)
    compares_on_test = settings.on == "test" and len(trials) * len(settings.classifiers) > 1
    drawing = progress.part(0.25, 0.4 if compares_on_test else 1, tr("Drawing curves"))
    for points in draw_curves(trials, splits, settings.classifiers, settings.sizes, drawing, None, with_predictions):
        is_own = points[0].weighting != (settings.weighting or COMMON_WEIGHTING)
        evaluation = replace(
            evaluation, points=(*evaluation.points, *(replace(each, own_weighting=is_own) for each in points))
        )
        progress.publish(evaluation)
    if compares_on_test:
        testing = progress.part(0.4, 1, tr("Testing the differences"))
        evaluation = replace(evaluation, points=tuple(with_refits(evaluation.points, trials, splits, testing)))
    short = [point.terms for point in evaluation.points if isinstance(point.size, int) and point.terms < point.size]
    if short:
        note = tr("The vocabulary has about {terms:,} terms, so larger sizes use all of them.").format(terms=max(short))
        evaluation = replace(evaluation, notes=(*evaluation.notes, note))
    return evaluation


def _cautions(project: Project, corpus: Corpus, settings: Settings, splits: list[Split]) -> Iterator[str]:
    sizes = corpus.class_sizes(corpus.training)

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
        if len(unseen := np.flatnonzero((corpus.class_sizes(corpus.test) > 0) & (sizes == 0))):
            yield tr("Classes found only in the test set can never be guessed: {names}.").format(names=named(unseen))
        if settings.repeats > 1:
            yield tr("A test set is scored once. Repeats are for folds.")
        return
    folds = len(splits) // settings.repeats
    if labels_are_chosen(project, corpus, settings):
        yield tr(
            "These curves compare methods on the labelled documents, which are no random sample: the most informative "
            "queue picks hard ones. They are not the project's accuracy."
        )
    if folds < settings.folds:
        yield tr("There are only enough different documents for {folds} folds.").format(folds=folds)
    if len(small := np.flatnonzero((sizes > 0) & (sizes < folds))):
        yield tr("Classes with fewer documents than folds have rough figures: {names}.").format(names=named(small))

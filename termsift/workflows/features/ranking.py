"""Ranking the terms of the training documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from termsift.engine.arrays import Bools, Floats, Ints, Sparse
from termsift.engine.lexicon.entries import POLARITY_NAMES
from termsift.engine.parameters import Values
from termsift.engine.selection.method import Method, Ranking
from termsift.engine.selection.ranking import (
    INSTANT,
    PICKED_ONE_BY_ONE,
    boost_of,
    order_scores,
    pinned_first,
    rank_terms,
    score_terms,
)
from termsift.engine.selection.turns import ClassCounts, in_turns
from termsift.engine.statistics.keyness import marked_classes
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.classes import Class, require_class
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import LabelSet
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.filters import with_several_labels
from termsift.workflows.dataset import load_dataset
from termsift.workflows.explore.grouping import split_by
from termsift.workflows.explore.view import By
from termsift.workflows.settings.class_polarities import polarity_of_each
from termsift.workflows.settings.schema import EvaluationSettings, Settings

_MOST_VALUES = 200


@dataclass(frozen=True)
class Feature:
    rank: int
    term: str
    score: float
    label: str
    labels: list[str]
    """Every class that the term marks, `label` first."""
    documents: int
    sentiment: str | None
    per_class: dict[str, int]
    displaced_by: str | None


@dataclass(frozen=True)
class RankedTerms:
    """Arrays are by term, in the order of the vocabulary."""

    method: Method
    values: Values
    terms: list[str]
    classes: tuple[Class, ...]
    class_polarities: Sequence[int]
    class_sizes: Ints
    present: Sparse
    """terms × classes: documents with the term."""
    documents: Ints
    """With the term. Where a document may have several labels, that is not the sum over the classes."""
    total: int
    """The documents that were counted."""
    leans_to: Ints
    """The class in which the largest share of documents has the term or, when ranking for one class, that class."""
    polarities: Ints
    pinned: Ints
    shown: Bools | None
    """When ranking for one class: whether a larger share of its documents has the term than of the rest."""
    raw_scores: list[Floats] | None
    """Before α and β, for each ranking that takes turns. None for a greedy method, which must run again for those."""
    ranking: Ranking
    unboosted: Ints | None
    """The order at β = 1."""
    by_column: bool
    """Whether the classes are the values of a column, and not labels."""

    @property
    def caption(self) -> str:
        if self.by_column:
            return tr("Counted in {count:,} documents outside the test set").format(count=self.total)
        return tr("Counted in {count:,} labelled training documents").format(count=self.total)

    @property
    def decimals(self) -> int:
        """With which the highest score has four digits."""
        scores = self.ranking.scores[self.ranking.order]
        highest = scores[np.isfinite(scores)].max(initial=0)
        return min(max(3 - int(np.floor(np.log10(highest))), 0), 9) if highest else 3

    def resorted(self, values: Values, polarities: Ints) -> "RankedTerms":
        """The same scores under another α, β or set of flags. It takes milliseconds."""

        def ordered(beta: float) -> Ranking:
            assert self.raw_scores
            boost = boost_of(polarities, beta)
            rankings = [order_scores(self.method, scores, values, boost) for scores in self.raw_scores]
            return self.arranged(in_turns(rankings, self.leans_to))

        ranking = ordered(values["beta"])
        if values["beta"] == 1:
            unboosted = ranking.order
        elif self.unboosted is None or values.get("alpha") != self.values.get("alpha"):
            unboosted = ordered(1).order
        else:
            unboosted = self.unboosted
        return replace(self, values=values, polarities=polarities, ranking=ranking, unboosted=unboosted)

    def arranged(self, ranking: Ranking) -> Ranking:
        if self.shown is not None:
            ranking = replace(ranking, order=ranking.order[self.shown[ranking.order]])
        return pinned_first(ranking, self.pinned)

    def likely_polarity(self, term: int) -> int:
        """That of the class that the term points to; if that has none, that of the sentiment terms that point to it."""
        if polarity := self.class_polarities[self.leans_to[term]]:
            return int(polarity)
        alike = self.leans_to == self.leans_to[term]
        return -1 if self.polarities[alike] @ self.documents[alike] < 0 else 1

    def marks(self, term: int, counts: Ints) -> list[int]:
        """The class that it leans to, and any others in which it is clearly commoner than in all the rest."""
        first = int(self.leans_to[term])
        marked = marked_classes(counts, self.class_sizes, int(self.documents[term]), self.total)
        return [first, *(label for label in marked if label != first)]

    def features(self, top: int | None = None) -> Iterator[Feature]:
        names, displaced_by = [each.name for each in self.classes], self.ranking.displaced_by
        order = self.ranking.order[:top]
        for start in range(0, len(order), 1000):
            some = order[start : start + 1000]
            rows = zip(some.tolist(), self.present[some].toarray(), strict=True)
            for rank, (term, counts) in enumerate(rows, start + 1):
                yield Feature(
                    rank,
                    self.terms[term],
                    float(self.ranking.scores[term]),
                    names[self.leans_to[term]],
                    [names[label] for label in self.marks(term, counts)],
                    int(self.documents[term]),
                    POLARITY_NAMES.get(int(self.polarities[term])),
                    dict(zip(names, counts.tolist(), strict=True)),
                    self.terms[displaced_by[term]] if displaced_by is not None and displaced_by[term] >= 0 else None,
                )


def rank(
    project: Project,
    settings: Settings,
    top: int | None = None,
    only_class: str = "",
    progress: Progress = SILENT,
    only: Ints | None = None,
    by: By | None = None,
) -> RankedTerms:
    """Ranks by `settings.method`, on the training documents or on those of them with the ids in `only`.

    With `only_class`, ranks the terms that set that class apart from all the rest. With `by`, the classes are the
    values of that column, and no document needs a label.
    """
    if by and not by.unit and (of_set := with_several_labels(project, by.column)):
        project, by = of_set, None
    labelled, method = load_corpus(project), settings.method_table[settings.method]
    corpus = _classed_by(project, labelled, by, only) if by else labelled
    corpus.require_two_classes()
    rows = training_rows(corpus, only)
    if len(np.unique(corpus.labels[rows])) < 2:
        message = tr("The training documents chosen ({count:,}) are not of two classes. Choose more to rank terms.")
        raise Problem(message.format(count=len(rows)))
    dataset = load_dataset(project, labelled, settings, method.name, progress.part(0, 0.6))
    dataset = replace(dataset, labels=corpus.truths, classes=len(corpus.classes), membership=None) if by else dataset
    progress = progress.part(0.6, 1, tr("Ranking terms"))
    progress.report(0)
    counted = ClassCounts(dataset, rows)
    training, leans_to = counted.training, counted.leans_to
    classes = tuple(corpus.classes[label] for label in counted.classes)
    folds, shown = counted.to_rank(progress), None
    if only_class:
        if (wanted := require_class(corpus.classes, only_class)) not in classes:
            raise Problem(tr("All or none of these training documents are labelled {name}.").format(name=only_class))
        place = classes.index(wanted)
        folds = iter([(counted.against_rest(place), progress)])
        size, inside = int(counted.sizes[place]), counted.present[:, place].astype(np.int64)
        shown = inside * (len(rows) - size) > (training.df - inside) * size
        leans_to[shown] = place
    values, scores, rankings = method.values(settings.parameters), [], []
    for fold, share in folds:
        scores += [score_terms(method, fold, values, share)] if method.score else []
        rankings.append(rank_terms(method, fold, values, max(top or 0, PICKED_ONE_BY_ONE), share))
    ranked = RankedTerms(
        method,
        values,
        [dataset.counts.terms[column] for column in training.columns.tolist()],
        classes,
        polarity_of_each(project, classes),
        counted.sizes,
        csr_array(counted.present, dtype=np.int32),
        training.df,
        len(rows),
        leans_to,
        training.polarities(),
        training.pinned,
        shown,
        raw_scores=scores or None,
        ranking=in_turns(rankings, leans_to),
        unboosted=None,
        by_column=by is not None,
    )
    if method.score:
        return ranked.resorted(values, ranked.polarities)
    return replace(ranked, ranking=ranked.arranged(ranked.ranking))


def training_rows(corpus: Corpus, only: Ints | None) -> Ints:
    return corpus.training if only is None else corpus.training[np.isin(corpus.ids[corpus.training], only)]


def _classed_by(project: Project, corpus: Corpus, by: By, only: Ints | None) -> Corpus:
    """A document with an empty cell has no class."""
    rows = np.flatnonzero(~corpus.is_test & (True if only is None else np.isin(corpus.ids, only)))
    dimension, places = split_by(project, by, corpus.ids[rows])
    used = [place for place in np.unique(places).tolist() if dimension.values[place]]
    if not 2 <= len(used) <= _MOST_VALUES:
        message = tr("Ranking by a column takes 2 to {most} values, and {name} has {count:,} here.")
        raise Problem(message.format(most=_MOST_VALUES, name=dimension.column, count=len(used)), choice="by")
    labels = np.full(len(corpus.ids), -1, np.int32)
    labels[rows] = np.where(np.isin(places, used), np.searchsorted(used, places), -1)
    return replace(
        corpus,
        label_set=LabelSet(name=dimension.column),
        classes=tuple(Class(number, dimension.values[place], number) for number, place in enumerate(used)),
        combinations=tuple((number,) for number in range(len(used))),
        labels=labels,
        is_predicted=np.zeros_like(corpus.is_predicted),
    )


def ranking_key(settings: Settings) -> object:
    """Equal for settings whose rankings are the same, or only need `resorted`."""
    method = settings.method_table[settings.method]
    values = {
        name: value
        for name, value in method.values(settings.parameters).items()
        if method.select or name not in INSTANT
    }
    top = max(settings.top, PICKED_ONE_BY_ONE) if method.select else 0
    return replace(settings.without(EvaluationSettings), parameters=values, top=top)

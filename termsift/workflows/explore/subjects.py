"""What Explore counts: the documents of each class, polarity or category."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.charts.description import Role
from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.entries import polarities_of
from termsift.language import listed, tr, tr_later
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.label_names import class_key
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.sentiment import ScoredCorpus, score_corpus
from termsift.workflows.explore.view import Measure, Subject, View

SIDES = {Measure.NEGATIVE: -1, Measure.POSITIVE: 1}
_POLARITIES = {
    1: ("positive", tr_later("Positive"), Role.POSITIVE),
    0: ("neutral", tr_later("Neutral"), Role.MUTED),
    -1: ("negative", tr_later("Negative"), Role.NEGATIVE),
}


class NothingToCount(Problem):
    """The project has no classes, or no categories."""


@dataclass(frozen=True)
class Name:
    """A class, a polarity or a category."""

    key: str
    title: str
    colour: int | Role


@dataclass(frozen=True)
class Members:
    name: Name
    rows: Ints
    scores: Floats | None
    """The sentiment of each of `rows`: for a category, of what is said about it."""

    def counted_by(self, measure: Measure) -> Ints:
        if measure not in SIDES or self.scores is None:
            return self.rows
        return np.compress(polarities_of(self.scores) == SIDES[measure], self.rows)


def current_corpus(project: Project) -> Corpus:
    """Kept from one split to the next."""
    revisions = project.revisions()
    return cached(
        "explored corpus", (revisions[Topic.DOCUMENTS], revisions[Topic.LABELS]), lambda: load_corpus(project)
    )


def current_scores(project: Project, corpus: Corpus, progress: Progress) -> ScoredCorpus:
    scored = cached("explored scores", _reading_key(project), lambda: score_corpus(project, progress))
    if not np.array_equal(scored.ids, corpus.ids):
        raise Problem(tr("The documents changed while they were being counted. Try again."))
    return scored


def find_members(project: Project, corpus: Corpus, view: View, progress: Progress) -> Sequence[Members]:
    wants_scores = view.measure is Measure.SCORE
    scored = current_scores(project, corpus, progress) if wants_scores or view.of is not Subject.LABELS else None

    def members(name: Name, rows: Ints) -> Members:
        return Members(name, rows, scored.scores[rows] if scored else None)

    def find() -> list[Members]:
        if view.of is Subject.LABELS or scored is None:
            membership, truths = corpus.membership, corpus.truths
            return [
                members(Name(each.name, each.name, each.colour), np.flatnonzero(membership[:, place][truths]))
                for place, each in enumerate(corpus.classes)
            ]
        if view.of is Subject.CATEGORIES:
            return [_of_category(scored, name, place) for place, name in enumerate(scored.categories)]
        if wants_scores:
            return [members(Name("all", tr("All documents"), Role.ACCENT), np.arange(len(corpus.ids)))]
        return [
            members(Name(key, tr(title), role), np.flatnonzero(scored.polarities == polarity))
            for polarity, (key, title, role) in _POLARITIES.items()
        ]

    state = _reading_key(project), corpus.revisions[Topic.DOCUMENTS], corpus.revisions[Topic.LABELS]
    found = cached(f"members of {view.of}", (state, wants_scores, tr("Positive")), find)
    if not found and view.of is Subject.LABELS:
        raise NothingToCount(tr("No document has a label yet. Label some, or count sentiment instead."), choice="of")
    if not found:
        raise NothingToCount(tr("The lexicon has no categories yet. Import a table of term and category."), choice="of")
    return found


def find_name(names: Sequence[Name], key: str) -> int:
    keys = [class_key(each.key) for each in names]
    if class_key(key) not in keys:
        message = tr("Nothing here is called {name}. The names are: {names}.")
        raise Problem(message.format(name=key, names=listed([each.key for each in names], 20)))
    return keys.index(class_key(key))


def _reading_key(project: Project) -> tuple[int, ...]:
    revisions = project.revisions()
    return revisions[Topic.DOCUMENTS], revisions[Topic.LEXICON], revisions[Topic.SETTINGS]


def _of_category(scored: ScoredCorpus, name: str, place: int) -> Members:
    found = scored.category(name)
    rows = np.flatnonzero(found.counts)
    return Members(Name(name, name, place), rows, found.scores[rows])

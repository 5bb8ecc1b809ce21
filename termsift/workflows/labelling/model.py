"""The model behind the queues. It works on a bounded pool of texts, so its cost does not grow with the project."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from termsift.engine.active.sampling import choose_first, choose_informative
from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lsa import Space, learn_space
from termsift.engine.pipeline import Pipeline
from termsift.engine.statistics.calibration import margins_of
from termsift.engine.text.counts import TermCounts, count_known_terms, count_terms
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.tokens import gather_tokens
from termsift.workflows.labelling.sampling import Texts
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

_UNLABELLED = 10_000
_STEP = 4000
"""The pool reaches along the random order in steps, so that it stays the same for thousands of labels."""
_MOST_LABELLED = 30_000
_FEWEST_FOR_A_MODEL = 12
_CHUNK = 50_000


@dataclass(frozen=True)
class Learner:
    """A text of the pool is known by its place in `rows`."""

    project: Project
    corpus: Corpus
    rows: Ints
    space: Space
    tokenizer: Tokenizer
    rules: TermRules

    @cached_property
    def labels(self) -> Ints:
        return self.corpus.truths[self.rows]

    @cached_property
    def keys(self) -> Ints:
        return self.corpus.fingerprints[self.rows]

    @cached_property
    def known(self) -> Ints:
        """The places with a true label."""
        return np.flatnonzero(self.labels >= 0)

    def fit(self, places: Ints, progress: Progress = SILENT) -> Pipeline:
        return self.space.fit(places, self.labels[places], progress=progress)

    def places_of(self, rows: Ints) -> Ints:
        """The place of each document's text, or -1."""
        order, wanted = np.argsort(self.keys), self.corpus.fingerprints[rows]
        places = order[np.searchsorted(self.keys, wanted, sorter=order) % len(order)]
        return np.where(self.keys[places] == wanted, places, -1)

    def counted(self, rows: Ints, progress: Progress = SILENT) -> Iterator[tuple[Ints, TermCounts, Ints]]:
        """Any documents, in parts: positions in `rows`, counts of the pool's terms, and their rows of those counts."""
        places, ours = self.places_of(rows), self.space.counts
        yield np.flatnonzero(places >= 0), ours, places[places >= 0]
        if len(outside := np.flatnonzero(places < 0)):
            tokens = gather_tokens(self.project, self.corpus, rows[outside], self.tokenizer, progress.part(0, 0.6))
            for start in progress.part(0.6, 1).over(range(0, len(outside), _CHUNK)):
                some = np.arange(start, min(start + _CHUNK, len(outside)))
                counts = count_known_terms(tokens.take(some), self.rules, ours.terms, ours.keys)
                yield outside[some], counts, some - start

    def most_informative(self, offered: Ints, count: int, progress: Progress = SILENT) -> Ints:
        """The best of these rows to label next. Only those in the pool compete."""
        waiting, points = np.flatnonzero(np.isin(self.rows, offered)), self.space.points
        if len(self.known) < _FEWEST_FOR_A_MODEL or len(np.unique(self.labels[self.known])) < 2:
            chosen = choose_first(points, self.space.feeling, waiting, self.known, count)
        else:
            scores = self.fit(self.known, progress).scores(self.space.counts, waiting)
            chosen = choose_informative(points, margins_of(scores), waiting, self.known, count)
        rows = self.rows[chosen]
        return np.concatenate([rows, offered[~np.isin(offered, self.rows)][: count - len(rows)]])


def load_learner(project: Project, texts: Texts, settings: Settings, progress: Progress = SILENT) -> Learner:
    """There must be at least one text."""
    corpus, rows = texts.corpus, _pool(texts)
    tokenizer, rules = tokenizer_of(project, settings), rules_of(project, settings, "rich")
    # Accepted suggestions have seen the labels, and would flatter every guess that is checked against those.
    lexicon = lexicon_state(project).unlearned

    def learn() -> Space:
        tokens = gather_tokens(project, corpus, rows, tokenizer, progress.part(0, 0.5, tr("Cutting text")))
        studying = progress.part(0.5, 1, tr("Studying the texts"))
        counts = count_terms(tokens, rules, 1 if len(rows) < 500 else 3, studying)
        studying.report(0.3)
        return learn_space(counts, _feelings(lexicon.matcher, counts), settings.seed, studying.part(0.5, 1))

    space = cached(
        "labelling", (corpus.fingerprints[rows].tobytes(), tokenizer, rules, lexicon.own, settings.seed), learn
    )
    return Learner(project, corpus, rows, space, tokenizer, rules)


def _pool(texts: Texts) -> Ints:
    known, unlabelled = texts.known, texts.unlabelled
    reach = (np.searchsorted(np.cumsum(unlabelled), _UNLABELLED) // _STEP + 1) * _STEP
    places = np.arange(len(known))
    most_labelled = max(min(_MOST_LABELLED, 10 * _MOST_LABELLED // max(len(texts.corpus.classes), 1)), _STEP)
    wanted = np.where(known, np.cumsum(known) <= most_labelled, places < np.where(unlabelled, reach, _UNLABELLED))
    return texts.rows[wanted]


def _feelings(matcher: Matcher, counts: TermCounts) -> Floats:
    feelings = np.zeros(len(counts.terms), np.float32)
    flagged = np.flatnonzero(matcher.flags(counts.terms))
    feelings[flagged] = [matcher.score(counts.terms[column]) for column in flagged.tolist()]
    return feelings

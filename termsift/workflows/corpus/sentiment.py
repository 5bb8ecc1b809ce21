"""All of a project's documents as its lexicon reads them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.entries import Lexicon, polarities_of
from termsift.engine.lexicon.matcher import Matcher, Reading
from termsift.engine.lexicon.spelling import may_hold
from termsift.engine.lexicon.topics import CategoryScores
from termsift.engine.lexicon.usage import Usage
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.cache import cached
from termsift.workflows.corpus.texts import cut_patterns, readable_texts
from termsift.workflows.lexicon_state import lexicon_state

READ_UNASKED = 200_000
"""The window reads a corpus of more documents again only when the analyst asks."""
_FEW_TERMS = 50
"""Looking for the documents that have any of more terms takes about as long as reading them all again."""


@dataclass(frozen=True)
class ScoredCorpus:
    """Its rows are those of the `Corpus`."""

    ids: Ints
    lexicon: Lexicon
    reading: Reading

    @property
    def hits(self) -> Usage:
        return self.reading.hits

    @cached_property
    def scores(self) -> Floats:
        return self.hits.scores()

    @property
    def polarities(self) -> Ints:
        return polarities_of(self.scores)

    @property
    def categories(self) -> tuple[str, ...]:
        return self.lexicon.categories

    def category(self, name: str) -> CategoryScores:
        return self.reading.topics.score(name)


class DocumentScores(NamedTuple):
    """Small enough to hand to the window."""

    ids: Ints
    scores: Floats

    def of(self, ids: Ints) -> Floats:
        """Not a number for a document that came later."""
        places = np.searchsorted(self.ids, ids)
        is_known = places < len(self.ids)
        is_known[is_known] = self.ids[places[is_known]] == ids[is_known]
        found = np.full(len(ids), np.nan)
        found[is_known] = self.scores[places[is_known]]
        return found


def score_corpus(project: Project, progress: Progress = SILENT, on_trial: bool = False) -> ScoredCorpus:
    """Kept until the documents change. After an edit to the lexicon, only those that it touches are read again.

    `on_trial`, as they would be read if the waiting entries counted too. That reading is kept beside the other.
    """
    state, key = lexicon_state(project), _texts_key(project)
    matcher, latest = state.trial_matcher if on_trial else state.matcher, _latest(key, on_trial)
    if latest and latest[0].lexicon is matcher.lexicon:
        return latest[0]
    progress = progress.part(0, 1, tr("Reading the documents with the lexicon"))
    ids = latest[0].ids if latest else find_documents(project, Filter())
    reading = _reread(project, latest[0], matcher, progress) if latest else None
    scored = ScoredCorpus(ids, matcher.lexicon, reading or matcher.read(readable_texts(project, ids, progress)))
    if _texts_key(project) == key:  # or an undo would bring back the key, but not the texts that were read
        latest[:] = [scored]
    return scored


def has_been_scored(project: Project, on_trial: bool = False) -> bool:
    """Whether this process has a reading that `score_corpus` can start from."""
    return bool(_latest(_texts_key(project), on_trial))


def document_scores(project: Project, progress: Progress = SILENT) -> DocumentScores:
    scored = score_corpus(project, progress)
    return DocumentScores(scored.ids, scored.scores)


def _latest(key: Hashable, on_trial: bool) -> list[ScoredCorpus]:
    return cached("scored corpus" + ", on trial" * on_trial, key, list[ScoredCorpus])


def _texts_key(project: Project) -> Hashable:
    return project.path, project.revisions()[Topic.DOCUMENTS], cut_patterns(project)


def _reread(project: Project, before: ScoredCorpus, matcher: Matcher, progress: Progress) -> Reading | None:
    changed = matcher.lexicon.differences(before.lexicon)
    if len(changed) > _FEW_TERMS:
        return None
    if not changed:
        return before.reading
    is_touched, ids = may_hold(changed), before.ids
    rows = np.flatnonzero([bool(is_touched(text)) for text in readable_texts(project, ids, progress.part(0, 0.5))])
    again = matcher.read(readable_texts(project, ids[rows], progress.part(0.5, 1)))
    places = np.arange(len(ids))
    places[rows] = len(ids) + np.arange(len(rows))
    return Reading.joined([before.reading, again]).take(places)

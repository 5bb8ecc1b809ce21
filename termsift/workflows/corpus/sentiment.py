"""All of a project's documents as its lexicon reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from termsift.engine.arrays import Floats, Ints
from termsift.engine.lexicon.entries import polarities_of
from termsift.engine.lexicon.topics import CategoryScores, score_category
from termsift.engine.lexicon.usage import Usage, find_mentions, find_usage
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon_state import lexicon_state


@dataclass(frozen=True)
class ScoredCorpus:
    """Its rows are those of the `Corpus`."""

    ids: Ints
    hits: Usage
    mentions: Mapping[str, Usage]

    @cached_property
    def scores(self) -> Floats:
        return self.hits.scores()

    @property
    def polarities(self) -> Ints:
        return polarities_of(self.scores)

    @property
    def categories(self) -> tuple[str, ...]:
        return tuple(self.mentions)

    def category(self, name: str) -> CategoryScores:
        return score_category(self.hits, self.mentions[name])


def score_corpus(project: Project, progress: Progress = SILENT) -> ScoredCorpus:
    """Kept until the documents or the lexicon change."""
    corpus, state = load_corpus(project), lexicon_state(project)

    def read() -> ScoredCorpus:
        reading = progress.part(0, 1, tr("Reading the documents with the lexicon"))
        texts = list(readable_texts(project, corpus.ids, reading))
        mentions = {name: find_mentions(state.matcher, texts, name) for name in state.lexicon.categories}
        return ScoredCorpus(corpus.ids, find_usage(state.matcher, texts), mentions)

    return cached("scored corpus", (corpus.revisions[Topic.DOCUMENTS], corpus.ids.tobytes(), state), read)

"""The words of a project that its segmenter breaks."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.lexicon.entries import Kind
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.query import load_index
from termsift.workflows.lexicon_state import lexicon_state

DEFAULT_TOP = 100
_ENOUGH_TOKENS = 5_000_000


@dataclass(frozen=True)
class Discovered:
    term: str
    pieces: tuple[str, ...]
    """As the segmenter cuts it."""
    documents: int
    """Outside the test set, as a search counts them."""


def discover(project: Project, top: int = DEFAULT_TOP, progress: Progress = SILENT) -> list[Discovered]:
    """The surest first. Changes nothing, and leaves out the words that were kept whole or rejected."""
    # These are slow to import, and the window imports this module.
    from termsift.engine.lexicon.association import MIN_DOCUMENTS
    from termsift.engine.lexicon.discovery import find_broken_words
    from termsift.engine.text.search import Sought
    from termsift.workflows.corpus.fold_lexicon import rows_to_suggest_from

    corpus, state = load_corpus(project), lexicon_state(project)
    rows = rows_to_suggest_from(corpus)
    ids, index = load_index(project, progress=progress.part(0, 0.6))
    is_open = np.isin(ids, corpus.ids[~corpus.is_test])
    places = np.flatnonzero(np.isin(ids, corpus.ids[rows]))
    places = np.random.default_rng(0).permutation(places)
    lengths = np.diff(index.tokens.starts)[places]
    sample = index.tokens.take(places[np.cumsum(lengths) - lengths < _ENOUGH_TOKENS])
    found: list[Discovered] = []
    for word in find_broken_words(sample, progress.part(0.6, 1, tr("Looking for broken words"))):
        if len(found) < top and not state.entry_stack(word.term, Kind.WHOLE).entries:
            progress.check()
            documents = np.count_nonzero(index.search([[Sought(word.term)]]) & is_open)
            if documents >= MIN_DOCUMENTS:
                found.append(Discovered(word.term, word.pieces, int(documents)))
    return found

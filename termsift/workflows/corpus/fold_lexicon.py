"""A project's lexicon, with the documents that its accepted suggestions are checked against in each fold."""

from hashlib import blake2b

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Origin
from termsift.engine.lexicon.folds import AcceptedSuggestions, FoldLexicon
from termsift.engine.lexicon.suggestions import DEFAULT_TOP, SuggestionRequest, enough_text, has_both
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.class_polarities import UNSAID, ClassPolarities, find_class_polarities
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import tokenizer_of


def load_fold_lexicon(
    project: Project, corpus: Corpus, settings: Settings, said: ClassPolarities = UNSAID, progress: Progress = SILENT
) -> FoldLexicon:
    state = lexicon_state(project)
    if not state.learned:
        return FoldLexicon(state.matcher)
    polarities = find_class_polarities(project, corpus.classes, said).of_labels(corpus.classes, corpus.truths)
    rows, tokenizer = rows_to_suggest_from(corpus, corpus.training, polarities), tokenizer_of(project, settings)
    # A test set that was held out after the suggestions were made has been seen by them, like a fold.
    mark = mark_of_test_set(corpus)
    seen = corpus.training if not mark or all(entry.source == mark for entry in state.learned) else None

    def read() -> AcceptedSuggestions:
        # Twice what one fold needs, since a fold has at least half of the documents.
        texts = list(enough_text(readable_texts(project, corpus.ids[rows], progress.quiet()), times=2))
        top = max(DEFAULT_TOP, sum(entry.origin is Origin.CORPUS for entry in state.own))
        request, some = (
            SuggestionRequest(state.unlearned.lexicon, top, tokenizer, state.unlearned.settled),
            rows[: len(texts)],
        )
        return AcceptedSuggestions(state.learned, seen, request, some, texts, polarities[some])

    key = corpus.texts_key(corpus.training), polarities.tobytes(), mark, state, tokenizer
    return FoldLexicon(state.unlearned.matcher, cached("accepted suggestions", key, read))


def rows_to_suggest_from(corpus: Corpus, rows: Ints, polarities: Ints) -> Ints:
    """One for each text, in the order of their fingerprints, so that any first part is a fair sample."""
    rows = rows[polarities[rows] != 0] if has_both(polarities[rows]) else rows
    return rows[np.unique(corpus.fingerprints[rows], return_index=True)[1]]


def mark_of_test_set(corpus: Corpus) -> str:
    """Equal for as long as the test set holds the same texts; empty if there is none."""
    texts = np.unique(corpus.fingerprints[corpus.is_test])
    return f"without test set {blake2b(texts.tobytes(), digest_size=4).hexdigest()}" if len(texts) else ""

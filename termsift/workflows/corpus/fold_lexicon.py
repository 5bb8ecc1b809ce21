"""A project's lexicon, with the documents that its accepted suggestions are checked against in each fold."""

from dataclasses import replace
from hashlib import blake2b

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.association import UNKNOWN
from termsift.engine.lexicon.entries import Entries, Origin
from termsift.engine.lexicon.folds import AcceptedSuggestions, FoldLexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.suggestions import DEFAULT_TOP
from termsift.engine.lexicon.survey import Sample, enough_text
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.polarity_names import polarity_named
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.corpus.tokens import gather_tokens
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.class_polarities import UNSAID, ClassPolarities, find_class_polarities
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import tokenizer_of


def load_fold_lexicon(
    project: Project, corpus: Corpus, settings: Settings, said: ClassPolarities = UNSAID, progress: Progress = SILENT
) -> FoldLexicon:
    state = lexicon_state(project)
    if not state.learned or corpus.is_test.all():
        return FoldLexicon(state.unlearned.matcher)
    polarities = polarities_of_documents(corpus, find_class_polarities(project, corpus.classes, said))
    sample = load_sample(project, corpus, settings, state.unlearned.matcher, progress.quiet())
    # A test set that was held out after the suggestions were made has been seen by them, like a fold.
    mark = mark_of_test_set(corpus)
    seen = corpus.training if all(entry.source.endswith(mark) for entry in state.learned) else None
    top = max(DEFAULT_TOP, int(state.layers.said.have(origin=Origin.CORPUS).sum()))
    accepted = AcceptedSuggestions(state.learned, seen, sample, polarities[sample.rows], top, state.unlearned.settled)
    return FoldLexicon(state.unlearned.matcher, accepted)


def load_sample(project: Project, corpus: Corpus, settings: Settings, matcher: Matcher, progress: Progress) -> Sample:
    """Kept, with its survey, while suggestions are accepted and rejected."""
    rows, tokenizer = rows_to_suggest_from(corpus), tokenizer_of(project, settings)

    def read() -> Sample:
        texts = list(enough_text(readable_texts(project, corpus.ids[rows], progress.quiet())))
        some = rows[: len(texts)]
        return Sample(some, texts, gather_tokens(project, corpus, some, tokenizer, progress), matcher)

    lexicon = replace(matcher.lexicon, rejected=frozenset(), category_words=Entries.of())
    return cached("sample to suggest from", (corpus.texts_key(rows), rows.tobytes(), tokenizer, lexicon), read)


def rows_to_suggest_from(corpus: Corpus) -> Ints:
    """One for each text outside the test set. The labelled come first, and any first part of those is a fair sample."""
    rows = np.flatnonzero(~corpus.is_test)
    if not len(rows):
        raise Problem(tr("The project has no documents outside the test set. Import some first."))
    rows = rows[np.lexsort((corpus.fingerprints[rows], corpus.truths[rows] < 0))]
    return rows[np.sort(np.unique(corpus.copies[rows], return_index=True)[1])]


def polarities_of_documents(corpus: Corpus, class_polarities: ClassPolarities) -> Ints:
    """By their true labels: +1, -1, 0 in a class with a neutral name, or UNKNOWN. Several labels must not conflict."""
    sides = np.array([class_polarities.of_class(each.name) for each in corpus.classes])
    is_neutral = (sides == 0) & np.array([polarity_named(each.name) == 0 for each in corpus.classes], bool)
    praises, blames, neither = (corpus.membership[:, among].any(axis=1) for among in (sides > 0, sides < 0, is_neutral))
    by_label = np.select([praises & blames, praises, blames, neither], [UNKNOWN, 1, -1, 0], UNKNOWN)
    return by_label[corpus.truths] if class_polarities else np.full(len(corpus.ids), UNKNOWN)


def mark_of_test_set(corpus: Corpus) -> str:
    """Equal for as long as the test set holds the same texts; empty if there is none."""
    texts = np.unique(corpus.fingerprints[corpus.is_test])
    return f"without test set {blake2b(texts.tobytes(), digest_size=4).hexdigest()}" if len(texts) else ""

"""More words for a category, from the documents outside the test set."""

import numpy as np

from termsift.engine.lexicon.entries import Lexicon, Status
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.related_words import related_words
from termsift.engine.lexicon.spelling import key_of, keys_of, may_hold
from termsift.engine.text.tokenizer import tokenize
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.corpus.tokens import gather_tokens
from termsift.workflows.lexicon.categories import Proposal, find_category, word_of
from termsift.workflows.lexicon_state import lexicon_state
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.text_rules import tokenizer_of

_ENOUGH_DOCUMENTS, _ENOUGH_TOKENS = 60_000, 3_000_000


def propose_words(project: Project, category: str, top: int, progress: Progress = SILENT) -> list[Proposal]:
    """The likeliest first. None that the category already finds, or that the analyst has rejected for it."""
    category, corpus, state = find_category(project, category), load_corpus(project), lexicon_state(project)
    rows = np.flatnonzero(~corpus.is_test)
    # One for each text, in the order of their fingerprints, so that any first part is a fair sample.
    rows = rows[np.unique(corpus.fingerprints[rows], return_index=True)[1]][:_ENOUGH_DOCUMENTS]
    how = tokenizer_of(project, load_settings(project))
    tokens = gather_tokens(project, corpus, rows, how, progress.part(0, 0.5, tr("Cutting text")))
    tokens = tokens.take(np.flatnonzero(tokens.starts[:-1] < _ENOUGH_TOKENS))
    words = state.lexicon.category_words.where(category=category)
    reading = Matcher(Lexicon(state.lexicon.entries, category_words=words)).read(tokens.vocabulary)
    is_seed = np.bincount(reading.mentions.rows, minlength=len(tokens.vocabulary)) > 0
    if not is_seed[tokens.ids].any():  # phrases, perhaps
        is_seed = np.isin(tokens.vocabulary, tokenize([(entry.term, ()) for entry in words], how).vocabulary)
    if not is_seed[tokens.ids].any():
        raise Problem(tr("No document has a word of {name}. Add one that the documents use.").format(name=category))
    rejected = keys_of(state.layers.said.where(category=category, status=Status.REJECTED).values_of("term"))
    closed = {*rejected, *state.lexicon.negators, *dict(state.lexicon.degree_words)}
    is_closed = np.array([key_of(word) in closed for word in tokens.vocabulary], bool)
    relating = progress.part(0.5, 0.7, tr("Looking for related words"))
    related = related_words(tokens, is_seed, is_closed, reading.hits.scores() != 0, top, relating)
    # They are counted as the lexicon will count them, which is not quite as the segmenter cuts.
    entries = [word_of(term, category) for term in related]
    texts = readable_texts(project, corpus.ids[~corpus.is_test], progress.part(0.7, 1))
    mentions = Matcher(state.lexicon.including(entries)).read(filter(may_hold(map(key_of, related)), texts)).mentions
    documents = dict(zip(mentions.entries, mentions.documents_per_entry().tolist(), strict=True))
    return [Proposal(entry.term, documents[entry], related[entry.term]) for entry in entries if entry in documents]

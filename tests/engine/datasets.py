"""Datasets made straight from texts, with no project."""

import numpy as np

from termsift.engine.dataset import Dataset, TrainingFold
from termsift.engine.lexicon.entries import Entries, Entry, Lexicon
from termsift.engine.lexicon.folds import FoldLexicon
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.selection.ranking import rank_terms
from termsift.engine.selection.table import METHODS
from termsift.engine.text.counts import count_terms
from termsift.engine.text.settings import Cutoffs, TermRules, Tokenizer
from termsift.engine.text.tokenizer import tokenize


def dataset_of(texts, labels, **others):
    """A text is a string, or a dict of texts by role."""
    documents = [(text, ()) if isinstance(text, str) else ("", tuple(text.items())) for text in texts]
    counts = count_terms(tokenize(documents, Tokenizer()), TermRules("plain"))
    return Dataset(counts, np.array(labels), max(labels) + 1, np.arange(len(labels)), Cutoffs(min_df=1), **others)


def training_of(texts, labels, **others):
    return TrainingFold(dataset_of(texts, labels, **others), np.arange(len(labels)))


def lexicon_of(**strengths):
    return FoldLexicon(Matcher(Lexicon(Entries.of(Entry(term, strength) for term, strength in strengths.items()))))


def predicted(pipeline, dataset, rows):
    return pipeline.classes[pipeline.scores(dataset, rows).argmax(axis=1)]


def terms_of(training):
    return [training.dataset.counts.terms[column] for column in training.columns]


def scores_of(method, training, **given):
    ranking = rank_terms(METHODS[method], training, given, len(training.columns))
    return dict(zip(terms_of(training), ranking.scores, strict=True))


def topical(documents, classes, seed=0, words=40, longest=14):
    """Texts and labels, with classes of unequal size that each favour some words."""
    random = np.random.default_rng(seed)
    tastes = random.dirichlet(np.full(words, 0.4), classes) + 1 / np.arange(4, words + 4) / 2
    labels = [*range(classes), *random.choice(classes, documents - classes, p=random.dirichlet(np.full(classes, 8)))]
    drawn = (random.choice(words, random.integers(1, longest), p=tastes[x] / tastes[x].sum()) for x in labels)
    return [" ".join(f"w{word}" for word in each) for each in drawn], labels

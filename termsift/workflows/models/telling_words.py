"""The words that a model goes by, for its card."""

from collections import Counter, defaultdict

from termsift.engine.predictor import Predictor
from termsift.progress import Progress
from termsift.storage.project.documents import read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.texts import stream

_DOCUMENTS, _MOST_CHARACTERS = 2000, 20_000
_WORDS, _FEWEST_DOCUMENTS = 8, 2


def telling_words(project: Project, corpus: Corpus, predictor: Predictor, progress: Progress) -> list[tuple[str, ...]]:
    """For each class: the words and phrases that weigh most in the explanations of a sample of training documents."""
    rows = corpus.one_per_text(corpus.training)[:_DOCUMENTS]
    texts = [text for text in stream(project, corpus.ids[rows], read_texts) if len(text[0]) <= _MOST_CHARACTERS]
    weights, uses = [defaultdict[str, float](float) for _ in corpus.classes], Counter[tuple[int, str]]()
    for prediction in predictor.predict(texts, progress=progress):
        if len(prediction.labels) == 1:  # the reasons for several labels are told together
            for word, contribution in prediction.reasons:
                weights[prediction.labels[0]][word] += contribution
                uses[prediction.labels[0], word] += 1
    ranked = (sorted(each, key=each.__getitem__, reverse=True) for each in weights)
    return [
        tuple(word for word in words if uses[label, word] >= _FEWEST_DOCUMENTS)[:_WORDS]
        for label, words in enumerate(ranked)
    ]

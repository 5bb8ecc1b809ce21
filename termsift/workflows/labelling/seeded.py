"""The documents that have the seed words of classes which are still rare."""

import numpy as np

from termsift.engine.active.seeds import choose_seeded, wanted_classes
from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.texts import cut_patterns, readable_texts
from termsift.workflows.labelling.codebook import seeded_classes
from termsift.workflows.labelling.sampling import Texts
from termsift.workflows.lexicon_state import matcher_in_use

_MOST_SEARCHED = 50_000
"""Texts, at random. A class of one in a thousand has fifty among them."""


def seeded_rows(project: Project, texts: Texts, offered: Ints, count: int, progress: Progress) -> Ints:
    """Those of the `offered` rows to try next. There are none where no class has seed words."""
    corpus, matcher, rows = texts.corpus, matcher_in_use(project), texts.rows[:_MOST_SEARCHED]
    seeded = seeded_classes(matcher.lexicon, corpus.classes)
    sizes = corpus.class_sizes(texts.rows[texts.known])[list(seeded.values())]
    if not wanted_classes(sizes).any():
        return rows[:0]

    def read() -> Ints:
        reading = progress.part(0, 1, tr("Reading the documents with the lexicon"))
        found = matcher.read(readable_texts(project, corpus.ids[rows], reading)).mentions
        places = {name: place for place, name in enumerate(seeded)}
        columns = np.array([places.get(entry.category, -1) for entry in found.entries], np.int64)
        documents, words = np.unique(np.stack([found.rows, found.columns]), axis=1)
        mentions, is_seed = np.zeros((len(rows), len(seeded)), np.int16), columns[words] >= 0
        np.add.at(mentions, (documents[is_seed], columns[words[is_seed]]), 1)
        return mentions

    key = corpus.fingerprints[rows].tobytes(), tuple(seeded), tuple(matcher.lexicon.category_words)
    mentions = cached("seed words", (*key, cut_patterns(project)), read)
    return rows[choose_seeded(mentions, sizes, texts.known[: len(rows)], np.isin(rows, offered), count)]

"""The texts that the lexicon is read against."""

from collections.abc import Iterator

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.text.markup import without_markup
from termsift.progress import SILENT, Progress
from termsift.storage.project import Project
from termsift.workflows.corpus import Corpus, text_batches

_REPORT_EVERY = 200


def readable_texts(project: Project, corpus: Corpus, rows: Ints, progress: Progress = SILENT) -> Iterator[str]:
    """In the order of `rows`, without markup."""
    texts = (each for batch in text_batches(project, corpus.ids[rows]) for each in batch)
    for done, (text, fields) in enumerate(texts):
        if done % _REPORT_EVERY == 0:
            progress.report(done / len(rows))
        yield "\n".join(without_markup(part, role) for role, part in fields or (("body", text),))


def distinct_shuffled(corpus: Corpus, rows: Ints) -> Ints:
    """One row for each text, in the order of their fingerprints, so that any first part is a fair sample."""
    return rows[np.unique(corpus.fingerprints[rows], return_index=True)[1]]

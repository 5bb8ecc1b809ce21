"""The vectors of a corpus's terms, from the analyst's file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from termsift.engine.dataset import WordVectors
from termsift.engine.text.characters import normalise
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.formats.readers.text import reading
from termsift.storage.formats.readers.vectors import read_vectors
from termsift.workflows.cache import cached


def load_vectors(terms: Sequence[str], file: str, progress: Progress) -> WordVectors:
    """The next job on the same terms shares one reading of the file."""
    path = Path(file).expanduser()
    with reading(path):
        status = path.stat()

    def read() -> WordVectors:
        columns = {term: column for column, term in enumerate(terms)}
        found = read_vectors(path, columns, _spelling, progress.part(0, 1, tr("Reading word vectors")))
        if not found:
            message = tr("{name} has a vector for none of the terms. Use vectors of the documents' language.")
            raise Problem(message.format(name=path.name))
        return WordVectors(np.array([columns[term] for term in found]), np.stack(list(found.values())))

    return cached("vectors", (path.resolve(), status.st_mtime_ns, status.st_size, tuple(terms)), read)


def _spelling(word: str) -> str:
    return normalise(word).replace("_", " ")  # word2vec writes a phrase as new_york

"""The cache of texts that are already tokenized.

Texts are filed under their fingerprints, so a changed document simply misses, and nothing needs invalidating.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from termsift.problems import Problem
from termsift.storage.project.documents import have_fingerprints
from termsift.storage.project.file import Project


class TokenBatch(NamedTuple):
    fingerprints: NDArray[np.integer]
    vocabulary: list[str]
    starts: NDArray[np.integer]
    tokens: NDArray[np.integer]


def read_cached_tokens(project: Project, recipe: str) -> Iterator[TokenBatch]:
    with project.read() as connection:
        keys = connection.column("SELECT id FROM cuts WHERE recipe = ?", recipe)
    query = "SELECT fingerprints, vocabulary, starts, tokens FROM cuts WHERE id = ? AND recipe = ?"
    for key in keys:
        with project.read() as connection:
            row = connection.row(query, key, recipe)
        if row:
            fingerprints, words, starts, tokens = row
            vocabulary = words.decode().split("\n")[:-1]
            yield TokenBatch(
                np.frombuffer(fingerprints, "<i8"),
                vocabulary,
                np.frombuffer(starts, "<i8"),
                np.frombuffer(tokens, _token_type(vocabulary)),
            )


def cache_tokens(project: Project, recipe: str, ids: Sequence[int], batch: TokenBatch) -> None:
    """Adds these documents' batch, and drops other recipes. A project that is read-only or busy just goes without."""
    with suppress(Problem), project.write(patience=0.2) as connection:
        if not have_fingerprints(connection, ids, batch.fingerprints.tolist()):
            return  # a text was deleted meanwhile, and may already have been purged
        connection.run("DELETE FROM cuts WHERE recipe != ?", recipe)
        connection.insert(
            "cuts",
            recipe=recipe,
            fingerprints=batch.fingerprints.astype("<i8").tobytes(),
            vocabulary="\n".join([*batch.vocabulary, ""]).encode(),
            starts=batch.starts.astype("<i8").tobytes(),
            tokens=batch.tokens.astype(_token_type(batch.vocabulary)).tobytes(),
        )


def _token_type(vocabulary: list[str]) -> str:
    return "<u2" if len(vocabulary) <= 2**16 else "<i4"

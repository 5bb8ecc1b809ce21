"""The cache of texts that are already tokenized.

Texts are filed under their fingerprints, so a changed document simply misses, and nothing needs invalidating.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import delete, func, insert, select

from termsift.problems import Problem
from termsift.storage.project.changes import among
from termsift.storage.project.file import Project
from termsift.storage.project.schema import cuts, documents


class TokenBatch(NamedTuple):
    fingerprints: NDArray[np.integer]
    vocabulary: list[str]
    starts: NDArray[np.integer]
    tokens: NDArray[np.integer]


def read_cached_tokens(project: Project, recipe: str) -> Iterator[TokenBatch]:
    with project.read() as connection:
        keys = connection.scalars(select(cuts.c.id).where(cuts.c.recipe == recipe)).all()
    for key in keys:
        with project.read() as connection:
            row = connection.execute(select(cuts).where(cuts.c.id == key, cuts.c.recipe == recipe)).first()
        if row:
            vocabulary = row.vocabulary.decode().split("\n")[:-1]
            yield TokenBatch(
                np.frombuffer(row.fingerprints, "<i8"),
                vocabulary,
                np.frombuffer(row.starts, "<i8"),
                np.frombuffer(row.tokens, _token_type(vocabulary)),
            )


def cache_tokens(project: Project, recipe: str, batch: TokenBatch) -> None:
    """Adds a batch, and drops those of other recipes. A project that is read-only or busy just goes without."""
    with suppress(Problem), project.write(patience=0.2) as connection:
        texts = set(batch.fingerprints.tolist())
        live = select(func.count(documents.c.fingerprint.distinct()))
        if connection.execute(live.where(among(documents.c.fingerprint, texts))).scalar_one() < len(texts):
            return  # a text was deleted meanwhile, and may already have been purged
        connection.execute(delete(cuts).where(cuts.c.recipe != recipe))
        connection.execute(
            insert(cuts).values(
                recipe=recipe,
                fingerprints=batch.fingerprints.astype("<i8").tobytes(),
                vocabulary="\n".join([*batch.vocabulary, ""]).encode(),
                starts=batch.starts.astype("<i8").tobytes(),
                tokens=batch.tokens.astype(_token_type(batch.vocabulary)).tobytes(),
            )
        )


def _token_type(vocabulary: list[str]) -> str:
    return "<u2" if len(vocabulary) <= 2**16 else "<i4"

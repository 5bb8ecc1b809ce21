"""The draws of the chosen label set's random sample. Like skips, they are no part of undo."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from termsift.storage.project.connection import Connection, json_list
from termsift.storage.project.label_sets import chosen_id


@dataclass(frozen=True)
class Draw:
    id: int
    seed: int
    first_id: int
    last_id: int
    left_out: bytes | None
    """A compressed bit for each id from the first to the last. None leaves none out."""
    is_narrowed: bool
    """Whether a filter chose the documents that it could reach."""
    listed: float
    """How far along the random order its documents were listed, from 0 to 1."""
    handed_out: tuple[int, ...]

    def reaches(self, ids: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Which of these documents it could have drawn."""
        reached = (ids >= self.first_id) & (ids <= self.last_id)
        if self.left_out:
            bits = np.unpackbits(np.frombuffer(zlib.decompress(self.left_out), np.uint8))
            reached[reached] = bits[ids[reached] - self.first_id] == 0
        return reached


def read_draws(connection: Connection) -> tuple[Draw, ...]:
    """Oldest first."""
    query = """
        SELECT id, seed, first_id, last_id, left_out, is_narrowed, listed, handed_out FROM draws
        WHERE label_set_id = ? ORDER BY id
    """
    rows = connection.rows(query, chosen_id(connection))
    return tuple(
        Draw(key, int(seed), first_id, last_id, left_out, bool(is_narrowed), listed, tuple(json.loads(handed_out)))
        for key, seed, first_id, last_id, left_out, is_narrowed, listed, handed_out in rows
    )


def add_draw(
    connection: Connection, seed: int, reach: NDArray[np.int64], is_narrowed: bool, handed_out: Sequence[int] = ()
) -> int:
    """`reach` is sorted ids."""
    left_out = np.ones(reach[-1] - reach[0] + 1, bool)
    left_out[reach - reach[0]] = False
    return connection.insert(
        "draws",
        label_set_id=chosen_id(connection),
        seed=str(seed),
        first_id=int(reach[0]),
        last_id=int(reach[-1]),
        left_out=zlib.compress(np.packbits(left_out).tobytes()),
        is_narrowed=is_narrowed,
        listed=0,
        handed_out=json_list(handed_out),
    )


def note_listed(connection: Connection, draw_id: int, listed: float) -> None:
    connection.run("UPDATE draws SET listed = max(listed, ?) WHERE id = ?", listed, draw_id)


def forget_draws(connection: Connection) -> None:
    connection.run("DELETE FROM draws WHERE label_set_id = ?", chosen_id(connection))

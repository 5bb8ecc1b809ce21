"""Reads word vectors in the text formats of GloVe and word2vec, keeping only the words that are asked for."""

import re
from collections.abc import Callable, Container, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.text import NEVER_IN_TEXT, Undecodable, open_text

_HEADER = re.compile(r"\s*[0-9]+\s+([0-9]{1,9})\s*")
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?")
_LARGEST = 1e15  # its square still fits a float32


def read_vectors(
    path: Path, wanted: Container[str], spelling: Callable[[str], str], progress: Progress = SILENT
) -> dict[str, NDArray[np.float32]]:
    """The vectors of the words whose `spelling` is wanted. A word written exactly so beats its other spellings."""
    vectors: dict[str, NDArray[np.float32]] = {}
    exact: set[str] = set()
    try:
        # word2vec cuts a long word off within a character. With marks, such a word is merely one that nobody wants.
        with open_text(path, progress=progress, marks=True) as text:
            width, lines = _width_and_lines(path, enumerate(text.lines(), 1))
            for number, line in lines:
                # Nearly all lines end here, before their numbers are looked at.
                if NEVER_IN_TEXT in (first := line.split(None, 1)[0]) or spelling(first) not in wanted:
                    continue
                word, vector = _parse(path, number, line, width)
                if (term := spelling(word)) in wanted and term not in exact and (word == term or term not in vectors):
                    vectors[term] = vector
                    if word == term:
                        exact.add(term)
    except Undecodable as error:
        message = tr("{name} is not plain text throughout. Save the vectors in the text format, as UTF-8.")
        raise Problem(message.format(name=path.name)) from error
    return vectors


def _width_and_lines(path: Path, numbered: Iterator[tuple[int, str]]) -> tuple[int, Iterator[tuple[int, str]]]:
    """word2vec opens with the numbers of words and of dimensions. In GloVe the first line shows the latter."""
    lines = ((number, line) for number, line in numbered if not line.isspace())
    number, first = next(lines, (1, ""))
    if not first:
        raise Problem(tr("{name} is empty. Choose a GloVe or word2vec text file.").format(name=path.name))
    if header := _HEADER.fullmatch(first):
        return int(header[1]), lines
    width = len(first.split()) - 1
    _parse(path, number, first, width)
    return width, chain([(number, first)], lines)


def _parse(path: Path, number: int, line: str, width: int) -> tuple[str, NDArray[np.float32]]:
    """A word may hold spaces, as a few of GloVe's do, so the numbers are counted from the right."""
    parts = line.split()
    words = parts[:-width]
    try:
        vector = np.array(parts[-width:], np.float64)
    except ValueError:
        vector = np.array([np.nan])
    if width < 1 or not words or any(map(_DECIMAL.fullmatch, words[1:])) or not (np.abs(vector) < _LARGEST).all():
        message = tr(
            "Line {line} of {name} is not a word and a full row of numbers. Use a GloVe or word2vec text file."
        )
        raise Problem(message.format(line=number, name=path.name))
    return " ".join(words), vector.astype(np.float32)

"""Quotes: the writer's own words, cut to the sentences that matter."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.usage import Usage
from termsift.engine.text.characters import has_chinese
from termsift.language import shortened
from termsift.storage.project.file import Project
from termsift.workflows.corpus.columns import ColumnType, describe_columns
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.texts import readable_texts

_LONGEST, _LONGEST_CHINESE = 220, 90
_TELLING, _CELLS_TOLD, _LONGEST_CELL = (ColumnType.DATE, ColumnType.CATEGORY), 3, 60
_SENTENCE_END = re.compile(r"[。！？；!?\n]+[”’\"']?|\.+[”’\"']?(?=\s)")
_TIME_OF_DAY = re.compile(r"(?<=[\d日])[ T]\d\d?:[\d:.]+$")
_CLAUSE_END = re.compile(r"[，、,;:\s]+")


class Stress(NamedTuple):
    start: int
    end: int
    polarity: int
    """0 for a distinctive term."""


@dataclass(frozen=True)
class Quote:
    id: int
    text: str
    """An … stands where the document goes on."""
    stresses: Sequence[Stress]
    columns: Mapping[str, str]
    source: str
    """The document's id, date and categories. Free text is left out, since it may name a person."""

    def stretches(self) -> Iterator[tuple[str, int | None]]:
        """The text in pieces, each with the polarity of its stress, or None if it has none."""
        polarities: list[int | None] = [None] * len(self.text)
        for start, end, polarity in reversed(self.stresses):
            polarities[start:end] = [polarity] * (end - start)
        for polarity, letters in groupby(zip(self.text, polarities, strict=True), key=lambda pair: pair[1]):
            yield "".join(letter for letter, _ in letters), polarity


def quotes_of(project: Project, ids: Ints, rows: Ints, hits: Usage, terms: Sequence[str]) -> list[Quote]:
    """Of these rows, each around its strongest hit, or else its first term."""
    columns, quotes = {each.id: each.columns for each in fetch_documents(project, ids[rows])}, []
    telling = {each.stored_name: each.type for each in describe_columns(project) if each.type in _TELLING}
    for row, text in zip(rows.tolist(), readable_texts(project, ids[rows]), strict=True):
        own = np.flatnonzero(hits.rows == row)
        own = own[np.argsort(-np.abs(hits.values[own]), kind="stable")]
        felt = [Stress(int(hits.openings[at]), int(hits.ends[at]), int(np.sign(hits.values[at]))) for at in own]
        stresses = [*felt, *_uses(text, terms)]
        start, end = _stretch(text, stresses[0] if stresses else Stress(0, 0, 0))
        before, after = "…" * bool(text[:start].strip()), "…" * bool(text[end:].strip())
        shift = len(before) - start
        inside = [Stress(a + shift, b + shift, side) for a, b, side in stresses if start <= a and b <= end]
        quoted = before + re.sub(r"\s", " ", text[start:end]) + after
        cells = columns.get(key := int(ids[row]), {})
        about = [_briefly(cells[name], kind) for name, kind in telling.items() if cells.get(name)][:_CELLS_TOLD]
        quotes.append(Quote(key, quoted, inside, cells, " · ".join([f"#{key}", *about])))
    return quotes


def _briefly(cell: str, kind: ColumnType) -> str:
    return shortened(_TIME_OF_DAY.sub("", cell) if kind is ColumnType.DATE else cell, _LONGEST_CELL)


def _uses(text: str, terms: Sequence[str]) -> Iterator[Stress]:
    for term in terms:
        pattern = re.escape(term) if has_chinese(term) else rf"\b{re.escape(term)}\b"
        yield from (Stress(*found.span(), 0) for found in re.finditer(pattern, text, re.IGNORECASE))


def _stretch(text: str, heart: Stress) -> tuple[int, int]:
    """As many whole sentences around the heart as fit. Of a sentence that does not fit, whole clauses or words."""
    longest = _LONGEST_CHINESE if has_chinese(text[heart.start : heart.end + 40]) else _LONGEST
    near = max(heart.start - longest, 0), heart.end + longest
    for pattern in _SENTENCE_END, _CLAUSE_END:
        edges = sorted({0, len(text), *(found.end() for found in pattern.finditer(text, *near))})
        starts, ends = [at for at in edges if at <= heart.start], [at for at in edges if at >= max(heart.end, 1)]
        if ends and ends[0] - starts[-1] <= longest:
            start, end = starts[-1], ends[0]
            start = next(at for at in starts if 2 * (start - at) <= longest - (end - start))
            end = max(at for at in ends if at - start <= longest)
            start = next(at for at in starts if end - at <= longest)
            return end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip())
    return max(heart.start - longest // 2, 0), heart.end + longest // 2

"""Scoring the project's documents, or the rows of any file, with the lexicon."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, starmap
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np

from termsift.apart import worked_apart
from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import POLARITY_NAMES, polarities_of
from termsift.engine.lexicon.scores import Scores, score_texts
from termsift.engine.lexicon.topics import category_columns
from termsift.engine.text.markup import Text
from termsift.engine.text.settings import Tokenizer
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions, Skip
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.document_rows import details_in_use
from termsift.storage.project.documents import read_documents
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.copying import Row, check_output, open_rows, renamed
from termsift.workflows.corpus.overview import overview
from termsift.workflows.corpus.text_columns import load_text_columns
from termsift.workflows.corpus.texts import cut_patterns, stream
from termsift.workflows.lexicon_state import matcher_in_use

_BATCH_CHARACTERS, _BATCH_ROWS = 1_000_000, 20_000
_FEW_BATCHES = 5
"""So few are scored sooner than a second process would start."""
_POLARITIES = np.array(["neutral", POLARITY_NAMES[1], POLARITY_NAMES[-1]], object)


@dataclass(frozen=True)
class Applied:
    neutral: int
    positive: int
    negative: int
    categories: dict[str, int]
    """How many documents mention each."""
    notes: tuple[str, ...] = ()
    """Sentences on what was left out. The analyst must see them."""
    columns: tuple[str, ...] = ()
    """Those of the file that was read."""
    text_columns: tuple[str, ...] = ()
    skipped: tuple[Skip, ...] = ()
    """Rows that could not be read, and so are not in the output."""

    @property
    def documents(self) -> int:
        return self.positive + self.neutral + self.negative


def apply_to_project(
    project: Project, target: Path, format: str | None = None, only: Ints | None = None, progress: Progress = SILENT
) -> Applied:
    """All documents, or those with the ids in `only`."""
    check_output(target, format)
    ids, imported = find_documents(project, Filter()) if only is None else only, overview(project).columns
    with project.read() as connection:
        own = ["id", *["source_id"] * ("source_id" in details_in_use(connection)), "text", "label"]
    own_cells = attrgetter(*own)
    rows = (
        ((*own_cells(each), *map(each.columns.get, imported)), (each.text, each.fields))
        for each in stream(project, ids, read_documents, progress.part(0, 1, tr("Scoring by the lexicon")))
    )
    return _write(project, own, imported, rows, target, format, progress)


def apply_to_file(
    project: Project,
    source: Path,
    target: Path,
    read: ReadOptions,
    columns: ColumnChoices,
    format: str | None = None,
    progress: Progress = SILENT,
) -> Applied:
    """Copies every row and column of `source`."""
    check_output(target, format, source)
    progress = progress.part(0, 1, tr("Scoring by the lexicon"))
    with open_rows(source, read, columns, load_text_columns(project), progress) as (table, used, rows):
        applied = _write(project, (), table.columns, rows, target, format, progress)
    notes = (*table.notes, *applied.notes)
    return replace(applied, notes=notes, columns=table.columns, text_columns=used, skipped=tuple(table.skipped))


def _write(
    project: Project,
    own: Sequence[str],
    copied: Sequence[str],
    rows: Iterable[Row],
    target: Path,
    format: str | None,
    progress: Progress,
) -> Applied:
    matcher, how = matcher_in_use(project), Tokenizer(cut=cut_patterns(project))
    categories = matcher.lexicon.categories
    added = ["score", "polarity", "words", "hits", *category_columns(categories)]
    polarities, mentioned, empty = np.zeros(3, np.int64), dict.fromkeys(categories, 0), 0

    def rows_of(batch: list[Row], found: Scores) -> list[Sequence[object]]:
        nonlocal empty
        progress.check()
        sides = polarities_of(found.scores) % 3
        polarities[:] += np.bincount(sides[~found.is_empty], minlength=3)
        empty += int(found.is_empty.sum())
        more: list[list[Any]] = [found.scores.tolist(), _POLARITIES[sides].tolist(), found.words.tolist(), found.hits]
        for name, (counts, scores) in zip(categories, found.categories, strict=True):
            mentioned[name] += int(np.count_nonzero(counts))
            more += counts.tolist(), scores.tolist()
        for at in np.flatnonzero(found.is_empty).tolist():
            for column in more:
                column[at] = None
        return [(*cells, *each) for (cells, _), each in zip(batch, zip(*more, strict=True), strict=True)]

    columns = [*own, *renamed(copied, [*own, *added])]
    with closing(_scored(partial(score_texts, matcher, how), rows)) as batches:
        scored = chain.from_iterable(starmap(rows_of, batches))
        write_table(target, [*columns, *added], scored, format, copied=range(len(own), len(columns)))
    note = tr("Rows with no text, which were copied without a score: {count:,}.").format(count=empty)
    neutral, positive, negative = polarities.tolist()
    return Applied(neutral, positive, negative, mentioned, (note,) if empty else ())


def _scored(
    score: Callable[[list[Text]], Scores], rows: Iterable[Row]
) -> Generator[tuple[list[Row], Scores], None, None]:
    batches = _in_batches(rows)
    first = list(islice(batches, _FEW_BATCHES))
    if len(first) < _FEW_BATCHES:
        yield from ((batch, score(_texts_of(batch))) for batch in first)
    else:
        yield from worked_apart(score, chain(first, batches), _texts_of)


def _in_batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch, characters = [], 0
    for row in rows:
        batch.append(row)
        if (characters := characters + len(row[1][0])) > _BATCH_CHARACTERS or len(batch) == _BATCH_ROWS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _texts_of(batch: list[Row]) -> list[Text]:
    return [text for _, text in batch]

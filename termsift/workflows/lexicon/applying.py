"""Scoring the project's documents, or the rows of any file, with the lexicon."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise, tee
from operator import attrgetter
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import POLARITY_NAMES, polarities_of
from termsift.engine.lexicon.matcher import Reading
from termsift.engine.lexicon.topics import category_columns
from termsift.engine.lexicon.usage import Usage
from termsift.engine.text.markup import readable_text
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


def hits_in_words(texts: Sequence[str], usage: Usage) -> list[str]:
    """For each text, its hits as they are written, with what each adds: "very good +3.00, slow -1.50"."""
    counts = usage.values != 0
    values, places = np.unique(usage.values[counts], return_inverse=True)
    figures = np.array([f" {value:+.2f}" for value in values.tolist()], object)[places].tolist()
    rows, openings, ends = (each[counts].tolist() for each in (usage.rows, usage.openings, usage.ends))
    hits = [
        texts[row][start:end] + figure for row, start, end, figure in zip(rows, openings, ends, figures, strict=True)
    ]
    firsts = np.searchsorted(usage.rows[counts], np.arange(len(texts) + 1)).tolist()
    return [", ".join(hits[first:last]) for first, last in pairwise(firsts)]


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

    def columns_of(texts: Sequence[str], reading: Reading, is_empty: Sequence[bool]) -> Iterator[Sequence[object]]:
        scores = reading.hits.scores()
        sides = polarities_of(scores) % 3
        polarities[:] += np.bincount(sides[np.logical_not(is_empty)], minlength=3)
        yield from (scores.tolist(), _POLARITIES[sides].tolist(), reading.words.tolist())
        yield hits_in_words(texts, reading.hits)
        for name in categories:
            found = reading.topics.score(name)
            mentioned[name] += int(np.count_nonzero(found.counts))
            yield from (found.counts.tolist(), found.scores.tolist())

    def scored() -> Iterator[Sequence[object]]:
        nonlocal empty
        ahead, behind = tee(rows)
        unread, read = tee(readable_text(text, how) for _, text in ahead)
        for reading in matcher.readings(unread):
            progress.check()
            texts = list(islice(read, reading.hits.documents))
            is_empty = [not text.strip() for text in texts]
            empty += sum(is_empty)
            found = zip(*columns_of(texts, reading, is_empty), strict=True)
            for is_blank, more, (cells, _) in zip(is_empty, found, behind, strict=False):
                yield (*cells, *[None] * len(more)) if is_blank else (*cells, *more)

    columns = [*own, *renamed(copied, [*own, *added])]
    write_table(target, [*columns, *added], scored(), format, copied=range(len(own), len(columns)))
    note = tr("Rows with no text, which were copied without a score: {count:,}.").format(count=empty)
    neutral, positive, negative = polarities.tolist()
    return Applied(neutral, positive, negative, mentioned, (note,) if empty else ())

"""Writing out the documents, with their labels and where each label came from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.field_lengths import lengths_of
from termsift.storage.formats.readers.layouts import LENGTHS_COLUMN, ORIGIN_COLUMN, TEST_COLUMN
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.writers.fasttext import write_fasttext
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS, write_table
from termsift.storage.project.document_rows import details_in_use
from termsift.storage.project.documents import Document, read_documents
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.overview import Overview, overview
from termsift.workflows.corpus.texts import stream

DOCUMENT_FORMATS = (*TABLE_FORMATS, "fasttext", "txt")
"""A .txt file is written for fastText."""


@dataclass(frozen=True)
class Exported:
    documents: int
    notes: tuple[str, ...] = ()
    """Sentences on what the format could not hold as it is. The analyst must see them."""


def export_documents(
    project: Project, path: Path, format: str | None = None, progress: Progress = SILENT, only: Ints | None = None
) -> Exported:
    """All documents, or those with the ids in `only`."""
    format = chosen_format(path, format, DOCUMENT_FORMATS)
    counts, ids = overview(project, only), find_documents(project, Filter())
    progress = progress.part(0, 1, tr("Writing {name}").format(name=path.name))
    documents = stream(project, ids if only is None else ids[np.isin(ids, only)], read_documents, progress)
    if format not in TABLE_FORMATS:
        return Exported(counts.documents, tuple(_write_for_fasttext(path, documents, counts)))
    with project.read() as connection:
        details = details_in_use(connection)
    # doccano has a list of labels for each document.
    listed = format in ("jsonl", "json")
    rows = (
        [
            each.id,
            each.text,
            ([each.label] if each.label else []) if listed else each.label,
            each.origin,
            *(lengths_of(each.fields) if name == "fields" else getattr(each, name) for name in details),
            *map(each.columns.get, counts.columns),
        ]
        for each in documents
    )
    own = ["id", "text", "label", ORIGIN_COLUMN, *(LENGTHS_COLUMN if name == "fields" else name for name in details)]
    header = _header(own, counts.columns)
    copied = [place for place, name in enumerate(header) if place >= len(own) or name == "source_id"]
    write_table(path, header, rows, format, copied=copied)
    return Exported(counts.documents)


def _header(own: list[str], imported: Sequence[str]) -> list[str]:
    header = list(own)
    reserved = {*own, "source_id", TEST_COLUMN, LENGTHS_COLUMN}
    for name in imported:
        while plain_name(name) in reserved or name in header:
            name = f"{name} (imported)"
        header.append(name)
    return header


def _write_for_fasttext(path: Path, documents: Iterable[Document], counts: Overview) -> Iterator[str]:
    fitted = write_fasttext(path, ((each.text, each.label) for each in documents), counts.labels)
    if fitted.texts:
        note = tr(
            "Texts changed, because fastText cannot hold a line break or a word that starts with __label__: {count:,}."
        )
        yield note.format(count=fitted.texts)
    for name, written in fitted.labels.items():
        yield tr("The class {name} was written as {written}: fastText allows no spaces.").format(
            name=name, written=written
        )
    if counts.predicted:
        note = tr("Accepted predictions, which fastText cannot tell from other labels: {count:,}.")
        yield note.format(count=counts.predicted)
    if counts.test:
        note = tr("Test documents, which fastText cannot tell from training documents: {count:,}.")
        yield note.format(count=counts.test)

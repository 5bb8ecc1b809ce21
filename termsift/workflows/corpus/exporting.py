"""Writing out the documents, with their labels and where each label came from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Ints
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.field_lengths import lengths_of
from termsift.storage.formats.readers.layouts import LENGTHS_COLUMN, ORIGIN_COLUMN, TEST_COLUMN, origin_column
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.writers.fasttext import write_fasttext
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.label_studio import Choices, write_tasks
from termsift.storage.formats.writers.tables import TABLE_FORMATS, Cell, write_table
from termsift.storage.label_names import NONE_OF_THESE
from termsift.storage.project.document_rows import details_in_use
from termsift.storage.project.documents import Document, read_documents
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.label_sets import LabelSet, choosing
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.overview import Overview, overview
from termsift.workflows.corpus.query import Query, select_documents
from termsift.workflows.corpus.texts import stream

DOCUMENT_FORMATS = (*TABLE_FORMATS, "fasttext", "txt", "labelstudio", "labelstudio.json")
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
    # The column `label` is the chosen set. Where there are several, each also has a column of its own name.
    sets = [counts.label_set, *(each for each in counts.label_sets if _needs_column(each, counts))]
    ids = ids if only is None else ids[np.isin(ids, only)]
    if format.startswith("labelstudio"):
        in_sets = stream(project, ids, partial(_read_in_sets, counts.label_sets), progress)
        write_tasks(path, (_task(each, counts.label_sets) for each in in_sets))
        return Exported(counts.documents)
    documents = stream(project, ids, partial(_read_in_sets, sets), progress)
    if format not in TABLE_FORMATS:
        return Exported(counts.documents, tuple(_write_for_fasttext(path, (each[0] for each in documents), counts)))
    with project.read() as connection:
        details = details_in_use(connection)
    # doccano has a list of labels for each document.
    listed = format in ("jsonl", "json")
    rows = (
        [
            each.id,
            each.text,
            *(cell for pair in zip(sets, (each, *others), strict=True) for cell in _label_cells(*pair, listed)),
            *(lengths_of(each.fields) if name == "fields" else getattr(each, name) for name in details),
            *map(each.columns.get, counts.columns),
        ]
        for each, *others in documents
    )
    own, set_names = ["id", "text", "label", ORIGIN_COLUMN], []
    for label_set in sets[1:]:
        name = _header(own, [label_set.name], "label set")[-1]
        own += [name, origin_column(name)]
        set_names.append(name)
    own += [LENGTHS_COLUMN if name == "fields" else name for name in details]
    header = _header(own, counts.columns)
    copied = [place for place, name in enumerate(header) if place >= len(own) or name == "source_id"]
    write_table(path, header, rows, format, copied=copied, theirs=[*set_names, *header[len(own) :]])
    return Exported(counts.documents)


def _needs_column(label_set: LabelSet, counts: Overview) -> bool:
    return label_set != counts.label_set or (len(counts.label_sets) > 1 and plain_name(label_set.name) != "label")


def _read_in_sets(sets: Sequence[LabelSet], connection: Connection, ids: Iterable[int]) -> list[tuple[Document, ...]]:
    """Each document once for each of the sets."""
    found = {}
    for label_set in set(sets):
        with choosing(connection, label_set.id):
            found[label_set] = read_documents(connection, ids)
    return list(zip(*(found[label_set] for label_set in sets), strict=True))


def _names(label_set: LabelSet, document: Document) -> list[str]:
    return [] if document.label is None else list(label_set.names_in(document.label)) or [NONE_OF_THESE]


def _label_cells(label_set: LabelSet, document: Document, listed: bool) -> tuple[Cell, Cell]:
    return _names(label_set, document) if listed else document.label, document.origin


def _task(in_sets: Sequence[Document], sets: Sequence[LabelSet]) -> tuple[dict[str, object], list[Choices]]:
    chosen = [
        Choices(label_set.name, _names(label_set, each), not each.has_true_label)
        for label_set, each in zip(sets, in_sets, strict=True)
        if each.label
    ]
    return {**in_sets[0].columns, "text": in_sets[0].text}, chosen


def export_chosen(
    project: Project, path: Path, query: Query, among: Ints | None, progress: Progress = SILENT
) -> Exported:
    """Chooses afresh, so that the file is true to the filter even while the window is catching up."""
    ids = select_documents(project, query, progress.quiet())
    return export_documents(project, path, None, progress, ids if among is None else np.intersect1d(ids, among))


def _header(own: list[str], imported: Sequence[str], mark: str = "imported") -> list[str]:
    header = list(own)
    reserved = {*own, "source_id", TEST_COLUMN, LENGTHS_COLUMN}
    for name in imported:
        while plain_name(name) in reserved or name in header:
            name = f"{name} ({mark})"
        header.append(name)
    return header


def _write_for_fasttext(path: Path, documents: Iterable[Document], counts: Overview) -> Iterator[str]:
    labelled = ((each.text, _names(counts.label_set, each)) for each in documents)
    fitted = write_fasttext(path, labelled, [*counts.labels, *[NONE_OF_THESE] * counts.label_set.multi])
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

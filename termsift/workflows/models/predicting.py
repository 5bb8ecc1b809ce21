"""Labelling a typed text, a file of any length, or a project's unlabelled documents with a saved model."""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.explanation import because
from termsift.engine.parallel import in_threads_lazily
from termsift.engine.pipeline import Pipeline
from termsift.engine.predictor import Prediction
from termsift.engine.statistics.quantification import corrected_shares
from termsift.engine.text.places import Span, find_phrases
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions, Skip
from termsift.storage.formats.readers.text import reading
from termsift.storage.formats.writers.files import replacing
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.formats.writers.targets import FileKind
from termsift.storage.project.documents import read_documents
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.copying import Row, check_output, open_rows, renamed
from termsift.workflows.corpus.overview import overview
from termsift.workflows.corpus.texts import stream
from termsift.workflows.models.card import ModelCard
from termsift.workflows.models.saved import SavedModel, load_model

ADDED_COLUMNS = ("predicted", "confidence", "because")
PREVIEW_ROWS = 500
_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 8000, 2_000_000
"""Each batch pays again for each of its distinct words, so small ones are slow."""
_PREVIEW_CHARACTERS = 10_000


@dataclass(frozen=True)
class PredictedText:
    text: str
    prediction: Prediction
    """Its classes are places in those of the model's card."""
    spans: tuple[Span, ...]
    """Where its reasons stand in the text."""

    @classmethod
    def of(cls, text: str, prediction: Prediction, saved: SavedModel) -> "PredictedText":
        terms = [term for term, _ in prediction.reasons]
        return cls(text, prediction, find_phrases(text[:_PREVIEW_CHARACTERS], terms, saved.predictor.tokenizer))


@dataclass(frozen=True)
class ClassShare:
    name: str
    colour: int
    documents: int
    """Those that were given the class."""
    share: float
    """An estimate of the true share, which is not that of `documents`."""
    interval: tuple[float, float] | None
    training_share: float

    @property
    def span(self) -> str:
        low, high = (f"{end:.0%}" for end in self.interval or (0, 0))
        return tr("{low} to {high}").format(low=low, high=high) if self.interval else ""


@dataclass(frozen=True)
class Batch:
    card: ModelCard
    shares: tuple[ClassShare, ...]
    """For each class that the model knows."""
    documents: int
    preview: tuple[PredictedText, ...]
    """The first documents, with their texts cut short."""
    notes: tuple[str, ...]
    columns: tuple[str, ...] = ()
    """Those of the file that was read."""
    text_columns: tuple[str, ...] = ()
    skipped: tuple[Skip, ...] = ()
    """Rows that could not be read, and so are not in the output."""
    read: ReadOptions | None = None
    """How the file was read."""


def copy_model(path: Path, target: Path, progress: Progress = SILENT) -> ModelCard:
    """Refuses a file that is not a sound model."""
    card = _model_at(path).card
    with replacing(target, FileKind.MODEL) as draft, path.open("rb") as model:
        shutil.copyfileobj(model, draft)
    return card


def predict_text(path: Path, text: str, top: int, progress: Progress = SILENT) -> PredictedText:
    saved = _model_at(path)
    (prediction,) = saved.predictor.predict([(text, ())], top, progress)
    return PredictedText.of(text, prediction, saved)


def predict_file(
    path: Path,
    source: Path,
    target: Path,
    read: ReadOptions,
    columns: ColumnChoices,
    format: str | None = None,
    progress: Progress = SILENT,
) -> Batch:
    """Copies every row and column of `source` to `target`, and adds `ADDED_COLUMNS`."""
    check_output(target, format, path, source)
    saved = _model_at(path)
    progress = progress.part(0, 1, tr("Labelling documents"))
    with open_rows(source, read, columns, saved.text_columns, progress) as (table, used, rows):
        batch = _write(saved, (), table.columns, rows, target, format, progress)
    batch = replace(batch, read=table.used, notes=(*table.notes, *batch.notes))
    return replace(batch, columns=table.columns, text_columns=used, skipped=tuple(table.skipped))


def predict_unlabelled(path: Path, project: Project, target: Path, progress: Progress = SILENT) -> Batch:
    """Writes the project's unlabelled documents with their predictions. The project is not changed."""
    check_output(target, None, path)
    corpus, imported = load_corpus(project), overview(project).columns
    progress = progress.part(0, 1, tr("Labelling documents"))
    rows = (
        ([each.id, each.source_id, each.text, *map(each.columns.get, imported)], (each.text, each.fields))
        for each in stream(project, corpus.ids[corpus.labels < 0], read_documents, progress)
    )
    return _write(_model_at(path), ("id", "source_id", "text"), imported, rows, target, None, progress)


def _model_at(path: Path) -> SavedModel:
    """The window asks again at every keystroke."""
    with reading(path):
        state = path.stat()
    key = path.resolve(), state.st_ino, state.st_mtime_ns, state.st_size
    return cached("model", key, lambda: load_model(path))


def _write(
    saved: SavedModel,
    own: Sequence[str],
    copied: Sequence[str],
    rows: Iterable[Row],
    target: Path,
    format: str | None,
    progress: Progress,
) -> Batch:
    counts, preview, empty, blind = Counter[tuple[int, ...]](), list[PredictedText](), 0, 0
    label_of, sums = cache(saved.card.label_of), list[Floats]()

    def assess(batch: list[Row]) -> tuple[list[Row], Iterator[Prediction], list[Floats]]:
        if not (texts := [text for _, text in batch if text[0].strip()]):
            return batch, iter(()), []
        predictions, chances = saved.predictor.assess(texts, 5, progress.quiet())
        return batch, iter(predictions), [chances.sum(axis=0)]

    def labelled() -> Iterator[Sequence[object]]:
        nonlocal empty, blind
        for batch, predictions, summed in in_threads_lazily(assess, _batches(rows)):
            progress.check()
            sums.extend(summed)
            for cells, (text, _) in batch:
                if not text.strip():
                    empty += 1
                    yield *cells, None, None, None
                    continue
                found = next(predictions)
                counts[found.labels] += 1
                blind += found.is_blind
                if len(preview) < PREVIEW_ROWS:
                    preview.append(PredictedText.of(text[:_PREVIEW_CHARACTERS], found, saved))
                yield *cells, label_of(found.labels), round(found.confidence, 4), because(found.reasons)

    columns = [*own, *renamed(copied, [*own, *ADDED_COLUMNS])]
    write_table(target, [*columns, *ADDED_COLUMNS], labelled(), format, copied=range(len(own), len(columns)))
    cautions = {
        tr("Rows with no text, which were copied without a label: {count:,}."): empty,
        tr("Documents with none of the model's terms, whose label is only a default: {count:,}."): blind,
    }
    notes = tuple(note.format(count=count) for note, count in cautions.items() if count)
    if not saved.errors:
        notes += (
            tr("The shares are not corrected for the model's errors. Train it again, with a random sample labelled."),
        )
    return Batch(saved.card, tuple(_shares(saved, counts, sums)), counts.total(), tuple(preview), notes)


def _shares(saved: SavedModel, counts: Counter[tuple[int, ...]], sums: Sequence[Floats]) -> Iterator[ClassShare]:
    """`sums` add up to the probabilities of all the documents. Without errors to correct it by, their mean serves."""
    card, model, documents = saved.card, saved.predictor.model, counts.total()
    places = model.classes.tolist() if isinstance(model, Pipeline) else range(len(card.classes))
    means = np.sum([np.zeros(len(places)), *sums], axis=0) / max(documents, 1)
    corrected = corrected_shares(saved.errors, means, documents).tolist() if saved.errors and documents else None
    for at, place in enumerate(places):
        share, *ends = corrected[at] if corrected else [float(means[at])]
        known, given = card.classes[place], sum(times for labels, times in counts.items() if place in labels)
        if known.documents:
            interval = (ends[0], ends[1]) if ends else None
            yield ClassShare(known.name, known.colour, given, share, interval, known.documents / card.documents)


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    characters = 0
    for row in rows:
        batch.append(row)
        characters += len(row[1][0])
        if len(batch) == _BATCH_DOCUMENTS or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    yield batch

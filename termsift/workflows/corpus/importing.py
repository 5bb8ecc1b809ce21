"""Importing files of documents: all of them, as one step that can be undone, or none."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.digests import digest_of
from termsift.storage.formats.readers.documents import documents_of
from termsift.storage.formats.readers.layouts import ColumnChoices, Layout, choose_layout, unlabelled_note
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Skip
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.project.additions import (
    MAX_DOCUMENTS,
    Spellings,
    add_documents,
    count_repeats,
    room_for_documents,
    too_many_documents,
    was_imported,
)
from termsift.storage.project.changes import Change, NothingChanged, Topic
from termsift.storage.project.documents import NewDocument
from termsift.storage.project.file import Project
from termsift.storage.project.label_set_changes import add_label_set, sets_in_use
from termsift.storage.project.label_sets import LabelSet
from termsift.storage.project.sources import remember_sources
from termsift.workflows.corpus.column_roles import Roles, load_roles, recalled, roles_of, save_roles
from termsift.workflows.corpus.label_columns import NEW, place_labels
from termsift.workflows.corpus.text_columns import note_text_columns

_FORECAST_EVERY = 50_000
_LARGE_BYTES = 2_000_000
"""Below this, starting a second process costs about as much as it saves."""


@dataclass(frozen=True)
class Source:
    """A file or folder to import, and how to read it."""

    path: Path
    read: ReadOptions = field(default_factory=ReadOptions)
    columns: ColumnChoices = field(default_factory=ColumnChoices)
    is_test: bool = False
    again: bool = False
    """Import it even if it was imported before."""
    afresh: bool = False
    """Take nothing from how an earlier file with the same columns was read."""

    @property
    def options(self) -> ReadOptions:
        return replace(self.read, known_columns=self.columns.named_columns)


@dataclass(frozen=True)
class Plan:
    """How the columns of a file are read."""

    choices: ColumnChoices
    """The analyst's, and those recalled from an earlier file."""
    layout: Layout
    roles: Roles
    """What a later file will recall."""
    recalled: str
    """Says so, if anything was."""
    label_sets: tuple[LabelSet, ...]
    """Where the layout's `label` and `more_labels` go."""


@dataclass(frozen=True)
class ImportedFile:
    name: str
    used: ReadOptions
    text_columns: tuple[str, ...]
    label_column: str | None
    added: int = 0
    skipped: Sequence[Skip] = ()
    already_imported: bool = False
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Imported:
    files: tuple[ImportedFile, ...]
    duplicates: int = 0
    """Added documents that have the same text as an earlier one. They are kept."""

    @property
    def added(self) -> int:
        return sum(file.added for file in self.files)


def import_files(
    project_path: Path, sources: Sequence[Source], hold_out: float = 0.0, seed: int = 0, progress: Progress = SILENT
) -> Imported:
    """Makes the project if need be. `hold_out` is the share of the new documents that becomes the test set."""
    if hold_out and any(source.is_test for source in sources):
        raise Problem(tr("Choose either a test file or a share to hold out, not both."), choice="hold_out")
    files: list[ImportedFile] = []
    duplicates = 0
    with (
        _opened(project_path) as project,
        project.change(_description(sources), Topic.DOCUMENTS, Topic.LABELS) as change,
    ):
        repeats = count_repeats(change.connection)
        ids, spellings, roles = [], dict[int, Spellings](), load_roles(project)
        for place, source in enumerate(sources):
            stage = tr("Importing {name}").format(name=source.path.name)
            share = progress.part(0.95 * place / len(sources), 0.95 * (place + 1) / len(sources), stage)
            file, added = _import_file(change, source, spellings, roles, share)
            files.append(file)
            ids += [added] if added else []
        if not ids:
            raise NothingChanged
        save_roles(change, roles)
        if hold_out:
            from termsift.workflows.corpus.holdout import hold_out_within

            hold_out_within(change, range(ids[0].start, ids[-1].stop), hold_out, seed)
        duplicates = count_repeats(change.connection) - repeats
        progress.report(1)
    remember_sources(project, (source.path for source in sources))
    return Imported(tuple(files), duplicates)


def plan_reading(
    table: FileTable, source: Source, earlier: Sequence[Roles], needs_text: bool = True, sets: Sequence[LabelSet] = ()
) -> Plan:
    """`sets` are the label sets that the project has in use."""
    choices, note = recalled(table, source.columns, () if source.afresh else earlier)
    layout, targets = place_labels(table, choose_layout(table, choices, needs_text), choices, sets)
    table.notes.extend(unlabelled_note(table, layout, choices))
    if further := [table.columns[each.place] for each in layout.more_labels]:
        table.notes.append(
            tr("These columns go to the label sets of their names: {names}.").format(names=listed(further, 10))
        )
    return Plan(choices, layout, roles_of(table, layout, choices, earlier), note, targets)


def nothing_to_import(table: FileTable) -> Problem:
    message = tr("No row of {name} makes a document. Row {row}: {reason}")
    return Problem(message.format(name=table.name, row=table.skipped[0].row, reason=table.skipped[0].reason))


@contextmanager
def _opened(path: Path) -> Iterator[Project]:
    """The project, which is not left behind empty if it was made for an import that fails."""
    is_new = not os.path.lexists(path)
    try:
        yield Project.open(path, create=True)
    except BaseException:
        if is_new:
            Project(path).discard_if_unused()
        raise


def _description(sources: Sequence[Source]) -> str:
    if len(sources) == 1:
        return tr("Import {name}").format(name=sources[0].path.name.encode(errors="replace").decode())
    return tr("Import {count} files").format(count=len(sources))


def _import_file(
    change: Change, source: Source, spellings: dict[int, Spellings], roles: list[Roles], progress: Progress
) -> tuple[ImportedFile, range]:
    """Adds the file's own to the `roles` of the earlier ones."""
    gauge = _Gauge(progress)
    with open_table(source.path, source.options, gauge.progress) as table:
        plan = plan_reading(table, source, roles, sets=(known := sets_in_use(change.connection)))
        source, layout = replace(source, columns=plan.choices), plan.layout
        texts = tuple(table.columns[place] for place, _ in layout.parts)
        label = None if layout.label is None else table.columns[layout.label]
        file = ImportedFile(table.name, table.used, texts, label)
        digest = digest_of(source.path, table.used.sheet, progress)
        if not source.again and was_imported(change.connection, digest):
            return replace(file, already_imported=True), range(0)
        gauge.skipped = table.skipped
        documents = _within_room(change, source, table, layout, gauge)
        kept = [table.columns[place] for place in layout.kept]
        name = table.name.encode(errors="replace").decode()
        targets = []
        for place, each in enumerate(plan.label_sets):
            is_first = not known and not place
            target = add_label_set(change, each.name, each.multi, is_first) if each.id == NEW else each
            targets.append(spellings.setdefault(target.id, Spellings(change, target)))
        is_large = source.path.stat().st_size > _LARGE_BYTES
        ids = add_documents(
            change, documents, name=name, digest=digest, columns=kept, spellings=targets, is_large=is_large
        )
    if not ids:
        raise nothing_to_import(table)
    note_text_columns(change, table, layout)
    roles.append(plan.roles)
    notes = list(filter(None, [plan.recalled, *table.notes]))
    return replace(file, added=len(ids), skipped=sorted(table.skipped), notes=notes), ids


class _Gauge:
    """Watches a file being read, so that one with too many rows is refused long before they are all stored."""

    def __init__(self, progress: Progress) -> None:
        self.progress = Progress(self._listen, progress.cancelled)
        self.fraction = 0.0
        self.skipped: Sequence[Skip] = ()
        self._report = progress.report

    def _listen(self, fraction: float, stage: str) -> None:
        if len(self.skipped) > MAX_DOCUMENTS:
            raise too_many_documents()
        self.fraction = fraction
        self._report(fraction)


def _within_room(
    change: Change, source: Source, table: FileTable, layout: Layout, gauge: _Gauge
) -> Iterator[NewDocument]:
    room = room_for_documents(change.connection)
    documents = documents_of(table, layout, source.columns, source.is_test)
    while True:
        before = gauge.fraction
        yield from islice(documents, _FORECAST_EVERY - 1)
        if (last := next(documents, None)) is None:
            return
        yield last
        # The reader runs ahead by fits and starts, so the forecast is rough. It only spares most files the count.
        if room * (gauge.fraction - before) < 2 * _FORECAST_EVERY:
            break
    place = layout.parts[0][0]
    with open_table(source.path, table.used, gauge.progress.quiet()) as again:
        if next(islice((row for row in again.rows if row[1][place].strip()), room, None), None):
            raise too_many_documents()
    yield from documents

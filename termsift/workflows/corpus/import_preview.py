"""What an import would do with a file, before it is done."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.digests import digest_of
from termsift.storage.formats.readers.documents import documents_of
from termsift.storage.formats.readers.foreign import stem_of
from termsift.storage.formats.readers.label_cells import plain_label, several_labels
from termsift.storage.formats.readers.layouts import ColumnChoices, Layout
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, Skip
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.label_names import split_labels
from termsift.storage.project.additions import MAX_DOCUMENTS, too_many_documents, was_imported
from termsift.storage.project.classes import MAX_CLASSES, class_key, too_many_classes
from termsift.storage.project.file import Project
from termsift.storage.project.fingerprints import fingerprint
from termsift.storage.project.label_sets import LabelSet
from termsift.workflows.corpus.column_roles import Roles, load_roles
from termsift.workflows.corpus.importing import Plan, Source, nothing_to_import, plan_reading
from termsift.workflows.corpus.label_sets import used_label_sets

_TEST_NAME = re.compile(r"(?i)(?<![a-z])test(?![a-z])|测试|測試")
_ROWS_SHOWN = 200
_CELL_SHOWN = 300
_SKIPS_SHOWN = 1000


@dataclass(frozen=True)
class PreviewRow:
    number: int
    cells: Sequence[str]
    """Cut short where they are long."""
    label: str | None = None
    skipped_because: str = ""


@dataclass(frozen=True)
class Outcome:
    """The counts for the whole file."""

    documents: int
    labels: dict[str, int]
    """Commonest first."""
    duplicates: int
    values: dict[str, int]
    """The values of the label column, before they are mapped."""
    skipped: int
    first_skipped: Sequence[Skip]
    unlabelled: int
    looks_multi: bool
    """Whether some cell of the label column seems to hold several labels."""


@dataclass(frozen=True)
class Preview:
    """As much as could be found out. With a problem, the rest is what the analyst needs to put it right."""

    used: ReadOptions
    sheets: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rows: Sequence[PreviewRow] = ()
    plan: Plan | None = None
    already_imported: bool = False
    outcome: Outcome | None = None
    problem: str = ""
    notes: Sequence[str] = ()
    label_sets: tuple[LabelSet, ...] = ()
    """Those that the project has in use."""

    @property
    def layout(self) -> Layout | None:
        return self.plan.layout if self.plan else None


def corpus_name(path: Path) -> str:
    """The name of a file without its extensions, or that of a folder."""
    name = path.absolute().name
    return name if path.is_dir() else stem_of(name)


def first_sources(paths: Sequence[Path]) -> list[Source]:
    """Where some of the files are named as a test set, as in reviews.test.csv, they are taken for it."""
    tests = [_TEST_NAME.search(corpus_name(path)) is not None for path in paths]
    return [Source(path, is_test=is_test and not all(tests)) for path, is_test in zip(paths, tests, strict=True)]


def preview_import(
    project_path: Path, source: Source, progress: Progress = SILENT, before: Sequence[Roles] = ()
) -> Preview:
    """Publishes a preview of the first rows at once, then reads the rest to count. The project need not exist.

    `before` is from the files that will be imported ahead of this one.
    """
    preview = Preview(source.read)
    try:
        project = Project.open(project_path) if project_path.is_file() and project_path.stat().st_size else None
        with open_table(source.path, source.options, progress) as table:
            first, preview = table.sample[:_ROWS_SHOWN], _first_rows(table)
            roles, sets = (load_roles(project), used_label_sets(project)) if project else ([], [])
            plan = plan_reading(table, source, [*roles, *before], sets=sets)
            preview = replace(preview, plan=plan, label_sets=tuple(sets), notes=tuple(table.notes))
            preview = replace(preview, rows=[_judged(row, table, plan.layout, plan.choices) for row in first])
            progress.publish(preview)
            if project:
                digest = digest_of(source.path, table.used.sheet, progress)
                with project.read() as connection:
                    preview = replace(preview, already_imported=was_imported(connection, digest))
            outcome = _outcome(table, plan.layout, plan.choices)
            return replace(preview, outcome=outcome, notes=tuple(table.notes))
    except Problem as problem:
        return replace(preview, problem=problem.message)


def preview_file(source: Source, progress: Progress = SILENT) -> Preview:
    """Just how the file is read, and its first rows."""
    try:
        with open_table(source.path, source.options, progress) as table:
            return _first_rows(table)
    except Problem as problem:
        return Preview(source.read, problem=problem.message)


def _first_rows(table: FileTable) -> Preview:
    rows = [PreviewRow(number, _shown(cells)) for number, cells in table.sample[:_ROWS_SHOWN]]
    return Preview(table.used, table.sheets, table.columns, rows, notes=tuple(table.notes))


def _shown(cells: Sequence[str]) -> list[str]:
    return [" ".join(cell[:_CELL_SHOWN].split()) for cell in cells]


def _judged(row: Row, table: FileTable, layout: Layout, choices: ColumnChoices) -> PreviewRow:
    alone = replace(table, rows=iter([row]), skipped=[], notes=[])
    for document in documents_of(alone, layout, choices):
        return PreviewRow(row[0], _shown(row[1]), document.label)
    return PreviewRow(row[0], _shown(row[1]), skipped_because=alone.skipped[0].reason)


def _outcome(table: FileTable, layout: Layout, choices: ColumnChoices) -> Outcome:
    cells: Counter[str] = Counter()
    labels: Counter[str] = Counter()
    texts: set[int] = set()
    documents = labelled = 0

    def counted(place: int) -> Iterator[Row]:
        for row in table.rows:
            if len(cells) < MAX_CLASSES or row[1][place] in cells:
                cells[row[1][place]] += 1
            yield row

    watched = table if layout.label is None else replace(table, rows=counted(layout.label))
    for documents, document in enumerate(documents_of(watched, layout, choices), 1):
        texts.add(fingerprint(document.text))
        if document.label:
            labelled += 1
            labels.update(split_labels(document.label) if layout.multi else [document.label])
        if documents > MAX_DOCUMENTS:
            raise too_many_documents()
        if len(labels) > 10 * MAX_CLASSES:
            break
    if not documents:
        raise nothing_to_import(table)
    classes = _by_class(labels)
    if len(classes) > MAX_CLASSES:
        raise too_many_classes()
    values: Counter[str] = Counter()
    for cell, times in cells.items():
        values.update(dict.fromkeys(several_labels(cell) or () if layout.multi else [plain_label(cell)], times))
    del values[""]
    skipped = sorted(table.skipped)
    looks_multi = any(len(several_labels(cell) or ()) > 1 for cell in cells)
    counts = documents, classes, documents - len(texts), _by_class(values)
    return Outcome(*counts, len(skipped), skipped[:_SKIPS_SHOWN], documents - labelled, looks_multi)


def _by_class(spellings: Counter[str]) -> dict[str, int]:
    names: dict[str, str] = {}
    sizes: Counter[str] = Counter()
    for spelling, times in spellings.most_common():
        sizes[names.setdefault(class_key(spelling), spelling)] += times
    return dict(sizes.most_common())

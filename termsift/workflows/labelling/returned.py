"""Opens what a colleague sends back as a table: a sheet that was handed out, any other file, or their project."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import Progress
from termsift.storage.formats.readers.label_cells import several_labels
from termsift.storage.formats.readers.layouts import ORIGIN_COLUMN, ColumnChoices
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row, peek
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.formats.readers.text import reading
from termsift.storage.label_names import join_labels
from termsift.storage.project.answers import ANALYST
from termsift.storage.project.documents import Document, LabelOrigin, read_documents
from termsift.storage.project.file import SUFFIX, Project
from termsift.storage.project.label_sets import LabelSet, chosen_set, find_label_set, read_label_sets
from termsift.storage.project.provenance import Past, imported_from, labelled_by_hand_at, read_past, read_true_labels
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.importing import Source
from termsift.workflows.corpus.label_sets import list_label_sets
from termsift.workflows.corpus.texts import stream
from termsift.workflows.labelling.annotators import Names, answers_by_document

_PROJECT_COLUMNS = "id", "source_id", "text", "label", ORIGIN_COLUMN


def is_project(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def label_sets_in(path: Path, progress: Progress) -> tuple[str, ...]:
    with _copy_of(path) as theirs:
        return tuple(each.name for each in list_label_sets(theirs))


@contextmanager
def open_returned(project: Project, source: Source, progress: Progress) -> Iterator[tuple[FileTable, ColumnChoices]]:
    """The table, and what is known of its columns. For a project, the label that was chosen names a label set."""
    with project.read() as connection:
        ours, sets, past = chosen_set(connection), read_label_sets(connection), read_past(connection)
    if is_project(source.path):
        with _copy_of(source.path) as theirs:
            label_set = _same_set(list_label_sets(theirs), ours, sets, source)
            table = _own_answers(theirs.on(label_set.id), label_set, past, progress)
            yield table, ColumnChoices(text="text", label="label")
        return
    with open_table(source.path, source.options, progress) as table:
        label = source.columns.label or _label_column(table, ours, sets)
        yield _gathered(table, label) if ours.multi and label else table, replace(source.columns, label=label)


def _label_column(table: FileTable, ours: LabelSet, sets: Sequence[LabelSet]) -> str | None:
    """The one that a hand-out or an export has for this set. Another set's answers must not be taken for its own."""
    columns = {plain_name(name): name for name in table.columns} | dict(zip(table.keys, table.columns, strict=True))
    if found := (len(sets) > 1 and columns.get(plain_name(ours.name))) or columns.get("label"):
        return found
    if other := next((each for each in sets if each != ours and plain_name(each.name) in columns), None):
        message = tr("{name} has answers for the label set {other}. Choose that set, or name the column to merge.")
        raise Problem(message.format(name=table.name, other=other.name), choice="label_set label")
    return columns.get(plain_name(ours.name))


def _gathered(table: FileTable, label: str) -> FileTable:
    """A drop-down list holds one class, so several go in "label", "label 2" and so on. This puts them in the first."""
    first = table.place_of(label, "label")
    further = re.compile(rf"{re.escape(plain_name(table.columns[first]))}[ _]?\d+")
    places = [first, *(place for place, name in enumerate(table.columns) if further.fullmatch(plain_name(name)))]

    def gathered(row: Row) -> Row:
        cells = list(row[1])
        if given := [names for place in places if (names := several_labels(cells[place])) is not None]:
            cells[first] = join_labels(list(dict.fromkeys(name for names in given for name in names)))
        return row[0], cells

    if len(places) == 1:
        return table
    return replace(table, sample=list(map(gathered, table.sample)), rows=map(gathered, table.rows))


@contextmanager
def _copy_of(path: Path) -> Iterator[Project]:
    """Opening a project may upgrade it, and this one is not ours to change."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with reading(path):
            path.stat()  # SQLite would not say that it is missing
        Project(path).copy_to(copy := Path(folder, path.name))
        yield Project.open(copy)


def _same_set(theirs: Sequence[LabelSet], ours: LabelSet, sets: Sequence[LabelSet], source: Source) -> LabelSet:
    found = find_label_set(theirs, source.columns.label or ours.name)
    if not (found or source.columns.label) and len(theirs) == 1 and not find_label_set(sets, theirs[0].name):
        found = theirs[0]
    if found is None or (found.multi and not ours.multi):
        message = tr("{name} has no label set like {ours}. Choose one of: {names}.")
        names = listed([each.name for each in theirs], 20)
        raise Problem(message.format(name=source.path.name, ours=ours.name, names=names), choice="label")
    return found


def _own_answers(theirs: Project, label_set: LabelSet, past: Past, progress: Progress) -> FileTable:
    """What its owner labelled or imported: not what they merged from others, nor what came with a copy of ours."""
    ids = load_corpus(theirs).ids
    with theirs.read() as connection:
        labels, answers = read_true_labels(connection, ids.tolist()), answers_by_document(connection)
        shared, by_hand = imported_from(connection, past.digests), labelled_by_hand_at(connection)
    own: dict[int, Names] = {
        key: each.names for key, each in labels.items() if each.came_with_document and key not in shared
    }
    for key, said in answers.items():
        own.pop(key, None)
        if ANALYST not in said or by_hand.get(key) in past.times:
            continue
        if said[ANALYST].at not in past.times:
            own[key] = said[ANALYST].names
        elif key in by_hand and key in labels:  # they changed a label whose answer, which is ours, could not change
            own[key] = labels[key].names
    if not own:
        message = tr("{name} has no labels of its owner's own: they are yours, imported from your file, or guesses.")
        raise Problem(message.format(name=theirs.path.name))

    def row(each: Document) -> Row:
        label = label_set.label_of(own[each.id]) if each.id in own else ""
        return each.id, [str(each.id), each.source_id or "", each.text, label, LabelOrigin.HAND]

    sample, rows = peek(map(row, stream(theirs, ids, read_documents, progress)))
    return FileTable(theirs.path.name, _PROJECT_COLUMNS, sample, rows, ReadOptions("Termsift"), (), [], [])

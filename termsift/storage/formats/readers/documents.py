"""Turns the rows of a table into documents, or into skips that say why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from termsift.language import listed, shortened, tr
from termsift.problems import Problem
from termsift.storage.formats.cells import Several
from termsift.storage.formats.field_lengths import fields_of
from termsift.storage.formats.own_words import english_cell
from termsift.storage.formats.readers.label_cells import UNANSWERED, is_missing, plain_label, several_labels
from termsift.storage.formats.readers.layouts import ORIGIN_COLUMN, ColumnChoices, Layout, predictions_in
from termsift.storage.formats.readers.table import FileTable, Skip
from termsift.storage.label_names import has_separator, join_labels
from termsift.storage.project.classes import MAX_CLASSES, class_key
from termsift.storage.project.documents import Fields, GivenLabel, LabelOrigin, NewDocument

_ORIGINS = {origin.value: origin for origin in LabelOrigin}
_LONGEST_LABEL = 1000


def documents_of(
    table: FileTable, layout: Layout, choices: ColumnChoices, is_test: bool = False
) -> Iterator[NewDocument]:
    """The rows that make no document are added to `table.skipped`."""
    labels = Labels(table, layout, choices)
    further = [
        Labels(table, replace(layout, label=each.place, origin=each.origin, multi=each.multi), ColumnChoices())
        for each in layout.more_labels
    ]
    id_place, test_place = layout.source_id, layout.is_test
    kept = [(table.columns[place], place) for place in layout.kept]
    no_text = tr("It has no text.")
    for number, cells in table.rows:
        text, fields = text_of(cells, layout)
        if not text or text.isspace():
            table.skipped.append(Skip(number, no_text))
        elif labelled := labels.of(number, cells):
            if (more := _labels_of(further, number, cells) if further else ()) is None:
                continue
            source_id = None if id_place is None else cells[id_place] or None
            columns = {name: cells[place] for name, place in kept if cells[place]} if kept else None
            was_test = test_place is not None and cells[test_place].strip().lower() in ("true", "1")
            yield NewDocument(text, *labelled, source_id, fields, columns, is_test or was_test, more)
    for each in labels, *further:
        each.finish()


def _labels_of(columns: Sequence["Labels"], number: int, cells: Sequence[str]) -> tuple[GivenLabel, ...] | None:
    """None for a row that is skipped."""
    found: tuple[GivenLabel, ...] = ()
    for column in columns:
        if (given := column.of(number, cells)) is None:
            return None
        found += (given,)
    return found


def text_of(cells: Sequence[str], layout: Layout) -> tuple[str, Fields]:
    """The text of a row, and its fields unless it is a plain one."""
    if len(layout.parts) == 1 and layout.parts[0][1] == "body":
        text = cells[layout.parts[0][0]]
        if len(text) < 9 and text.strip() in UNANSWERED:
            return "", ()
        return text, () if layout.lengths is None else fields_of(text, cells[layout.lengths])
    parts = ((role, cells[place]) for place, role in layout.parts)
    fields = tuple((role, part) for role, part in parts if part.strip() and part.strip() not in UNANSWERED)
    return "\n".join([part for _, part in fields]), fields


class Labels:
    """Gives each row its label, and keeps count of the values that become none."""

    def __init__(self, table: FileTable, layout: Layout, choices: ColumnChoices) -> None:
        self._table, self._layout, self._label_all = table, layout, choices.label_all
        # In these, a label is never a printed list or a number with a point.
        self._exact = layout.origin is not None or table.used.format in ("fasttext", "folder")
        # doccano, whose exports have this column, joins the labels of a document with a hash in CSV.
        self._hash_joins = "Comments" in table.columns and table.used.format == "csv" and not self._exact
        self._map = {class_key(plain_label(value)): name for value, name in choices.label_map}
        self._origin = LabelOrigin.MAPPED if self._map else LabelOrigin.IMPORTED
        # The output of `predict` must not come back as true labels.
        if layout.label is not None and layout.label == predictions_in(table):
            self._origin = LabelOrigin.PREDICTED
        self._known: dict[str, str | None] = {}
        self._unused: Counter[str] = Counter()
        self._map_was_used = False

    def of(self, number: int, cells: Sequence[str]) -> GivenLabel | None:
        """None for a row that is skipped."""
        layout = self._layout
        if layout.label is None:
            return self._label_all, self._origin
        cell = cells[layout.label]
        label = cell if isinstance(cell, Several) and not layout.multi else self._known.get(cell, "")
        if label == "":
            label = self._read(cell)
            if len(self._known) < 10 * MAX_CLASSES:
                self._known[cell] = label
        if isinstance(label, Several):
            self._table.skipped.append(Skip(number, tr("It has several labels, and a document can have only one.")))
            return None
        if label is None and cell in self._known:
            self._unused[cell] += 1
        if layout.origin is None:
            return label, self._origin
        return label, _ORIGINS.get(english_cell(ORIGIN_COLUMN, cells[layout.origin].strip().lower()), self._origin)

    def finish(self) -> None:
        """Notes the values that were left unlabelled, and refuses a mapping that fits none."""
        missing: Counter[str] = Counter()
        unmapped: Counter[str] = Counter()
        for cell, times in self._unused.items():
            if value := plain_label(cell):
                (missing if is_missing(value) else unmapped)[value] += times
        if unmapped and not self._map_was_used:
            message = tr("The mapping names none of the labels of {name}, which are: {values}.")
            raise Problem(message.format(name=self._table.name, values=_counted(unmapped)), choice="map")
        if not self._layout.multi and (parted := next(filter(has_separator, filter(None, self._known.values())), None)):
            note = tr("“{label}” was taken as one class. If it is several, import the column as several labels.")
            self._table.notes.append(note.format(label=shortened(parted, 30)))
        for note, values in (
            (tr("Left unlabelled, as these mean that the label is missing: {values}."), missing),
            (tr("Left unlabelled, as the mapping has no class for them: {values}."), unmapped),
        ):
            if values:
                self._table.notes.append(note.format(values=_counted(values)))

    def _read(self, cell: str) -> str | None:
        if len(cell) > _LONGEST_LABEL and not self._map:
            message = tr("{name} has a label of over {limit:,} characters. Check that the right column is the label.")
            raise Problem(message.format(name=self._table.name, limit=_LONGEST_LABEL), choice="label")
        if self._layout.multi:
            return self._read_several(cell)
        label = cell.strip() if self._exact else plain_label(cell)
        if isinstance(label, Several) or (self._hash_joins and "#" in cell.strip("# ")):
            return Several(cell)
        if self._map:
            self._map_was_used |= class_key(label) in self._map
            return self._map.get(class_key(label)) or None
        return label if label and (self._layout.origin is not None or not is_missing(label)) else None

    def _read_several(self, cell: str) -> str | None:
        names = several_labels(cell)
        if names and self._map:
            self._map_was_used |= any(class_key(name) in self._map for name in names)
            names = tuple(dict.fromkeys(filter(None, (self._map.get(class_key(name)) for name in names)))) or None
        return None if names is None else join_labels(names)


def _counted(values: Counter[str]) -> str:
    return listed(
        [
            tr("{value} ({rows:,})").format(value=shortened(value, 30), rows=times)
            for value, times in values.most_common()
        ],
        10,
    )

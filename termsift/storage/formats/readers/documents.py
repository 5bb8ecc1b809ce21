"""Turns the rows of a table into documents, or into skips that say why."""

import re
from collections.abc import Iterator, Sequence

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.cells import Several
from termsift.storage.formats.field_lengths import fields_of
from termsift.storage.formats.readers.layouts import ColumnChoices, Layout
from termsift.storage.formats.readers.table import FileTable, Skip
from termsift.storage.project.classes import MAX_CLASSES, class_key, without_point_zero
from termsift.storage.project.documents import Fields, LabelOrigin, NewDocument

# How Python and Label Studio print a list of labels into a CSV cell.
_PRINTED_LIST = re.compile(r"""(?:\{"choices": ?)?\[(?:(['"])(.*)\1)?\]\}?""")
_NEXT_ITEM = re.compile(r"""['"], ?['"]""")
_ORIGINS = {origin.value: origin for origin in LabelOrigin}
_LONGEST_LABEL = 1000


def documents_of(
    table: FileTable, layout: Layout, choices: ColumnChoices, is_test: bool = False
) -> Iterator[NewDocument]:
    """The rows that make no document are added to `table.skipped`."""
    labels = _Labels(table, layout, choices)
    label_place, id_place, origin_place, test_place = layout.label, layout.source_id, layout.origin, layout.is_test
    kept = [(table.columns[place], place) for place in layout.kept]
    origin = usual_origin = _usual_origin(table, layout, choices)
    label = choices.label_all
    no_text, several = tr("It has no text."), tr("It has several labels, and a document can have only one.")
    for number, cells in table.rows:
        text, fields = text_of(cells, layout)
        if not text or text.isspace():
            table.skipped.append(Skip(number, no_text))
            continue
        if label_place is not None:
            cell = cells[label_place]
            label = cell if isinstance(cell, Several) else labels[cell]
            if isinstance(label, Several):
                table.skipped.append(Skip(number, several))
                continue
        if origin_place is not None:
            origin = _ORIGINS.get(cells[origin_place].strip().lower(), usual_origin)
        source_id = None if id_place is None else cells[id_place] or None
        columns = {name: cells[place] for name, place in kept if cells[place]} if kept else None
        was_test = test_place is not None and cells[test_place].strip().lower() in ("true", "1")
        yield NewDocument(text, label, origin, source_id, fields, columns, is_test or was_test)


def _usual_origin(table: FileTable, layout: Layout, choices: ColumnChoices) -> LabelOrigin:
    # The output of `predict` must not come back as true labels.
    if layout.label is not None and table.columns[layout.label] == "predicted" and "because" in table.columns:
        return LabelOrigin.PREDICTED
    return LabelOrigin.MAPPED if choices.label_map else LabelOrigin.IMPORTED


def text_of(cells: Sequence[str], layout: Layout) -> tuple[str, Fields]:
    """The text of a row, and its fields unless it is a plain one."""
    place, role = layout.parts[0]
    if role == "body" and len(layout.parts) == 1:
        return cells[place], () if layout.lengths is None else fields_of(cells[place], cells[layout.lengths])
    fields = tuple((role, cells[place]) for place, role in layout.parts if cells[place].strip())
    return "\n".join([part for _, part in fields]), fields


def plain_label(cell: str) -> str:
    """The label that a cell stands for: `5.0` is `5`, and `['good']` is `good`."""
    label = without_point_zero(cell.strip())
    if listed := _PRINTED_LIST.fullmatch(label):
        return Several(label) if _NEXT_ITEM.search(label) else listed[2] or ""
    return label


class _Labels(dict[str, str | None]):
    """The label for each cell of the label column, worked out once. It is `Several` where a cell has more than one."""

    def __init__(self, table: FileTable, layout: Layout, choices: ColumnChoices) -> None:
        self._name = table.name
        self._exact = layout.origin is not None or table.used.format == "fasttext"
        # doccano, whose exports have this column, joins the labels of a document with a hash in CSV.
        self._hash_joins = "Comments" in table.columns and table.used.format == "csv" and not self._exact
        self._map = {class_key(plain_label(value)): name for value, name in choices.label_map}

    def __missing__(self, cell: str) -> str | None:
        if len(cell) > _LONGEST_LABEL and not self._map:
            message = tr("{name} has a label of over {limit:,} characters. Check that the right column is the label.")
            raise Problem(message.format(name=self._name, limit=_LONGEST_LABEL), choice="label")
        label: str | None = cell.strip() if self._exact else plain_label(cell)
        if self._hash_joins and "#" in cell.strip("# "):
            label = Several(cell)
        if self._map and label and not isinstance(label, Several):
            label = self._map.get(class_key(label))
        if len(self) < 10 * MAX_CLASSES:
            self[cell] = label or None
        return label or None

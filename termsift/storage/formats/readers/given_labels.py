"""Reads a file of labels for documents that a project already has."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.documents import documents_of
from termsift.storage.formats.readers.label_cells import plain_label
from termsift.storage.formats.readers.layouts import ORIGIN_COLUMN, ColumnChoices, Layout, choose_layout
from termsift.storage.formats.readers.names import meaning_of, plain_name
from termsift.storage.formats.readers.table import FileTable
from termsift.storage.formats.readers.values import Values
from termsift.storage.project.documents import LabelOrigin, fingerprint_of


class GivenLabel(NamedTuple):
    label: str
    id: str
    source_id: str
    """An export has both ids. Where a file has one, it stands for both, as it could be either."""
    fingerprint: int | None
    """None in a file without texts."""


def given_labels(table: FileTable, choices: ColumnChoices) -> Iterator[GivenLabel]:
    """Leaves out rows with no label, and accepted predictions, which are nobody's judgement."""
    bare = _without_texts(table, choices)
    layout = bare or choose_layout(table, choices)
    if layout.label is None:
        message = tr("{name} has no column that looks like a label. Choose one of: {columns}.")
        raise Problem(message.format(name=table.name, columns=", ".join(table.columns[:30])), choice="label")
    places = {plain_name(name): place for place, name in enumerate(table.columns)}
    own, source = places.get("id", layout.source_id), places.get(plain_name("source_id"), layout.source_id)
    kept = tuple({place for place in (own, source) if place is not None})
    names = ["" if place is None else table.columns[place] for place in (own, source)]
    for document in documents_of(table, replace(layout, kept=kept), choices):
        if document.label and document.origin is not LabelOrigin.PREDICTED:
            first, second = (plain_label((document.columns or {}).get(name, "")) for name in names)
            yield GivenLabel(document.label, first, second, None if bare else fingerprint_of(document))


def _without_texts(table: FileTable, choices: ColumnChoices) -> Layout | None:
    """The layout of a table that has only ids and labels."""
    kinds = ["origin" if plain_name(name) == ORIGIN_COLUMN else meaning_of(name).kind for name in table.columns]
    rows = [cells for _, cells in table.sample]
    for place, values in ((place, Values.of(rows, place)) for place, kind in enumerate(kinds) if not kind):
        if values.numeric or len(values.distinct) <= 1 < values.rows:  # such as a count, or the labeller's name
            kinds[place] = "detail"
    if choices.label:
        kinds = ["detail" if kind == "label" else kind for kind in kinds]
        kinds[table.place_of(choices.label, "label")] = "label"
    if choices.text or choices.fields or not {"id", "label"} <= set(kinds) <= {"id", "label", "origin", "detail"}:
        return None
    key, origin = kinds.index("id"), kinds.index("origin") if "origin" in kinds else None
    return Layout(((key, "body"),), kinds.index("label"), key, origin)

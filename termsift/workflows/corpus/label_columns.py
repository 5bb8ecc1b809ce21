"""Which label set each column of a file goes to."""

from collections.abc import Sequence
from dataclasses import replace

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.layouts import ColumnChoices, LabelColumn, Layout, origin_column, predictions_in
from termsift.storage.formats.readers.table import FileTable
from termsift.storage.project.label_sets import LabelSet, find_label_set

NEW = 0
"""The id of a label set that an import would make."""
_USUAL_NAME = LabelSet().name


def place_labels(
    table: FileTable, layout: Layout, choices: ColumnChoices, known: Sequence[LabelSet]
) -> tuple[Layout, tuple[LabelSet, ...]]:
    """The layout with all its label columns, and the set of each: first that of `label`, even if there is none.

    `known` is empty while the project has no label set in use.
    """
    multi = {table.place_of(name, "multi_label") for name in choices.multi_labels}
    asked = [table.place_of(name, "label") for name in choices.more_labels]
    # A column that is named like a label set holds its labels, as in an export or in next month's file.
    named = [place for place in layout.kept if find_label_set(known, _name_of(table, place)) and place != layout.label]
    named = [] if choices.no_labels else [place for place in named if place not in asked]
    main = _main_set(table, layout, choices, known, layout.label in multi, is_alone=not asked)
    own_column = next((place for place in named if find_label_set([main], _name_of(table, place))), None)
    if own_column is not None and len(known) > 1 and choices.label is choices.label_all is choices.label_set is None:
        layout = replace(layout, label=own_column, origin=_origin_of(table, own_column))
    elif layout.label is not None and layout.origin is None:
        layout = replace(layout, origin=_origin_of(table, layout.label))
    sets, columns = [main], []
    for place in dict.fromkeys(place for place in [*asked, *named] if place not in (layout.label, own_column)):
        sets.append(_set_named(_name_of(table, place), known, place in multi))
        columns.append(LabelColumn(place, _origin_of(table, place), sets[-1].multi))
    if any(find_label_set(sets[:at], each.name) for at, each in enumerate(sets)):
        raise Problem(tr("Two columns would go to the same label set. Leave one out."), choice="label")
    taken = {None if choices.label_map else layout.label, layout.origin}
    taken |= {place for each in columns for place in (each.place, each.origin)}
    kept = tuple(place for place in layout.kept if place not in taken)
    return replace(layout, multi=main.multi, more_labels=tuple(columns), kept=kept), tuple(sets)


def _main_set(
    table: FileTable, layout: Layout, choices: ColumnChoices, known: Sequence[LabelSet], multi: bool, is_alone: bool
) -> LabelSet:
    if choices.label_set is not None:
        return _set_named(choices.label_set, known, multi)
    # A mapped column stays as it is, under its own name, beside the labels.
    has_no_name = layout.label in (None, predictions_in(table)) or table.is_nameless or choices.label_map
    name = _USUAL_NAME if layout.label is None or (is_alone and has_no_name) else _name_of(table, layout.label)
    may_join = len(known) == 1 or choices.label is None or name == _USUAL_NAME
    if known and is_alone and may_join and not find_label_set(known, name) and (known[0].multi or not multi):
        return known[0]
    return _set_named(name, known, multi)


def _set_named(name: str, known: Sequence[LabelSet], multi: bool) -> LabelSet:
    if not name.strip():
        raise Problem(tr("A label set needs a name. Type one."), choice="label_set")
    found = find_label_set(known, name)
    if found and multi and not found.multi:
        message = tr("The label set {name} has one label a document. Name another set for these labels.")
        raise Problem(message.format(name=found.name), choice="label_set")
    return found or LabelSet(NEW, name.strip(), multi)


def _name_of(table: FileTable, place: int) -> str:
    """Each question of Label Studio is read as a column called answer.NAME."""
    return table.keys[place].removeprefix("answer.") or _USUAL_NAME


def _origin_of(table: FileTable, place: int) -> int | None:
    """Only an export has such a column."""
    name = origin_column(table.keys[place])
    return table.keys.index(name) if {name, origin_column(_USUAL_NAME)} <= set(table.keys) else None

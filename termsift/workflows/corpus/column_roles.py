"""How each import read its columns, so that next month's file is read like the last."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from termsift.language import listed, tr
from termsift.storage.formats.readers.label_cells import plain_label
from termsift.storage.formats.readers.layouts import ORIGIN_COLUMN, ColumnChoices, Layout, choose_layout
from termsift.storage.formats.readers.names import names_a_label, plain_name
from termsift.storage.formats.readers.table import SHEET_COLUMN, FileTable
from termsift.storage.label_names import class_key
from termsift.storage.project.changes import Change
from termsift.storage.project.documents import Document, read_mapped
from termsift.storage.project.file import Project
from termsift.storage.project.settings import read_settings, write_settings

_SETTING = "column_roles"

Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Roles:
    """What is kept of an import. It holds nothing that is true of one file alone, such as a label for all of it."""

    file: str
    columns: tuple[str, ...]
    parts: Pairs
    """Each as (column, role). There are none for an import of format 1, whose `columns` lack the text and the id."""
    label: str | None
    label_map: Pairs


def load_roles(project: Project) -> list[Roles]:
    """Oldest first."""
    saved = read_settings(project).get(_SETTING)
    with project.read() as connection:  # within which a row that holds nonsense is told as damage
        if saved is None:
            return [roles for each in read_mapped(connection) if (roles := _worked_out(*each))]
        return [
            Roles(each["file"], tuple(each["columns"]), _pairs(each["parts"]), each["label"], _pairs(each["label_map"]))
            for each in saved
        ]


def _worked_out(file: str, columns: Sequence[str], mapped: Sequence[Document]) -> Roles | None:
    """Format 1 did not keep a mapping, but it kept the column: the one in which each value has just one class."""
    maps = {name: {(each.columns.get(name, ""), str(each.label)) for each in mapped} for name in columns}
    fitting = [name for name, pairs in maps.items() if len(dict(pairs)) == len(pairs) and "" not in dict(pairs)]
    label = min(fitting, key=lambda name: (not names_a_label(name), len(maps[name])), default=None)
    return Roles(file, tuple(map(plain_name, columns)), (), label, tuple(sorted(maps[label]))) if label else None


def save_roles(change: Change, roles: Sequence[Roles]) -> None:
    """Keeps the latest for each set of columns."""
    latest = {each.columns: each for each in roles}
    write_settings(change, {_SETTING: [asdict(each) for each in roles if latest[each.columns] is each]})


def roles_of(table: FileTable, layout: Layout, choices: ColumnChoices, earlier: Sequence[Roles]) -> Roles:
    """A file that took no labels from its columns passes on what was known of them before."""
    parts = tuple((table.columns[place], role) for place, role in layout.parts)
    name = table.name.encode(errors="replace").decode()
    if layout.label is not None:
        return Roles(name, _key(table), parts, table.columns[layout.label], choices.label_map)
    last = _latest(table, earlier)
    return replace(last, columns=_key(table), parts=parts) if last else Roles(name, _key(table), parts, None, ())


def recalled(table: FileTable, choices: ColumnChoices, earlier: Sequence[Roles]) -> tuple[ColumnChoices, str]:
    """`choices`, with what they leave unsaid taken from an earlier file like it, and a note if any was."""
    if not (last := _latest(table, earlier)):
        return choices, ""
    names = {plain_name(name): name for name in table.columns}
    parts = tuple((names[key], role) for name, role in last.parts if (key := plain_name(name)) in names)
    old_label = last.label and names.get(plain_name(last.label))
    label = choices.label and table.columns[table.place_of(choices.label, "label")]
    texts = [table.columns[table.place_of(name, "text")] for name in (choices.text, *dict(choices.fields)) if name]
    found = choices
    if parts and not texts and label not in dict(parts):
        # Columns without names are the same ones only if the text is in the same place.
        if table.is_nameless and table.columns[choose_layout(table, choices).parts[0][0]] != parts[0][0]:
            return choices, ""
        found = replace(found, text=parts[0][0], fields=() if [role for _, role in parts] == ["body"] else parts)
    wants_column = not choices.no_labels and choices.label_all is None
    if old_label and wants_column and label in (None, old_label) and old_label not in texts:
        found = replace(found, label=choices.label or old_label, label_map=choices.label_map or last.label_map)
    if found == choices:
        return choices, ""
    note = tr("Read like {file}, which was imported earlier.")
    if found.label_map != choices.label_map:
        note = tr("Read like {file}, which was imported earlier, with its mapping: {mapping}.")
    mapping = listed([f"{value}={name}" for value, name in found.label_map if name], 10)
    return found, note.format(file=last.file, mapping=mapping)


def _latest(table: FileTable, earlier: Sequence[Roles]) -> Roles | None:
    """Of those that took labels, if any did; and of those, one with just the same columns."""
    key = _key(table)
    alike = [roles for roles in reversed(earlier) if roles.columns == key or _fits(roles, table)]
    return max(alike, key=lambda roles: (roles.label is not None, roles.columns == key), default=None)


def _fits(roles: Roles, table: FileTable) -> bool:
    """Whether a file with other columns has the same ones for text and label, and values that the mapping knows."""
    places = {plain_name(name): place for place, name in enumerate(table.columns)}
    if roles.label is None or table.is_nameless or {*map(plain_name, (roles.label, *dict(roles.parts)))} - {*places}:
        return False
    # These hold labels that were given since, as in an export.
    if {"label", ORIGIN_COLUMN} & {*map(plain_name, table.keys)} - {*roles.columns}:
        return False
    mapped = {class_key(plain_label(value)) for value, _ in roles.label_map}
    place = places[plain_name(roles.label)]
    return not mapped or any(class_key(plain_label(cells[place])) in mapped for _, cells in table.sample)


def _key(table: FileTable) -> tuple[str, ...]:
    return tuple(sorted(set(map(plain_name, table.columns)) - {SHEET_COLUMN}))


def _pairs(lists: Sequence[Sequence[str]]) -> Pairs:
    return tuple((first, second) for first, second in lists)

"""The documents that a file gives, without a project."""

from termsift.storage.formats.readers.documents import documents_of
from termsift.storage.formats.readers.layouts import ColumnChoices, choose_layout
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.readers.tables import open_table


def read(path, options=None, **choices):
    columns = ColumnChoices(**choices)
    with open_table(path, options or ReadOptions(known_columns=columns.named_columns)) as table:
        return list(documents_of(table, choose_layout(table, columns), columns)), table


def pairs(path, options=None, **choices):
    return [(document.text, document.label) for document in read(path, options, **choices)[0]]

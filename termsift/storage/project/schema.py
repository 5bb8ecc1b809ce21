"""The tables of a project file. The migrations make them, and their columns are read from the file itself.

Each of these has a shadow, `undo_NAME`, with the same columns after `step` and `existed`:

revisions      A token for each topic.
label_sets     The questions that are asked of every document. With `multi`, it may have several labels, or none.
classes        `colour` is a place in the palette.
imports        `columns` is a JSON list of the names of the file's other columns.
documents      The narrow row of a document, which is scanned and changed often.
contents       Its wide row, with the same id. `columns` is JSON {name: value}. `fields` is JSON [[role, length], ...]:
               the text is these parts, joined by line feeds.
labels         The label that the project has settled on. A document without a row is not yet labelled in that set.
               `class_ids` are rising and parted by commas, and empty for "none of these". `confirmed` means
               disputed, looked at, and kept.
answers        What each person said on their own: imported labels, accepted guesses and adjudications are nobody's.
               `annotator` is empty for the analyst. `classes` is a JSON list of class ids, and of any names that were
               no class. `at` is 0 for those of format 1.
label_history  Every label given after import. Names are kept as they were, so the history outlives its classes.
lexicon        Additions to, and overrides of, the bundled lexicons. A term has a row for each voice that speaks of it,
               so an import never overwrites the analyst or another file.
settings       JSON values by key.
runs           Saved results, as JSON.

These are no part of undo:

steps          What can be undone and redone.
draws          The draws of each label set's random sample. `seed` is text, as it may be too large for an integer.
bookmarks      Where the analyst was, as JSON values by key.
cuts           A cache of texts already tokenized. Its rows can be deleted without loss.
"""

from termsift.storage.project.connection import Connection

UNDOABLE = (
    "revisions",
    "label_sets",
    "classes",
    "imports",
    "documents",
    "contents",
    "labels",
    "answers",
    "label_history",
    "lexicon",
    "settings",
    "runs",
)


def columns_of(connection: Connection, table: str) -> list[str]:
    return connection.column("SELECT name FROM pragma_table_info(?)", table)


def key_of(connection: Connection, table: str) -> list[str]:
    return connection.column("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)


def tables_with(connection: Connection, column: str) -> list[str]:
    """Of those that undo covers."""
    return [table for table in UNDOABLE if column in columns_of(connection, table)]

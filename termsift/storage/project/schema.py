"""The tables of a project file, as the latest migration leaves them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData()


def undoable(table: Table) -> Table:
    """Gives a table the shadow in which `Change` keeps rows as they were."""
    table.info["shadow"] = Table(
        f"undo_{table.name}",
        metadata,
        Column("step", Integer, primary_key=True),
        Column("existed", Boolean, nullable=False),
        *(Column(column.name, column.type, primary_key=column.primary_key) for column in table.columns),
        sqlite_with_rowid=table.dialect_options["sqlite"]["with_rowid"],
    )
    return table


steps = Table(
    "steps",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("description", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

revisions = undoable(
    Table(
        "revisions",
        metadata,
        Column("topic", Text, primary_key=True),
        Column("token", Integer, nullable=False),
    )
)

# A question that is asked of every document.
label_sets = undoable(
    Table(
        "label_sets",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("multi", Boolean, nullable=False),  # a document may have several labels, or none
        sqlite_autoincrement=True,
    )
)

classes = undoable(
    Table(
        "classes",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("colour", Integer, nullable=False),  # a place in the palette
        Column("label_set_id", Integer, nullable=False),
        Column("definition", Text, nullable=False, server_default=""),
        UniqueConstraint("label_set_id", "name"),
    )
)

imports = undoable(
    Table(
        "imports",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("digest", Text, nullable=False),
        Column("columns", JSON, nullable=False),
        Column("at", Float, nullable=False),
    )
)

# A document is two rows with one id. The narrow one is scanned and changed often; the wide one holds the text.
documents = undoable(
    Table(
        "documents",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("import_id", Integer, nullable=False),
        Column("fingerprint", Integer, nullable=False),  # equal for documents with the same text
        Column("is_test", Boolean, nullable=False, server_default="0"),
        Column("flagged", Boolean, nullable=False, server_default="0"),
        Column("near_fingerprint", Integer, nullable=False, server_default="0"),
        Index("documents_by_fingerprint", "fingerprint"),
        Index("test_documents", "id", sqlite_where=text("is_test = 1")),
        sqlite_autoincrement=True,
    )
)

contents = undoable(
    Table(
        "contents",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("text", Text, nullable=False),
        Column("fields", Text),  # JSON [[role, length], ...]: the text is these parts, joined by line feeds
        Column("columns", Text),  # JSON {name: value}
        Column("source_id", Text),
        Column("note", Text),
    )
)

# The label that the project has settled on. A document without a row is not yet labelled in that set.
labels = undoable(
    Table(
        "labels",
        metadata,
        Column("label_set_id", Integer, primary_key=True),
        Column("document_id", Integer, primary_key=True),
        Column("class_ids", Text, nullable=False),  # rising, and parted by commas; empty for "none of these"
        Column("origin", Text, nullable=False),
        Column("confirmed", Boolean, nullable=False, server_default="0"),  # disputed, looked at, and kept
        Index("labels_by_class", "label_set_id", "class_ids", "origin"),
        sqlite_with_rowid=False,
    )
)

# What each person said on their own. Imported labels, accepted guesses and adjudications are nobody's answer.
answers = undoable(
    Table(
        "answers",
        metadata,
        Column("label_set_id", Integer, primary_key=True),
        Column("document_id", Integer, primary_key=True),
        Column("annotator", Text, primary_key=True),  # empty for the analyst
        Column("classes", JSON, nullable=False),  # a list of class ids, and of any names that were no class
        Column("at", Float, nullable=False),  # 0 for those of format 1
        Column("disputed", Boolean, nullable=False, server_default="0"),  # differs from the label, and is not settled
        sqlite_with_rowid=False,
    )
)

# Every label given after import. Names are kept as they were, so the history outlives its classes.
label_history = undoable(
    Table(
        "label_history",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("document_id", Integer, nullable=False, index=True),
        Column("label", Text),
        Column("replaced", Text),
        Column("origin", Text, nullable=False),
        Column("replaced_origin", Text),
        Column("at", Float, nullable=False),
        Column("label_set_id", Integer, nullable=False, server_default="1"),
    )
)

# Additions to, and overrides of, the bundled lexicons.
# A term has a row for each voice that speaks of it, so an import never overwrites the analyst or another file.
lexicon = undoable(
    Table(
        "lexicon",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("term", Text, nullable=False),
        Column("strength", Float, nullable=False),
        Column("kind", Text, nullable=False, index=True),
        Column("origin", Text, nullable=False),
        Column("source", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("category", Text, nullable=False, server_default=""),
        Column("beside", Text, nullable=False, server_default=""),
        sqlite_autoincrement=True,
    )
)

settings = undoable(
    Table(
        "settings",
        metadata,
        Column("key", Text, primary_key=True),
        Column("value", JSON, nullable=False),
    )
)

runs = undoable(
    Table(
        "runs",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("at", Float, nullable=False),
        Column("content", JSON, nullable=False),
        Column("label_set_id", Integer, nullable=False, server_default="1"),
    )
)

# The draws of each label set's random sample. Not part of undo.
draws = Table(
    "draws",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("label_set_id", Integer, nullable=False),
    Column("seed", Text, nullable=False),  # it may be too large for an integer
    Column("first_id", Integer, nullable=False),
    Column("last_id", Integer, nullable=False),
    Column("left_out", LargeBinary),
    Column("is_narrowed", Boolean, nullable=False),
    Column("listed", Float, nullable=False),
    Column("handed_out", JSON, nullable=False),
)

# Where the analyst was. Not part of undo.
bookmarks = Table(
    "bookmarks",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

# A cache of texts already tokenized. Its rows can be deleted without loss.
cuts = Table(
    "cuts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("recipe", Text, nullable=False),
    Column("fingerprints", LargeBinary, nullable=False),
    Column("vocabulary", LargeBinary, nullable=False),
    Column("starts", LargeBinary, nullable=False),
    Column("tokens", LargeBinary, nullable=False),
)

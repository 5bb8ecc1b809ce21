"""The tables of a project file, as the latest migration leaves them."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()


def undoable(table: Table) -> Table:
    """Gives a table the shadow in which `Change` keeps rows as they were. The table needs a one-column key."""
    table.info["shadow"] = Table(
        f"undo_{table.name}",
        metadata,
        Column("step", Integer, primary_key=True),
        Column("existed", Boolean, nullable=False),
        *(Column(column.name, column.type, primary_key=column.primary_key) for column in table.columns),
    )
    return table


def refers_to(column: str) -> ForeignKey:
    # Deferred, because undo takes rows out and puts them back table by table.
    return ForeignKey(column, deferrable=True, initially="DEFERRED")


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
    )
)

classes = undoable(
    Table(
        "classes",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False, unique=True),
        Column("colour", Integer, nullable=False),  # a place in the palette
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
        Column("class_id", Integer, refers_to("classes.id")),
        Column("origin", Text),
        Column("is_test", Boolean, nullable=False, server_default="0"),
        Column("flagged", Boolean, nullable=False, server_default="0"),
        Column("sampled", Boolean, nullable=False, server_default="0"),  # labelled as part of a random sample
        Column("confirmed", Boolean, nullable=False, server_default="0"),  # disputed, looked at, and kept
        Index("documents_by_fingerprint", "fingerprint"),
        Index("documents_by_class", "class_id", "is_test", "origin"),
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
    )
)

# A colleague's label that differs from ours, until it is settled.
disagreements = undoable(
    Table(
        "disagreements",
        metadata,
        Column("document_id", Integer, primary_key=True),
        Column("label", Text, nullable=False),
        Column("source", Text, nullable=False),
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
    )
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
